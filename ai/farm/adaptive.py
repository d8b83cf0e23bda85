"""A player of any strength from 0 to 1, who errs as a person does.

The weakest overlook long sums and count only the cards that they take. With strength they notice
every capture, then weigh what a move leaves behind, and then search more and more of their moves.
"""

from random import Random
from typing import NamedTuple

from ai.farm.encoding import encode_move, encode_view
from ai.farm.endgame import WON, Solver, is_solvable
from ai.farm.levels import choose
from ai.farm.network import network_for
from ai.farm.policy import BONUS_CARDS, greedy_value, network_value
from ai.strength import EASY_STRENGTH, interpolate
from ai.thought import Budget, Thought
from rules.farm import FarmMove, FarmView
from rules.level import Level


class _Skill(NamedTuple):
    attention: float
    """The chance to get through each addition that a capture needs, and so to notice it."""
    foresight: float
    """The weight of the network's value of a move. The rest goes to what it captures now."""
    noise: float
    """The standard deviation, in points, of the error in a move's value."""
    endgame: float
    """The chance to look for a forced win in the last deal."""
    search: float
    """The chance to search a move as `expert` does."""


_SKILLS = {
    0.0: _Skill(0.45, 0.0, 0.6, 0.0, 0.0),
    EASY_STRENGTH: _Skill(0.88, 0.04, 0.43, 0.4, 0.0),
    0.35: _Skill(1.0, 0.1, 0.4, 1.0, 0.0),
    0.75: _Skill(1.0, 1.0, 0.25, 1.0, 0.0),
    1.0: _Skill(1.0, 1.0, 0.1, 1.0, 1.0),
}


def think_at(view: FarmView, strength: float, budget: Budget) -> Thought:
    skill = _Skill(*interpolate(_SKILLS, strength))
    # The turn is part of the seed, or one seed would make the same mistake at every turn.
    rng = Random(None if budget.seed is None else f"{budget.seed} {len(view.plays)}")
    if rng.random() < skill.search:
        return Thought(*choose(view, Level.EXPERT, budget))
    moves = _noticed(view.legal_moves(), skill.attention, rng)
    if len(moves) == 1:
        return Thought(moves[0], nodes=0)

    table, network = encode_view(view, rng), network_for(view.rules, view.players)
    codes = {move: encode_move(move, table) for move in moves}
    nodes = len(moves)
    if is_solvable(view) and rng.random() < skill.endgame:
        solver = Solver(table)
        winner = next((move for move in moves if solver.worst_case(codes[move]) >= WON), None)
        nodes += solver.nodes
        if winner:
            return Thought(winner, nodes)

    def value(move: FarmMove) -> float:
        now, later = (
            greedy_value(table, codes[move]) / BONUS_CARDS,
            network_value(table, codes[move], network),
        )
        return rng.gauss(now + (later - now) * skill.foresight, skill.noise)

    return Thought(max(moves, key=value), nodes)


def _noticed(moves: list[FarmMove], attention: float, rng: Random) -> list[FarmMove]:
    """The simplest moves are always seen, and each further card to add may hide a capture."""
    simplest = max(1, min(len(move.taken) for move in moves))
    return [
        move for move in moves if rng.random() < attention ** max(0, len(move.taken) - simplest)
    ]
