"""Opening a table and filling its seats."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from data.store import Store
from play.caller import Caller
from play.refusal import RefusalError
from play.tables import drafts, lobby
from play.tables.access import TableService
from play.tables.drafts import TableOptions
from play.tables.openings import Openings
from play.tables.tables import Change, Tables
from rules.level import Level
from rules.table import Phase, Table
from rules.venue import Venue


class LobbyService(TableService):
    """Opening a table in a channel that has a live one raises `BusyChannelError`."""

    def __init__(self, tables: Tables, store: Store) -> None:
        super().__init__(tables, store)
        self._rematches = Openings()

    async def draft(self, caller: Caller, options: TableOptions) -> Table:
        """The table that the caller would get. Nothing is stored until `open`."""
        settings = await self._store.choices.settings(caller.venue.server)
        return drafts.for_host(options, caller.user, caller.venue, settings)

    @asynccontextmanager
    async def rematch(self, caller: Caller, table_id: int) -> AsyncIterator[Table]:
        """Yield the game's live rematch or, if it has none, a draft for the block to open."""
        last = await self.table(caller, table_id)
        draft = drafts.rematch(last, caller.user)

        async def find() -> Table | None:
            # Somebody who has declined it finds it among the others' games.
            live = [each for user in draft.people for each in await self._store.games.live_of(user)]
            found = (
                table
                for table in await self._listed(caller, sorted(set(live)))
                if lobby.is_rematch_of(table, last)
                and (caller.user in table.people or lobby.has_seat_for(table, caller.user))
            )
            return next(found, None)

        async with self._rematches.find_or_claim(table_id, find) as found:
            yield found or draft

    async def challenge_to(self, caller: Caller) -> Table | None:
        """A table in a thread of the caller's channel that holds a seat for them."""
        own = await self._listed(caller, await self._store.games.live_of(caller.user))
        beside = (table for table in own if table.venue.parent == caller.venue.channel)
        return next((table for table in beside if lobby.has_seat_for(table, caller.user)), None)

    async def open(self, caller: Caller, draft: Table, thread: Venue | None = None) -> Table:
        """Store the caller's draft, where they are or in a thread made for it."""
        lobby.require_host(draft, caller.user)
        drafts.require_fresh(draft, caller.user)
        here = caller.venue
        if thread and (thread.server, thread.parent) != (here.server, here.parent or here.channel):
            raise RefusalError("no-threads-here")
        await self.require_allowed(caller)
        draft = lobby.seen_in(replace(draft, venue=thread or here), caller.user, here.channel)
        return (await self._tables.open(draft)).seen_by(caller.user)

    async def require_allowed(self, caller: Caller) -> None:
        """Refuse a channel in which the server lets no games start."""
        venue = caller.venue
        allowed = caller.allowed_channels(await self._store.choices.settings(venue.server))
        if allowed and {venue.channel, venue.parent}.isdisjoint(allowed):
            raise RefusalError("not-in-this-channel", channels=allowed)

    @asynccontextmanager
    async def numbering(self, caller: Caller, draft: Table) -> AsyncIterator[Table]:
        """Check that the caller may open the draft, and yield it with a number kept for it."""
        drafts.require_playable(draft)
        await self.require_allowed(caller)
        await self._tables.require_room(caller.user)
        async with self._store.games.reserving_number(caller.venue.server) as number:
            yield replace(draft, number=number)

    async def discard(self, caller: Caller, table_id: int) -> None:
        """Remove a table that its host has just opened, and that nobody else could see."""
        table = await self.table(caller, table_id)
        if not table.host or table.host.user != caller.user:
            raise RefusalError("host-only")
        at_stake = table.terms.rated and table.under_way
        if table.phase is Phase.OVER or at_stake or lobby.others_joined(table, caller.user):
            raise RefusalError("already-begun")
        async with self._tables.held([table_id]):
            await self._store.games.delete(table_id)

    async def join(self, caller: Caller, table_id: int) -> Table:
        await self.table(caller, table_id)
        table = await self._tables.join(table_id, caller.user, caller.venue.channel)
        return table.seen_by(caller.user)

    async def leave(self, caller: Caller, table_id: int) -> Table:
        return await self._change(caller, table_id, lambda t: lobby.leave(t, caller.user))

    async def cancel(self, caller: Caller, table_id: int) -> Table:
        return await self._change(caller, table_id, lambda t: lobby.cancel(t, caller.user))

    async def start_now(self, caller: Caller, table_id: int) -> Table:
        return await self._arrange(caller, table_id, lambda t: lobby.start_now(t, caller.user))

    async def add_seat(self, caller: Caller, table_id: int) -> Table:
        return await self._arrange(caller, table_id, lambda t: lobby.add_seat(t, caller.user))

    async def fill(self, caller: Caller, table_id: int, level: Level) -> Table:
        return await self._arrange(caller, table_id, lambda t: lobby.fill(t, caller.user, level))

    async def _arrange(self, caller: Caller, table_id: int, change: Change) -> Table:
        """A host who changes the seats at the table has come to it."""
        user, channel = caller.user, caller.venue.channel
        return await self._change(
            caller, table_id, lambda table: lobby.seen_in(change(table), user, channel)
        )
