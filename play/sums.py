"""Arithmetic mode: counting the sums that each farmer gets right first time."""

from dataclasses import replace
from typing import Any

from play import turns
from play.refusal import RefusalError
from rules.table import Table

SLIPS = frozenset({"wrong-sum", "card-must-capture", "hand-must-capture"})
"""The refusals that are mistakes of arithmetic."""


def play(table: Table, move: Any) -> Table:
    """The moves of a game with this mode name the cards that they take, as `taken`."""
    played = turns.move(table, move)
    if not table.terms.arithmetic:
        return played
    seat, summed = table.mover, bool(move.taken)
    counted = replace(
        seat,
        sums=seat.sums + summed,
        sums_right=seat.sums_right + (summed and not seat.slipped),
        slipped=False,
    )
    return played.with_seat(table.state.turn, counted)


def is_slip(table: Table, refusal: RefusalError) -> bool:
    return table.terms.arithmetic and refusal.reason in SLIPS


def slip(table: Table, user: int, moved: int) -> Table:
    index = turns.seat_on_turn(table, user, moved)
    return table.with_seat(index, replace(table.mover, slipped=True))
