"""Private messages about one position, such as a hint or a move to confirm."""

from cachetools import TTLCache

from cogs.delivery.handle import TOKEN_LIFE, Handle
from play.tables.tables import CACHED_TABLES
from play.time.clock import Clock
from rules.table import Phase, Table


class Previews:
    """An old one would look like the live board, so each goes with the next or with its position.

    They are for the player on turn, so a table has one.
    """

    def __init__(self, clock: Clock) -> None:
        self._previews = TTLCache[int, tuple[int, Handle]](CACHED_TABLES, TOKEN_LIFE, clock.now)

    def __contains__(self, table_id: int) -> bool:
        return table_id in self._previews

    async def keep(self, table: Table, handle: Handle) -> None:
        old = self._previews.get(table.id)
        self._previews[table.id] = table.position_id, handle
        if old and old[1].message != handle.message:
            await old[1].delete()

    def release(self, table_id: int, message: int) -> None:
        """A tap on the message has taken it over."""
        if (preview := self._previews.get(table_id)) and preview[1].message == message:
            del self._previews[table_id]

    async def clear_outdated(self, table: Table) -> None:
        preview = self._previews.get(table.id)
        if preview and (preview[0] != table.position_id or table.phase is Phase.OVER):
            del self._previews[table.id]
            await preview[1].delete()
