"""Forced wins in a real game, whose earlier positions can bring a draw."""

import asyncio
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from play.puzzles.bitboard import (
    WholeTurn,
    decode_group,
    decode_placement,
    encode,
    whole_turns,
    wins_at_once,
)
from play.puzzles.solver import forcing, loses_within
from rules.boop import BoopMove, BoopState
from rules.boop.state import PLACEMENTS_TO_DRAW

_BATCH = 16
"""The turns that are tried between two pauses."""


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
    return loses_within(encode(ending), turns - 1) and (not _may_draw(ending) or goes_on(ending))


def goes_on(state: BoopState) -> bool:
    """Whether no turn from here ends the game, by a win or by a draw."""
    return not any(end.outcome for move in state.legal_moves() for end in endings(state, move))


def quickest_win(state: BoopState) -> Win | None:
    """For a side that is about to place."""
    return next(filter(None, _search(state)), None)


async def missed_wins(states: Sequence[BoopState], seats: Container[int]) -> dict[int, Win]:
    """The wins that those seats had and did not take, by the move with which the turn began.

    It gives way after every few turns that it tries. In a thread it would hold up the event loop
    for longer, which would have to wait for the interpreter's lock.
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
    """The quickest first, with a `None` wherever the caller may pause."""
    yield None
    mine, _, cats, _, _ = board = encode(state)
    if state.outcome or not mine & cats:  # Two placements make no line of three.
        return
    for placement in wins_at_once(board):
        yield Win(1, (decode_placement(placement, state.rules),))
    candidates = filter(_leaves_enough_cats, whole_turns(board))
    while batch := list(islice(candidates, _BATCH)):
        for turn in forcing(batch, 1):
            moves: tuple[BoopMove, ...] = (decode_placement(turn.placement, state.rules),)
            if (after := state.apply(moves[0])).position.choosing:
                moves += (decode_group(turn.group),)
                after = after.apply(moves[1])
            yield Win(2, moves) if has_forced(after, 2) else None
        yield None


def _may_draw(state: BoopState) -> bool:
    """Whether the game is long or repetitive enough for the next turn to draw it."""
    return state.placements + 1 >= PLACEMENTS_TO_DRAW or len(set(state.seen)) < len(state.seen)


def _leaves_enough_cats(turn: WholeTurn) -> bool:
    """To win on the next turn, its maker must own three and have two on the bed."""
    _, own, cats, _, owned = turn.after
    return owned >= 3 and (own & cats).bit_count() >= 2
