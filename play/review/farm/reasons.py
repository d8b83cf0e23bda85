"""Why one play is better than another: a fact that the rules confirm from the mover's view."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from rules.farm import COW, DECK, HERDS, Animal, Cards, FarmMove, FarmView, captures
from rules.farm.cards import without
from rules.farm.moves import legal_moves
from rules.farm.state import HAND
from rules.farm.view import is_sweep

_HERD_SIZES = Counter(card.animal for card in DECK)


class Reason(StrEnum):
    """From the weightiest."""

    SWEEP = "sweep"
    COW = "cow"
    OPEN_SWEEP = "open-sweep"
    """After the worse play, more of the cards that the next farmer may hold sweep the meadow."""
    OPEN_COW = "open-cow"
    LAST_CAPTURE = "last-capture"
    """Only the better play makes sure of it. For the last deal at two players."""
    CARDS = "cards"
    HERD = "herd"
    """The better play wins more of a herd whose point is still open."""
    SET_UP = "set-up"
    """After the better play, the rest of the hand has a larger capture on the meadow."""


class Why(NamedTuple):
    reason: Reason
    reply: FarmMove | None = None
    """What the worse play allowed the next farmer, with a card that they may or may not hold."""
    unseen: int = 0
    """How many cards could make that reply."""
    herd: Animal | None = None
    follow_up: FarmMove | None = None
    """The capture that the better play sets up."""


def compare(view: FarmView, better: FarmMove, worse: FarmMove) -> Why | None:
    return next(_reasons(view, better, worse), None)


def _reasons(view: FarmView, better: FarmMove, worse: FarmMove) -> Iterator[Why]:
    if view.sweeps(better) and not view.sweeps(worse):
        yield Why(Reason.SWEEP)
    if COW in better.won and COW not in worse.won:
        yield Why(Reason.COW)
    sweeps = _open_sweeps(view, worse)
    if len(sweeps) > len(_open_sweeps(view, better)):
        yield Why(Reason.OPEN_SWEEP, sweeps[0], unseen=len(sweeps))
    if (cows := _open_cows(view, worse)) and not _open_cows(view, better):
        yield Why(Reason.OPEN_COW, cows[0])
    if _secures_last_capture(view, better) and not _secures_last_capture(view, worse):
        yield Why(Reason.LAST_CAPTURE)
    if len(better.won) > len(worse.won) and _is_open(view, None):
        yield Why(Reason.CARDS)
    for herd in HERDS:
        if _count(better.won, herd) > _count(worse.won, herd) and _is_open(view, herd):
            yield Why(Reason.HERD, herd=herd)
    if len(view.hand) > 1:
        follow_up = _follow_up(view, better)
        if len(follow_up.taken) > len(_follow_up(view, worse).taken):
            yield Why(Reason.SET_UP, follow_up=follow_up)


def _follow_up(view: FarmView, move: FarmMove) -> FarmMove:
    """The largest capture of the rest of the hand, should the meadow stay as it is."""
    moves = legal_moves(without(view.hand, [move.card]), move.meadow_after(view.meadow), view.rules)
    return max(moves, key=lambda each: len(each.taken))


def _secures_last_capture(view: FarmView, move: FarmMove) -> bool:
    """It can be told in the last deal at two players, where the unseen cards are the rival's."""
    if view.deck_size or view.players > 2:
        return False

    def secures(move: FarmMove, seat: int, hands: list[Cards], meadow: Cards, taker: int) -> bool:
        """`hands` begins with that of `seat`, which moves. `taker` has captured last so far."""
        taker, meadow = seat if move.taken else taker, move.meadow_after(meadow)
        hands = [hands[1], without(hands[0], [move.card])]
        if not (replies := legal_moves(hands[0], meadow, view.rules)):
            return taker == view.turn
        lines = (secures(reply, 1 - seat, hands, meadow, taker) for reply in replies)
        return all(lines) if seat == view.turn else any(lines)

    taker = next(play.seat for play in reversed(view.plays) if play.move.taken)
    return secures(move, view.turn, [view.hand, _unseen(view)], view.meadow, taker)


def _open_sweeps(view: FarmView, move: FarmMove) -> list[FarmMove]:
    meadow, last_card = move.meadow_after(view.meadow), view.cards_left == 2
    replies = _replies(view, move)
    return [each for each in replies if is_sweep(each, meadow, view.rules, last_card=last_card)]


def _open_cows(view: FarmView, move: FarmMove) -> list[FarmMove]:
    return [reply for reply in _replies(view, move) if COW in reply.taken]


def _replies(view: FarmView, move: FarmMove) -> list[FarmMove]:
    """The captures of each card that the next farmer may hold."""
    meadow = move.meadow_after(view.meadow)
    cards = _possible_cards(view, (view.turn + 1) % view.players)
    return [FarmMove(card, taken) for card in cards for taken in captures(card, meadow, view.rules)]


def _possible_cards(view: FarmView, seat: int) -> Cards:
    """The unseen cards. By the box rules, whoever left a card held none that could capture."""
    unseen = _unseen(view)
    if view.rules != "box" or not view.hand_sizes[seat]:
        return unseen
    this_deal = view.plays[len(view.plays) + sum(view.hand_sizes) - HAND * view.players :]
    passed = [play.meadow for play in this_deal if play.seat == seat and not play.move.taken]
    return tuple(card for card in unseen if not any(captures(card, m, view.rules) for m in passed))


def _unseen(view: FarmView) -> Cards:
    won = [card for pile in _piles(view) for card in pile]
    return without(DECK, [*won, *view.meadow, *view.hand])


def _is_open(view: FarmView, herd: Animal | None) -> bool:
    """Whether the mover can still gain or lose by more of a herd or, with `None`, of all cards."""
    counts = [_count(pile, herd) if herd else len(pile) for pile in _piles(view)]
    unclaimed = (_HERD_SIZES[herd] if herd else len(DECK)) - sum(counts)
    own = counts.pop(view.turn)
    return abs(own - max(counts)) <= unclaimed


def _piles(view: FarmView) -> list[Cards]:
    plays = [play for play in view.plays if play.round == view.round]
    return [
        tuple(card for play in plays if play.seat == seat for card in play.move.won)
        for seat in range(view.players)
    ]


def _count(cards: Cards, herd: Animal) -> int:
    return sum(card.animal is herd for card in cards)
