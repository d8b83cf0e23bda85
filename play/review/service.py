"""Replays, reviews, second tries and playing on from a position."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from ai.pool import EnginePool
from data.store import Store
from play.caller import Caller
from play.limits import Slots
from play.players.adaptive import strength_against
from play.refusal import RefusalError
from play.review import from_here
from play.review.moments import Moment, chosen
from play.review.reviewer import Analysis, Progress, reviewer_of
from play.tables.access import TableService
from play.tables.archive import ArchiveService
from play.tables.openings import Openings
from play.tables.tables import Tables
from rules.game import Game, Move
from rules.table import Phase, Table

REVIEWS_AT_ONCE = 4


@dataclass(frozen=True, slots=True)
class Review:
    """A finished game as the expert sees it, for whoever asked."""

    table: Table
    analysis: Analysis
    seats: list[int]
    """Whose play it is about: the asker's own or, for an onlooker, everybody's."""
    moments: list[Moment]
    """Those to show, in order."""


class AlreadyPlayingError(Exception):
    """The caller has a live game from that very position, and has not moved in it."""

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
        self._openings = Openings()

    async def replay(self, caller: Caller, table_id: int) -> Table:
        table = await self.table(caller, table_id)
        if table.phase is not Phase.OVER:
            raise RefusalError("not-over-yet")
        if not table.dealt:
            raise RefusalError("never-began")
        return table

    async def review(self, caller: Caller, table_id: int, progress: Progress) -> Review:
        table = await self.replay(caller, table_id)
        reviewer = reviewer_of(table)
        with self._reviews.taken_by(caller.user):
            analysis = await reviewer.analyse(table, self._engines, progress)
        own = [n for n, seat in enumerate(table.seats) if seat.user == caller.user]
        seats = own or list(range(len(table.seats)))
        return Review(table, analysis, seats, chosen(analysis.moments, seats))

    async def second_try(
        self, caller: Caller, table_id: int, game: Game, ply: int, better: Move, *moves: Move
    ) -> Any:
        """What the `Reviewer` of `game` makes of another try at a moment."""
        table = await self.replay(caller, table_id)
        legal = from_here.state_at(table, ply).legal_moves()
        if table.game is not game or not table.moves[ply:] or better not in legal:
            raise RefusalError("unknown-button")
        return await reviewer_of(table).second_try(table, ply, better, moves, self._engines)

    @asynccontextmanager
    async def playing_from(
        self,
        caller: Caller,
        table_id: int,
        ply: int,
        seat: int | None = None,
        moves: Sequence[str] = (),
    ) -> AsyncIterator[Table]:
        """Yield the draft of a game from that step and any `moves` after it, for the block to open.

        The caller takes `seat`, or else the side to move.
        A second tap raises `AlreadyPlayingError`.
        """
        last, server = await self.replay(caller, table_id), caller.venue.server
        learner = (await self._store.learners.of(caller.user)).id
        strength = await strength_against(learner, last, self._store)
        level = from_here.level_for(last, strength.value)
        settings = await self._store.choices.settings(server)
        state = from_here.state_after(last, ply, moves)
        side = state.turn if seat is None else seat
        draft = from_here.draft(last, state, side, caller, level, settings)

        async def find() -> Table | None:
            for live in await self._archive.own_live(caller):
                alike = live.setup == draft.setup and live.seat_of(caller.user) == side
                here = live.venue.server == server
                if alike and here and not live.record.before_last_turn_of(side):
                    return live
            return None

        async with self._openings.find_or_claim((caller.user, draft.setup), find) as found:
            if found:
                raise AlreadyPlayingError(found)
            yield draft
