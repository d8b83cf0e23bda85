"""Cards: `H7`, `hen 7`, `7 hen`, `🐔7`, `курица 7`, or a bare `7`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product

from play.typed import MAX_LENGTH, normalised
from rules.farm import Animal, Card

# A Cyrillic letter may be an initial or a look-alike, so some stand under two animals.
_NAMES = {
    Animal.PIG: r"p|pigs?|[🐷🐖🐽]|р|с|свин(ь[яюией]|к[аиу])|хрюшк[аиу]|порос[её]нок",
    Animal.HEN: r"h|hens?|chick(en)?s?|[🐔🐓🐤🐥]|н|к|кур(иц[аыу]|очк[аиу]|[аыу])",
    Animal.SHEEP: r"s|sheep|lamb|[🐑🐏]|о|ов(ц[аыу]|ечк[аиу])",
    Animal.COW: r"c|cow|[🐮🐄]|с|к|коров(к?[аыу])",
}
_TOKEN = r"[0-9]+|[^\W\d_]+|\S"
_MOST_CARDS = 13
_ANY = frozenset(Animal)


@dataclass(frozen=True, slots=True)
class Pattern:
    """A card as far as it was described."""

    value: int
    animals: frozenset[Animal] = _ANY

    def fits(self, card: Card) -> bool:
        return card.value == self.value and card.animal in self.animals


Reading = tuple[Pattern, ...]
_Token = int | frozenset[Animal] | Pattern


def readings(text: str) -> list[Reading]:
    """Every way to read a list of cards: `3 hen 4` has two. None if it is unreadable."""
    if len(text) > MAX_LENGTH:
        return []
    parts = [part for part in re.split(r"[+,;&]|\band\b|\bи\b", normalised(text)) if part.strip()]
    if not 0 < len(re.findall("[0-9]+", " ".join(parts))) <= _MOST_CARDS:
        return []
    options = [list(_pairings(_tokens(part))) for part in parts]
    return [sum(choice, ()) for choice in product(*options)]


def pick(reading: Reading, cards: Sequence[Card]) -> list[Card] | Pattern:
    """One set of the cards that fits the reading, or else a pattern that finds no card."""
    picked: list[Card] = []
    for value in sorted({pattern.value for pattern in reading}):
        wanted = [pattern for pattern in reading if pattern.value == value]
        equals = [card for card in cards if card.value == value]
        for order in permutations(equals, len(wanted)):
            if all(map(Pattern.fits, wanted, order)):
                picked += order
                break
        else:
            return next((each for each in wanted if not any(map(each.fits, equals))), wanted[-1])
    return picked


def describes(reading: Reading, cards: Sequence[Card]) -> bool:
    return len(reading) == len(cards) and isinstance(pick(reading, cards), list)


def _tokens(part: str) -> list[_Token]:
    """Numbers and animals. Those written together, as in `h7`, are paired at once."""
    tokens: list[_Token] = []
    for word in part.split():
        pieces = [_token(piece) for piece in re.findall(_TOKEN, word)]
        pairings = list(_pairings(pieces))
        tokens += pairings[0] if len(pieces) > 1 and len(pairings) == 1 else pieces
    return tokens


def _token(piece: str) -> _Token:
    if piece.isascii() and piece.isdigit():
        return int(piece)
    return frozenset(animal for animal, names in _NAMES.items() if re.fullmatch(names, piece))


def _pairings(tokens: Sequence[_Token]) -> Iterator[Reading]:
    """Each way to give every animal the number before or after it."""
    if not tokens:
        yield ()
        return
    starts: list[tuple[Pattern, int]] = []
    match tokens[0]:
        case Pattern() as pattern:
            starts.append((pattern, 1))
        case int(value):
            starts.append((Pattern(value), 1))
    match tokens[:2]:
        case [int(value), frozenset(animals)] | [frozenset(animals), int(value)] if animals:
            starts.append((Pattern(value, animals), 2))
    for first, used in starts:
        if 1 <= first.value <= 10:
            yield from ((first, *rest) for rest in _pairings(tokens[used:]))
