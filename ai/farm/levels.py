"""The four fixed levels."""

from random import Random
from time import perf_counter

from ai.farm.encoding import encode_move, encode_view
from ai.farm.endgame import WON, Solver, is_solvable
from ai.farm.network import network_for
from ai.farm.opponent_model import IF_GREEDY, infer_hands, infer_styles
from ai.farm.policy import greedy_value, network_value
from ai.farm.search import best_move
from ai.strength import fixed_level
from ai.thought import Budget
from rules.farm import FarmMove, FarmView
from rules.level import Level

EASY_GREEDY_SHARE = 0.4
"""How often `easy` makes the biggest capture instead of a random move."""
HARD_ERROR = 0.25
"""By how many points `hard` typically misjudges a move."""
MIN_GREEDY_CHANCE = 0.05
"""The least probability that `expert` gives to a greedy reply, so that it sets traps."""


def choose(view: FarmView, level: Level, budget: Budget) -> tuple[FarmMove, int]:
    """A move, and the positions searched for it."""
    began, rng, level = perf_counter(), Random(budget.seed), fixed_level(level)
    moves = view.legal_moves()
    rng.shuffle(moves)  # Of equal moves the first is made, so games vary.
    if len(moves) == 1 or (level is Level.EASY and rng.random() > EASY_GREEDY_SHARE):
        return moves[0], 0

    table, network = encode_view(view, rng), network_for(view.rules, view.players)
    candidates = [encode_move(move, table) for move in moves]
    solved = 0
    if level is not Level.EASY and is_solvable(view):
        solver = Solver(table)
        if level is Level.EXPERT and view.players == 2:
            return _best(moves, last_deal_chances(view, solver, candidates)), solver.nodes
        secured = [solver.worst_case(move) for move in candidates]
        if max(secured) >= WON:
            return _best(moves, secured), solver.nodes
        solved = solver.nodes

    if level is Level.EXPERT:
        best, nodes = best_move(table, infer_hands(view, table), network, candidates, budget, began)
        return moves[best], solved + nodes
    if level is Level.HARD:
        values = [rng.gauss(network_value(table, move, network), HARD_ERROR) for move in candidates]
    else:
        values = [greedy_value(table, move) for move in candidates]
    return _best(moves, values), solved + len(moves)


def last_deal_chances(view: FarmView, solver: Solver, candidates: list[int]) -> list[float]:
    """At two players. Unless a move is sure to win, the expert allows for a greedy rival."""
    secured = [solver.worst_case(move) for move in candidates]
    if max(secured) >= WON:
        return secured
    greed = max(MIN_GREEDY_CHANCE, float(infer_styles(view)[1 - view.turn, IF_GREEDY]))
    return [
        greed * solver.against_greed(move) + (1 - greed) * sure
        for move, sure in zip(candidates, secured, strict=True)
    ]


def _best(moves: list[FarmMove], values: list[float]) -> FarmMove:
    return moves[values.index(max(values))]
