"""Another try at a turning point that has no forced win, judged by the expert."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ai.pool import EnginePool
from play.puzzles.attempt import Attempt
from play.puzzles.puzzle import Puzzle
from play.puzzles.view import PuzzleView
from play.refusal import RefusalError
from play.review.from_here import state_at
from play.review.moments import Judgement
from rules.boop import BoopMove, BoopState, parse_move
from rules.game import IllegalMoveError
from rules.table import Table

_ABOUT_AS_GOOD = 0.05
"""In the chance to win. It is well under the loss that makes a move a turning point."""


@dataclass(frozen=True, slots=True)
class SecondTry:
    """A position of a finished game, and the turn that the player has tried in it so far."""

    table: Table
    ply: int
    start: BoopState
    played: BoopMove
    better: BoopMove
    moves: tuple[BoopMove, ...]
    judgement: Judgement | None = None
    """`None` until the turn is whole, which may take the choice of a group."""
    reply: tuple[BoopMove, ...] = ()
    """The expert's answer to a worse turn."""
    puzzle: PuzzleView | None = None
    """Before any move, the position as a puzzle if it has a quick forced win."""

    def after(self, *moves: BoopMove) -> BoopState:
        state = self.start
        try:
            for move in moves:
                state = state.apply(move)
        except IllegalMoveError as illegal:
            raise RefusalError(illegal.reason, **illegal.facts) from None
        return state


async def second_try(
    table: Table, ply: int, better: BoopMove, moves: Sequence[BoopMove], engines: EnginePool
) -> SecondTry:
    start = state_at(table, ply)
    assert isinstance(start, BoopState)
    tried = SecondTry(table, ply, start, parse_move(table.moves[ply]), better, tuple(moves))
    if moves[1:] and not tried.after(moves[0]).position.choosing:
        raise RefusalError("unknown-button")
    if moves:
        return await _judged(tried, engines)
    puzzle = await asyncio.to_thread(Puzzle.from_position, start.rules, str(start.position))
    return replace(tried, puzzle=PuzzleView.of(Attempt.start(puzzle)) if puzzle else None)


async def _judged(tried: SecondTry, engines: EnginePool) -> SecondTry:
    """The try with its judgement and reply, or as it is while a group is still to be chosen."""
    moves, state = tried.moves, tried.after(*tried.moves)
    if state.position.choosing:
        return tried

    def verdict(judgement: Judgement, *reply: BoopMove) -> SecondTry:
        return replace(tried, judgement=judgement, reply=reply)

    if moves == (tried.better,):
        return verdict(Judgement.EXPERT)
    own, best = await engines.review([state, tried.after(tried.better)])
    if moves[0] == tried.better and moves[1] == best.best:
        return verdict(Judgement.EXPERT)
    loss = (best.chance - own.chance) * (-1 if tried.start.turn else 1)
    # The review has called the game's move a mistake, and a longer search must not contradict it.
    repeated = moves[0] == tried.played
    if loss <= _ABOUT_AS_GOOD and not repeated:
        return verdict(Judgement.AS_GOOD)
    reply = [parse_move(str(own.best))] if own.best else []
    if reply and (answered := state.apply(reply[0])).position.choosing:
        [group] = await engines.review([answered])
        reply.append(parse_move(str(group.best)))
    return verdict(Judgement.AS_PLAYED if repeated else Judgement.WORSE, *reply)
