"""How the adaptive computer's strength follows a player's results."""

from typing import NamedTuple

from ai.strength import EASY_STRENGTH
from rules.grade import STRENGTH_A_GRADE, grade_of
from rules.result import Finish

_FIRST_STEP = 0.16
_HALVED_AFTER = 8
"""Games. Steps shrink to one grade, and slowly, because in a game of luck a result says little."""
_HIGHEST = 1 - STRENGTH_A_GRADE
"""The top grade, and no more, so that one loss leaves it."""


class Strength(NamedTuple):
    """Where one player stands in one game. It starts at `easy`, and can lie between two grades."""

    value: float = EASY_STRENGTH
    games: int = 0
    """How many games it has been adjusted for."""

    @property
    def grade(self) -> int:
        return grade_of(self.value)

    def after(self, finish: Finish, players: int, against: float = 1) -> "Strength":
        """After a game in which the person, one of `players` seats, had this `finish`.

        A win raises it and a loss lowers it, in such proportion that it settles where the person
        wins one game in `players`. A draw leaves it where it is. A win `against` a lower grade,
        in a game that was begun earlier, rises from that grade.
        """
        fair = 1 / players
        score = {Finish.WIN: 1, Finish.DRAW: fair, Finish.LOSS: 0}[finish]
        step = max(STRENGTH_A_GRADE, _FIRST_STEP / (1 + self.games / _HALVED_AFTER))
        change = 2 * step * (score - fair)
        if change > 0 and grade_of(against) < self.grade:
            change = max(0, against + change - self.value)
        return self.moved(change, games=1)

    def moved(self, change: float, games: int) -> "Strength":
        value = min(self.value, _HIGHEST) + change
        return Strength(min(_HIGHEST, max(0.0, value)), self.games + games)
