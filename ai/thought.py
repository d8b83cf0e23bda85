"""What is asked of a computer player, and what it answers. Safe to import without numba."""

from dataclasses import dataclass

from rules.game import Move


@dataclass(frozen=True, slots=True)
class Budget:
    """How long to think: `ms` by the clock or, for a repeatable answer, `nodes` with a `seed`."""

    ms: float | None = None
    nodes: int | None = None
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class Thought:
    """The move that a computer player chose."""

    move: Move
    nodes: int
    """The positions searched."""


@dataclass(frozen=True, slots=True)
class Hint:
    """The move that the expert suggests, and why."""

    move: Move
    reason: str
    """Names a sentence of the translations, as `hint-<game>-<reason>`."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The expert's opinion of one position of a finished game."""

    chance: float
    """Seat 0's chance to win from here, 0 to 1."""
    best: Move | None
    """`None` once the game is over."""


@dataclass(frozen=True, slots=True)
class Worth:
    """What the mover may expect of one move, in a game for points."""

    chance: float
    """To win the match."""
    lead: float
    """Its points less the mean of its rivals', once the round is scored."""
