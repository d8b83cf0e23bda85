"""How well a computer plays: one of four fixed levels, or a strength from 0 to 1."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from rules.level import Level

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)

EASY_STRENGTH = 0.15
"""In every game this strength plays about as well as `easy`, and 1 as well as `expert`."""


def fixed_level(level: Level) -> Level:
    """The level itself if it is one of the four, and otherwise `easy`."""
    return level if level in LEVELS else Level.EASY


def check_strength(strength: float) -> None:
    if not 0 <= strength <= 1:
        raise ValueError(f"a strength is from 0 to 1, not {strength}")


def interpolate(settings: Mapping[float, Sequence[float]], strength: float) -> list[float]:
    """The settings at `strength`, linearly between those given at strengths rising from 0 to 1."""
    check_strength(strength)
    low, high = next(pair for pair in pairwise(settings) if strength <= pair[1])
    share = (strength - low) / (high - low)
    return [a + (b - a) * share for a, b in zip(settings[low], settings[high], strict=True)]
