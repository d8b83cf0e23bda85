"""Opponent modelling: infers from a rival's plays its hand, and whether it is greedy or careful.

A greedy player maximises `greedy_value`, and a careful one `network_value`.
"""

from functools import lru_cache
from itertools import combinations, groupby
from math import exp

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import canonical, singles
from ai.farm.compiler import compiled
from ai.farm.deals import GREEDY_BIT, Beliefs
from ai.farm.encoding import replay_round
from ai.farm.network import Network, network_for
from ai.farm.policy import greedy_value, network_value
from ai.farm.table import HANDS, IN_PLAY, TURN, Moves, Table, list_moves, move_buffer
from rules.farm import FarmView, Play
from rules.farm.state import HAND

Odds = NDArray[np.float64]
"""A row for each seat, or for each hand, in two columns."""
IF_CAREFUL, IF_GREEDY = range(2)

STYLE_PRIOR = (0.6, 0.4)
"""The prior probabilities that a rival is careful, and greedy."""
RANDOM_MOVE_RATE = 0.05
"""How often a rival of either kind makes a random move."""
TEMPERATURE = 0.1
"""The softmax temperature, in points, of a careful rival's choice."""


def infer_hands(view: FarmView, table: Table) -> Beliefs:
    """The posterior over every hand that each rival could have left, by Bayes' rule."""
    network, scratch = network_for(view.rules, view.players), move_buffer()
    unseen = singles(int(table[IN_PLAY] ^ table[HANDS + view.turn]))
    known, turns = infer_styles(view), _turns_since_deal(view)
    rivals = []
    for seat, size in enumerate(view.hand_sizes):
        inferred = size if seat != view.turn and size < HAND else 0
        hands = np.array([*map(sum, combinations(unseen, inferred))])
        odds = np.tile(known[seat], (len(hands), 1))
        for past, move in turns:
            if past[TURN] == seat != view.turn:
                _weigh(past, move, hands, odds, network, scratch)
        if seat == view.turn:
            odds[:] = 1, 0  # The mover knows itself to be careful.
        rivals.append((np.stack([hands, hands | GREEDY_BIT], axis=1).ravel(), odds.ravel()))
    return Beliefs.of(rivals)


def infer_styles(view: FarmView) -> Odds:
    """Each seat's probability of being careful or greedy, from the match's finished deals."""
    chances = np.tile(STYLE_PRIOR, (view.players, 1))
    finished = len(view.plays) - len(view.plays) % (HAND * view.players)
    for _, plays in groupby(view.plays[:finished], lambda play: play.round):
        chances *= _evidence(view.rules, view.players, tuple(plays))
        chances /= chances.sum(axis=1, keepdims=True)
    return chances


def _turns_since_deal(view: FarmView) -> list[tuple[Table, int]]:
    since_deal = HAND * view.players - sum(view.hand_sizes)
    plays = [play for play in view.plays if play.round == view.round]
    return [*replay_round(view.rules, view.players, plays)][-since_deal:] if since_deal else []


@lru_cache(maxsize=256)
def _evidence(rules: str, players: int, plays: tuple[Play, ...]) -> Odds:
    odds, network, scratch = np.ones((players, 2)), network_for(rules, players), move_buffer()
    for past, move in replay_round(rules, players, plays):
        odds[past[TURN]] *= _likelihoods(past, move, network, scratch)
    return odds


@compiled
def _weigh(
    table: Table, move: int, hands: Moves, odds: Odds, network: Network, scratch: Moves
) -> None:
    """Weigh each of `hands` by the chance of `move`, had the mover held those cards too."""
    place = HANDS + table[TURN]
    known = table[place]
    for number in range(len(hands)):
        table[place] = known | hands[number]
        careful, greedy = _likelihoods(table, move, network, scratch)
        odds[number, IF_CAREFUL] *= careful
        odds[number, IF_GREEDY] *= greedy
    table[place] = known


@compiled
def _likelihoods(table: Table, move: int, network: Network, moves: Moves) -> tuple[float, float]:
    """The chance of `move` from a careful player, and from a greedy one. 0 if it is illegal."""
    found, legal, biggest = list_moves(table, moves), False, 0
    for place in range(found):
        legal |= canonical(moves[place]) == canonical(move)
        biggest = max(biggest, greedy_value(table, moves[place]))
    if not legal or found == 1:
        return 1.0 * legal, 1.0 * legal
    chosen, softmax_sum, ties = network_value(table, move, network), 0.0, 0
    for place in range(found):
        softmax_sum += exp((network_value(table, moves[place], network) - chosen) / TEMPERATURE)
        ties += greedy_value(table, moves[place]) == biggest
    careful, greedy = 1 / softmax_sum, (greedy_value(table, move) == biggest) / ties
    random_move = RANDOM_MOVE_RATE / found
    return random_move + (1 - RANDOM_MOVE_RATE) * careful, random_move + (
        1 - RANDOM_MOVE_RATE
    ) * greedy
