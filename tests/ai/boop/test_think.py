"""What each level does with its move."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from ai.boop import think
from ai.strength import LEVELS
from ai.thought import Budget, Thought
from rules.boop import RULE_SETS, BoopState, Graduate, Termination, parse_move
from rules.boop.state import PLACEMENTS_TO_DRAW
from rules.game import Setup
from rules.level import Level
from tests.ai.boop.positions import drawn, has_win_in_one, random_states, wins

BUDGET = Budget(nodes=2_000, seed=1)
START = BoopState.start(Setup("standard"))
ATTENTIVE = [Level.MEDIUM, Level.HARD, Level.EXPERT]


def play_out(rules, players, seed):
    """The last state of a game between two levels; `None` plays at random."""
    state, rng = BoopState.start(Setup(rules)), Random(seed)
    while not state.outcome:
        if level := players[state.turn]:
            state = state.apply(think(state, level, Budget(nodes=1_000, seed=seed)).move)
        else:
            state = state.apply(rng.choice(state.legal_moves()))
    return state


@pytest.fixture(scope="module", params=RULE_SETS)
def endgames(request):
    """Random states, with and without a win in one."""
    states = random_states(request.param, 3)[-120:]
    winnable = [state for state in states if has_win_in_one(state)]
    return winnable, [state for state in states if state not in winnable]


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_in_one_is_taken_on_the_smallest_budget(endgames, level):
    winnable, _ = endgames
    assert winnable
    for state in winnable:
        assert wins(state, think(state, level, Budget(nodes=1, seed=1)).move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("budget", [Budget(nodes=0), Budget(ms=0), Budget(nodes=50)], ids=str)
def test_a_move_is_legal_however_little_time_there_is(endgames, level, budget):
    for state in endgames[1][::10]:
        assert think(state, level, budget).move in state.legal_moves()


THREATENED = """
    ......
    ......
    ..GG..
    ......
    ......
    o.....  o 1 3
"""


@pytest.mark.parametrize("level", ATTENTIVE)
def test_a_threat_to_win_is_met(level):
    state = drawn(THREATENED)
    for seed in range(5):
        assert not has_win_in_one(state.apply(think(state, level, replace(BUDGET, seed=seed)).move))


def test_easy_meets_some_threats_and_overlooks_others():
    state = drawn(THREATENED)
    moves = {think(state, Level.EASY, replace(BUDGET, seed=seed)).move for seed in range(30)}
    assert {has_win_in_one(state.apply(move)) for move in moves} == {True, False}


@pytest.mark.parametrize("level", ATTENTIVE)
def test_the_only_defence_takes_no_thought(level):
    state = drawn("""
        ......
        ......
        ......
        ......
        ......
        GG....  o 0 3
    """)
    assert think(state, level, BUDGET) == Thought(parse_move("K@c1"), nodes=0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_group_is_chosen(level):
    state = drawn("""
        ......
        ......
        .oooo.
        ......
        ......
        ......  o! 0 0
    """)
    move = think(state, level, BUDGET).move
    assert isinstance(move, Graduate)
    assert move in state.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_nodes_and_a_seed_give_one_answer_whatever_the_clock(level):
    budget, ticks = Budget(nodes=40_000, seed=7), count()
    thought = think(START, level, budget)
    assert thought == think(START, level, budget, clock=lambda: next(ticks))
    assert 0 < thought.nodes <= 40_000


@pytest.mark.parametrize("level", LEVELS)
def test_games_vary(level):
    assert len({think(START, level, replace(BUDGET, seed=seed)).move for seed in range(12)}) > 2


def test_the_search_stops_by_the_clock_it_is_given():
    def nodes_within(ms):
        ticks = count()
        return think(START, Level.EXPERT, Budget(ms=ms, seed=1), lambda: next(ticks) / 1000).nodes

    assert 0 < nodes_within(1) < nodes_within(12) < nodes_within(24)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("stronger", "weaker"), [(Level.MEDIUM, None), (Level.EXPERT, Level.EASY)])
def test_a_far_stronger_player_wins(rules, seat, stronger, weaker):
    players = {seat: stronger, 1 - seat: weaker}
    assert play_out(rules, players, seed=seat).outcome.winners == (seat,)


def with_a_draw_on_offer(state, move):
    """The same position, in a game in which what `move` leads to has stood twice."""
    repeated = state.apply(move).position
    return replace(state, seen=(str(repeated), str(repeated), *state.seen))


def test_the_side_that_is_far_behind_takes_a_draw_by_repetition():
    state = drawn("""
        ......
        ......
        ...G..
        .G....
        ......
        ......  o 0 8
    """)
    state = with_a_draw_on_offer(state, parse_move("K@f1"))
    after = state.apply(think(state, Level.EXPERT, BUDGET).move)
    assert after.termination == Termination.REPETITION


def test_the_side_that_is_ahead_gives_up_its_best_move_to_avoid_a_draw():
    state = drawn("""
        ......
        ......
        ......
        ..O...
        ......
        ......  o 6 0
    """)
    best = think(state, Level.EXPERT, BUDGET).move
    assert think(with_a_draw_on_offer(state, best), Level.EXPERT, BUDGET).move != best


def test_the_last_placement_of_a_long_game_is_made():
    state = replace(drawn(THREATENED), placements=PLACEMENTS_TO_DRAW - 1)
    after = state.apply(think(state, Level.EXPERT, BUDGET).move)
    assert after.termination == Termination.LENGTH
