"""Arithmetic mode: counting the sums that each farmer gets right first time.

The moves of a game with this mode name the cards that they take, as `taken`.
"""

from dataclasses import replace
from typing import Any

from play.tables import turns
from rules.table import Seat, Table

SLIPS = frozenset({"wrong-sum", "card-must-capture", "hand-must-capture"})
"""The refusals that are mistakes of arithmetic."""


def move(table: Table, move: Any) -> Table:
    """A turn that has had a slip was counted then. Its capture says what kind of sum it was."""
    played = turns.move(table, move)
    seat = table.mover
    if move.taken and not seat.slipped:
        seat = _counted(seat, addition=_adds(move), right=True)
    elif len(move.taken) == 1 and seat.additions > seat.additions_right:
        seat = replace(seat, additions=seat.additions - 1)
    return played.with_seat(table.state.turn, replace(seat, slipped=False))


def slip(table: Table, user: int, position_id: int) -> Table:
    """Count the turn as not right first time: as an addition, until it takes an equal card."""
    index = turns.seat_on_turn(table, user, position_id)
    if table.mover.slipped:
        return table
    seat = _counted(table.mover, addition=True, right=False)
    return table.with_seat(index, replace(seat, slipped=True))


def reveal(table: Table, user: int, position_id: int, move: Any) -> Table:
    """A hint has shown the whole move. If that is a capture, it was not the player's own sum."""
    return slip(table, user, position_id) if move.taken else table


def hint_steps(move: Any) -> int:
    """One card, then a sum with a gap if there is one to add, then the whole move."""
    return 3 if _adds(move) else 2


def _adds(move: Any) -> bool:
    return len(move.taken) > 1


def _counted(seat: Seat, *, addition: bool, right: bool) -> Seat:
    return replace(
        seat,
        sums=seat.sums + 1,
        sums_right=seat.sums_right + right,
        additions=seat.additions + addition,
        additions_right=seat.additions_right + (addition and right),
    )
