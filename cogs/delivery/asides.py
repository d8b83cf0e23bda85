"""Private messages about one position, such as a hint or a move to confirm."""

from contextlib import suppress

from cachetools import TTLCache

from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import TOKEN_LIFE, Handle
from play.tables.tables import CACHED_TABLES
from play.time.clock import Clock
from rules.table import Phase, Table


class Asides:
    """An old one would look like the live board, so each goes with the next or with its position.

    They are for the player on turn, so a table has one.
    """

    def __init__(self, clock: Clock) -> None:
        self._asides = TTLCache[int, tuple[int, Handle]](CACHED_TABLES, TOKEN_LIFE, clock.now)

    def __contains__(self, table_id: int) -> bool:
        return table_id in self._asides

    async def keep(self, table: Table, handle: Handle) -> None:
        old = self._asides.get(table.id)
        self._asides[table.id] = table.moved, handle
        if old and old[1].message != handle.message:
            await _delete(old[1])

    def release(self, table_id: int, message: int) -> None:
        """A tap on the message has taken it over."""
        if (aside := self._asides.get(table_id)) and aside[1].message == message:
            del self._asides[table_id]

    async def clear_outdated(self, table: Table) -> None:
        aside = self._asides.get(table.id)
        if aside and (aside[0] != table.moved or table.phase is Phase.OVER):
            del self._asides[table.id]
            await _delete(aside[1])


async def _delete(handle: Handle) -> None:
    with suppress(DeliveryError):
        await handle.delete()
