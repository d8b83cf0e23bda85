"""Cards: `H7`, `hen 7`, `hen-7`, `7 hen`, `🐔7`, `seven`, `hen`, and sums such as `3+4=7`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from math import prod

from play.typed import MAX_LENGTH
from play.typed.tokens import AND, EQUALS, SPACE, Token, tokens
from play.typed.vocabulary import Vocabulary
from rules.farm import Animal, Card

_MOST_CARDS = 13
_MOST_READINGS = 64
"""Text with more is unreadable: trying them all would hold up every other player."""
_MOST_WORDS_WITH_LONE_ANIMALS = 8
"""In a list without commas. A longer one would have too many readings."""
_ANY = frozenset(Animal)


@dataclass(frozen=True, slots=True)
class Pattern:
    """A card as far as it was described."""

    value: int | None
    """`None` if only the animal was named."""
    animals: frozenset[Animal] = _ANY

    def fits(self, card: Card) -> bool:
        return self.value in (None, card.value) and card.animal in self.animals

    def combined(self, other: Pattern) -> Pattern | None:
        """What two descriptions of one card say together; `None` if they disagree."""
        animals = self.animals & other.animals
        if not animals or len({self.value, other.value} - {None}) > 1:
            return None
        return Pattern(self.value or other.value, animals)


Reading = tuple[Pattern, ...]


def readings(text: str, vocabulary: Vocabulary) -> list[Reading]:
    """Every way to read a list of cards: `3 hen 4` has two. Empty if it is unreadable."""
    sides = _sides(text, vocabulary)
    return sides[0] if len(sides) == 1 else []


def equations(text: str, vocabulary: Vocabulary) -> list[tuple[Pattern, Reading]]:
    """Every way to read `3+4=7` or `7=3+4` as the card that is played and the cards it takes."""
    sides = _sides(text, vocabulary)
    if len(sides) != 2:
        return []
    both_ways = (*product(*sides), *product(*reversed(sides)))
    return [(played[0], taken) for played, taken in both_ways if len(played) == 1]


def pick(reading: Reading, cards: Sequence[Card]) -> list[Card] | Pattern:
    """One set of the cards that fits the reading, or else a pattern that finds no card."""
    holders: dict[int, Pattern] = {}

    def assign(pattern: Pattern, tried: set[int]) -> bool:
        """Bipartite matching: take a free card, or one whose holder can move to another."""
        for index, card in enumerate(cards):
            if index not in tried and pattern.fits(card):
                tried.add(index)
                if index not in holders or assign(holders[index], tried):
                    holders[index] = pattern
                    return True
        return False

    for pattern in reading:
        if not assign(pattern, set()):
            return pattern
    return sorted(cards[index] for index in holders)


def describes(reading: Reading, cards: Sequence[Card]) -> bool:
    return len(reading) == len(cards) and isinstance(pick(reading, cards), list)


def _sides(text: str, vocabulary: Vocabulary) -> list[list[Reading]]:
    """The readings of each side of an equals sign, or of the whole text if it has none."""
    if len(text) > MAX_LENGTH:
        return []
    sides = []
    for side in _split(tokens(text, vocabulary), EQUALS):
        parts = _split(side, AND)
        if not parts or sum(isinstance(token, int) for token in side) > _MOST_CARDS:
            return []
        options = [_part_readings(part) for part in parts]
        if prod(map(len, options)) > _MOST_READINGS:
            return []
        sides.append([sum(choice, ()) for choice in product(*options)])
    return sides


def _split(words: Sequence[Token], sign: str) -> list[list[Token]]:
    """The runs between the signs, leaving out those that are blank."""
    runs = (list(run) for is_sign, run in groupby(words, lambda each: each == sign) if not is_sign)
    return [run for run in runs if set(run) != {SPACE}]


def _part_readings(part: Sequence[Token]) -> list[Reading]:
    """An animal stands alone only where it cannot have a number, so `hen 7` is one card."""
    words: list[Token | Pattern] = []
    for word in _split(part, SPACE):
        # What is written together, as `h7`, is paired first.
        paired = list(_pairings(word, alone=False))
        words += paired[0] if len(word) > 1 and len(paired) == 1 else word
    ways = list(_pairings(words, alone=False))
    if ways or len(words) > _MOST_WORDS_WITH_LONE_ANIMALS:
        return ways
    ways = list(_pairings(words, alone=True))
    fewest = min(map(len, ways), default=0)
    return [way for way in ways if len(way) == fewest]


def _pairings(words: Sequence[Token | Pattern], *, alone: bool) -> Iterator[Reading]:
    """Each way to give every animal the number before or after it, or with `alone`, none."""
    if not words:
        yield ()
        return
    starts: list[tuple[Pattern, int]] = []
    match words[0]:
        case Pattern() as pattern:
            starts.append((pattern, 1))
        case int(value):
            starts.append((Pattern(value), 1))
        case frozenset(animals) if animals and alone:
            starts.append((Pattern(None, animals), 1))
    match words[:2]:
        case [int(value), frozenset(animals)] | [frozenset(animals), int(value)] if animals:
            starts.append((Pattern(value, animals), 2))
    for first, used in starts:
        if first.value is None or 1 <= first.value <= 10:
            yield from ((first, *rest) for rest in _pairings(words[used:], alone=alone))
