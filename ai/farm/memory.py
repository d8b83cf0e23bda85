"""All that a seat knows: what it sees, and the cards that it saw played."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from ai.farm import table as t
from ai.farm.bits import ALL, index_of, pick, singles
from ai.farm.compiled import compiled
from ai.farm.instinct import appeal
from ai.farm.table import Moves, Table, list_moves, room_for_moves
from rules.farm import DECK, FarmMove, FarmView
from rules.farm.state import HAND

Odds = NDArray[np.float64]
"""By seat and card: how likely the seat is to hold it, against 1 for lying in the stock."""

RULED_OUT = 1e-9
"""Not quite zero, so that a shuffle can find its way out of an impossible deal."""
OVERSIGHT = 0.1
"""How often a rival passes over a much better move."""
DISCERNMENT = 0.15
"""The difference in appeal, in points, that a rival begins to notice."""


def recall(view: FarmView, rng: Random) -> Table:
    """The table as the mover knows it, with the unseen cards dealt out at random."""
    table = np.zeros(t.SIZE, np.int64)
    table[t.SEATS], table[t.TARGET], table[t.TURN] = view.players, view.target, view.turn
    table[t.SCOPA] = view.rules == "scopa"
    table[t.SCORES : t.SCORES + view.players] = view.scores
    table[t.LUCK] = rng.getrandbits(63)

    unseen = ALL
    for play in view.plays:
        if play.round == view.round and play.move.taken:
            won = pick((play.move.card, *play.move.taken), unseen)
            table[t.PILES + play.seat] |= won
            table[t.LAST_CAPTURER] = play.seat
            unseen ^= won
    table[t.MEADOW] = meadow = pick(view.meadow, unseen)
    table[t.IN_PLAY] = unseen = unseen ^ meadow
    table[t.HANDS + view.turn] = hand = pick(view.hand, unseen)

    stock = singles(unseen ^ hand)
    rng.shuffle(stock)
    for seat, size in enumerate(view.hand_sizes):
        if seat != view.turn:
            table[t.HANDS + seat] = sum(stock.pop() for _ in range(size))
    table[t.STOCK_SIZE] = len(stock)
    table[t.STOCK : t.STOCK + len(stock)] = stock
    return table


def encode(move: FarmMove, table: Table) -> int:
    hand = int(table[t.HANDS + table[t.TURN]])
    return pick([move.card], hand) | pick(move.taken, int(table[t.MEADOW]))


def no_suspicions(view: FarmView) -> Odds:
    return np.ones((view.players, len(DECK)))


def suspicions(view: FarmView, table: Table) -> Odds:
    """Read the rivals' hands from their plays since the last deal, by taking those back."""
    odds, past, moves = no_suspicions(view), table.copy(), room_for_moves()
    unseen = int(table[t.IN_PLAY] ^ table[t.HANDS + view.turn])
    since_deal = HAND * view.players - sum(view.hand_sizes)
    for play in reversed(view.plays[len(view.plays) - since_deal :]):
        lies_in = t.PILES + play.seat if play.move.taken else t.MEADOW
        move = pick((play.move.card, *play.move.taken), int(past[lies_in]))
        card = pick([play.move.card], move)
        past[lies_in] ^= move
        past[t.MEADOW] |= move ^ card
        past[t.HANDS + play.seat] |= card
        past[t.IN_PLAY] |= card
        past[t.TURN] = play.seat
        if play.seat != view.turn:
            _weigh(past.copy(), move, unseen, odds[play.seat], moves)
    return odds


@compiled
def _weigh(table: Table, move: int, unseen: int, odds: Odds, moves: Moves) -> None:
    """Lower the odds of each card that would have forbidden `move`, or offered a better one."""
    hand = t.HANDS + table[t.TURN]
    played = table[hand] & move
    could_not_capture = move == played and not table[t.SCOPA]
    while unseen:
        card = unseen & -unseen
        unseen ^= card
        table[hand] = card
        found = list_moves(table, moves)
        captures = moves[0] != card
        table[hand] = card | played
        if captures and could_not_capture:
            odds[index_of(card)] = RULED_OUT
        elif captures or move == played or table[t.SCOPA]:
            best = -np.inf
            for place in range(found):
                best = max(best, appeal(table, moves[place]))
            preferred = 1 / (1 + np.exp((best - appeal(table, move)) / DISCERNMENT))
            odds[index_of(card)] *= OVERSIGHT + (1 - OVERSIGHT) * preferred
