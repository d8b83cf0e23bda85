"""Finding games."""

from contextlib import suppress
from datetime import date

from data.models.errors import UnreadableGameError
from data.models.periods import local_day
from play.caller import Caller
from play.refusal import RefusalError
from play.tables import pace
from play.tables.access import TableService
from rules.table import Pace, Table


class ArchiveService(TableService):
    """Lists leave out any game whose record cannot be read."""

    async def own_live(self, caller: Caller) -> list[Table]:
        """On every server. Those that wait for the caller come first, and a shared phone's last."""
        tables = await self._listed(caller, await self._store.games.live_of(caller.user))
        tables.sort(key=lambda table: (not table.waits_for(caller.user), not table.dealt))
        return sorted(tables, key=lambda table: table.terms.hotseat)

    async def waiting_after(self, caller: Caller, played: Table) -> list[Table]:
        """After a turn in a `daily` game: the others that wait for them, most urgent first."""
        if played.terms.pace is not Pace.DAILY or played.waits_for(caller.user):
            return []
        own = [table for table in await self.own_live(caller) if not table.terms.hotseat]
        waiting = [table for table in own if table.waits_for(caller.user) and table.id != played.id]
        return sorted(waiting, key=lambda table: (not table.claimable, pace.deadline(table)))

    async def live_here(self, caller: Caller, count: int) -> tuple[list[Table], int]:
        """The server's first live games that the caller can see, and how many there are."""
        found = await self._store.games.live_on(caller.venue.server, hotseats=False)
        visible = [table_id for table_id, venue in found if caller.sees(venue)]
        return await self._listed(caller, visible[:count]), len(visible)

    async def numbered_like(
        self, caller: Caller, digits: str, count: int
    ) -> list[tuple[Table, date]]:
        """The latest finished games whose numbers begin so, each with the day of its end."""
        games, tables = self._store.games, []
        found = await games.places_like(caller.venue.server, digits)
        for table_id in [table_id for table_id, venue in found if caller.sees(venue)][:count]:
            with suppress(UnreadableGameError):
                tables.append(await games.load(table_id))  # Without replaying its moves.
        zone = await self._store.scores.zones.of(caller.venue.server)
        return [(table, local_day(table.ended or 0, zone)) for table in tables if table]

    async def history(self, caller: Caller, start: int, count: int) -> tuple[list[Table], bool]:
        """The caller's finished games here, newest first, and whether there are older ones."""
        games = self._store.games
        found = await games.finished_of(caller.user, caller.venue.server, count + 1, start)
        return await self._listed(caller, found[:count]), len(found) > count

    async def has_played(self, caller: Caller) -> bool:
        """Anywhere, whether or not the game was finished."""
        return await self._store.games.has_played(caller.user)

    async def find(self, caller: Caller, number: int | None) -> int:
        """The id of this server's game of that number; without one, of the channel's last."""
        games = self._store.games
        if number is None:
            table_id = await games.last_finished_in(caller.venue.channel)
        else:
            table_id = await games.numbered(caller.venue.server, number)
        if table_id is None and number is None and await games.live_in(caller.venue.channel):
            raise RefusalError("not-over-yet")
        if table_id is None:
            raise RefusalError("no-finished-game" if number is None else "no-such-game")
        return table_id
