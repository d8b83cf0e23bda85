"""Train farm's networks by self-play, and write `ai/farm/weights.npz`.

The method is TD(λ). After each round, the edge that a careful seat saw in each of its moves is
nudged towards what followed. Some seats play greedily, so that it learns to meet both kinds.
"""

from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ai.farm import table as t
from ai.farm.bits import ALL
from ai.farm.compiled import compiled
from ai.farm.glance import KINDS, THINGS, Glance, glance
from ai.farm.instinct import impulse
from ai.farm.memory import empty_table
from ai.farm.network import STEPS, UNIT_POINTS, UNITS, WEIGHTS, Network, edge
from ai.farm.outlook import margin
from ai.farm.table import Moves, Table
from rules.farm import DECK, FARM
from rules.farm.state import MEADOW

LAMBDA = 0.5
FIRST_RATE, LAST_RATE = 0.008, 0.00005
GREEDY_SHARE = 0.25
CURIOSITY = 0.03
"""How often a move is made at random."""
LAPS = 100

History = NDArray[np.int64]
"""The table after each card of a round was laid."""

_TURNS = len(DECK) - MEADOW


def train(rules: str, players: int, rounds: int, seed: int) -> Network:
    rng = np.random.default_rng(seed)
    network = rng.normal(0, 0.02, (THINGS, KINDS, UNITS)).astype(np.float32)
    untaught = network.copy()
    room = np.zeros((_TURNS, t.SIZE), np.int64), t.room_for_moves(), np.zeros(UNITS, np.float32)
    table = empty_table(rules, players)
    table[t.LUCK] = seed
    rates = np.linspace(FIRST_RATE, LAST_RATE, LAPS)
    for rate in tqdm(rates, f"{rules}, {players} players", disable=None):
        _practise(table, network, rounds // LAPS, rate, room)
    network[network == untaught] = 0  # Zeros for unused weights compress well.
    return network


@compiled
def _practise(
    table: Table, network: Network, rounds: int, rate: float, room: tuple[History, Moves, Network]
) -> None:
    history, moves, units = room
    for _ in range(rounds):
        _begin_round(table)
        for turn in range(_TURNS):
            if t.chance(table) < CURIOSITY:
                move = moves[int(t.chance(table) * t.list_moves(table, moves))]
            else:
                move = impulse(table, network, moves)
            t.copy(table, history[turn])
            t.lay(history[turn], move)
            t.play(table, move)
        for seat in range(table[t.SEATS]):
            if not table[t.GREEDY + seat]:
                _learn(network, history[seat :: table[t.SEATS]], margin(table, seat), rate, units)


@compiled
def _begin_round(table: Table) -> None:
    table[t.TURN] = table[t.MEADOW] = table[t.LAST_CAPTURER] = 0
    for seat in range(table[t.SEATS]):
        table[t.PILES + seat] = table[t.SCORES + seat] = 0
        table[t.GREEDY + seat] = t.chance(table) < GREEDY_SHARE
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
        seen = glance(table)
        foreseen = margin(table, table[t.TURN]) + edge(network, seen)
        _nudge(network, seen, rate * (outcome - foreseen), units)
        outcome = LAMBDA * outcome + (1 - LAMBDA) * foreseen


@compiled
def _nudge(network: Network, seen: Glance, points: float, units: Network) -> None:
    """One step of gradient descent. `units` is scratch space."""
    units[:] = 0
    for thing in range(THINGS):
        _add(network[thing, seen[thing]], units)
    for unit in range(len(units)):
        sign = 1 if unit < UNITS // 2 else -1
        units[unit] = sign * UNIT_POINTS * points * (units[unit] > 0)
    for thing in range(THINGS):
        _add(units, network[thing, seen[thing]])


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
            stored[f"{rules}-{players}"] = np.round(network * STEPS).astype(np.int16)
    np.savez_compressed(WEIGHTS, **stored)


if __name__ == "__main__":
    main()
