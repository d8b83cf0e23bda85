"""Forced wins in a real game, whose earlier positions can bring a draw."""

import asyncio
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from play.puzzles.bitboard import (
    decode_group,
    decode_placement,
    encode,
    whole_turns,
    wins_at_once,
)
from play.puzzles.solver import loses_within
from rules.boop import BoopMove, BoopState


@dataclass(frozen=True, slots=True)
class Win:
    turns: int
    """One or two, the present one included."""
    moves: tuple[BoopMove, ...]
    """Its first turn: a placement, and a group if there is a choice."""


def endings(state: BoopState, move: BoopMove) -> list[BoopState]:
    """The ways in which a turn can end after this move."""
    after = state.apply(move)
    if after.position.choosing:
        return [after.apply(group) for group in after.legal_moves()]
    return [after]


def has_forced(ending: BoopState, turns: int) -> bool:
    """Whether the turn that ended so has won, or for `turns` of two, wins on the next at latest."""
    if ending.outcome:
        return bool(ending.outcome.winners)
    return loses_within(encode(ending), turns - 1) and goes_on(ending)


def goes_on(state: BoopState) -> bool:
    """Whether no turn from here ends the game, by a win or by a draw."""
    return not any(end.outcome for move in state.legal_moves() for end in endings(state, move))


def quickest_win(state: BoopState) -> Win | None:
    """For a side that is about to place."""
    return next(filter(None, _search(state)), None)


async def missed_wins(states: Sequence[BoopState], seats: Container[int]) -> dict[int, Win]:
    """The wins that those seats had and did not take, by the move with which the turn began.

    It gives way after each turn that it tries. In a thread it would hold up the event loop for
    longer, which would have to wait for the interpreter's lock.
    """
    missed = {}
    starts = [ply for ply, state in enumerate(states) if not state.position.choosing]
    for ply, next_ply in pairwise(starts):
        if states[ply].turn in seats:
            for win in _search(states[ply]):
                await asyncio.sleep(0)
                if win:
                    if not has_forced(states[next_ply], win.turns):
                        missed[ply] = win
                    break
    return missed


def _search(state: BoopState) -> Iterator[Win | None]:
    """The quickest first, with a `None` for each turn that does not win."""
    mine, _, cats, _, _ = board = encode(state)
    if state.outcome or not mine & cats:  # Two placements make no line of three.
        yield None
        return
    for placement in wins_at_once(board):
        yield Win(1, (decode_placement(placement, state.rules),))
    for turn in whole_turns(board):
        if not loses_within(turn.after, 1):
            yield None
            continue
        moves: tuple[BoopMove, ...] = (decode_placement(turn.placement, state.rules),)
        if (after := state.apply(moves[0])).position.choosing:
            moves += (decode_group(turn.group),)
            after = after.apply(moves[1])
        yield Win(2, moves) if has_forced(after, 2) else None
