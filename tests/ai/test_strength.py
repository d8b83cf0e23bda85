"""Strength as one number, in every game."""

from enum import StrEnum
from random import Random

import pytest

from ai.players import player_for
from ai.strength import EASY_STRENGTH, interpolate
from ai.thought import Budget
from bench.adaptive import Arena, match
from rules.game import Setup
from rules.level import Level
from rules.registry import GAMES
from tests.ai.boop.positions import has_win_in_one, random_states, wins
from tests.ai.farm.positions import TABLES, choices, with_hidden_cards_shuffled

STRENGTHS = (0, EASY_STRENGTH, 0.3, 0.5, 0.7, 0.9, 1)
BUDGET = Budget(nodes=300, seed=1)


def think(view, level, budget):
    return player_for(type(view)).think(view, level, budget)


def think_at(view, strength, budget):
    return player_for(type(view)).think_at(view, strength, budget)


def view_of(state):
    return state.view(state.turn)


def some_views():
    return [view_of(state) for state in (*random_states("standard", 3)[:20], *choices()[:20])]


def test_settings_lie_in_proportion_between_the_given_ones():
    settings = {0: (0, 8), 0.5: (10, 8), 1: (12, 0)}
    found = [interpolate(settings, strength) for strength in (0, 0.25, 0.5, 0.75, 1)]
    assert found == [[0, 8], [5, 8], [10, 8], [11, 4], [12, 0]]


@pytest.mark.parametrize("strength", [-0.01, 1.01, float("nan")])
def test_a_strength_out_of_range_is_refused(strength):
    for state in (random_states("standard", 3)[0], choices()[0]):
        with pytest.raises(ValueError, match="from 0 to 1"):
            think_at(view_of(state), strength, BUDGET)


def test_full_strength_is_the_expert():
    for view in some_views():
        assert think_at(view, 1, BUDGET) == think(view, Level.EXPERT, BUDGET)


def test_a_level_that_is_none_of_the_four_plays_as_easy():
    other = StrEnum("Level", ["OTHER"]).OTHER
    for view in some_views():
        assert think(view, other, BUDGET) == think(view, Level.EASY, BUDGET)


@pytest.mark.parametrize("rules", GAMES["boop"].rule_sets)
def test_every_strength_takes_a_win_in_one(rules):
    winnable = [state for state in random_states(rules, 3)[-40:] if has_win_in_one(state)]
    assert winnable
    for state in winnable:
        assert all(wins(state, think_at(state, s, BUDGET).move) for s in STRENGTHS)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_a_farm_move_is_legal_and_the_same_wherever_the_hidden_cards_lie(rules, seats):
    for state in choices(rules, seats)[::5]:
        shuffled = with_hidden_cards_shuffled(state, Random(0))
        for strength in STRENGTHS:
            thought = think_at(view_of(state), strength, BUDGET)
            assert thought.move in state.legal_moves()
            assert think_at(view_of(shuffled), strength, BUDGET) == thought


def test_a_weak_farm_player_overlooks_long_sums():
    def cards_taken(strength):
        views = map(view_of, choices(seeds=range(4)))
        return [len(think_at(view, strength, BUDGET).move.taken) for view in views]

    weak, attentive = (sum(n >= 3 for n in cards_taken(strength)) for strength in (0, 0.35))
    assert weak < attentive * 0.75


@pytest.mark.parametrize(
    ("game", "rules", "weaker", "stronger", "games"),
    [
        ("boop", "standard", 0, 0.3, 6),
        ("boop", "standard", 0.3, 0.6, 6),
        ("boop", "kittens", 0.1, 0.6, 10),
        ("farm", "box", 0, 0.75, 30),
    ],
)
def test_a_higher_strength_beats_a_lower(game, rules, weaker, stronger, games):
    arena = Arena(GAMES[game], Setup(rules), nodes=1000)
    assert match(arena, stronger, weaker, games, seed=0).rate > 0.7
