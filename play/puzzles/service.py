"""Handing out puzzles, and keeping each player's score."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from data.models.learners import LearnerId
from data.models.puzzles import PuzzleEnding, PuzzleRecord, PuzzleStats
from data.puzzles import PuzzleStore
from play.caller import Caller
from play.locks import Locks
from play.players.learners import LearnerService
from play.puzzles import scoring
from play.puzzles.attempt import Attempt
from play.puzzles.collection import daily, next_puzzle, puzzle_by_id
from play.puzzles.hinting import Hint, hints, resumable, solution
from play.puzzles.mistakes import Mistakes
from play.puzzles.puzzle import Puzzle
from play.puzzles.rating import FIRST_RATINGS
from play.puzzles.scoring import Score
from play.puzzles.tokens import from_token
from play.puzzles.view import PuzzleView
from play.refusal import RefusalError, UnconfirmedError
from play.seasons.streaks import Kind, Streaks, still_counts
from play.time.clock import Clock
from rules.boop import BoopMove

FOR_CHILDREN = "kittens"
"""The rule set in which each learner has their own rating. The others are the account's."""


class PuzzleService:
    """The position travels in a token, and only the score is stored, so any tap may come twice.

    Searches run in a thread: they wait for no worker, and no game waits for them.
    """

    def __init__(
        self,
        store: PuzzleStore,
        learners: LearnerService,
        mistakes: Mistakes,
        streaks: Streaks,
        clock: Clock,
    ) -> None:
        self._mistakes = mistakes
        self._puzzles = store
        self._learners = learners
        self._streaks = streaks
        self._clock = clock
        self._rng = Random()
        self._locks = Locks()

    async def today(self, caller: Caller) -> PuzzleView:
        """At its start or, if the caller has finished it, at its end."""
        day = await self._streaks.today(caller.venue, caller.user)
        puzzle = daily(day)
        async with self._locks[caller.user]:
            record = await self._puzzles.record(caller.user, puzzle.id)
            if not record or record.day != day:
                record = await self._open(LearnerId(caller.user), puzzle, day, record)
        attempt = Attempt.start(puzzle)
        if record.ending:
            attempt = await asyncio.to_thread(solution, attempt)
        return await self._scored(caller, attempt)

    async def another(self, caller: Caller, rules: str) -> PuzzleView:
        """A puzzle that was left open comes first, so that none is skipped for free."""
        if rules not in FIRST_RATINGS:
            raise RefusalError("unknown-button")
        user, who = caller.user, await self._solver(caller.user, rules)
        async with self._locks[user]:
            if record := await self._puzzles.unfinished(who, rules):
                puzzle = puzzle_by_id(record.puzzle)
            else:
                rating = (await self._stats(who, rules)).rating.value
                seen = await self._puzzles.seen(user)
                day = await self._streaks.today(caller.venue, user)
                puzzle = await asyncio.to_thread(next_puzzle, rating, seen, day, self._rng, rules)
                await self._open(who, puzzle, None, await self._puzzles.record(user, puzzle.id))
        return await self._scored(caller, Attempt.start(puzzle))

    async def mistake(self, caller: Caller) -> PuzzleView:
        """The caller's oldest that is due. It moves no rating."""
        return await self._scored(caller, Attempt.start(await self._mistakes.next_puzzle(caller)))

    async def play(self, caller: Caller, token: str, *moves: BoopMove) -> PuzzleView:
        """With no move it shows the token's position. That is scored too, so no try is free."""
        played = await asyncio.to_thread(from_token, token, *moves)
        return await self._scored(caller, played, lambda s: scoring.after_move(s, played))

    async def hint(self, caller: Caller, token: str, step: int) -> tuple[PuzzleView, Hint]:
        """`step` counts from 1. A wrong turn is taken back first."""
        attempt = await self._resumed(caller, token)
        if attempt.state.outcome or not 1 <= step <= scoring.HINT_STEPS:
            raise RefusalError("unknown-button")
        hint = (await asyncio.to_thread(hints, attempt))[step - 1]
        after_hint = partial(scoring.after_hint, attempt=attempt, step=step)
        scored = await self._scored(caller, attempt, after_hint, shown=bool(hint.move))
        return scored, hint

    async def solution(
        self, caller: Caller, token: str, *, confirmed: bool
    ) -> tuple[PuzzleView, int]:
        """The puzzle played to its end, and how many moves of that the player has seen already.

        Unless `confirmed`, raises `UnconfirmedError` for a daily one that could still count.
        """
        today = await self._streaks.today(caller.venue, caller.user)

        def give_up(score: Score) -> Score:
            day = score.record.day
            if day and still_counts(day, today) and not (confirmed or score.record.ending):
                raise UnconfirmedError
            return scoring.after_solution(score)

        found = await self._resumed(caller, token)
        attempt = await asyncio.to_thread(solution, found)
        return await self._scored(caller, attempt, give_up, shown=True), len(found.log)

    async def share(self, caller: Caller, puzzle_id: int) -> PuzzleView:
        """The solved puzzle at its start. It can be shared once, unless `unshare` follows."""

        def once(score: Score) -> Score:
            if score.record.ending is not PuzzleEnding.SOLVED:
                raise RefusalError("nothing-solved")
            if score.record.shared:
                raise RefusalError("already-shared")
            return replace(score, record=replace(score.record, shared=True))

        return await self._scored(caller, Attempt.start(puzzle_by_id(puzzle_id)), once)

    async def unshare(self, caller: Caller, puzzle_id: int) -> None:
        async with self._locks[caller.user]:
            if record := await self._puzzles.record(caller.user, puzzle_id):
                await self._puzzles.save(caller.user, replace(record, shared=False))

    async def stats(self, user: int) -> dict[str, PuzzleStats]:
        """By rule set, for those that the player or their current learner has tried."""
        return {
            rules: stats
            for rules in FIRST_RATINGS
            if (stats := await self._puzzles.stats(await self._solver(user, rules), rules))
        }

    async def _solver(self, user: int, rules: str) -> LearnerId:
        return (await self._learners.of(user)).id if rules == FOR_CHILDREN else LearnerId(user)

    async def _resumed(self, caller: Caller, token: str) -> Attempt:
        """A wrong turn is paid for before it is taken back, or help would test moves for free."""
        attempt = await asyncio.to_thread(from_token, token)
        await self._scored(caller, attempt, lambda s: scoring.after_move(s, attempt))
        return await asyncio.to_thread(resumable, attempt)

    async def _open(
        self, who: LearnerId, puzzle: Puzzle, day: date | None, earlier: PuzzleRecord | None
    ) -> PuzzleRecord:
        """A puzzle that comes round again starts afresh, but can no longer move the rating."""
        known = bool(earlier and (earlier.counted or earlier.marks))
        record = PuzzleRecord(
            puzzle.id, puzzle.rules, self._clock.now(), day, counted=known, learner=who.number
        )
        await self._puzzles.open(who.user, record)
        return record

    async def _scored(
        self,
        caller: Caller,
        attempt: Attempt,
        change: Callable[[Score], Score] = lambda s: s,
        *,
        shown: bool = False,
    ) -> PuzzleView:
        """`shown`: the player is given a move, and has not found it."""
        user, puzzle = caller.user, attempt.puzzle
        if puzzle.own:
            async with self._locks[user]:
                return await self._mistakes.settled(caller, attempt, shown=shown)
        if not puzzle.id:
            return PuzzleView.of(attempt)
        async with self._locks[user]:
            record = await self._puzzles.record(user, puzzle.id)
            if record is None:  # Its solver has since been forgotten or removed.
                raise RefusalError("puzzle-is-gone")
            old = Score(record, await self._stats(LearnerId(user, record.learner), puzzle.rules))
            if (new := change(old)) != old:
                await self._puzzles.save(user, new.record, new.stats)
            solved, streak = new.record.ending is PuzzleEnding.SOLVED, None
            if solved and record.day:
                # Each time, so that one solve keeps the streak of every server where it is opened.
                streak = await self._streaks.record(user, caller.venue, Kind.PUZZLE, record.day)
        shareable = solved and not (new.record.shared or caller.venue.direct)
        view = replace(PuzzleView.of(attempt), score=new, streak=streak, shareable=shareable)
        view = replace(view, mistakes_due=bool(await self._mistakes.due(caller)))
        if puzzle.rules == FOR_CHILDREN:
            return replace(view, learners=await self._learners.of(user, record.learner))
        return view

    async def _stats(self, who: LearnerId, rules: str) -> PuzzleStats:
        return await self._puzzles.stats(who, rules) or PuzzleStats(FIRST_RATINGS[rules])
