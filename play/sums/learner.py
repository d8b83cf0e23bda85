"""One player's place in `/sums`. Each function takes a learner and returns the changed one."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Annotated

from pydantic import Field

from play.refusal import RefusalError
from play.sums import meadows
from play.sums.meadows import GRADES, Addends, Exercise
from rules.farm import DECK, FarmMove
from rules.farm.cards import total

HINT_STEPS = 3
"""The last shows the answer."""
_RIGHT_TO_GROW = 3
_WRONG_TO_EASE = 2


@dataclass(frozen=True, slots=True)
class Question:
    """The meadow that is open, and what has been done on it."""

    id: int
    """Random, so that a tap on any other meadow is known, even from before `/forget-me`."""
    exercise: Exercise
    day: date
    """The day whose five it counts towards."""
    repeat: bool = False
    """Its sum went wrong before."""
    ticked: tuple[int, ...] = ()
    """Places on the meadow, in the order of tapping."""
    hints: int = 0
    slipped: bool = False
    """An answer was wrong, or the right one was shown."""
    tried: FarmMove | None = None
    """The answer that was just given, with its cards in the order of tapping."""

    @property
    def solved(self) -> bool:
        return self.tried is not None and total(self.tried.taken) == self.tried.card.value

    @property
    def chosen(self) -> tuple[int, ...]:
        """The places that an answer would add up."""
        return tuple(range(len(self.exercise.meadow))) if self.exercise.is_sweep else self.ticked

    @property
    def fingerprint(self) -> int:
        """The ticked places as bits, for a button to carry."""
        return sum(1 << place for place in self.ticked)


@dataclass(frozen=True, slots=True)
class Learner:
    """What is remembered of a player. It is stored as JSON, so a new field needs a default."""

    question: Annotated[Question, Field(alias="attempt")]
    grade: int = 0
    run: int = 0
    """How many meadows in a row were right at this grade or, if negative, wrong."""
    missed: tuple[Addends, ...] = ()
    """The sums to ask again, oldest first."""
    active: float = 0
    """When they last opened or tapped a meadow, in Unix time."""


def begin(day: date, rng: Random) -> Learner:
    return Learner(Question(rng.getrandbits(48), meadows.deal(GRADES[0], rng), day))


def deal_next(learner: Learner, day: date, rng: Random) -> Learner:
    """At most every other meadow is a repeat, and never of the sum that was just seen."""
    last, grade = learner.question, GRADES[learner.grade]
    due = [] if last.repeat else [each for each in learner.missed if each != last.exercise.addends]
    if due:
        exercise = meadows.deal_again(grade, due[0], rng)
    else:
        exercise = meadows.deal(grade, rng, avoid=last.exercise.addends)
    return replace(learner, question=Question(rng.getrandbits(48), exercise, day, bool(due)))


def tick(learner: Learner, place: int, *, on: bool) -> Learner:
    question = learner.question
    if question.exercise.is_sweep or place not in range(len(question.exercise.meadow)):
        raise RefusalError("unknown-choice")
    if on == (place in question.ticked):
        return learner
    ticked = (*question.ticked, place) if on else tuple(p for p in question.ticked if p != place)
    return replace(learner, question=replace(question, ticked=ticked, tried=None))


def hint(learner: Learner, step: int) -> Learner:
    """Only the last step, which shows the answer, counts as not knowing it."""
    question = learner.question
    if step != question.hints + 1 or step > HINT_STEPS:
        return learner
    learner = replace(learner, question=replace(question, hints=step, tried=None))
    return _slipped(learner) if step == HINT_STEPS else learner


def answer(learner: Learner, place: int, seen: int) -> Learner:
    """Play a hand card. `seen` is the `fingerprint` of the ticks on the message that was tapped.

    Fast fingers outrun the message. A right answer is taken all the same, but a wrong one only if
    it is what the player saw.
    """
    question, exercise = learner.question, learner.question.exercise
    if place not in range(len(exercise.hand)):
        raise RefusalError("unknown-choice")
    move = FarmMove(exercise.hand[place], tuple(exercise.meadow[p] for p in question.chosen))
    tried = replace(question, tried=move)
    if tried.solved:
        return _graded(replace(learner, question=tried))
    if len(move.taken) < 2 or seen != question.fingerprint:
        return learner
    learner = replace(learner, question=replace(tried, ticked=()))
    if question.slipped or total(move.taken) > DECK[-1].value:  # No card could take such a sum.
        return _slipped(learner)
    return _slipped(learner, meadows.addends_of(move.taken))


def _slipped(learner: Learner, *others: Addends) -> Learner:
    """The meadow's sum goes to the back of the queue, with any other that was added wrongly."""
    wrong = tuple(dict.fromkeys((learner.question.exercise.addends, *others)))
    missed = (*(each for each in learner.missed if each not in wrong), *wrong)
    return replace(learner, question=replace(learner.question, slipped=True), missed=missed)


def _graded(learner: Learner) -> Learner:
    question = learner.question
    if question.slipped:
        run = min(learner.run, 0) - 1
    else:
        run = max(learner.run, 0) + (not question.hints)
        missed = tuple(each for each in learner.missed if each != question.exercise.addends)
        learner = replace(learner, missed=missed)
    if step := (run >= _RIGHT_TO_GROW) - (run <= -_WRONG_TO_EASE):
        return replace(learner, grade=max(0, min(learner.grade + step, len(GRADES) - 1)), run=0)
    return replace(learner, run=run)
