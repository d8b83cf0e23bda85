"""The forty cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.game import UnreadableMoveError


class Animal(StrEnum):
    PIG = "P"
    HEN = "H"
    SHEEP = "S"
    COW = "C"


class Card(NamedTuple):
    """Cards sort by value, then letter. Equal cards are interchangeable."""

    value: int
    animal: Animal

    def __str__(self) -> str:
        return f"{self.animal}{self.value}"

    @staticmethod
    def parse(text: str) -> Card:
        if text not in _BY_NAME:
            raise UnreadableMoveError("a card is P, H or S with 1 to 10, or C7")
        return _BY_NAME[text]


Cards = tuple[Card, ...]

# The published description gives no list of cards, so this one is a reconstruction:
# four cards of each value, and three herds of 13 cards worth 71.
_VALUES = {
    Animal.PIG: (*range(1, 11), 1, 5, 10),
    Animal.HEN: (*range(1, 11), 2, 6, 8),
    Animal.SHEEP: (*range(1, 11), 3, 4, 9),
    Animal.COW: (7,),
}
DECK = tuple(sorted(Card(value, animal) for animal, values in _VALUES.items() for value in values))
HERDS = (Animal.PIG, Animal.HEN, Animal.SHEEP)
COW = Card(7, Animal.COW)
_BY_NAME = {str(card): card for card in DECK}


def without(cards: Cards, removed: Iterable[Card]) -> Cards:
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return tuple(rest)


def missing(wanted: Iterable[Card], among: Cards) -> list[Card]:
    return list((Counter(wanted) - Counter(among)).elements())


def total(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)
