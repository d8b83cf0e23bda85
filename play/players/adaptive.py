"""The adaptive computer's strength against one player, and how each game moves it."""

from dataclasses import dataclass

from ai.strength import EASY_STRENGTH, check_strength
from rules.registry import GAMES
from rules.result import Finish

_FIRST_STEP = 0.16
_HALVED_AFTER = 8
"""Games. Steps shrink slowly because, in a game of luck, each result says little."""
_SMALLEST_STEP = 0.02
"""Steps never vanish, so that the dial follows a player who improves."""


@dataclass(frozen=True, slots=True)
class Dial:
    """How strongly the computer plays one game against one player."""

    strength: float
    """From 0, somewhat below `easy`, to 1, which is `expert`."""
    games: int
    """How many finished games it has been adjusted for."""

    def __post_init__(self) -> None:
        check_strength(self.strength)


def starting(game_name: str) -> Dial:
    """For a player's first game: as strong as `easy`."""
    if game_name not in GAMES:
        raise LookupError(f"there is no game called {game_name!r}")
    return Dial(EASY_STRENGTH, games=0)


def after(dial: Dial, finish: Finish, players: int) -> Dial:
    """The dial after a game in which the person, one of `players` seats, had this `finish`.

    A win raises it and a loss lowers it, in such proportion that it settles where the person wins
    one game in `players`. A draw leaves it where it is.
    """
    if players < 2:
        raise ValueError(f"a game has at least two players, not {players}")
    fair = 1 / players
    score = {Finish.WIN: 1, Finish.DRAW: fair, Finish.LOSS: 0}[finish]
    step = max(_SMALLEST_STEP, _FIRST_STEP / (1 + dial.games / _HALVED_AFTER))
    strength = dial.strength + 2 * step * (score - fair)
    return Dial(min(1.0, max(0.0, strength)), dial.games + 1)
