"""Builds the search's `Table` from a seat's view and the cards played so far."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from ai.farm import table as t
from ai.farm.bits import ALL, pick, singles
from ai.farm.table import Table
from rules.farm import FarmMove, FarmView, Play
from rules.farm.state import HAND


def empty_table(rules: str, players: int) -> Table:
    table = np.zeros(t.SIZE, np.int64)
    table[t.SEATS], table[t.SCOPA] = players, rules == "scopa"
    return table


def encode_view(view: FarmView, rng: Random) -> Table:
    """The table as the mover knows it, with the unseen cards dealt out at random."""
    table = empty_table(view.rules, view.players)
    table[t.TARGET], table[t.TURN], table[t.RNG_STATE] = view.target, view.turn, rng.getrandbits(63)
    table[t.SCORES : t.SCORES + view.players] = view.scores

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


def replay_round(rules: str, players: int, plays: Sequence[Play]) -> Iterator[tuple[Table, int]]:
    """The table before each play of a round, and the move made there.

    A hand holds the cards that it went on to play, which is all of it once its deal is over.
    """
    table, deal = empty_table(rules, players), HAND * players
    table[t.MEADOW] = pick(plays[0].meadow, ALL)
    table[t.IN_PLAY] = stock = ALL ^ int(table[t.MEADOW])
    for start in range(0, len(plays), deal):
        for play in plays[start : start + deal]:
            card = pick([play.move.card], stock)
            table[t.HANDS + play.seat] |= card
            stock ^= card
        for play in plays[start : start + deal]:
            table[t.TURN] = play.seat
            move = encode_move(play.move, table)
            yield table.copy(), move
            t.make_move(table, move)


def encode_move(move: FarmMove, table: Table) -> int:
    hand = int(table[t.HANDS + table[t.TURN]])
    return pick([move.card], hand) | pick(move.taken, int(table[t.MEADOW]))
