"""What a review of boop says of a move, held against `rules` alone."""

from dataclasses import replace
from itertools import accumulate

import pytest

from ai.thought import Verdict
from bench.boop.reason_checks import is_true
from play.puzzles.forced import missed_wins
from play.review.boop.turning_points import JudgedGame
from play.review.moments import Kind, Moment, chosen
from rules.boop import BoopState, parse_move
from rules.game import Setup


async def moments_of(position, moves, better=None, answer=None):
    """Orange's, from the bed's lower half. With `better`, its first move threw the game away."""
    states, moves = (
        [BoopState.start(Setup("standard", position="....../" * 3 + position))],
        moves.split(),
    )
    for move in (moves := list(map(parse_move, moves))):
        states.append(states[-1].apply(move))
    verdicts = [Verdict(0.9, parse_move(better) if better else moves[0])]
    verdicts += [Verdict(0.1 if better else 0.9, answer and parse_move(answer))] * len(moves)
    game = JudgedGame(states, moves, verdicts, await missed_wins(states, [0]))
    return list(game.moments(0)), states, moves


@pytest.mark.parametrize(
    ("position", "played", "better", "answer", "reason", "turns"),
    [
        ("....../....../OO.... o 3 0", "K@f6", "C@c1", None, "missed-win", 1),
        ("....../....../GG.... o 0 3", "K@f6", "K@c1", None, "allowed-win", 1),
        ("....../....../gg.... o 0 0", "K@f6", "K@b2", None, "allowed-graduation", 1),
        ("....../....../oo.... o 0 0", "K@f6", "K@c1", None, "missed-graduation", 1),
        ("....../....../o..... o 0 0", "K@b2", "K@d4", None, "own-fall", 1),
        ("....../....../...... o 0 0", "K@a1", "K@c3", "K@b2", "allowed-fall", 1),
        ("....../....../.....o o 0 0", "K@a1", "K@c3", "K@b2", None, 0),
        ("....../....../..o... o 0 0", "K@a1", "K@d4", "K@b2", "allowed-more-falls", 1),
        ("....../....../g..... o 0 0", "K@d4", "K@b2", None, "missed-fall", 1),
        ("....../....../g.g... o 0 0", "K@d2", "K@b2", None, "missed-more-falls", 1),
        ("....../....../o.G... o 0 1", "K@f6", "K@a3", None, None, 0),
        ("..o.../....../...... o 0 0", "K@d4", "K@e5", "K@a6", None, 0),
        ("....../....../OO.... o 3 0", "C@c1", None, None, "won", 1),
        ("....../....../GG.... o 0 3", "K@c1", None, None, "stopped-win", 1),
        ("....../....../oo.... o 0 0", "K@c1", None, None, "graduated", 1),
        ("....../....../g..... o 0 0", "K@b2", None, None, "booped-off", 1),
    ],
)
async def test_a_move_gets_its_true_reason_or_none(position, played, better, answer, reason, turns):
    [moment], (start, ended), [move] = await moments_of(position, played, better, answer)
    assert (moment.reason, moment.turns) == (reason, turns)
    assert moment.kind is (Kind.MISTAKE if better else Kind.BEST)
    if reason:
        assert is_true(moment, start, move, ended)
        other = parse_move(better or "K@f6")
        assert not is_true(replace(moment, reply=None), start, other, start.apply(other))


async def test_a_missed_win_that_cost_nothing_is_a_missed_chance():
    [moment], *_ = await moments_of("....../....../OO.... o 3 0", "K@f6")
    assert (moment.kind, moment.reason, str(moment.better)) == (Kind.MISSED, "missed-win", "C@c1")


@pytest.mark.parametrize(
    ("chances", "experts", "best"),
    [
        ((0.5, 0.4, 0.4, 0.33), "K@c3 K@f6 K@d4", [2]),
        ((0.5, 0.02, 0.02, 0.01), "K@c3 K@f6 K@a4", [2]),
        ((0.5, 0.02, 0.02, 0.01), "K@c3 K@f6 K@d4", []),
        ((0.9, 0.5, 0.5, 0.1), "K@c3 K@f6 K@d4", []),
    ],
)
def test_the_least_costly_move_is_the_best_unless_it_too_was_bad(chances, experts, best):
    moves = list(map(parse_move, ["K@a1", "K@f6", "K@a4"]))
    states = list(accumulate(moves, BoopState.apply, initial=BoopState.start(Setup("standard"))))
    verdicts = list(map(Verdict, chances, [*map(parse_move, experts.split()), None]))
    shown = chosen(JudgedGame(states, moves, verdicts, {}).moments(0), [0])
    assert [each.ply for each in shown if each.kind is Kind.BEST] == best


def test_a_player_gets_their_own_moments_kind_by_kind_and_an_onlooker_each_sides():
    listed = [(1, 0, Kind.BEST, 1), (3, 0, Kind.MISSED, 1), (5, 0, Kind.MISTAKE, 0.2)]
    listed += [(ply, 1, Kind.MISTAKE, ply) for ply in (2, 4, 6, 8)]
    moments = [
        Moment(ply=ply, seat=seat, kind=kind, weight=weight, reason=None, better=None)
        for ply, seat, kind, weight in listed
    ]
    shown = [[each.ply for each in chosen(moments, seats)] for seats in ([0], [1], [0, 1])]
    assert shown == [[5, 3, 1], [4, 6, 8], [5, 6, 8, 3, 1]]
