"""Replays, reviews, second tries and playing on from a position."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from ai.pool import EnginePool
from data.store import Store
from play.caller import Caller
from play.limits import Slots
from play.locks import Locks
from play.players.adaptive import strength_against
from play.puzzles.attempt import Attempt
from play.puzzles.puzzle import Puzzle
from play.puzzles.view import PuzzleView
from play.refusal import RefusalError
from play.review import from_here
from play.review.second_try import SecondTry, judged
from play.review.turning_points import TurningPoint, turning_points
from play.tables.access import TableService
from play.tables.archive import ArchiveService
from play.tables.tables import Tables
from rules.boop import BoopMove, BoopState, parse_move
from rules.game import Ability
from rules.table import Phase, Table

REVIEWS_AT_ONCE = 4


@dataclass(frozen=True, slots=True)
class Review:
    """A finished game as the expert sees it."""

    table: Table
    chances: list[float]
    """The first player's chance to win, in each position."""
    moments: list[TurningPoint]


class AlreadyPlayingError(Exception):
    """The caller has a live game from that very position, with no move made yet."""

    def __init__(self, table: Table) -> None:
        self.table = table


class ReviewService(TableService):
    """Only finished games are shown, to whoever could see them being played."""

    def __init__(
        self, tables: Tables, store: Store, archive: ArchiveService, engines: EnginePool
    ) -> None:
        super().__init__(tables, store)
        self._archive = archive
        self._engines = engines
        self._reviews = Slots(REVIEWS_AT_ONCE)
        self._starting = Locks()

    async def replay(self, caller: Caller, table_id: int) -> Table:
        table = await self.table(caller, table_id)
        if table.phase is not Phase.OVER:
            raise RefusalError("not-over-yet")
        if not table.dealt:
            raise RefusalError("never-began")
        return table

    async def review(
        self, caller: Caller, table_id: int, progress: Callable[[int, int], Awaitable[None]]
    ) -> Review:
        """`progress` is told how many of how many positions are judged, starting with none."""
        table = await self.replay(caller, table_id)
        if not table.game.has(Ability.REVIEW) or not table.moves:
            raise RefusalError("nothing-to-review")
        views = [state.view(None) for state in table.record.states()]
        with self._reviews.taken_by(caller.user):
            await progress(0, len(views))
            verdicts = await self._engines.review(views, lambda done: progress(done, len(views)))
        chances = [verdict.chance for verdict in verdicts]
        return Review(table, chances, turning_points(table.record, verdicts))

    async def try_again(
        self, caller: Caller, table_id: int, ply: int, better: BoopMove
    ) -> PuzzleView | SecondTry:
        """A turning point as a puzzle if it has a quick forced win, and else as a second try."""
        tried = await self.second_try(caller, table_id, ply, better)
        rules, position = tried.start.rules, str(tried.start.position)
        puzzle = await asyncio.to_thread(Puzzle.from_position, rules, position)
        return PuzzleView.of(Attempt.start(puzzle)) if puzzle else tried

    async def second_try(
        self, caller: Caller, table_id: int, ply: int, better: BoopMove, *moves: BoopMove
    ) -> SecondTry:
        """A turning point, with the judgement of `moves` if they make one whole turn."""
        table = await self.replay(caller, table_id)
        state = from_here.state_at(table, ply)
        if not (
            table.moves[ply:] and isinstance(state, BoopState) and better in state.legal_moves()
        ):
            raise RefusalError("unknown-button")
        tried = SecondTry(table, ply, state, parse_move(table.moves[ply]), better, moves)
        if moves[1:] and not tried.after(moves[0]).position.choosing:
            raise RefusalError("unknown-button")
        return await judged(tried, self._engines) if moves else tried

    @asynccontextmanager
    async def playing_from(self, caller: Caller, table_id: int, ply: int) -> AsyncIterator[Table]:
        """Yield the draft of a game from that step, for the block to open.

        A second tap waits for the first one's block, and so raises `AlreadyPlayingError`.
        """
        async with self._starting[caller.user]:
            last, server = await self.replay(caller, table_id), caller.venue.server
            strength = await strength_against(caller.user, last, self._store.strengths)
            level = from_here.level_for(last, strength.value)
            settings = await self._store.choices.settings(server)
            draft = from_here.draft(last, ply, caller.user, level, caller.venue, settings)
            for live in await self._archive.own_live(caller):
                if live.setup == draft.setup and live.venue.server == server and not live.moves:
                    raise AlreadyPlayingError(live)
            yield draft
