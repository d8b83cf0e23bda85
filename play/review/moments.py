"""The moves that a review speaks of, and which of them it shows to whom."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from rules.game import Move


class Kind(StrEnum):
    """In the order in which a review lists them."""

    MISTAKE = "mistake"
    MISSED = "missed"
    """A chance that was there and was not taken."""
    BEST = "best"


class Judgement(StrEnum):
    """Of a second try at a moment."""

    EXPERT = "expert"
    """The expert's own move."""
    AS_GOOD = "as-good"
    AS_PLAYED = "as-played"
    """The very move that lost the chance in the game."""
    WORSE = "worse"

    @property
    def right(self) -> bool:
        return self in (Judgement.EXPERT, Judgement.AS_GOOD)


MOST = {Kind.MISTAKE: 3, Kind.MISSED: 2, Kind.BEST: 1}
"""Together they fill a message."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Moment:
    """A move worth a word. A game's subclass adds the facts that its sentence and picture need."""

    ply: int
    """How many moves came before it."""
    seat: int
    kind: Kind
    weight: float
    """How much it cost or earned, in the game's own unit. The heaviest are shown."""
    reason: str | None
    """One that the rules confirm, if there is any."""
    better: Move | None
    """`None` for a best move."""


def chosen(moments: Iterable[Moment], seats: Collection[int]) -> list[Moment]:
    """Those seats' heaviest of each kind, in the order of play. Each has one before any has two."""
    own = sorted((each for each in moments if each.seat in seats), key=lambda each: -each.weight)
    shown: list[Moment] = []
    for kind, most in MOST.items():
        alike = [each for each in own if each.kind is kind]
        fairly = sorted(alike, key=partial(_rank_in_seat, alike))
        shown += sorted(fairly[:most], key=lambda each: each.ply)
    return shown


def _rank_in_seat(ranked: list[Moment], moment: Moment) -> int:
    return [each for each in ranked if each.seat == moment.seat].index(moment)
