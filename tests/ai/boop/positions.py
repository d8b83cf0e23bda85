"""Positions for the tests of the boop players."""

from functools import cache

from rules.boop import BoopState, parse_move
from rules.game import Setup
from tests.games import random_game


def drawn(picture, *moves, rules="standard"):
    """The game at a position drawn as six rows, the side to move and the cats, after `moves`."""
    *rows, side, orange_cats, grey_cats = picture.split()
    position = f"{'/'.join(rows)} {side} {orange_cats} {grey_cats}"
    state = BoopState.start(Setup(rules, position=position))
    for move in moves:
        state = state.apply(parse_move(move))
    return state


@cache
def random_states(rules, games):
    """Every unfinished state of some seeded random games."""
    played = (random_game("boop", seed, rules=rules)[2] for seed in range(games))
    return [state for states in played for state in states[:-1]]


def wins(state, move):
    outcome = state.apply(move).outcome
    return outcome is not None and outcome.winners == (state.turn,)


def has_win_in_one(state):
    return any(wins(state, move) for move in state.legal_moves())
