"""What each legal move is worth, from the mover's view alone."""

from random import Random

import numpy as np

from ai.farm.encoding import encode_move, encode_view
from ai.farm.endgame import Solver, is_solvable
from ai.farm.evaluation import margin
from ai.farm.levels import last_deal_chances
from ai.farm.network import network_for
from ai.farm.opponent_model import infer_hands
from ai.farm.playouts import MEASURES, Results, sample
from ai.farm.table import Table, move_buffer
from ai.thought import Budget, Worth
from rules.farm import FarmMove, FarmView

BATCH = 100
BATCHES = 10
"""A thousand deals tell two moves apart to a few hundredths of a point."""


def judge(view: FarmView, budget: Budget) -> dict[FarmMove, Worth]:
    """Exact in the last deal at two players, and otherwise the mean over the same likely deals."""
    moves, table = view.legal_moves(), encode_view(view, Random(budget.seed))
    candidates = [encode_move(move, table) for move in moves]
    if is_solvable(view) and view.players == 2:
        chances = last_deal_chances(view, Solver(table), candidates)
        leads = list(map(Solver(table, worth=margin).worst_case, candidates))
    else:
        chances, leads = _sampled(view, table, candidates, budget).mean(axis=1).tolist()
    return dict(zip(moves, map(Worth, chances, leads), strict=True))


def _sampled(view: FarmView, table: Table, candidates: list[int], budget: Budget) -> Results:
    beliefs, network = infer_hands(view, table), network_for(view.rules, view.players)
    scratch, nodes, batches = (table.copy(), move_buffer()), 0, []
    for _ in range(BATCHES):
        batches.append(results := np.empty((len(MEASURES), BATCH, len(candidates))))
        nodes += sample(table, beliefs, network, np.array(candidates), results, scratch)
        if budget.nodes is not None and nodes >= budget.nodes:
            break
    return np.concatenate(batches, axis=1)
