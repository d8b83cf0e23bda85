"""A round of farm as one row of integers, and the rules again, compiled.

A move is one set of cards: the card from the hand together with those that it takes.
"""

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import count, distinct, of_value, value_of
from ai.farm.compiler import compiled
from rules.farm import DECK
from rules.farm.state import HAND, PLAYERS

Table = NDArray[np.int64]
Moves = NDArray[np.int64]

# Indexes into a table. From HANDS on, each starts a run of entries, such as one for each seat.
SEATS, SCOPA, TARGET, TURN, MEADOW, LAST_CAPTURER, IN_PLAY, STOCK_SIZE, RNG_STATE, HANDS = range(10)
PILES = HANDS + PLAYERS[-1]
SCORES = PILES + PLAYERS[-1]
GREEDY = SCORES + PLAYERS[-1]
"""Whether a seat is modelled as always making the biggest capture."""
STOCK = GREEDY + PLAYERS[-1]
"""The undealt cards, top last. IN_PLAY is the set of these and all cards in hands."""
SIZE = STOCK + len(DECK)

# A list of moves has room behind it for the sets of meadow cards that are worth 10 or less.
# Only the four cards dealt to the meadow can repeat a value, so there are at most 16 × 43.
_SETS = 1024
_TOTAL = len(DECK)
"""Such a set keeps its total in the bits from here up."""


def move_buffer() -> Moves:
    return np.empty(2 * _SETS, np.int64)


@compiled
def list_moves(table: Table, moves: Moves) -> int:
    """Write the legal moves to the front of `moves`, and return how many there are."""
    hand, meadow = distinct(table[HANDS + table[TURN]]), table[MEADOW]
    end = _list_sets(meadow, _highest_value(hand), moves)
    found = non_capturing = 0
    while hand:
        card = hand & -hand
        hand ^= card
        value, before = value_of(card), found
        equals = meadow & of_value(value) if table[SCOPA] else 0
        for place in range(_SETS, end):
            taken = moves[place] - (value << _TOTAL)
            if taken >> _TOTAL == 0 and (taken & equals or not equals):
                moves[found] = card | taken
                found += 1
        if found == before:
            non_capturing |= card
    if table[SCOPA] or not found:
        while non_capturing:
            moves[found] = non_capturing & -non_capturing
            non_capturing &= non_capturing - 1
            found += 1
    return found


@compiled
def _highest_value(hand: int) -> int:
    while hand & hand - 1:
        hand &= hand - 1
    return value_of(hand)


@compiled
def _list_sets(meadow: int, limit: int, sets: Moves) -> int:
    """Each different set of meadow cards worth `limit` or less, from `_SETS` to the result."""
    sets[_SETS] = 0
    end, firsts = _SETS + 1, distinct(meadow)
    while meadow:
        card = meadow & -meadow
        meadow ^= card
        value = value_of(card)
        if value > limit:
            break
        twin = 0 if card & firsts else card >> 1  # A second copy joins only its first.
        for place in range(_SETS, end):
            smaller = sets[place]
            sets[end] = smaller + card + (value << _TOTAL)
            end += ((smaller >> _TOTAL) + value <= limit) & (smaller & twin == twin)
    return end


@compiled
def next_seat(table: Table) -> int:
    seat: int = table[TURN] + 1
    return seat if seat < table[SEATS] else 0


@compiled
def sweeps(table: Table, move: int) -> bool:
    meadow: int = table[MEADOW]
    if not meadow or meadow & ~move:
        return False
    return not (table[SCOPA] and table[IN_PLAY] & ~move == 0)


@compiled
def make_move(table: Table, move: int) -> None:
    """The first half of a turn: the cards move, but the turn does not pass."""
    seat = table[TURN]
    table[SCORES + seat] += sweeps(table, move)
    if move & table[MEADOW]:
        table[PILES + seat] |= move
        table[MEADOW] &= ~move
        table[LAST_CAPTURER] = seat
    else:
        table[MEADOW] |= move
    table[HANDS + seat] &= ~move
    table[IN_PLAY] &= ~move


@compiled
def unmake_move(table: Table, move: int, meadow: int, last_capturer: int) -> None:
    """Undo `make_move`, given the two things that it overwrote."""
    seat, card = table[TURN], move & ~meadow
    table[MEADOW], table[LAST_CAPTURER] = meadow, last_capturer
    table[PILES + seat] &= ~move
    table[HANDS + seat] |= card
    table[IN_PLAY] |= card
    table[SCORES + seat] -= sweeps(table, move)


@compiled
def play(table: Table, move: int) -> None:
    """Make a legal move, then deal or hand out the leftovers if that is due."""
    make_move(table, move)
    table[TURN] = next_seat(table)
    if not table[IN_PLAY]:
        table[PILES + table[LAST_CAPTURER]] |= table[MEADOW]
        table[MEADOW] = 0
    elif not table[HANDS + table[TURN]]:
        deal_hands(table)


@compiled
def deal_hands(table: Table) -> None:
    for _ in range(table[SEATS]):
        for _ in range(HAND):
            table[HANDS + table[TURN]] |= draw(table)
        table[TURN] = next_seat(table)


@compiled
def draw(table: Table) -> int:
    table[STOCK_SIZE] -= 1
    card: int = table[STOCK + table[STOCK_SIZE]]
    return card


@compiled
def shuffle_stock(table: Table, cards: int) -> None:
    """Make `cards` the stock, in a random order."""
    table[STOCK_SIZE] = count(cards)
    for place in range(table[STOCK_SIZE]):
        other = STOCK + int(next_random(table) * (place + 1))
        table[STOCK + place] = table[other]
        table[other] = cards & -cards
        cards &= cards - 1


@compiled
def copy(table: Table, into: Table) -> None:
    for place in range(STOCK + table[STOCK_SIZE]):
        into[place] = table[place]


@compiled
def next_random(table: Table) -> float:
    """A random number below 1. The generator's state is in the table, so copies draw alike."""
    table[RNG_STATE] = table[RNG_STATE] * 6364136223846793005 + 1442695040888963407
    high: int = table[RNG_STATE] >> 32 & 0xFFFFFFFF
    return high / 2**32
