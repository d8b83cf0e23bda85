"""The use cases of `/sums`. Each commits, and returns how things then stand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from random import Random
from typing import NamedTuple

from pydantic import TypeAdapter

from data.practice import Marks, PracticeStore
from play.caller import Caller
from play.locks import Locks
from play.refusal import RefusalError
from play.seasons.streaks import Kind, Streaks
from play.sums import learner as steps
from play.sums.learner import Attempt, Learner

A_DAY = 5
_WEEKS = 12
_JSON = TypeAdapter(Learner)


@dataclass(frozen=True, slots=True)
class Progress:
    """A player's meadow, and their day so far."""

    attempt: Attempt
    day: date
    marks: Marks
    shared: bool

    @property
    def done(self) -> bool:
        """The day's five are finished."""
        return len(self.marks) >= A_DAY


class Week(NamedTuple):
    number: int
    right: int
    asked: int


class Practice:
    """A player has one open meadow, wherever they ask. A tap on any other changes nothing."""

    def __init__(self, store: PracticeStore, streaks: Streaks, rng: Random | None = None) -> None:
        self._store = store
        self._streaks = streaks
        self._rng = rng or Random()
        self._locks = Locks()

    async def open(self, caller: Caller) -> Progress:
        """The meadow to work on or, once the day's five are done, the last that was solved."""
        return await self._change(caller, None)

    async def go_on(self, caller: Caller, attempt: int) -> Progress:
        return await self._change(caller, attempt)

    async def tick(self, caller: Caller, attempt: int, place: int, *, on: bool) -> Progress:
        return await self._change(caller, attempt, lambda old: steps.tick(old, place, on=on))

    async def hint(self, caller: Caller, attempt: int, step: int) -> Progress:
        return await self._change(caller, attempt, lambda old: steps.hint(old, step))

    async def answer(self, caller: Caller, attempt: int, place: int, seen: int) -> Progress:
        return await self._change(caller, attempt, lambda old: steps.answer(old, place, seen))

    async def share(self, caller: Caller, day: date) -> Marks:
        """Take the one chance to post a day's result."""
        marks, _ = await self._store.day(caller.user, day)
        if len(marks) < A_DAY:
            raise RefusalError("sums-not-done")
        if not await self._store.set_shared(caller.user, day, shared=True):
            raise RefusalError("already-shared")
        return marks[:A_DAY]

    async def unshare(self, caller: Caller, day: date) -> None:
        """The post did not appear, so it may be tried again."""
        await self._store.set_shared(caller.user, day, shared=False)

    async def weeks(self, user: int) -> list[Week]:
        """The weeks with practice, oldest first, up to twelve back from the latest of them."""
        days = await self._store.latest_days(user, 7 * _WEEKS)
        weeks = []
        for monday, group in groupby(days, lambda each: _monday(each[0])):
            if _monday(days[-1][0]) - monday < 7 * _WEEKS:
                marks = [mark for _, of_a_day in group for mark in of_a_day]
                number = date.fromordinal(monday).isocalendar().week
                weeks.append(Week(number, sum(marks), len(marks)))
        return weeks

    async def _change(
        self, caller: Caller, attempt: int | None, work: Callable[[Learner], Learner] | None = None
    ) -> Progress:
        """`attempt` is the id of the meadow that was tapped, if one was.

        `work` is applied to it while it is unsolved. Without `work`, a solved one is replaced.
        """
        user, day = caller.user, await self._streaks.today(caller.venue)
        async with self._locks[user]:
            stored = await self._store.load(user)
            old = _JSON.validate_json(stored) if stored else None
            marks, shared = await self._store.day(user, day)
            new, finished = old or steps.begin(day, self._rng), None
            if attempt != new.attempt.id:
                if _needs_new_meadow(new.attempt, day, marks, opening=attempt is None):
                    new = steps.deal_next(new, day, self._rng)
            elif work and not new.attempt.solved:
                new = work(replace(new, attempt=replace(new.attempt, day=day)))
                if new.attempt.solved:
                    finished = day, not new.attempt.slipped
                    marks += (not new.attempt.slipped,)
            elif not work and new.attempt.solved:
                new = steps.deal_next(new, day, self._rng)
            if new != old:
                await self._store.save(user, _JSON.dump_json(new).decode(), finished)
            # Opening records it again, in case the bot stopped between the two writes.
            if len(marks) >= A_DAY and (finished or attempt is None):
                await self._streaks.record(user, caller.venue, Kind.SUMS, day)
        return Progress(new.attempt, day, marks, shared)


def _needs_new_meadow(attempt: Attempt, day: date, marks: Marks, *, opening: bool) -> bool:
    """Yesterday's mistake does not cost today's first star, so a new day has a new meadow."""
    if attempt.solved:
        return not marks or (opening and len(marks) < A_DAY)
    return attempt.slipped and attempt.day < day and not marks


def _monday(day: date) -> int:
    return day.toordinal() - day.weekday()
