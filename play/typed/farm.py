"""A typed card and capture, matched against a hand and the meadow."""

from collections.abc import Sequence

from play.refusal import RefusalError
from play.typed import normalised
from play.typed.cards import Pattern, describes, pick, readings
from rules.farm import Card, FarmMove, FarmView

NOTHING = "-"
_NOTHING = {NOTHING, "–", "—", "0", "none", "nothing", "leave", "ничего", "нет", "оставить"}


class AmbiguousMoveError(RefusalError):
    def __init__(self, moves: Sequence[FarmMove]) -> None:
        super().__init__("ambiguous-move")
        self.moves = moves


def cards_named(text: str, hand: Sequence[Card]) -> list[Card]:
    """The different cards of a hand that the text may mean."""
    named = [reading[0] for reading in readings(text) if len(reading) == 1]
    if not named:
        raise RefusalError("unreadable-card")
    cards = [card for card in dict.fromkeys(hand) if named[0].fits(card)]
    if not cards:
        raise RefusalError("card-not-in-hand", card=_described(named[0]))
    return cards


def may_mean(text: str, cards: Sequence[Card], label: str) -> bool:
    """Whether what has been typed so far fits these cards, or begins a word of their label."""
    if any(isinstance(pick(way, cards), list) for way in readings(text)):
        return True
    known = [*label.casefold().split(), *(str(card).lower() for card in cards)]
    known += [str(card.value) for card in cards]
    typed = normalised(text).replace("+", " ").split()
    return all(any(word.startswith(start) for word in known) for start in typed)


def move(view: FarmView, card: str, take: str | None, *, arithmetic: bool) -> FarmMove:
    """The one move that is meant. If it is illegal, the rules will say why.

    Without `take` a card makes its only move; in arithmetic mode it is left on the meadow.
    """
    cards = cards_named(card, view.hand)
    fitting = [each for each in view.legal_moves() if each.card in cards]
    said = normalised(take or "").strip()
    taken: list[Card] | Pattern = []
    if said in _NOTHING or (arithmetic and not said):
        fitting = [each for each in fitting if not each.taken]
    elif said:
        ways = readings(take or "")
        if not ways:
            raise RefusalError("unreadable-capture")
        fitting = [each for each in fitting if any(describes(way, each.taken) for way in ways)]
        picks = [pick(way, view.meadow) for way in ways]
        taken = next((each for each in picks if isinstance(each, list)), picks[0])

    if len(fitting) > 1:
        raise AmbiguousMoveError(fitting)
    if fitting:
        return fitting[0]
    if isinstance(taken, Pattern):
        raise RefusalError("card-not-on-meadow", card=_described(taken))
    return FarmMove(cards[0], tuple(sorted(taken)))


def _described(pattern: Pattern) -> Card | int:
    animal, *others = pattern.animals
    return pattern.value if others else Card(pattern.value, animal)
