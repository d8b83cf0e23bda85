"""The four farmers."""

from random import Random
from time import perf_counter

from ai.farm.endgame import WON, Solver, is_solvable
from ai.farm.memory import encode, no_suspicions, recall, suspicions
from ai.farm.search import MOST_DEALS, race
from ai.thought import Budget
from rules.farm import COW, FarmMove, FarmView
from rules.level import Level

EASY_ATTENTION = 0.4
"""How often `easy` looks for the biggest haul instead of making the first move that it sees."""
HARD_DEALS = 12


def choose(view: FarmView, level: Level, budget: Budget) -> tuple[FarmMove, int]:
    """A move, and the positions searched for it."""
    began, rng = perf_counter(), Random(budget.seed)
    moves = view.legal_moves()
    rng.shuffle(moves)  # Of equal moves the first is made, so games vary.
    if len(moves) == 1:
        return moves[0], 0
    if level is Level.EASY:
        attentive = rng.random() < EASY_ATTENTION
        return (_biggest_haul(view, moves), len(moves)) if attentive else (moves[0], 1)

    table = recall(view, rng)
    candidates = [encode(move, table) for move in moves]
    solved = 0
    if is_solvable(view):
        solver = Solver(table)
        secured = [solver.worst_case(move) for move in candidates]
        solved = solver.nodes
        if max(secured) >= WON or (level is Level.EXPERT and view.players == 2):
            return moves[secured.index(max(secured))], solved
    if level is Level.MEDIUM:
        return _biggest_haul(view, moves), solved + len(moves)
    if level is Level.HARD:
        odds, deals = no_suspicions(view), HARD_DEALS
    else:
        odds, deals = suspicions(view, table), MOST_DEALS
    best, nodes = race(table, odds, candidates, budget, deals, began)
    return moves[best], solved + nodes


def _biggest_haul(view: FarmView, moves: list[FarmMove]) -> FarmMove:
    def haul(move: FarmMove) -> tuple[int, int]:
        cow = (1 if move.taken else -1) if COW in (move.card, *move.taken) else 0
        return view.sweeps(move) + cow, len(move.taken)

    return max(moves, key=haul)
