"""The use cases of `/sums`. Each commits, and returns how things then stand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby
from random import Random

from data.models.learners import LearnerId, Learners
from data.models.seasons import Streak
from data.sums import SumsStore
from play.caller import Caller
from play.players.learners import LearnerService
from play.refusal import RefusalError
from play.seasons.streaks import Kind, Streaks, still_counts
from play.sums import questions, stored
from play.sums.farmyard import Farmyard
from play.sums.progress import A_DAY, Progress, begin, deal_next, with_question
from play.sums.questions import Question
from play.sums.view import Report, SumsView, Week
from play.time.clock import Clock
from play.time.units import HOUR

_WEEKS = 12


class SumsService:
    """A learner has one open task, wherever they ask. A tap on any other changes nothing.

    `learner` is the number of the one whose message was tapped, and `None` the account's current.
    """

    def __init__(
        self, store: SumsStore, learners: LearnerService, streaks: Streaks, clock: Clock
    ) -> None:
        self._store = store
        self._learners = learners
        self._streaks = streaks
        self._clock = clock
        self._rng = Random()

    async def open(
        self, caller: Caller, learner: int | None = None, after: int | None = None
    ) -> SumsView:
        """The task to work on. Past the day's five, one is dealt only `after` the solved one."""
        return await self._change(caller, learner, after)

    async def show(self, caller: Caller, learner: int, question: int | None) -> SumsView:
        """That task again, as long as it is the learner's latest."""
        return await self._change(caller, learner, question, lambda old: old)

    async def tick(
        self, caller: Caller, learner: int, question: int, place: int, *, on: bool
    ) -> SumsView:
        return await self._change(
            caller, learner, question, lambda old: questions.tick(old, place, on=on)
        )

    async def hint(self, caller: Caller, learner: int, question: int, step: int) -> SumsView:
        return await self._change(caller, learner, question, lambda old: questions.hint(old, step))

    async def answer(
        self, caller: Caller, learner: int, question: int, place: int, seen: int
    ) -> SumsView:
        return await self._change(
            caller, learner, question, lambda old: questions.answer(old, place, seen)
        )

    async def share(
        self, caller: Caller, learner: int, day: date
    ) -> tuple[Learners, Sequence[bool], Streak]:
        """Take the one chance to post a day's result."""
        learners = await self._learners.of(caller.user, learner)
        marks, _ = await self._store.day(learners.id, day)
        if len(marks) < A_DAY:
            raise RefusalError("sums-not-done")
        if not await self._store.set_shared(learners.id, day, shared=True):
            raise RefusalError("already-shared")
        streak = await self._streaks.of(caller.user, Kind.SUMS, caller.venue, learner)
        return learners, marks[:A_DAY], streak

    async def unshare(self, caller: Caller, learner: int, day: date) -> None:
        """The post did not appear, so it may be tried again."""
        await self._store.set_shared(LearnerId(caller.user, learner), day, shared=False)

    async def farmyard(self, caller: Caller, learner: int) -> Farmyard:
        who = (await self._learners.of(caller.user, learner)).id
        return await self._farmyard(who, await self._load(who))

    async def report(self, caller: Caller, learner: int | None = None) -> Report:
        """With the weeks that had sums, up to twelve back from the latest of them.

        If no learner is named and the current one has done no sums, it is that of one who has.
        """
        learners = await self._learners.of(caller.user, learner)
        # Another zone may be a day ahead. A later date came from a wrong clock.
        until = await self._streaks.today(caller.venue, caller.user) + timedelta(days=1)
        for number in (learners.id.number, *(learners.others if learner is None else ())):
            who = LearnerId(caller.user, number)
            if days := await self._store.latest_days(who, until, 7 * _WEEKS):
                break
        else:
            raise RefusalError("no-sums-yet")
        weeks = []
        for monday, group in groupby(days, lambda each: _monday(each[0])):
            if _monday(days[-1][0]) - monday < 7 * _WEEKS:
                marks = [mark for _, of_a_day in group for mark in of_a_day]
                number = date.fromordinal(monday).isocalendar().week
                weeks.append(Week(number, sum(marks), len(marks)))
        progress = await self._load(who)
        skills = progress.skills.items() if progress else ()
        asked = {kind: skill for kind, skill in skills if skill.marks}
        return Report(replace(learners, id=who), weeks, asked)

    async def _change(
        self,
        caller: Caller,
        learner: int | None,
        tapped: int | None,
        work: Callable[[Question], Question] | None = None,
    ) -> SumsView:
        """`tapped` is the id of the task that was tapped, if one was.

        `work` is applied to it while it is unsolved. Without `work`, a solved one is replaced.
        """
        user, venue = caller.user, caller.venue
        async with self._learners.holding(user, learner) as learners:
            who, today = learners.id, await self._streaks.today(venue, user)
            progress = await self._load(who) or begin(today, self._rng)
            question, finished = progress.question, None
            current = tapped == question.id
            repeated = current and work and question.solved  # A second tap on the right answer.
            stays = repeated or await self._finishes_its_day(who, progress, today, tapped)
            day = question.day if stays else today
            marks, shared = await self._store.day(who, day)
            if current and work and not question.solved:
                progress = with_question(progress, work(replace(question, day=day)))
                if progress.question.solved:
                    finished = day, not progress.question.slipped
                    marks += (not progress.question.slipped,)
            elif (
                question.solved and not work
                if current
                else _needs_new_task(question, day, len(marks), opening=tapped is None)
            ):
                progress = deal_next(progress, day, len(marks), self._rng)
            question = replace(progress.question, day=day)
            progress = replace(progress, question=question, active=self._clock.now())
            await self._store.save(who, stored.dump(progress), finished)
            streak = farmyard = None
            if len(marks) >= A_DAY and question.solved:
                # Each time, in case the bot stopped between the two writes.
                streak = await self._streaks.record(user, venue, Kind.SUMS, day, who.number)
            if question.solved and (len(marks) == A_DAY or question.mastered):
                farmyard = await self._farmyard(who, progress)
        return SumsView(learners, question, day, day < today, marks, shared, streak, farmyard)

    async def _load(self, who: LearnerId) -> Progress | None:
        text = await self._store.load(who)
        return stored.load(text) if text else None

    async def _farmyard(self, who: LearnerId, progress: Progress | None) -> Farmyard:
        mastered = sum(skill.mastered for skill in progress.skills.values()) if progress else 0
        return Farmyard(await self._store.days_with(who, A_DAY), mastered)

    async def _finishes_its_day(
        self, who: LearnerId, progress: Progress, today: date, tapped: int | None
    ) -> bool:
        """Whether an unfinished five go on for their own day, past midnight or in another zone.

        They do in one sitting, however they are opened. After a break only their own message does.
        """
        if progress.question.day == today or not still_counts(progress.question.day, today):
            return False
        marks, _ = await self._store.day(who, progress.question.day)
        sitting = 0 <= self._clock.now() - progress.active < HOUR
        return len(marks) < A_DAY and (sitting or bool(marks and tapped))


def _needs_new_task(question: Question, day: date, done: int, *, opening: bool) -> bool:
    """Yesterday's mistake does not cost today's first star, so a new day has a new task."""
    if question.solved:
        return not done or (opening and done < A_DAY)
    return question.slipped and question.day < day and not done


def _monday(day: date) -> int:
    return day.toordinal() - day.weekday()
