"""One task, and what solves it."""

from dataclasses import dataclass

from play.sums.course import Kind
from rules.farm import Cards, FarmMove, captures
from rules.farm.cards import total

Addends = tuple[int, ...]
"""The values of a sum's cards. Where one is asked for, it is the last. Otherwise they rise."""


@dataclass(frozen=True, slots=True)
class Task:
    """The cards that a learner sees, and the answers that they may tap."""

    kind: Kind
    addends: Addends
    """The sum that it was dealt for, which is asked again if it goes wrong."""
    meadow: Cards
    hand: Cards
    numbers: tuple[int, ...] = ()
    """Offered in place of a hand, where the answer is larger than any card."""
    goal: int | None = None
    """What the meadow and the answer make together, if the answer is an addend."""
    compared: Cards = ()
    """The goal as cards, if the meadow is to be compared with it."""
    counters: bool = False

    @property
    def choices(self) -> tuple[int, ...]:
        return self.numbers or tuple(card.value for card in self.hand)

    @property
    def result(self) -> int:
        """The right choice, for a task that is no capture."""
        return self.goal - total(self.meadow) if self.goal else total(self.meadow)

    def captures(self) -> dict[Addends, FarmMove]:
        """One for each different sum, the shortest first."""
        meadow = tuple(sorted(self.meadow))
        moves = [FarmMove(c, taken) for c in self.hand for taken in captures(c, meadow, "box")]
        return {addends_of(m.taken): m for m in sorted(moves, key=lambda m: len(m.taken))}

    def solutions(self) -> dict[Addends, FarmMove]:
        """The captures that are right. All of them are needed for `WAYS`, and otherwise one."""
        found = self.captures()
        fewest = max(map(len, found)) if self.kind is Kind.MOST else 0
        return {addends: move for addends, move in found.items() if len(addends) >= fewest}


def addends_of(cards: Cards) -> Addends:
    return tuple(sorted(card.value for card in cards))
