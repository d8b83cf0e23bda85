"""The use cases of `/sums`. Each commits, and returns how things then stand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from random import Random
from typing import NamedTuple

from pydantic import TypeAdapter

from data.models.seasons import Streak
from data.sums import SumsStore
from play.caller import Caller
from play.locks import Locks
from play.refusal import RefusalError
from play.seasons.streaks import Kind, Streaks, still_counts
from play.sums import learner as steps
from play.sums.learner import Learner, Question
from play.sums.view import QuestionView, SumsView
from play.time.clock import Clock
from play.time.units import HOUR

A_DAY = 5
_WEEKS = 12
_JSON = TypeAdapter(Learner)


class Week(NamedTuple):
    number: int
    right: int
    asked: int


class SumsService:
    """A player has one open meadow, wherever they ask. A tap on any other changes nothing."""

    def __init__(self, store: SumsStore, streaks: Streaks, clock: Clock) -> None:
        self._store = store
        self._streaks = streaks
        self._clock = clock
        self._rng = Random()
        self._locks = Locks()

    async def open(self, caller: Caller, after: int | None = None) -> SumsView:
        """The meadow to work on. Past the day's five, one is dealt only `after` the solved one."""
        return await self._change(caller, after)

    async def tick(self, caller: Caller, question: int, place: int, *, on: bool) -> SumsView:
        return await self._change(caller, question, lambda old: steps.tick(old, place, on=on))

    async def hint(self, caller: Caller, question: int, step: int) -> SumsView:
        return await self._change(caller, question, lambda old: steps.hint(old, step))

    async def answer(self, caller: Caller, question: int, place: int, seen: int) -> SumsView:
        return await self._change(caller, question, lambda old: steps.answer(old, place, seen))

    async def share(self, caller: Caller, day: date) -> tuple[Sequence[bool], Streak]:
        """Take the one chance to post a day's result."""
        marks, _ = await self._store.day(caller.user, day)
        if len(marks) < A_DAY:
            raise RefusalError("sums-not-done")
        if not await self._store.set_shared(caller.user, day, shared=True):
            raise RefusalError("already-shared")
        return marks[:A_DAY], await self._streaks.of(caller.user, Kind.SUMS, caller.venue)

    async def unshare(self, caller: Caller, day: date) -> None:
        """The post did not appear, so it may be tried again."""
        await self._store.set_shared(caller.user, day, shared=False)

    async def weeks(self, caller: Caller) -> list[Week]:
        """The caller's weeks with sums, oldest first, up to twelve back from the latest of them."""
        if not (days := await self._store.latest_days(caller.user, 7 * _WEEKS)):
            raise RefusalError("no-sums-yet")
        weeks = []
        for monday, group in groupby(days, lambda each: _monday(each[0])):
            if _monday(days[-1][0]) - monday < 7 * _WEEKS:
                marks = [mark for _, of_a_day in group for mark in of_a_day]
                number = date.fromordinal(monday).isocalendar().week
                weeks.append(Week(number, sum(marks), len(marks)))
        return weeks

    async def _change(
        self, caller: Caller, tapped: int | None, work: Callable[[Learner], Learner] | None = None
    ) -> SumsView:
        """`tapped` is the id of the meadow that was tapped, if one was.

        `work` is applied to it while it is unsolved. Without `work`, a solved one is replaced.
        """
        user, venue = caller.user, caller.venue
        async with self._locks[user]:
            today, stored = await self._streaks.today(venue), await self._store.load(user)
            learner = _JSON.validate_json(stored) if stored else steps.begin(today, self._rng)
            question, finished = learner.question, None
            current = tapped == question.id
            repeated = current and work and question.solved  # A second tap on the right answer.
            stays = repeated or await self._finishes_its_day(user, learner, today, tapped)
            day = question.day if stays else today
            marks, shared = await self._store.day(user, day)
            if current and work and not question.solved:
                learner = work(replace(learner, question=replace(question, day=day)))
                if learner.question.solved:
                    finished = day, not learner.question.slipped
                    marks += (not learner.question.slipped,)
            elif (
                question.solved and not work
                if current
                else _needs_new_meadow(question, day, len(marks), opening=tapped is None)
            ):
                learner = steps.deal_next(learner, day, self._rng)
            question = replace(learner.question, day=day)
            learner = replace(learner, question=question, active=self._clock.now())
            await self._store.save(user, _JSON.dump_json(learner, by_alias=True).decode(), finished)
            streak = None
            if len(marks) >= A_DAY and question.solved:
                # Each time, in case the bot stopped between the two writes.
                streak = await self._streaks.record(user, venue, Kind.SUMS, day)
        return SumsView(QuestionView.of(question), day, day < today, marks, shared, streak)

    async def _finishes_its_day(
        self, user: int, learner: Learner, today: date, tapped: int | None
    ) -> bool:
        """Whether an unfinished five go on for their own day, past midnight or in another zone.

        They do in one sitting, however they are opened. After a break only their own message does.
        """
        if learner.question.day == today or not still_counts(learner.question.day, today):
            return False
        marks, _ = await self._store.day(user, learner.question.day)
        sitting = 0 <= self._clock.now() - learner.active < HOUR
        return len(marks) < A_DAY and (sitting or bool(marks and tapped))


def _needs_new_meadow(question: Question, day: date, done: int, *, opening: bool) -> bool:
    """Yesterday's mistake does not cost today's first star, so a new day has a new meadow."""
    if question.solved:
        return not done or (opening and done < A_DAY)
    return question.slipped and question.day < day and not done


def _monday(day: date) -> int:
    return day.toordinal() - day.weekday()
