"""Train farm's networks by self-play, and write `ai/farm/weights.npz`.

The method is TD(λ). After each round, the gain predicted for each move of a careful seat is
moved towards what followed. Some seats play greedily, so that it learns to meet both kinds.
"""

from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ai.farm import table as t
from ai.farm.bits import ALL
from ai.farm.compiler import compiled
from ai.farm.encoding import empty_table
from ai.farm.evaluation import margin
from ai.farm.features import FEATURE_COUNT, FEATURE_VALUES, Features, extract_features
from ai.farm.network import UNIT_POINTS, UNITS, WEIGHT_SCALE, WEIGHTS, Network, predict_gain
from ai.farm.policy import playout_move
from ai.farm.table import Moves, Table
from rules.farm import DECK, FARM
from rules.farm.state import MEADOW

LAMBDA = 0.5
FIRST_RATE, LAST_RATE = 0.008, 0.00005
GREEDY_SHARE = 0.25
EXPLORATION = 0.03
"""How often a move is made at random."""
EPOCHS = 100

History = NDArray[np.int64]
"""The table after each card of a round was laid."""

_TURNS = len(DECK) - MEADOW


def train(rules: str, players: int, rounds: int, seed: int) -> Network:
    rng = np.random.default_rng(seed)
    network = rng.normal(0, 0.02, (FEATURE_COUNT, FEATURE_VALUES, UNITS)).astype(np.float32)
    initial = network.copy()
    scratch = np.zeros((_TURNS, t.SIZE), np.int64), t.move_buffer(), np.zeros(UNITS, np.float32)
    table = empty_table(rules, players)
    table[t.RNG_STATE] = seed
    rates = np.linspace(FIRST_RATE, LAST_RATE, EPOCHS)
    for rate in tqdm(rates, f"{rules}, {players} players", disable=None):
        _self_play(table, network, rounds // EPOCHS, rate, scratch)
    network[network == initial] = 0  # Zeros for unused weights compress well.
    return network


@compiled
def _self_play(
    table: Table,
    network: Network,
    rounds: int,
    rate: float,
    scratch: tuple[History, Moves, Network],
) -> None:
    history, moves, units = scratch
    for _ in range(rounds):
        _begin_round(table)
        for turn in range(_TURNS):
            if t.next_random(table) < EXPLORATION:
                move = moves[int(t.next_random(table) * t.list_moves(table, moves))]
            else:
                move = playout_move(table, network, moves)
            t.copy(table, history[turn])
            t.make_move(history[turn], move)
            t.play(table, move)
        for seat in range(table[t.SEATS]):
            if not table[t.GREEDY + seat]:
                _learn(network, history[seat :: table[t.SEATS]], margin(table, seat), rate, units)


@compiled
def _begin_round(table: Table) -> None:
    table[t.TURN] = table[t.MEADOW] = table[t.LAST_CAPTURER] = 0
    for seat in range(table[t.SEATS]):
        table[t.PILES + seat] = table[t.SCORES + seat] = 0
        table[t.GREEDY + seat] = t.next_random(table) < GREEDY_SHARE
    t.shuffle_stock(table, ALL)
    t.deal_hands(table)
    for _ in range(MEADOW):
        table[t.MEADOW] |= t.draw(table)
    table[t.IN_PLAY] = ALL ^ table[t.MEADOW]


@compiled
def _learn(network: Network, history: History, outcome: float, rate: float, units: Network) -> None:
    """TD(λ) updates backwards through one seat's turns, from its final margin."""
    for turn in range(len(history) - 1, -1, -1):
        table = history[turn]
        features = extract_features(table)
        predicted = margin(table, table[t.TURN]) + predict_gain(network, features)
        _gradient_step(network, features, rate * (outcome - predicted), units)
        outcome = LAMBDA * outcome + (1 - LAMBDA) * predicted


@compiled
def _gradient_step(network: Network, features: Features, points: float, units: Network) -> None:
    """One step of gradient descent. `units` is scratch space."""
    units[:] = 0
    for feature in range(FEATURE_COUNT):
        _add(network[feature, features[feature]], units)
    for unit in range(len(units)):
        sign = 1 if unit < UNITS // 2 else -1
        units[unit] = sign * UNIT_POINTS * points * (units[unit] > 0)
    for feature in range(FEATURE_COUNT):
        _add(units, network[feature, features[feature]])


@compiled
def _add(row: Network, to: Network) -> None:
    for unit in range(len(to)):
        to[unit] += row[unit]


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("--rules", choices=FARM.rule_sets, nargs="+", default=FARM.rule_sets)
    parser.add_argument(
        "--players", type=int, choices=FARM.players, nargs="+", default=FARM.players
    )
    parser.add_argument("--rounds", type=int, default=2_000_000, help="for each network")
    parser.add_argument("--seed", type=int, default=1, help="decides the decks and the play")
    options = parser.parse_args()
    stored = dict(np.load(WEIGHTS)) if WEIGHTS.exists() else {}
    for rules in options.rules:
        for players in options.players:
            network = train(rules, players, options.rounds, options.seed)
            stored[f"{rules}-{players}"] = np.round(network * WEIGHT_SCALE).astype(np.int16)
    np.savez_compressed(WEIGHTS, **stored)


if __name__ == "__main__":
    main()
