"""Hints, their reasons, and verdicts."""

from dataclasses import replace

import pytest

from ai.boop import hint, judge
from ai.boop.reasons import reason_for
from ai.thought import Budget, Hint, Verdict
from rules.boop import RULE_SETS, parse_move
from rules.boop.state import PLACEMENTS_TO_DRAW
from tests.ai.boop.positions import drawn, has_win_in_one, random_states, wins

BUDGET = Budget(nodes=2_000, seed=1)
EMPTY = "...... ...... ...... ...... ...... ......"
TWO_CATS = "...... ...... ...... ...... ...... OO...."


@pytest.mark.parametrize(
    ("picture", "move", "reason"),
    [
        (f"{TWO_CATS} o 3 0", "C@c1", "wins"),
        (f"{TWO_CATS} g 3 0", "K@c1", "stops-win"),
        (f"{TWO_CATS} g 3 0", "K@d4", "position"),  # Nothing good is said of a move that loses.
        (f"{TWO_CATS} o 3 0", "K@c1", "graduates"),
        ("...... ...... ...... ...... ...... gg.... o 0 0", "K@b2", "stops-line"),
        ("...... ...... ...... ...... ...... O..... o 1 0", "K@b1", "threatens"),
        ("...... ...... ...... ...... ...... g..... o 0 0", "K@b2", "boops-off"),
        ("...... ...... ...... ...... ...... o..... o 0 0", "K@b2", "position"),
        ("...... ...... .oooo. ...... ...... ...... o! 0 0", "G@b4,c4,d4", "best-group"),
        (f"{EMPTY} o 0 0", "K@c3", "centre"),
        (f"{EMPTY} o 0 0", "K@a1", "position"),
    ],
)
def test_a_reason_says_what_the_move_does(picture, move, reason):
    assert reason_for(drawn(picture), parse_move(move)) == reason


def test_a_hint_wins_or_stops_a_win():
    assert hint(drawn(f"{TWO_CATS} o 3 0"), BUDGET) == Hint(parse_move("C@c1"), "wins")
    assert hint(drawn(f"{TWO_CATS} g 3 0"), BUDGET) == Hint(parse_move("K@c1"), "stops-win")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_hints_in_random_games_are_legal_and_true(rules):
    for state in random_states(rules, 3)[::-6]:
        advice = hint(state, BUDGET)
        assert (advice.reason == "wins") == wins(state, advice.move) == has_win_in_one(state)
        if advice.reason == "stops-win" and (after := state.apply(advice.move)).turn != state.turn:
            assert not has_win_in_one(after)


def test_a_finished_game_is_judged_by_its_result():
    grey_to_win = drawn(f"{TWO_CATS.replace('O', 'G')} g 0 3")
    too_long = replace(drawn(f"{EMPTY} o 0 0"), placements=PLACEMENTS_TO_DRAW - 1)
    assert judge(drawn(f"{TWO_CATS} o 3 0", "C@c1"), BUDGET) == Verdict(1, None)
    assert judge(grey_to_win.apply(parse_move("C@c1")), BUDGET) == Verdict(0, None)
    assert judge(too_long.apply(parse_move("K@c3")), BUDGET) == Verdict(0.5, None)


def test_a_forced_win_is_certain_whoever_is_to_move():
    fork = "...... ...... ..OO.. ...... ...... ......"
    assert judge(drawn(f"{fork} o 3 0"), BUDGET).chance == 1
    assert judge(drawn(f"{fork} g 3 0"), BUDGET).chance == 1
    assert judge(drawn(f"{fork.replace('O', 'G')} o 0 3"), BUDGET).chance == 0


@pytest.mark.parametrize("side", ["o", "g"])
def test_the_chance_is_orange_s_and_grows_with_its_cats(side):
    behind, level, ahead = (
        judge(drawn(f"{EMPTY} {side} {cats}"), BUDGET).chance for cats in ("0 3", "0 0", "3 0")
    )
    assert behind < 0.3 < level < 0.7 < ahead


def test_a_draw_that_cannot_be_avoided_is_an_even_chance():
    state = replace(drawn(f"{EMPTY} o 8 0"), placements=PLACEMENTS_TO_DRAW - 2)
    assert judge(state, BUDGET).chance == 0.5
