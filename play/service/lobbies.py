"""Opening a table and filling its seats."""

from collections.abc import Sequence
from dataclasses import replace

from play import lobby
from play.lobby import TableOptions
from play.service.access import Caller, TableService
from rules.level import Level
from rules.table import Table, Venue


class LobbyService(TableService):
    """Opening a table in a channel that has a live one raises `BusyChannelError`."""

    async def draft(self, caller: Caller, options: TableOptions) -> Table:
        """The table that the caller would get. Nothing is stored until `open`."""
        settings = await self._store.choices.settings(caller.venue.server)
        return lobby.lay(options, caller.user, caller.venue, settings)

    async def draft_rematch(self, caller: Caller, table_id: int) -> Table:
        return lobby.rematch(await self.table(caller, table_id), caller.user)

    async def open(self, caller: Caller, draft: Table, channel: int | None = None) -> Table:
        """Store the caller's draft, in their own channel or in the one given."""
        lobby.require_host(draft, caller.user)
        venue = replace(caller.venue, channel=channel or draft.venue.channel)
        return await self._tables.open(replace(draft, venue=venue))

    async def open_for(self, players: Sequence[int], options: TableOptions, venue: Venue) -> Table:
        """Open a table with no host. The first player moves first."""
        settings = await self._store.choices.settings(venue.server)
        return await self._tables.open(lobby.lay_for(options, players, venue, settings))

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
