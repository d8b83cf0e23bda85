"""What a player sees of their sums. It holds as much of the answer as their hints have shown."""

from dataclasses import dataclass
from datetime import date

from data.models.seasons import Streak
from play.sums.learner import HINT_STEPS, Question
from rules.farm import Card, Cards, FarmMove


@dataclass(frozen=True, slots=True)
class QuestionView:
    """A `Question` without its answer."""

    id: int
    meadow: Cards
    hand: Cards
    is_sweep: bool
    ticked: tuple[int, ...]
    chosen: tuple[int, ...]
    fingerprint: int
    tried: FarmMove | None
    solved: bool
    hints: int
    hinted: Cards
    """The meadow's cards that the hints have named, largest first."""
    hinted_total: Card | None
    """The hand card, once a hint has named it."""

    @classmethod
    def of(cls, question: Question) -> "QuestionView":
        """The hints: one card; all of a sweep, or any other sum less its smallest card; all."""
        exercise, hints = question.exercise, question.hints
        addends, sweep = exercise.answer.taken[::-1], exercise.is_sweep
        return cls(
            question.id,
            exercise.meadow,
            exercise.hand,
            sweep,
            question.ticked,
            question.chosen,
            question.fingerprint,
            question.tried,
            question.solved,
            hints,
            hinted=((), addends[:1], addends if sweep else addends[:-1], addends)[hints],
            hinted_total=exercise.answer.card if hints >= (HINT_STEPS if sweep else 2) else None,
        )


@dataclass(frozen=True, slots=True)
class SumsView:
    """A player's meadow, and the day that it counts for."""

    question: QuestionView
    day: date
    late: bool
    """That day was yesterday."""
    marks: tuple[bool, ...]
    """For each of its meadows, whether it was right first time."""
    shared: bool
    streak: Streak | None
    """Set only on a solved meadow, once the day's five are done."""
