"""Dealing meadows from the farm's deck. Each has one sum to find, and no equal card to take."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from random import Random

from rules.farm import DECK, Card, Cards, FarmMove, captures
from rules.farm.cards import without

Addends = tuple[int, ...]
"""The values of a sum's cards, in rising order."""

_TRIES = 50
_NEAR = 3
"""How far from the answer the other hand cards should be, so that it cannot be told by size."""


@dataclass(frozen=True, slots=True)
class Grade:
    """One level of difficulty."""

    addends: int
    totals: range
    hand: int
    meadow: int = 0
    """The meadow's size, if the sum is to be found among other cards."""


GRADES = (
    Grade(addends=2, totals=range(2, 6), hand=3),
    Grade(addends=2, totals=range(6, 11), hand=3),
    Grade(addends=2, totals=range(5, 11), hand=1, meadow=3),
    Grade(addends=2, totals=range(6, 11), hand=2, meadow=4),
    Grade(addends=3, totals=range(6, 11), hand=3),
    Grade(addends=3, totals=range(7, 11), hand=2, meadow=5),
    Grade(addends=4, totals=range(7, 11), hand=4),
    Grade(addends=3, totals=range(8, 11), hand=3, meadow=7),
    Grade(addends=5, totals=range(7, 11), hand=5),
)


@dataclass(frozen=True, slots=True)
class Exercise:
    """A meadow, a hand, and the capture to find. Any other capture has the same values."""

    meadow: Cards
    hand: Cards
    answer: FarmMove

    @property
    def addends(self) -> Addends:
        return addends_of(self.answer.taken)

    @property
    def is_sweep(self) -> bool:
        """The whole meadow is to be added up, so only the hand card is to be chosen."""
        return len(self.answer.taken) == len(self.meadow)


def addends_of(cards: Cards) -> Addends:
    return tuple(sorted(card.value for card in cards))


def deal(grade: Grade, rng: Random, avoid: Addends = ()) -> Exercise:
    """A meadow with any sum of this grade, other than `avoid`."""
    sums = [each for each in _sums(grade.addends) if sum(each) in grade.totals and each != avoid]
    # The total is drawn first. Most sums make 9 or 10, so the largest card would be a good guess.
    total = rng.choice(sorted(set(map(sum, sums))))
    return _fullest(grade, [each for each in sums if sum(each) == total], rng)


def deal_again(grade: Grade, addends: Addends, rng: Random) -> Exercise:
    """A new meadow for a given sum. One that is too long for the grade is not hidden as well."""
    if len(addends) > grade.addends:
        grade = GRADES[0]
    return _fullest(grade, [addends], rng)


@cache
def _sums(size: int) -> list[Addends]:
    """Every sum of that many cards that the deck can make and one card can take."""
    small = [card.value for card in DECK if card.value <= DECK[-1].value - size + 1]
    return sorted({each for each in combinations(small, size) if sum(each) <= DECK[-1].value})


def _fullest(grade: Grade, sums: list[Addends], rng: Random) -> Exercise:
    """The deal nearest to the grade's sizes: some sums leave no room for so many other cards."""
    tried = []
    for _ in range(_TRIES):
        tried.append(dealt := _deal_with_sum(rng.choice(sums), grade, rng))
        if len(dealt.hand) == grade.hand and len(dealt.meadow) >= grade.meadow:
            return dealt
    return max(tried, key=lambda each: len(each.hand) + len(each.meadow))


def _deal_with_sum(addends: Addends, grade: Grade, rng: Random) -> Exercise:
    deck, total = tuple(rng.sample(DECK, len(DECK))), sum(addends)
    drawn = []
    for value in (total, *addends):
        drawn.append(next(card for card in deck if card.value == value))
        deck = without(deck, drawn[-1:])
    answer = FarmMove(drawn[0], tuple(sorted(drawn[1:])))
    hand, meadow = [answer.card], list(answer.taken)
    hidden = grade.meadow > len(addends)

    def is_fair(hand: list[Card], meadow: list[Card]) -> bool:
        if {card.value for card in hand} & {card.value for card in meadow}:
            return False
        if not hidden:
            return True
        ordered = tuple(sorted(meadow))
        takings = (taken for card in hand for taken in captures(card, ordered, "box"))
        return all(addends_of(taken) == addends for taken in takings)

    for card in sorted(deck, key=lambda card: max(abs(card.value - total), _NEAR)):
        is_new = all(card.value != held.value for held in hand)
        if len(hand) < grade.hand and is_new and is_fair([*hand, card], meadow):
            hand.append(card)
    for card in sorted(deck, key=lambda card: card.value > total):  # Larger ones are too easy.
        if len(meadow) < grade.meadow and is_fair(hand, [*meadow, card]):
            meadow.append(card)
    rng.shuffle(meadow)
    rng.shuffle(hand)
    return Exercise(tuple(meadow), tuple(hand), answer)
