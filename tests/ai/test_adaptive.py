"""How the dial follows a player."""

from random import Random
from statistics import fmean

import pytest

from ai.strength import EASY_STRENGTH
from play.players.adaptive import Dial, after, starting
from rules.result import Finish


def run(dial, finish, games):
    for _ in range(games):
        dial = after(dial, finish, 2)
    return dial


def test_it_starts_at_easy():
    assert starting("boop") == starting("farm") == Dial(EASY_STRENGTH, 0)


def test_a_win_raises_it_a_loss_lowers_it_and_a_draw_only_counts():
    win, loss, draw = (after(Dial(0.5, 3), Finish(name), 2) for name in ("win", "loss", "draw"))
    assert win.strength - 0.5 == pytest.approx(0.5 - loss.strength)
    assert win.strength > 0.5
    assert draw == Dial(0.5, 4)


def test_steps_shrink_but_never_vanish():
    steps = [after(Dial(0.5, games), Finish.WIN, 2).strength - 0.5 for games in (0, 8, 24, 9999)]
    assert steps == pytest.approx([0.16, 0.08, 0.04, 0.02])


def test_ten_games_reach_either_end_and_go_no_further():
    assert run(starting("boop"), Finish.WIN, 10) == Dial(1, 10)
    assert run(starting("boop"), Finish.LOSS, 10) == Dial(0, 10)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("skill", [0.2, 0.5, 0.8])
def test_it_settles_where_the_player_wins_a_fair_share(players, skill):
    rng, dial, strengths = Random(0), starting("farm"), []
    for _ in range(300):
        chance = 1 / (1 + (players - 1) * 10 ** (5 * (dial.strength - skill)))
        dial = after(dial, Finish.WIN if rng.random() < chance else Finish.LOSS, players)
        strengths.append(dial.strength)
    assert fmean(strengths[10:]) == pytest.approx(skill, abs=0.03)


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="from 0 to 1"):
        Dial(1.5, 0)
    with pytest.raises(ValueError, match="two players"):
        after(Dial(0.5, 0), Finish.WIN, 1)
    with pytest.raises(LookupError, match="chess"):
        starting("chess")
