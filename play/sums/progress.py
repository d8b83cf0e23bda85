"""A learner's place in the course: what to ask next, and what follows from an answer."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random

from play.sums import dealing
from play.sums.course import LEVELS, Kind, first_unmet
from play.sums.questions import Question
from play.sums.skills import Skill
from play.sums.tasks import Addends

A_DAY = 5
GAPS = (1, 3, 7)
"""Days until a sum that went wrong is asked again, after each time that it has been right since."""
_DAYS_A_STEP = 2
_RIGHT_TO_GO_ON = 3
_RIGHT_TO_MOVE_ASIDE = 15
"""Answers of any kind. After so many the course goes on, even if its newest step is still hard."""
_BACKLOG = 3
"""With so many sums due, the newest step is practised once in five tasks, and not twice."""
_SUMS_REMEMBERED = 30


@dataclass(frozen=True, slots=True)
class Review:
    """A sum that is to be asked again."""

    kind: Kind
    addends: Addends
    due: date
    gap: int = 0
    """An index of `GAPS`."""


@dataclass(frozen=True, slots=True)
class Progress:
    """What is remembered of a learner. It is stored as JSON, so a new field needs a default."""

    question: Question
    skills: dict[Kind, Skill]
    newest: Kind
    """The kind of the step that was opened last."""
    opened: date
    introduced: bool = True
    """That step has been dealt."""
    right_at_step: int = 0
    right_since: int = 0
    reviews: tuple[Review, ...] = ()
    recent: tuple[tuple[Kind, Addends], ...] = ()
    """The latest sums that were dealt, oldest first."""
    active: float = 0
    """When they last opened or tapped a task, in Unix time."""


def begin(day: date, rng: Random) -> Progress:
    """With two kinds, so that even the first day is mixed."""
    task = dealing.deal(LEVELS[Kind.ADD][0], rng)
    skills = {Kind.ADD: Skill(), Kind.MISSING: Skill()}
    return Progress(Question(rng.getrandbits(48), task, day), skills, Kind.MISSING, day)


def deal_next(progress: Progress, day: date, done: int, rng: Random) -> Progress:
    """The task that follows `done` others on that day."""
    last = progress.question.task
    recent = (*progress.recent, (last.kind, last.addends))[-_SUMS_REMEMBERED:]
    progress = replace(progress, recent=recent)
    if done <= 1:  # The day's first task may have been left open on an earlier day.
        progress = _go_on(progress, day)
    kind, addends = _choose(progress, day, done)
    skill = progress.skills[kind]
    step = LEVELS[kind][skill.level]
    new = kind is progress.newest and not (progress.introduced or addends)
    if addends:
        task = dealing.deal_again(step, addends, rng)
    else:
        waiting = [(review.kind, review.addends) for review in progress.reviews]
        avoid = [each for its_kind, each in (*recent[-2 * A_DAY :], *waiting) if its_kind is kind]
        task = dealing.deal(step, rng, avoid)
    question = Question(rng.getrandbits(48), task, day, new=new and skill.level == skill.top)
    return replace(progress, question=question, introduced=progress.introduced or new)


def with_question(progress: Progress, question: Question) -> Progress:
    """Take in a tap. A mistake is noted at once, since the task may never be finished."""
    before, progress = progress.question, replace(progress, question=question)
    if question.slipped and not before.slipped:
        return _graded(progress, right=False)
    return _graded(progress, right=True) if question.solved and not question.slipped else progress


def _go_on(progress: Progress, day: date) -> Progress:
    """Open the next step if the learner is ready, and has slept on the last one."""
    ready = (
        progress.right_at_step >= _RIGHT_TO_GO_ON or progress.right_since >= _RIGHT_TO_MOVE_ASIDE
    )
    rested = abs((day - progress.opened).days) >= _DAYS_A_STEP  # A wrong clock may have dated it.
    unmet = first_unmet({kind: skill.top for kind, skill in progress.skills.items()})
    if not (ready and rested and unmet):
        return progress
    kind, level = unmet
    skills = progress.skills | {kind: progress.skills.get(kind, Skill()).opened(level)}
    fresh = replace(progress, introduced=False, right_at_step=0, right_since=0)
    return replace(fresh, skills=skills, newest=kind, opened=day)


def _choose(progress: Progress, day: date, done: int) -> tuple[Kind, Addends | None]:
    """The second and fourth of five are of the newest step. The others are sums that are due, or
    else of the kind that was asked longest ago. No kind comes twice running, nor three times in
    five once there are enough kinds.
    """
    due = [each for each in progress.reviews if not 0 < (each.due - day).days <= GAPS[-1] + 1]
    due.sort(key=lambda each: (each.gap > 0, each.due))
    last_asked = {kind: order for order, (kind, _) in enumerate(progress.recent)}
    kinds = sorted(progress.skills, key=lambda k: (k is progress.newest, last_asked.get(k, -1)))
    choices: list[tuple[Kind, Addends | None]] = [(each.kind, each.addends) for each in due]
    choices += [(kind, None) for kind in kinds]
    if done % A_DAY == 1 or (done % A_DAY == 3 and len(due) < _BACKLOG):
        choices.insert(0, (progress.newest, None))
    today = [kind for kind, _ in progress.recent[-min(done, A_DAY - 1) :]] if done else []
    others = [choice for choice in choices if [choice[0]] != today[-1:]]
    return next((choice for choice in others if today.count(choice[0]) < 2), others[0])


def _graded(progress: Progress, *, right: bool) -> Progress:
    question, kind = progress.question, progress.question.task.kind
    old = progress.skills[kind]
    skill = old.after(right=right, helped=bool(question.hints))
    at_step = kind is progress.newest and old.level == old.top and not question.hints
    return replace(
        progress,
        question=replace(question, mastered=skill.mastered and not old.mastered),
        skills=progress.skills | {kind: skill},
        right_at_step=progress.right_at_step + (right and at_step),
        right_since=progress.right_since + right,
        reviews=_rescheduled(progress.reviews, question, right=right),
    )


def _rescheduled(
    reviews: tuple[Review, ...], question: Question, *, right: bool
) -> tuple[Review, ...]:
    """Right, a sum waits for the next longer gap, or is done with. Wrong, it starts again."""
    key = question.task.kind, question.task.addends
    own = next((each for each in reviews if (each.kind, each.addends) == key), None)
    others = tuple(each for each in reviews if each is not own)
    gap = (own.gap + 1 if own else len(GAPS)) if right else 0
    if gap == len(GAPS):
        return others
    return (*others, Review(*key, question.day + timedelta(days=GAPS[gap]), gap))
