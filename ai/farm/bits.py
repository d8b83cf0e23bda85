"""Sets of cards as integers: bit `i` is `DECK[i]`, so each value has four bits in a row."""

from collections.abc import Iterable

from ai.farm.compiler import compiled
from rules.farm import COW, DECK, HERDS, Card, Cards

_COPIES = {card: sum(1 << i for i, same in enumerate(DECK) if same == card) for card in DECK}

ALL = (1 << len(DECK)) - 1
COW_BIT = _COPIES[COW]
MAJORITIES = (
    *(sum(1 << i for i, card in enumerate(DECK) if card.animal is herd) for herd in HERDS),
    ALL,
)
"""The sets of which the most is worth a point: each herd, and all cards."""
SECOND_COPIES = sum(1 << i for i in range(1, len(DECK)) if DECK[i] == DECK[i - 1])
TOP_VALUE = DECK[-1].value


def pick(cards: Iterable[Card], among: int) -> int:
    """The bits of `cards`, using the first copy of each that is `among` the given bits."""
    picked = 0
    for card in cards:
        copies = _COPIES[card] & among & ~picked
        picked |= copies & -copies
    return picked


def singles(cards: int) -> list[int]:
    return [1 << i for i in range(len(DECK)) if cards >> i & 1]


def to_cards(cards: int) -> Cards:
    return tuple(card for i, card in enumerate(DECK) if cards >> i & 1)


@compiled
def count(cards: int) -> int:
    """How many cards. LLVM compiles this loop to one popcount instruction."""
    number = 0
    while cards:
        cards &= cards - 1
        number += 1
    return number


@compiled
def index_of(card: int) -> int:
    return count(card - 1)


@compiled
def value_of(card: int) -> int:
    return index_of(card) // 4 + 1


@compiled
def of_value(value: int) -> int:
    return 0b1111 << 4 * (value - 1)


@compiled
def total(cards: int) -> int:
    values = 0
    while cards:
        values += value_of(cards & -cards)
        cards &= cards - 1
    return values


@compiled
def distinct(cards: int) -> int:
    """Without the second of two equal cards."""
    return cards & ~(cards << 1 & SECOND_COPIES)


@compiled
def canonical(cards: int) -> int:
    """The same cards, with the first copy wherever only one of two is there."""
    lone = cards & SECOND_COPIES & ~(cards << 1)
    return cards ^ lone | lone >> 1


@compiled
def capturers_of(meadow: int) -> int:
    """The cards that can take something from `meadow`."""
    cards = 0
    while meadow:
        value = value_of(meadow & -meadow)
        cards |= cards << 4 * value | of_value(value)
        meadow &= meadow - 1
    return cards & ALL
