"""Opening a table and filling its seats."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from data.store import Store
from play.caller import Caller
from play.locks import Locks
from play.tables import drafts, lobby
from play.tables.access import TableService
from play.tables.drafts import TableOptions
from play.tables.tables import Tables
from rules.level import Level
from rules.table import Table, Venue


class LobbyService(TableService):
    """Opening a table in a channel that has a live one raises `BusyChannelError`."""

    def __init__(self, tables: Tables, store: Store) -> None:
        super().__init__(tables, store)
        self._numbering = Locks()

    async def draft(self, caller: Caller, options: TableOptions) -> Table:
        """The table that the caller would get. Nothing is stored until `open`."""
        settings = await self._store.choices.settings(caller.venue.server)
        return drafts.for_host(options, caller.user, caller.venue, settings)

    async def draft_rematch(self, caller: Caller, table_id: int) -> Table:
        return drafts.rematch(await self.table(caller, table_id), caller.user)

    async def open(self, caller: Caller, draft: Table, thread: Venue | None = None) -> Table:
        """Store the caller's draft, where they are or in a thread made for it."""
        lobby.require_host(draft, caller.user)
        return await self._tables.open(replace(draft, venue=thread or caller.venue))

    @asynccontextmanager
    async def numbering(self, caller: Caller) -> AsyncIterator[int]:
        """Check that the caller may open a table, and yield the number that it should get.

        A server's other threads wait meanwhile, so that no two are named for one number.
        """
        async with self._numbering[caller.venue.server]:
            await self._tables.require_room(caller.user)
            yield await self._store.games.next_number(caller.venue.server)

    async def open_for(
        self,
        players: Sequence[int],
        options: TableOptions,
        venue: Venue,
        tournament: int | None = None,
    ) -> Table:
        """Open a table with no host. The first player moves first."""
        settings = await self._store.choices.settings(venue.server)
        return await self._tables.open(
            drafts.for_players(options, players, venue, settings, tournament)
        )

    async def join(self, caller: Caller, table_id: int) -> Table:
        await self.table(caller, table_id)
        return await self._tables.join(table_id, caller.user)

    async def leave(self, caller: Caller, table_id: int) -> Table:
        return await self._change(caller, table_id, lambda t: lobby.leave(t, caller.user))

    async def cancel(self, caller: Caller, table_id: int) -> Table:
        return await self._change(caller, table_id, lambda t: lobby.cancel(t, caller.user))

    async def start_now(self, caller: Caller, table_id: int) -> Table:
        return await self._change(caller, table_id, lambda t: lobby.start_now(t, caller.user))

    async def add_seat(self, caller: Caller, table_id: int) -> Table:
        return await self._change(caller, table_id, lambda t: lobby.add_seat(t, caller.user))

    async def fill(self, caller: Caller, table_id: int, level: Level) -> Table:
        return await self._change(caller, table_id, lambda t: lobby.fill(t, caller.user, level))
