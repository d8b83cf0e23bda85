"""Forced wins that a player missed, which come back as their private puzzles."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import timedelta
from typing import cast

from data.mistakes import Mistake, MistakeStore, Wait
from data.models.periods import local_day
from play.caller import Caller
from play.puzzles.attempt import Attempt, Status
from play.puzzles.forced import Win, missed_wins
from play.puzzles.puzzle import Puzzle
from play.puzzles.view import PuzzleView
from play.refusal import RefusalError
from play.seasons.streaks import Streaks
from play.tables.events import TableChanged
from play.tables.tables import Tables
from play.tasks import CoalescedRuns, Spawn
from play.time.clock import Clock
from play.time.units import DAY
from rules.boop import BOOP, BoopState
from rules.game import Ability
from rules.table import Table

KEPT = 50
"""For each player. The oldest make room."""
_FIRST_DAYS, _AGAIN_DAYS = 1, 7
_LONGEST_DOWNTIME = 30 * DAY
"""A date that has gained more than this on the game clock is taken for a wrong one."""


class Mistakes:
    """Searches each finished game, one at a time, and knows when each find is due."""

    def __init__(
        self, tables: Tables, store: MistakeStore, streaks: Streaks, clock: Clock, spawn: Spawn
    ) -> None:
        self._tables = tables
        self._mistakes = store
        self._streaks = streaks
        self._clock = clock
        self._searches = CoalescedRuns(self._search_all, spawn)
        tables.events.subscribe(self._on_change)

    def search(self) -> None:
        """In the background. Call it at the start, for the games that the last run left."""
        self._searches.request(0)

    async def due(self, caller: Caller) -> list[Mistake]:
        """The caller's own, the oldest first. Days are those of the daily puzzle."""
        zone, now = await self._streaks.zone(caller.venue, caller.user), self._clock.now()
        return [
            mistake
            for mistake in await self._mistakes.of(caller.user)
            if local_day(now, zone) - local_day(now - self._waited(mistake.wait), zone)
            >= timedelta(mistake.wait.days)
        ]

    async def next_puzzle(self, caller: Caller) -> Puzzle:
        if not (due := await self.due(caller)):
            raise RefusalError("no-mistakes-due")
        puzzle = await asyncio.to_thread(Puzzle.from_position, due[0].rules, due[0].position)
        assert puzzle, "only proven wins are stored"
        return replace(puzzle, own=True)

    async def settled(self, caller: Caller, attempt: Attempt, *, shown: bool) -> PuzzleView:
        """Only the first outcome counts: after it the mistake is gone, or not due for a week.

        It goes wrong by a wrong move, or when a move is `shown`.
        """

        def this(mistakes: list[Mistake]) -> list[Mistake]:
            key = attempt.puzzle.rules, attempt.puzzle.position
            return [each for each in mistakes if (each.rules, each.position) == key]

        for mistake in this(await self.due(caller)):
            if shown or attempt.status.refuted:
                await self._mistakes.postpone(caller.user, mistake, self._wait(_AGAIN_DAYS))
            elif attempt.status is Status.SOLVED:
                await self._mistakes.remove(caller.user, mistake)
        kept, due = bool(this(await self._mistakes.of(caller.user))), bool(await self.due(caller))
        return replace(PuzzleView.of(attempt), own=True, comes_back=kept, mistakes_due=due)

    def _wait(self, days: int) -> Wait:
        return Wait(days, self._clock.now(), self._tables.time.now())

    def _waited(self, wait: Wait) -> float:
        """By the date, which also counts downtime, unless it was or is wrong."""
        by_date, running = self._clock.now() - wait.since, self._tables.time.now() - wait.running
        return by_date if running <= by_date <= running + _LONGEST_DOWNTIME else running

    def _on_change(self, event: TableChanged) -> None:
        if event.ended and event.after.game.has(Ability.PUZZLES):
            self.search()

    async def _search_all(self, _: int) -> None:
        while table_id := await self._mistakes.next_unsearched():
            tables = [each for each in await self._tables.readable([table_id]) if each.game is BOOP]
            found = [each for table in tables async for each in self._missed_in(table)]
            await self._mistakes.add(table_id, found, KEPT)

    async def _missed_in(self, table: Table) -> AsyncIterator[tuple[int, Mistake]]:
        """With each one's seat. A win that was left standing for several turns counts once."""
        held = Counter(seat.user for seat in table.seats)  # Nobody plays to win against themselves.
        seats = [n for n, seat in enumerate(table.seats) if seat.user and held[seat.user] == 1]
        states = []
        for state in table.record.states():
            states.append(cast(BoopState, state))
            await asyncio.sleep(0)
        wait = self._wait(_FIRST_DAYS)
        wait = wait._replace(since=table.ended or wait.since)
        last: dict[int, tuple[int, Win]] = {}
        for ply, win in (await missed_wins(states, seats)).items():
            state = states[ply]
            if last.get(state.turn) != (ply - 2, win):
                yield state.turn, Mistake(state.rules, str(state.position), wait)
            last[state.turn] = ply, win
