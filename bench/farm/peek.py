"""What no computer player may do."""

from random import Random

from ai.farm.bits import pick
from ai.farm.encoding import encode_view
from ai.farm.table import HANDS, IN_PLAY, STOCK, Table
from rules.farm import FarmState


def true_table(state: FarmState) -> Table:
    """The table with the hidden cards where they really are."""
    table = encode_view(state.view(state.turn), Random(0))
    hidden = int(table[IN_PLAY] ^ table[HANDS + state.turn])
    hands = {HANDS + seat: hand for seat, hand in enumerate(state.hands) if seat != state.turn}
    stock = {STOCK + depth: (card,) for depth, card in enumerate(reversed(state.deck))}
    for place, cards in (hands | stock).items():
        table[place] = picked = pick(cards, hidden)
        hidden ^= picked
    return table
