"""How a table was last drawn in one message."""

from dataclasses import dataclass

from cogs.screens.screen import Screen, Viewer
from cogs.screens.table import table_screen
from play.time.clock import GameClock
from rules.table import Table

_FRESH_SECONDS = 2


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    """Drawn again, it differs only in its clock: no line goes, and no menu forgets its choice."""

    viewer: Viewer
    at: float
    """On the game clock."""
    note: str | None = None
    menus: int | None = None
    """The interaction that made the menus forget a choice, if one did."""

    def screen(self, table: Table, time: GameClock) -> Screen:
        screen = table_screen(table, self.viewer, time, self.note)
        return screen.reset_menus(self.menus) if self.menus else screen

    def is_fresh(self, time: GameClock) -> bool:
        return time.now() - self.at < _FRESH_SECONDS
