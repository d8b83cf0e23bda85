"""Which tables a caller can reach, and how much of them they see."""

from data.store import Store
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.tables import Change, Tables
from rules.table import Table


class ElsewhereError(RefusalError):
    """The caller plays no such game in their channel, but does at `table`."""

    def __init__(self, table: Table) -> None:
        super().__init__("not-your-game")
        self.table = table


class TableService:
    """The base of the services. Every table that they return is `seen_by` its caller."""

    def __init__(self, tables: Tables, store: Store) -> None:
        self._tables = tables
        self._store = store

    async def table(self, caller: Caller, table_id: int) -> Table:
        """A table in a channel that the caller can see, or one of their own on this server."""
        table = await self._tables.get(table_id)
        own = table.venue.server == caller.venue.server and table.seat_of(caller.user) is not None
        if not (own or caller.sees(table.venue)):
            raise RefusalError("no-such-game")
        return table.seen_by(caller.user)

    async def table_here(self, caller: Caller, game: str | None = None) -> Table:
        """The live table of the caller's channel. Of several, one of their own."""
        table = await self._tables.in_channel(caller.venue.channel, caller.user, game)
        if game and table.game.name != game:
            raise RefusalError("other-game-here", game=table.game)
        return table.seen_by(caller.user)

    async def played_here(self, caller: Caller, game: str | None = None) -> Table:
        """`table_here`, for a player's command. Raises `ElsewhereError` if it was misplaced."""
        try:
            table = await self.table_here(caller, game)
        except RefusalError:
            await self._require_none_elsewhere(caller, game)
            raise
        if table.seat_of(caller.user) is None:
            await self._require_none_elsewhere(caller, game)
        return table

    async def _require_none_elsewhere(self, caller: Caller, game: str | None) -> None:
        here = caller.venue
        own = [
            table
            for table in await self._listed(caller, await self._store.games.live_of(caller.user))
            if table.venue.server == here.server
            and table.venue.channel != here.channel
            and game in (None, table.game.name)
        ]

        def likelihood(table: Table) -> tuple[bool, ...]:
            return table.dealt, table.venue.parent == here.channel, table.waits_for(caller.user)

        if own:
            raise ElsewhereError(max(own, key=likelihood))

    async def _change(self, caller: Caller, table_id: int, change: Change) -> Table:
        await self.table(caller, table_id)
        return (await self._tables.change(table_id, change)).seen_by(caller.user)

    async def _listed(self, caller: Caller, table_ids: list[int]) -> list[Table]:
        return [table.seen_by(caller.user) for table in await self._tables.readable(table_ids)]
