"""How good a move looks at a glance. It plays the playouts, and explains what rivals did."""

import numpy as np

from ai.farm.bits import COW_BIT, TOP_VALUE, count, of_value, total
from ai.farm.compiled import compiled
from ai.farm.table import (
    HANDS,
    IN_PLAY,
    MEADOW,
    STOCK_SIZE,
    TURN,
    Moves,
    Table,
    chance,
    list_moves,
    next_seat,
    sweeps,
)
from rules.farm.state import HAND

# What things are worth, in points.
CARD = 0.15
SWEEP = 1.2
SWEEP_GIVEN = 1.2
COW_TAKEN = 1.2
COW_BANKED = 0.5
COW_EXPOSED = 0.6
LAST_CAPTURE = 0.1
WHIM = 0.2
"""The most that chance adds to a move's appeal, since nobody plays like a machine."""


@compiled
def appeal(table: Table, move: int) -> float:
    """Uses only what the mover can know."""
    meadow: int = table[MEADOW]
    points = 0.0
    if move & meadow:
        left = meadow & ~move
        points += CARD * count(move) + SWEEP * sweeps(table, move)
        if move & COW_BIT:
            points += COW_TAKEN if meadow & COW_BIT else COW_BANKED
        if not table[STOCK_SIZE]:
            points += LAST_CAPTURE * count(left)
    else:
        left = meadow | move
        if move & COW_BIT:
            points -= COW_EXPOSED
    return points - SWEEP_GIVEN * sweep_risk(table, left)


@compiled
def sweep_risk(table: Table, meadow: int) -> float:
    """The chance that the next player holds a card that takes all of `meadow`."""
    value = total(meadow)
    unseen = table[IN_PLAY] & ~table[HANDS + table[TURN]]
    if not 0 < value <= TOP_VALUE or not unseen:
        return 0.0
    held = count(table[HANDS + next_seat(table)]) or HAND
    pool, safe = count(unseen), 1.0
    for placed in range(count(unseen & of_value(value))):
        safe *= max(0.0, 1 - held / (pool - placed))
    return 1 - safe


@compiled
def impulse(table: Table, moves: Moves) -> int:
    """The move that appeals most to the player whose turn it is."""
    found = list_moves(table, moves)
    best: int = moves[0]
    if found > 1:
        most = -np.inf
        for place in range(found):
            points = appeal(table, moves[place]) + WHIM * chance(table)
            if points > most:
                best, most = moves[place], points
    return best
