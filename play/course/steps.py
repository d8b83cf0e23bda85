"""What a course is made of. A game's own is `COURSE` in the module `play.course.<its name>`."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from play.refusal import RefusalError
from rules.game import Move, State
from rules.registry import GAMES, part_of


@dataclass(frozen=True, slots=True)
class Step:
    """A position, and something to bring about in one move."""

    name: str
    page: str
    """The page of `/rules` that it practises."""
    start: State
    goal: Callable[[Any], bool]
    """Whether the state after a move is what was asked for."""
    answer: str
    """A right move, for a hint."""
    mode: str | None = None
    """Which of the game's sets of controls it opens with."""

    def play(self, move: Move) -> tuple[State, bool]:
        """What the move does, and whether that is right."""
        if move not in self.start.legal_moves():
            raise RefusalError("unknown-choice")
        after = self.start.apply(move)
        return after, self.goal(after)


@dataclass(frozen=True, slots=True)
class Course:
    steps: tuple[Step, ...]
    extras: tuple[Step, ...] = ()
    """For the rules that seldom matter. Only their own pages lead to them."""

    def step(self, name: str) -> Step:
        for step in self.steps + self.extras:
            if step.name == name:
                return step
        raise RefusalError("unknown-button")

    def for_page(self, page: str) -> Step | None:
        return next((step for step in self.steps + self.extras if step.page == page), None)

    def after(self, step: Step) -> Step | None:
        return next((second for first, second in pairwise(self.steps) if first is step), None)


def courses() -> dict[str, Course]:
    """By game, for those that have one."""
    return {game: part.COURSE for game in GAMES if (part := part_of(game, "play.course"))}


def course_of(game: str) -> Course:
    if course := courses().get(game):
        return course
    raise RefusalError("unknown-button")
