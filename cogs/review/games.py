"""How each game's review is shown. Its part is the module `cogs.review.<its name>`."""

from collections.abc import Sequence
from typing import Any, Protocol

from cogs.core.base import BaseCog
from cogs.screens.screen import Screen, Viewer
from play.review.service import Review
from rules.registry import GAMES, part_of


class ReviewUI(Protocol):
    @property
    def COGS(self) -> Sequence[type[BaseCog]]:  # noqa: N802  (A module's constant.)
        """They handle the taps of its second tries."""

    def overview(self, screen: Screen, review: Review, viewer: Viewer) -> None:
        """Add how the whole game went, in at most three components."""

    def explain(
        self, screen: Screen, review: Review, moment: Any, viewer: Viewer, top: str
    ) -> None:
        """Add one of the game's own `Moment`s, in at most two components, beginning with `top`."""

    def retry_id(self, review: Review, moment: Any) -> str:
        """The id of **Try again**, for a moment that has a better move."""


def review_ui(game: str) -> ReviewUI:
    ui: ReviewUI = part_of(game, "cogs.review")
    return ui


def game_cogs() -> list[type[BaseCog]]:
    return [cog for ui in map(review_ui, GAMES) if ui for cog in ui.COGS]
