"""How the adaptive strength follows a player."""

from random import Random
from statistics import fmean

import pytest

from ai.strength import EASY_STRENGTH
from play.players.strength import Strength
from rules.grade import GRADES, grade_of, strength_of
from rules.result import Finish


def run(strength, finish, games):
    for _ in range(games):
        strength = strength.after(finish, 2)
    return strength


def test_it_starts_at_easy():
    assert Strength() == Strength(EASY_STRENGTH, 0)


def test_a_win_raises_it_a_loss_lowers_it_and_a_draw_only_counts():
    win, loss, draw = (Strength(0.5, 3).after(Finish(name), 2) for name in ("win", "loss", "draw"))
    assert win.value - 0.5 == pytest.approx(0.5 - loss.value)
    assert win.value > 0.5
    assert draw == Strength(0.5, 4)


def test_steps_shrink_but_never_vanish():
    steps = [Strength(0.5, games).after(Finish.WIN, 2).value - 0.5 for games in (0, 8, 24, 9999)]
    assert steps == pytest.approx([0.16, 0.08, 0.05, 0.05])


def test_each_grade_has_its_strength_and_one_game_leaves_it():
    assert [strength_of(grade) for grade in (1, 4, 19, 20)] == [0, EASY_STRENGTH, 0.9, 1]
    assert [grade_of(strength_of(grade)) for grade in GRADES] == list(GRADES)
    for thousandths in range(1001):
        old = Strength(thousandths / 1000, 100)
        assert old.after(Finish.WIN, 2, strength_of(old.grade)).grade == min(20, old.grade + 1)
        assert old.after(Finish.LOSS, 2).grade == max(1, old.grade - 1)


def test_ten_games_reach_either_end_and_go_no_further():
    assert run(Strength(), Finish.WIN, 10).grade == 20
    assert run(Strength(), Finish.LOSS, 10) == Strength(0, 10)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("skill", [0.2, 0.5, 0.8])
def test_it_settles_where_the_player_wins_a_fair_share(players, skill):
    rng, strength, strengths = Random(0), Strength(), []
    for _ in range(300):
        chance = 1 / (1 + (players - 1) * 10 ** (5 * (strength.value - skill)))
        strength = strength.after(Finish.WIN if rng.random() < chance else Finish.LOSS, players)
        strengths.append(strength.value)
    assert fmean(strengths[10:]) == pytest.approx(skill, abs=0.03)
