"""How each game is shown. A game's UI is the module `cogs.<its name>.screens`."""

from collections.abc import Sequence
from importlib import import_module
from importlib.resources.abc import Traversable
from typing import Any, Protocol

from cogs.screens.screen import Button, Screen, Viewer
from render.words import LANGUAGES, Words, words_for
from rules.game import Game
from rules.registry import GAMES
from rules.table import Table


class GameUI(Protocol):
    """One game's part of the screens that all games share."""

    @property
    def LESSONS(self) -> Sequence[str]:  # noqa: N802  (A module's constant.)
        """The pages of `/rules`. Each names a sentence, `lesson-<name>`, and a picture."""

    def position(
        self, screen: Screen, table: Table, view: Any, viewer: Viewer, before: str | None
    ) -> list[str | None]:
        """Add the players and the position. Returns the lines that belong under them."""

    def prompt(self, table: Table, viewer: Viewer) -> str:
        """Names the sentence that says whose turn it is."""

    def controls(self, screen: Screen, table: Table, viewer: Viewer) -> list[Button | None]:
        """Add the ways to move. Returns the game's other buttons."""

    def epilogue(self, table: Table, words: Words) -> tuple[str | None, Button | None]:
        """What else there is to say, and to offer, when it is over."""

    def moment(self, screen: Screen, table: Table, state: Any, viewer: Viewer, top: str) -> None:
        """Add one step of a replay."""

    def move_name(self, move: Any, words: Words) -> str:
        """Only for a game with `Ability.TAKEBACK` or `Ability.REVIEW`."""

    def suggestion(self, table: Table, move: Any, why: str, viewer: Viewer) -> Screen:
        """A hint. Only for a game with `Ability.COMPUTER`."""

    def partial_hint(self, table: Table, move: Any, step: int, viewer: Viewer) -> Screen:
        """A hint's step before the last, from 1. Only for a game with `Ability.ARITHMETIC`."""


GAME_UIS: dict[str, GameUI] = {name: import_module(f"cogs.{name}.screens") for name in GAMES}


def register_game(game: Game, ui: GameUI, translations: Traversable) -> None:
    """Add a game that is not part of these packages. Call it before the bot starts."""
    GAMES[game.name], GAME_UIS[game.name] = game, ui
    for language in LANGUAGES:
        words_for(language).load(translations)
