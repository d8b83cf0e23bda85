"""What is taught, and in which order."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    ADD = "add"
    """Add up the whole meadow."""
    MISSING = "missing"
    """3 + ? = 8."""
    FIND = "find"
    """Find the cards that add up to one in the hand."""
    TEN = "ten"
    """7 + ? = 10."""
    MORE = "more"
    """How many more is 8 than 5?"""
    TWENTY = "twenty"
    """8 + 5, across ten."""
    WAYS = "ways"
    """Find every way to make a number."""
    MOST = "most"
    """Find the capture that takes the most cards."""

    @property
    def is_capture(self) -> bool:
        """It is answered by ticking cards of the meadow, and then playing one's own."""
        return self in (Kind.FIND, Kind.WAYS, Kind.MOST)


@dataclass(frozen=True, slots=True)
class Step:
    """One kind of task at one level."""

    kind: Kind
    addends: int
    totals: tuple[int, int]
    """The smallest and the largest."""
    hand: int = 4
    """How many answers are offered."""
    meadow: int = 0
    """The meadow's size, if the sum is to be found among other cards."""
    largest: tuple[int, int] = (1, 10)
    """The bounds of the largest addend."""
    ways: int = 1
    """How many different captures there are, at least."""
    counters: bool = False
    """The numbers are also drawn as counters, as they are for any task after a mistake."""


COURSE = (
    Step(Kind.ADD, 2, (2, 5), hand=3),
    Step(Kind.MISSING, 2, (3, 5), hand=3, counters=True),
    Step(Kind.ADD, 2, (6, 10), hand=3),
    Step(Kind.FIND, 2, (5, 10), hand=1, meadow=3),
    Step(Kind.TEN, 2, (10, 10), counters=True),
    Step(Kind.MISSING, 2, (6, 9)),
    Step(Kind.MORE, 2, (3, 7), counters=True),
    Step(Kind.FIND, 2, (6, 10), hand=2, meadow=4),
    Step(Kind.TEN, 2, (10, 10)),
    Step(Kind.ADD, 3, (6, 10), hand=3),
    Step(Kind.TWENTY, 2, (11, 20), largest=(10, 10), counters=True),
    Step(Kind.MORE, 2, (6, 10)),
    Step(Kind.TWENTY, 2, (11, 14), largest=(8, 9), counters=True),
    Step(Kind.WAYS, 2, (5, 10), hand=1, meadow=4, ways=2),
    Step(Kind.TEN, 3, (10, 10)),
    Step(Kind.FIND, 3, (7, 10), hand=2, meadow=5),
    Step(Kind.TWENTY, 2, (11, 18), largest=(6, 9)),
    Step(Kind.MISSING, 3, (6, 9)),
    Step(Kind.ADD, 4, (7, 10)),
    Step(Kind.MOST, 3, (6, 10), hand=1, meadow=5, ways=2),
    Step(Kind.WAYS, 2, (7, 10), hand=1, meadow=6, ways=3),
    Step(Kind.MISSING, 2, (11, 18), largest=(6, 9)),
    Step(Kind.MORE, 2, (11, 18)),
    Step(Kind.FIND, 3, (8, 10), hand=3, meadow=7),
    Step(Kind.MOST, 3, (7, 10), hand=2, meadow=5, ways=3),
    Step(Kind.TWENTY, 3, (12, 20), largest=(5, 9)),
    Step(Kind.TEN, 4, (10, 10)),
    Step(Kind.WAYS, 3, (8, 10), hand=1, meadow=6, ways=4),
    Step(Kind.ADD, 5, (7, 10), hand=5),
    Step(Kind.MISSING, 3, (12, 20), largest=(5, 9)),
    Step(Kind.MOST, 4, (8, 10), hand=3, meadow=6, ways=4),
)
LEVELS = {kind: [step for step in COURSE if step.kind is kind] for kind in Kind}


def first_unmet(tops: dict[Kind, int]) -> tuple[Kind, int] | None:
    """The kind and level of the first step beyond the highest levels that a learner has met."""
    levels = Counter[Kind]()
    for step in COURSE:
        if levels[step.kind] > tops.get(step.kind, -1):
            return step.kind, levels[step.kind]
        levels[step.kind] += 1
    return None
