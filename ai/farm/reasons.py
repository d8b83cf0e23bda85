"""Why a move is suggested. Every reason is a fact that the player could check."""

from collections import Counter
from random import Random

from ai.farm.bits import to_cards
from ai.farm.encoding import encode_move, encode_view
from ai.farm.endgame import WON, Solver, is_solvable
from ai.farm.table import IN_PLAY, PILES
from rules.farm import COW, DECK, HERDS, Cards, FarmMove, FarmView, captures
from rules.farm.cards import total, without

_HERD_SIZES = Counter(card.animal for card in DECK)


def explain(view: FarmView, move: FarmMove) -> str:
    """The most important of the reasons that hold for `move`."""
    table = encode_view(view, Random(0))  # Nothing below depends on how the unseen cards fall.
    piles = [to_cards(table[PILES + seat]) for seat in range(view.players)]
    unseen = without(to_cards(table[IN_PLAY]), view.hand)
    others = [other for other in view.legal_moves() if other != move]

    if is_solvable(view) and Solver(table).worst_case(encode_move(move, table)) >= WON:
        return "wins"
    if view.sweeps(move):
        return "sweep"
    if COW in move.won:
        return "cow"
    if not others:
        return "only-move"
    if _captures_last(view, move, unseen):
        return "last-capture"
    if _is_safe(view, move, unseen) and not all(_is_safe(view, m, unseen) for m in others):
        return "safe"
    if _takes_most(move, others):
        return "most-cards"
    if _gains_in_open_herd(move, piles, view.turn):
        return "herd"
    return "position"


def _captures_last(view: FarmView, move: FarmMove, unseen: Cards) -> bool:
    """At most one card follows it, and that cannot capture, so the leftovers are the player's."""
    if not move.taken or len(unseen) > 1 or len(view.hand) > 1:
        return False
    return not any(captures(card, without(view.meadow, move.taken), view.rules) for card in unseen)


def _takes_most(move: FarmMove, others: list[FarmMove]) -> bool:
    """No move takes more, and some take fewer."""
    sizes = [len(other.taken) for other in others]
    return min(sizes) < len(move.taken) >= max(sizes)


def _is_safe(view: FarmView, move: FarmMove, unseen: Cards) -> bool:
    """No card that the next player might hold takes the whole meadow."""
    left = total(view.meadow) + (-move.card.value if move.taken else move.card.value)
    return all(card.value != left for card in unseen)


def _gains_in_open_herd(move: FarmMove, piles: list[Cards], seat: int) -> bool:
    """It takes an animal whose herd the player may still win, and has not won yet."""
    for herd in {card.animal for card in move.won}.intersection(HERDS):
        counts = [sum(card.animal is herd for card in pile) for pile in piles]
        still_open = _HERD_SIZES[herd] - sum(counts)
        lead = counts.pop(seat) - max(counts)
        if -still_open < lead <= still_open:
            return True
    return False
