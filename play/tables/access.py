"""Which tables a caller can reach, and how much of them they see."""

from data.store import Store
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.tables import Change, Tables
from rules.table import Table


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
        """The live table of the caller's channel."""
        table = await self._tables.in_channel(caller.venue.channel)
        if game and table.game.name != game:
            raise RefusalError("other-game-here", game=table.game)
        return table.seen_by(caller.user)

    async def _change(self, caller: Caller, table_id: int, change: Change) -> Table:
        await self.table(caller, table_id)
        return (await self._tables.change(table_id, change)).seen_by(caller.user)

    async def _listed(self, caller: Caller, table_ids: list[int]) -> list[Table]:
        return [table.seen_by(caller.user) for table in await self._tables.readable(table_ids)]
