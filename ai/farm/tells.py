"""Opponent modelling: infers from a rival's plays its hand, and whether it is greedy or careful.

A greedy player maximises `haul`, and a careful one `appeal`.
"""

from functools import lru_cache
from itertools import combinations, groupby
from math import exp

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import plain, singles
from ai.farm.compiled import compiled
from ai.farm.deals import GREED, Suspicions
from ai.farm.instinct import appeal, haul
from ai.farm.memory import relive
from ai.farm.network import Network, network_for
from ai.farm.table import HANDS, IN_PLAY, TURN, Moves, Table, list_moves, room_for_moves
from rules.farm import FarmView, Play
from rules.farm.state import HAND

Odds = NDArray[np.float64]
"""A row for each seat, or for each hand, in two columns."""
IF_CAREFUL, IF_GREEDY = range(2)

FIRST_IMPRESSION = (0.6, 0.4)
"""The prior probabilities that a rival is careful, and greedy."""
OVERSIGHT = 0.05
"""How often a rival of either kind makes a random move."""
DISCERNMENT = 0.1
"""The softmax temperature, in points, of a careful rival's choice."""


def suspect(view: FarmView, table: Table) -> Suspicions:
    """The posterior over every hand that each rival could have left, by Bayes' rule."""
    network, room = network_for(view.rules, view.players), room_for_moves()
    unseen = singles(int(table[IN_PLAY] ^ table[HANDS + view.turn]))
    known, turns = tempers(view), _turns_since_deal(view)
    rivals = []
    for seat, size in enumerate(view.hand_sizes):
        told = size if seat != view.turn and size < HAND else 0
        hands = np.array([*map(sum, combinations(unseen, told))])
        odds = np.tile(known[seat], (len(hands), 1))
        for past, move in turns:
            if past[TURN] == seat != view.turn:
                _weigh(past, move, hands, odds, network, room)
        if seat == view.turn:
            odds[:] = 1, 0  # The mover knows itself to be careful.
        rivals.append((np.stack([hands, hands | GREED], axis=1).ravel(), odds.ravel()))
    return Suspicions.of(rivals)


def tempers(view: FarmView) -> Odds:
    """Each seat's probability of being careful or greedy, from the match's finished deals."""
    chances = np.tile(FIRST_IMPRESSION, (view.players, 1))
    finished = len(view.plays) - len(view.plays) % (HAND * view.players)
    for _, plays in groupby(view.plays[:finished], lambda play: play.round):
        chances *= _evidence(view.rules, view.players, tuple(plays))
        chances /= chances.sum(axis=1, keepdims=True)
    return chances


def _turns_since_deal(view: FarmView) -> list[tuple[Table, int]]:
    since_deal = HAND * view.players - sum(view.hand_sizes)
    plays = [play for play in view.plays if play.round == view.round]
    return [*relive(view.rules, view.players, plays)][-since_deal:] if since_deal else []


@lru_cache(maxsize=256)
def _evidence(rules: str, players: int, plays: tuple[Play, ...]) -> Odds:
    odds, network, room = np.ones((players, 2)), network_for(rules, players), room_for_moves()
    for past, move in relive(rules, players, plays):
        odds[past[TURN]] *= _likelihoods(past, move, network, room)
    return odds


@compiled
def _weigh(
    table: Table, move: int, hands: Moves, odds: Odds, network: Network, room: Moves
) -> None:
    """Weigh each of `hands` by the chance of `move`, had the mover held those cards too."""
    place = HANDS + table[TURN]
    known = table[place]
    for number in range(len(hands)):
        table[place] = known | hands[number]
        careful, greedy = _likelihoods(table, move, network, room)
        odds[number, IF_CAREFUL] *= careful
        odds[number, IF_GREEDY] *= greedy
    table[place] = known


@compiled
def _likelihoods(table: Table, move: int, network: Network, moves: Moves) -> tuple[float, float]:
    """The chance of `move` from a careful player, and from a greedy one. 0 if it is illegal."""
    found, legal, biggest = list_moves(table, moves), False, 0
    for place in range(found):
        legal |= plain(moves[place]) == plain(move)
        biggest = max(biggest, haul(table, moves[place]))
    if not legal or found == 1:
        return 1.0 * legal, 1.0 * legal
    chosen, softmax_sum, ties = appeal(table, move, network), 0.0, 0
    for place in range(found):
        softmax_sum += exp((appeal(table, moves[place], network) - chosen) / DISCERNMENT)
        ties += haul(table, moves[place]) == biggest
    careful, greedy = 1 / softmax_sum, (haul(table, move) == biggest) / ties
    random_move = OVERSIGHT / found
    return random_move + (1 - OVERSIGHT) * careful, random_move + (1 - OVERSIGHT) * greedy
