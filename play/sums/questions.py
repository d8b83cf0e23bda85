"""The task that is open. Each function takes a question and returns the changed one."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from play.refusal import RefusalError
from play.sums.course import Kind
from play.sums.tasks import Addends, Task, addends_of
from rules.farm import Card, Cards
from rules.farm.cards import total

HINT_STEPS = 3
"""The last shows the answer."""


class Verdict(StrEnum):
    """On an answer that did not finish the task."""

    EARLY = "early"
    """Their own card was tapped before a sum had been ticked."""
    WRONG = "wrong"
    FEWER = "fewer"
    """It adds up, but another capture takes more."""
    FOUND = "found"
    """One more way, and others remain."""
    KNOWN = "known"
    """That way had been found already."""


@dataclass(frozen=True, slots=True)
class Try:
    verdict: Verdict
    place: int
    """Among the choices."""
    taken: Cards


@dataclass(frozen=True, slots=True)
class Question:
    """A task, and what has been done on it."""

    id: int
    """Random, so that a tap on any other task is known, even from before `/forget-me`."""
    task: Task
    day: date
    """The day whose five it counts towards."""
    ticked: tuple[int, ...] = ()
    """Places on the meadow, in the order of tapping."""
    found: tuple[Addends, ...] = ()
    hints: int = 0
    slipped: bool = False
    """An answer was wrong, or the right one was shown."""
    tried: Try | None = None
    """The answer that was just given."""
    solved: bool = False
    new: bool = False
    """It is the learner's first of a step."""
    mastered: bool = False
    """Solving it made its kind secure for the first time."""

    @property
    def taken(self) -> Cards:
        """The cards that an answer would add up."""
        meadow = self.task.meadow
        return tuple(meadow[p] for p in self.ticked) if self.task.kind.is_capture else meadow

    @property
    def fingerprint(self) -> int:
        """The ticked places as bits, for a button to carry."""
        return sum(1 << place for place in self.ticked)

    @property
    def hinted(self) -> tuple[Cards, Card | None]:
        """The meadow's cards that hints have named, largest first, and the hand card.

        A capture is named as one card, then without its smallest, and then whole.
        """
        task, hints = self.task, self.hints
        if self.solved or not hints:
            return (), None
        if not task.kind.is_capture:
            cards = tuple(sorted(task.meadow, reverse=True))
            return cards[:1] if hints == 1 else cards, None
        move = next(m for each, m in task.solutions().items() if each not in self.found)
        cards = move.taken[::-1]
        return (cards[:1], cards[:-1], cards)[hints - 1], move.card if hints > 1 else None


def tick(question: Question, place: int, *, on: bool) -> Question:
    if not question.task.kind.is_capture or place not in range(len(question.task.meadow)):
        raise RefusalError("unknown-choice")
    if on == (place in question.ticked):
        return question
    ticked = (*question.ticked, place) if on else tuple(p for p in question.ticked if p != place)
    return replace(question, ticked=ticked, tried=None)


def hint(question: Question, step: int) -> Question:
    """Only the last step, which shows the answer, counts as not knowing it."""
    if step != question.hints + 1 or step > HINT_STEPS:
        return question
    return replace(question, hints=step, tried=None, slipped=question.slipped or step == HINT_STEPS)


def answer(question: Question, place: int, seen: int) -> Question:
    """Tap a choice. `seen` is the `fingerprint` of the ticks on the message that was tapped.

    Fast fingers outrun the message. A right answer is taken all the same, but a wrong one only if
    it is what the player saw.
    """
    task, taken = question.task, question.taken
    if place not in range(len(task.choices)):
        raise RefusalError("unknown-choice")
    verdict = _judge(question, task.choices[place])
    if verdict is Verdict.FOUND:
        found = (*question.found, addends_of(taken))
        if task.kind is not Kind.WAYS or len(found) == len(task.solutions()):
            return replace(question, found=found, tried=None, solved=True)
        question = replace(question, found=found, hints=0)
    elif task.kind.is_capture and seen != question.fingerprint:
        return question
    return replace(
        question,
        tried=Try(verdict, place, taken),
        ticked=question.ticked if verdict is Verdict.EARLY else (),
        slipped=question.slipped or verdict in (Verdict.WRONG, Verdict.FEWER),
    )


def _judge(question: Question, value: int) -> Verdict:
    task, taken = question.task, question.taken
    if not task.kind.is_capture:
        return Verdict.FOUND if value == task.result else Verdict.WRONG
    if len(taken) < 2:
        return Verdict.EARLY
    if total(taken) != value:
        return Verdict.WRONG
    if addends_of(taken) in question.found:
        return Verdict.KNOWN
    return Verdict.FOUND if addends_of(taken) in task.solutions() else Verdict.FEWER
