"""What a player sees of their sums."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from data.models.learners import Learners
from data.models.seasons import Streak
from play.sums.course import Kind
from play.sums.farmyard import Farmyard
from play.sums.questions import Question
from play.sums.skills import Skill


@dataclass(frozen=True, slots=True)
class SumsView:
    """A learner's task, and the day that it counts for."""

    learners: Learners
    """With the one whose task it is as the current one."""
    question: Question
    day: date
    late: bool
    """That day was yesterday."""
    marks: tuple[bool, ...]
    """For each of its tasks, whether it was right first time."""
    shared: bool
    streak: Streak | None
    """Set only on a solved task, once the day's five are done."""
    farmyard: Farmyard | None
    """Set when there is cause to show it."""


class Week(NamedTuple):
    number: int
    right: int
    asked: int


@dataclass(frozen=True, slots=True)
class Report:
    """For a parent."""

    learners: Learners
    weeks: list[Week]
    """Oldest first."""
    skills: dict[Kind, Skill]
    """Of the kinds that have been asked."""
