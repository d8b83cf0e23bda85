"""What a hand may do with a meadow, and the notation for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rules.farm.cards import Card, Cards, missing, total, without
from rules.game import IllegalMoveError


@dataclass(frozen=True, slots=True)
class FarmMove:
    card: Card
    taken: Cards = ()
    """In order. With nothing taken, the card is left on the meadow."""

    def __str__(self) -> str:
        return f"{self.card}x{'+'.join(map(str, self.taken))}" if self.taken else str(self.card)

    @property
    def won(self) -> Cards:
        """The cards that go to the mover's pile."""
        return (self.card, *self.taken) if self.taken else ()

    def meadow_after(self, meadow: Cards) -> Cards:
        return without(meadow, self.taken) if self.taken else tuple(sorted((*meadow, self.card)))


def parse_move(text: str) -> FarmMove:
    card, captures, taken = text.partition("x")
    cards = map(Card.parse, taken.split("+")) if captures else ()
    return FarmMove(Card.parse(card), tuple(sorted(cards)))


def captures(card: Card, meadow: Cards, rules: str) -> list[Cards]:
    """Each different set of cards that `card` may take from an ordered meadow."""
    sums = list(_sums(meadow, card.value))
    equals: list[Cards] = [taken for taken in sums if len(taken) == 1]
    return equals if rules == "scopa" and equals else sums


def legal_moves(hand: Cards, meadow: Cards, rules: str) -> list[FarmMove]:
    return list(_legal_moves(tuple(hand), tuple(meadow), rules))


@lru_cache(maxsize=256)  # Each position is asked about several times.
def _legal_moves(hand: Cards, meadow: Cards, rules: str) -> list[FarmMove]:
    options = {card: captures(card, meadow, rules) for card in hand}
    may_leave = rules == "scopa" or not any(options.values())
    moves = []
    for card, takings in options.items():
        moves += [FarmMove(card, taken) for taken in takings]
        if may_leave and not takings:
            moves.append(FarmMove(card))
    return moves


def check(move: FarmMove, hand: Cards, meadow: Cards, rules: str) -> None:
    """Raise `IllegalMoveError`, naming the rule, unless the move is legal."""
    if move in legal_moves(hand, meadow, rules):
        return
    if move.card not in hand:
        raise IllegalMoveError("card-not-in-hand", card=move.card)
    if absent := missing(move.taken, meadow):
        raise IllegalMoveError("card-not-on-meadow", card=absent[0])
    if move.taken and total(move.taken) != move.card.value:
        raise IllegalMoveError("wrong-sum", card=move.card, taken=move.taken)
    if move.taken:
        raise IllegalMoveError("equal-card-first", card=move.card)
    if captures(move.card, meadow, rules):
        raise IllegalMoveError("card-must-capture", card=move.card)
    raise IllegalMoveError("hand-must-capture")


def _sums(cards: Cards, value: int) -> Iterator[Cards]:
    for index, card in enumerate(cards):
        if card.value > value:
            return
        if index and card == cards[index - 1]:
            continue
        if card.value == value:
            yield (card,)
        else:
            yield from ((card, *rest) for rest in _sums(cards[index + 1 :], value - card.value))
