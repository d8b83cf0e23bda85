"""Another try at a play, judged as the review judges: by what the mover could know."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ai.pool import EnginePool
from play.refusal import RefusalError
from play.review.farm.choices import ABOUT_AS_GOOD, Choice
from play.review.farm.reasons import Why, compare
from play.review.from_here import state_at
from play.review.moments import Judgement
from rules.farm import FarmMove, FarmState, FarmView, parse_move
from rules.table import Table


@dataclass(frozen=True, slots=True)
class SecondTry:
    """It holds no position after the move, which might show cards that were never dealt."""

    table: Table
    ply: int
    view: FarmView
    played: FarmMove
    better: FarmMove
    move: FarmMove | None = None
    judgement: Judgement | None = None
    cost: float = 0
    why: Why | None = None
    """What makes `better` the better one."""


async def second_try(
    table: Table, ply: int, better: FarmMove, moves: Sequence[FarmMove], engines: EnginePool
) -> SecondTry:
    state = state_at(table, ply)
    assert isinstance(state, FarmState)
    view, played = state.view(state.turn), parse_move(table.moves[ply])
    if not moves:
        return SecondTry(table, ply, view, played, better)
    tried = SecondTry(table, ply, view, played, better, move := moves[0])
    if move not in view.legal_moves():
        raise RefusalError("unknown-button")
    if move == better:
        return replace(tried, judgement=Judgement.EXPERT)
    [worths] = await engines.review([view])
    cost = Choice(view, move, {each: worths[each] for each in (move, better)}).cost
    if cost <= ABOUT_AS_GOOD and move != played:
        return replace(tried, judgement=Judgement.AS_GOOD)
    judgement = Judgement.AS_PLAYED if move == played else Judgement.WORSE
    return replace(tried, judgement=judgement, cost=cost, why=compare(view, better, move))
