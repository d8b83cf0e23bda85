"""Handing out puzzles, and keeping each player's score."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from data.puzzles import PuzzleEnding, PuzzleRecord, PuzzleStats, PuzzleStore
from data.store import Store
from play.caller import Caller
from play.locks import Locks
from play.puzzles import scoring
from play.puzzles.attempt import Attempt
from play.puzzles.choosing import daily, next_puzzle
from play.puzzles.collection import puzzle_by_id
from play.puzzles.hinting import Hint, hints, resumable, solution
from play.puzzles.puzzle import Puzzle
from play.puzzles.rating import first_rating
from play.puzzles.scoring import Score
from play.puzzles.tokens import from_token
from play.refusal import RefusalError
from play.seasons.streaks import Kind, Streak, Streaks
from play.time.clock import Clock
from rules.boop import BoopMove
from rules.game import IllegalMoveError


@dataclass(frozen=True, slots=True)
class ScoredAttempt:
    """An attempt with the player's record and rating. A position from a game has no score."""

    attempt: Attempt
    score: Score | None = None
    streak: Streak | None = None
    """Set once a daily puzzle is solved."""


class PuzzleService:
    """The position travels in a token, and only the score is stored, so any tap may come twice.

    Searches run in a thread: they wait for no worker, and no game waits for them.
    """

    def __init__(self, store: Store, clock: Clock, rng: Random | None = None) -> None:
        self._puzzles = PuzzleStore(store.db)
        self._streaks = Streaks(store, clock)
        self._clock = clock
        self._rng = rng or Random()
        self._locks = Locks()

    async def today(self, caller: Caller) -> ScoredAttempt:
        """At its start or, if the caller has finished it, at its end."""
        day = await self._streaks.today(caller.venue)
        puzzle = await asyncio.to_thread(daily, day)
        async with self._locks[caller.user]:
            record = await self._puzzles.record(caller.user, puzzle.id or 0)
            if not record or record.day != day:
                record = await self._open(caller.user, puzzle, day)
        attempt = Attempt.start(puzzle)
        if record.ending:
            attempt = await asyncio.to_thread(solution, attempt)
        return await self._scored(caller, attempt)

    async def another(self, caller: Caller, rules: str) -> ScoredAttempt:
        """A puzzle that was left open comes first, so that none is skipped for free."""
        user = caller.user
        async with self._locks[user]:
            if record := await self._puzzles.unfinished(user, rules):
                puzzle = puzzle_by_id(record.puzzle)
            else:
                rating = (await self._stats(user, rules)).rating.value
                seen, day = await self._puzzles.seen(user), await self._streaks.today(caller.venue)
                puzzle = await asyncio.to_thread(next_puzzle, rating, seen, day, self._rng, rules)
                await self._open(user, puzzle, None)
        return await self._scored(caller, Attempt.start(puzzle))

    async def show(self, caller: Caller, token: str) -> ScoredAttempt:
        return await self._scored(caller, await asyncio.to_thread(from_token, token))

    async def move(self, caller: Caller, token: str, move: BoopMove) -> ScoredAttempt:
        try:
            attempt = await asyncio.to_thread(lambda: from_token(token).play(move))
        except IllegalMoveError as illegal:
            raise RefusalError(illegal.reason, **illegal.facts) from None
        return await self._scored(caller, attempt, lambda s: scoring.after_move(s, attempt))

    async def hint(self, caller: Caller, token: str, step: int) -> tuple[ScoredAttempt, Hint]:
        """`step` counts from 1. A wrong turn is taken back first."""
        attempt = await asyncio.to_thread(lambda: resumable(from_token(token)))
        if attempt.state.outcome or not 1 <= step <= scoring.HINT_STEPS:
            raise RefusalError("unknown-button")
        hint = (await asyncio.to_thread(hints, attempt))[step - 1]
        scored = await self._scored(caller, attempt, lambda s: scoring.after_hint(s, attempt, step))
        return scored, hint

    async def solution(self, caller: Caller, token: str) -> tuple[ScoredAttempt, int]:
        """The puzzle played to its end, and how many moves of that the player has seen already."""
        found = await asyncio.to_thread(lambda: resumable(from_token(token)))
        attempt = await asyncio.to_thread(solution, found)
        return await self._scored(caller, attempt, scoring.after_solution), len(found.log)

    async def share(self, caller: Caller, puzzle_id: int) -> ScoredAttempt:
        """Take the one chance to show a solve to the channel. `unshare` gives it back."""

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
        return await self._puzzles.stats(user)

    async def _open(self, user: int, puzzle: Puzzle, day: date | None) -> PuzzleRecord:
        """A puzzle that comes round again starts afresh, but can no longer move the rating."""
        assert puzzle.id
        earlier = await self._puzzles.record(user, puzzle.id)
        known = bool(earlier and (earlier.counted or earlier.marks))
        record = PuzzleRecord(puzzle.id, puzzle.rules, self._clock.now(), day, counted=known)
        await self._puzzles.save(user, record)
        return record

    async def _scored(
        self, caller: Caller, attempt: Attempt, change: Callable[[Score], Score] = lambda s: s
    ) -> ScoredAttempt:
        user, puzzle = caller.user, attempt.puzzle
        if puzzle.id is None:
            return ScoredAttempt(attempt)
        async with self._locks[user]:
            record = await self._puzzles.record(user, puzzle.id)
            if record is None:  # The player has been forgotten since the message was sent.
                raise RefusalError("puzzle-is-gone")
            old = Score(record, await self._stats(user, puzzle.rules))
            if (new := change(old)) != old:
                await self._puzzles.save(user, new.record, new.stats)
            if not (record.day and new.record.ending is PuzzleEnding.SOLVED):
                return ScoredAttempt(attempt, new)
            # Each time, so that one solve keeps the streak of every server where it is opened.
            streak = await self._streaks.record(user, caller.venue, Kind.PUZZLE, record.day)
        return ScoredAttempt(attempt, new, streak)

    async def _stats(self, user: int, rules: str) -> PuzzleStats:
        return (await self._puzzles.stats(user)).get(rules) or PuzzleStats(first_rating(rules))
