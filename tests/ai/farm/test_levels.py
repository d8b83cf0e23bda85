"""The four farmers."""

from dataclasses import replace
from itertools import islice
from operator import add
from random import Random

import pytest

from ai.farm import think
from ai.farm.encoding import encode_move, encode_view
from ai.farm.endgame import WON, Solver
from ai.strength import LEVELS
from ai.thought import Budget
from bench.farm.__main__ import contestant
from bench.farm.match import results
from rules.farm import CATEGORIES, ScoreSheet
from rules.game import Setup
from rules.level import Level
from tests.ai.farm.positions import (
    TABLES,
    choices,
    last_choices,
    match,
    wins,
    with_hidden_cards_shuffled,
)


def thought(state, level, seed=0, nodes=300):
    return think(state.view(state.turn), level, Budget(nodes=nodes, seed=seed))


def close_finishes(rules, players, cards):
    """Ends of matches in which some moves force a win and some do not."""
    for state in last_choices(rules, players, cards):
        for head_start in range(5):
            close = after_a_round_that_gave(head_start, state)
            winning = [move for move in close.legal_moves() if wins_after(close, move)]
            if 0 < len(winning) < len(close.legal_moves()):
                yield close, winning


def after_a_round_that_gave(points, state):
    """With `points` more for the mover, and a target that any leader has reached."""
    seats = range(len(state.scores))
    extra = tuple(points * (seat == state.turn) for seat in seats)
    nothing = (0,) * len(seats)
    sheet = ScoreSheet(0, dict.fromkeys(CATEGORIES, nothing), nothing, extra, (), 0)
    scores = tuple(map(add, state.scores, extra))
    return replace(state, setup=replace(state.setup, target=1), scores=scores, sheets=(sheet,))


def wins_after(state, move):
    after = state.apply(move)
    return (after.outcome or after.round == state.round) and wins(after, state.turn)


@pytest.mark.parametrize(("rules", "players"), TABLES)
@pytest.mark.parametrize("level", LEVELS)
def test_the_move_is_legal_and_the_same_wherever_the_hidden_cards_lie(level, rules, players):
    rng = Random(0)
    for state in choices(rules, players)[::3]:
        first = thought(state, level)
        assert first.move in state.legal_moves()
        assert thought(with_hidden_cards_shuffled(state, rng), level) == first


@pytest.mark.parametrize("level", LEVELS)
def test_a_forced_move_takes_no_thought(level):
    forced = [state for state in match("box", 2, 0)[:-1] if len(state.legal_moves()) == 1]
    assert {thought(state, level).nodes for state in forced} == {0}


@pytest.mark.parametrize("level", LEVELS)
def test_games_vary_on_the_same_deal(level):
    assert any(len({thought(s, level, seed).move for seed in range(4)}) > 1 for s in choices())


def test_a_budget_of_nodes_is_used_and_kept():
    spent = [thought(state, Level.EXPERT, nodes=2000).nodes for state in choices() if state.deck]
    assert 1900 < max(spent) <= 2000


def test_a_budget_that_is_already_gone_still_gives_a_searched_move():
    state = choices()[0]
    hurried = think(state.view(state.turn), Level.EXPERT, Budget(ms=1e-6))
    assert hurried.move in state.legal_moves()
    assert hurried.nodes > 100


@pytest.mark.parametrize(
    ("rules", "players", "cards"), [("box", 2, 6), ("scopa", 2, 4), ("box", 3, 2), ("box", 4, 2)]
)
def test_from_medium_up_a_sure_win_is_never_missed(rules, players, cards):
    finishes = list(islice(close_finishes(rules, players, cards), 2 if players > 2 else 12))
    assert finishes
    for state, winning in finishes:
        table = encode_view(state.view(state.turn), Random(0))
        secured = {m: Solver(table).worst_case(encode_move(m, table)) for m in state.legal_moves()}
        assert [move for move, value in secured.items() if value >= WON] == winning
        for level in (Level.MEDIUM, Level.HARD, Level.EXPERT):
            assert thought(state, level).move in winning


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_every_network_has_learned_to_outplay_greed(rules, players):
    setup = Setup(rules, players)
    hero, rival = (contestant(name, Budget(), setup) for name in ("hard", "greedy"))
    assert sum(islice(results(hero, rival, setup, seed=0), 24)) > 24 / players
