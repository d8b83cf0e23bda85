"""The network's input features, for a player who has just laid a card. None uses a hidden card.

The features are categorical: each is below `FEATURE_VALUES`, and picks a row of weights.
"""

from ai.farm.bits import (
    ALL,
    COW_BIT,
    MAJORITIES,
    TOP_VALUE,
    capturers_of,
    count,
    of_value,
    total,
    value_of,
)
from ai.farm.compiler import compiled
from ai.farm.evaluation import lead_in
from ai.farm.table import (
    GREEDY,
    HANDS,
    IN_PLAY,
    LAST_CAPTURER,
    MEADOW,
    SEATS,
    TURN,
    Table,
    next_seat,
)
from rules.farm import COW
from rules.farm.state import HAND

Features = tuple[int, ...]

FEATURE_COUNT = 22
FEATURE_VALUES = 128

_COW_VALUE = COW.value


@compiled
def extract_features(table: Table) -> Features:
    """For the seat whose turn it is, between `make_move` and the next turn."""
    seat, meadow = table[TURN], table[MEADOW]
    hand = table[HANDS + seat]
    unseen, capturers, worth = table[IN_PLAY] ^ hand, capturers_of(meadow), total(meadow)
    cards = meadow, hand, unseen, capturers
    held, rival_holds = count(hand), _next_hand_size(table)
    greedy, sweepers = table[GREEDY + next_seat(table)], _cards_worth(worth)
    takers, leavers = unseen & capturers, unseen & ~capturers
    setups = _sweep_setups(hand, worth)
    return (
        _value(cards, 1),
        _value(cards, 2),
        _value(cards, 3),
        _value(cards, 4),
        _value(cards, 5),
        _value(cards, 6),
        _value(cards, 7),
        _value(cards, 8),
        _value(cards, 9),
        _value(cards, 10),
        _herd(table, MAJORITIES[0]),
        _herd(table, MAJORITIES[1]),
        _herd(table, MAJORITIES[2]),
        _majority_lead(table, ALL, 9) * 6 + min(count(meadow), 5),
        _cow(cards) * 3 + held,
        count(table[IN_PLAY]) * 2 + (table[LAST_CAPTURER] == seat),
        min(worth, 31) * 4 + held,
        (_risk(unseen & sweepers, unseen, rival_holds, 30) * 2 + (hand & sweepers != 0)) * 2
        + greedy,
        _risk(takers, unseen, rival_holds, 15) * 8 + count(hand & capturers) * 2 + greedy,
        _risk(takers & setups[0], unseen, rival_holds, 15) * 8 + (rival_holds - 1) * 2 + greedy,
        _risk(leavers & setups[1], unseen, rival_holds, 15) * 8 + (rival_holds - 1) * 2 + greedy,
        _risk(takers & _sweep_openers(worth), unseen, rival_holds, 15) * 8 + held * 2 + greedy,
    )


@compiled
def _next_hand_size(table: Table) -> int:
    seats: int = table[SEATS]
    return (count(table[IN_PLAY]) - 1) % (HAND * seats) // seats + 1


@compiled
def _cards_worth(value: int) -> int:
    """The cards of this value, or none if no card has it."""
    return of_value(value) if 0 < value <= TOP_VALUE else 0


@compiled
def _sweep_setups(hand: int, worth: int) -> tuple[int, int]:
    """The cards that would let `hand` sweep a meadow of this worth: by taking, and if left."""
    taking = left = 0
    while hand:
        value = value_of(hand & -hand)
        taking |= _cards_worth(worth - value)
        left |= _cards_worth(value - worth)
        hand &= hand - 1
    return taking, left


@compiled
def _sweep_openers(worth: int) -> int:
    """The cards whose capture would leave so little that one card could sweep it."""
    lowest = min(max(worth - TOP_VALUE, 1), TOP_VALUE + 1)
    return ALL & -1 << 4 * (lowest - 1) & ~_cards_worth(worth)


@compiled
def _risk(cards: int, unseen: int, held: int, steps: int) -> int:
    """The chance that a hand of `held` of the unseen cards has one of `cards`, times `steps`."""
    pool = count(unseen)
    harmless, safe, hands = pool - count(cards), 1, 1
    for drawn in range(min(held, pool)):
        safe *= harmless - drawn
        hands *= pool - drawn
    return steps - int(steps * safe / hands)


@compiled
def _value(cards: tuple[int, int, int, int], value: int) -> int:
    """Where the cards of one value are, and whether they can capture."""
    meadow, hand, unseen, capturers = cards
    same = of_value(value)
    lying = min(count(meadow & same), 2) + (capturers & same != 0)
    return (lying * 3 + count(hand & same)) * 5 + count(unseen & same)


@compiled
def _majority_lead(table: Table, cards: int, steps: int) -> int:
    """The lead in a majority: 0 if it is lost, `steps` if level, and twice `steps` if won."""
    lead, still_open = lead_in(table, table[TURN], cards), (table[IN_PLAY] | table[MEADOW]) & cards
    if abs(lead) > count(still_open):
        return 2 * steps * (lead > 0)
    return steps + min(max(lead, 1 - steps), steps - 1)


@compiled
def _herd(table: Table, herd: int) -> int:
    lying, held = min(count(table[MEADOW] & herd), 3), count(table[HANDS + table[TURN]] & herd)
    return (_majority_lead(table, herd, 4) * 4 + lying) * 3 + held


@compiled
def _cow(cards: tuple[int, int, int, int]) -> int:
    meadow, hand, unseen, capturers = cards
    if meadow & COW_BIT:
        takers = of_value(_COW_VALUE) | capturers_of(meadow ^ COW_BIT) << 4 * _COW_VALUE
        return 8 + (hand & takers != 0) * 16 + _risk(unseen & takers, unseen, HAND, 15)
    return (hand & COW_BIT != 0) * 4 + (unseen & COW_BIT != 0) * 2 + (capturers & COW_BIT != 0)
