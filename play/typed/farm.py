"""A typed card and capture, matched against a hand and the meadow."""

from collections.abc import Sequence
from typing import NamedTuple

from play.refusal import RefusalError
from play.typed import MAX_LENGTH, AmbiguousMoveError, normalised, tokens
from play.typed.cards import Pattern, Reading, describes, equations, pick, readings
from play.typed.vocabulary import Vocabulary
from rules.farm import Card, FarmMove, FarmView
from rules.farm.cards import missing

NOTHING = "-"


class _Meaning(NamedTuple):
    """One way to read what was typed."""

    card: Pattern
    taken: Reading | None
    """Empty if the card is to be left on the meadow, and `None` if the player did not say."""

    def fits(self, move: FarmMove) -> bool:
        taken_fits = self.taken is None or describes(self.taken, move.taken)
        return self.card.fits(move.card) and taken_fits


def cards_named(text: str, hand: Sequence[Card], vocabulary: Vocabulary) -> list[Card]:
    """The different cards of a hand that the text may mean."""
    return _in_hand(_card_meanings(text, vocabulary), hand)


def may_mean(text: str, cards: Sequence[Card], label: str, vocabulary: Vocabulary) -> bool:
    """Whether what has been typed so far fits these cards, or begins a word of their label."""
    ways = readings(text, vocabulary)
    ways += [taken for _, taken in equations(text, vocabulary) if len(cards) > 1]
    if any(isinstance(pick(way, cards), list) for way in ways):
        return True
    known = [*label.casefold().split(), *(str(card).lower() for card in cards)]
    known += [str(card.value) for card in cards]
    typed = normalised(text).replace("+", " ").split()
    return all(any(word.startswith(start) for word in known) for start in typed)


def move(
    view: FarmView, card: str, take: str | None, *, arithmetic: bool, vocabulary: Vocabulary
) -> FarmMove:
    """The one move that is meant. If it is illegal, the rules will say why.

    Either option may hold a whole sum. If neither says what is taken, a card makes its only move;
    in arithmetic mode it is left on the meadow. Raises `AmbiguousMoveError` if several moves fit.
    """
    meanings = _card_meanings(card, vocabulary)
    _in_hand(meanings, view.hand)  # A wrong card is reported before a wrong capture.
    if take and normalised(take).strip():
        meanings = _with_capture(meanings, take, vocabulary)
    elif arithmetic:
        meanings = [_Meaning(each.card, each.taken or ()) for each in meanings]
    cards = _in_hand(meanings, view.hand)
    meanings = [each for each in meanings if any(map(each.card.fits, cards))]
    if arithmetic:
        _require_values(meanings, cards, view.meadow)

    fitting = [each for each in view.legal_moves() if any(way.fits(each) for way in meanings)]
    if len(fitting) > 1:
        raise AmbiguousMoveError(fitting)
    return fitting[0] if fitting else _illegal_move(meanings, cards, view.meadow)


def _card_meanings(text: str, vocabulary: Vocabulary) -> list[_Meaning]:
    ways = readings(text, vocabulary)
    meanings = [_Meaning(way[0], None) for way in ways if len(way) == 1]
    meanings += map(_Meaning._make, equations(text, vocabulary))
    if not meanings:
        raise RefusalError("unreadable-card")
    return meanings


def _with_capture(meanings: list[_Meaning], take: str, vocabulary: Vocabulary) -> list[_Meaning]:
    """Add what the `take` option says. If `card` holds a whole sum, the two must agree."""
    said = [(Pattern(None), way) for way in readings(take, vocabulary)]
    said += equations(take, vocabulary)
    if len(take) <= MAX_LENGTH and tokens.tokens(take, vocabulary) == [tokens.NOTHING]:
        said = [(Pattern(None), ())]
    combined = [
        _Meaning(card, taken)
        for meaning in meanings
        for played, taken in said
        if (card := meaning.card.combined(played))
        and (meaning.taken is None or _values(meaning.taken) == _values(taken))
    ]
    if not combined:
        raise RefusalError("unreadable-capture")
    return combined


def _values(reading: Reading) -> list[int]:
    return sorted(pattern.value or 0 for pattern in reading)


def _in_hand(meanings: Sequence[_Meaning], hand: Sequence[Card]) -> list[Card]:
    cards = [card for card in dict.fromkeys(hand) if any(each.card.fits(card) for each in meanings)]
    if not cards:
        raise RefusalError("card-not-in-hand", card=_described(meanings[0].card))
    return cards


def _require_values(
    meanings: Sequence[_Meaning], cards: Sequence[Card], meadow: Sequence[Card]
) -> None:
    """Refuse an animal that leaves a value open. Choosing the value would do the child's sum."""
    for played, taken in meanings:
        if taken and _differ([card for card in cards if played.fits(card)]):
            raise RefusalError("unreadable-card")
        if taken and isinstance(picked := pick(taken, meadow), list):
            lone = [pattern for pattern in taken if pattern.value is None]
            fitting = [card for card in meadow if any(pattern.fits(card) for pattern in lone)]
            if _differ(fitting) and missing(fitting, tuple(picked)):
                raise RefusalError("unreadable-capture")


def _differ(cards: Sequence[Card]) -> bool:
    return len({card.value for card in cards}) > 1


def _illegal_move(
    meanings: Sequence[_Meaning], cards: Sequence[Card], meadow: Sequence[Card]
) -> FarmMove:
    """The move as it was typed, so that the rules can say what is wrong with it."""
    absent = []
    for played, reading in meanings:
        taken = pick(reading or (), meadow)
        if isinstance(taken, list):
            return FarmMove(next(filter(played.fits, cards)), tuple(taken))
        absent.append(taken)
    raise RefusalError("card-not-on-meadow", card=_described(absent[0]))


def _described(pattern: Pattern) -> Card | int | str:
    """A card, or as much of one as is known: its value, or its animal's emoji."""
    animal, *others = animals = sorted(pattern.animals)
    if pattern.value is None:
        return "/".join(tokens.EMOJI[each][0] for each in animals)
    return pattern.value if others else Card(pattern.value, animal)
