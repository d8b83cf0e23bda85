"""The score sheet of a round."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.farm.cards import Animal, Cards

_ANIMALS = {"pigs": Animal.PIG, "hens": Animal.HEN, "sheep": Animal.SHEEP, "cow": Animal.COW}
CATEGORIES = (*_ANIMALS, "cards")
"""Having the most of each is worth a point."""


def sole_leader(counts: Sequence[int]) -> int | None:
    """The seat that has more than every other. A tie is nobody's."""
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """Every tuple of numbers has one entry a seat."""

    round: int
    """Counted from 1."""
    counts: Mapping[str, tuple[int, ...]] = field(hash=False)
    """By category. A dict has no hash, and a view needs one to key a cache."""
    sweeps: tuple[int, ...]
    before: tuple[int, ...]
    """The match scores as the round began."""
    leftovers: Cards
    last_capturer: int

    @staticmethod
    def count(piles: Sequence[Cards]) -> dict[str, tuple[int, ...]]:
        herds = {
            category: tuple(sum(card.animal is animal for card in pile) for pile in piles)
            for category, animal in _ANIMALS.items()
        }
        return herds | {"cards": tuple(map(len, piles))}

    def winner(self, category: str) -> int | None:
        return sole_leader(self.counts[category])

    @property
    def points(self) -> tuple[int, ...]:
        """What the round was worth, sweeps included."""
        winners = [self.winner(category) for category in CATEGORIES]
        return tuple(sweeps + winners.count(seat) for seat, sweeps in enumerate(self.sweeps))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.before, self.points, strict=True)))
