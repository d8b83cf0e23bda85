from dataclasses import replace

from play.scores.ratings import Ladder
from play.time.units import DAY, HOUR
from rules.result import Finish, Result, Standing


def game(*users, at=0, quick=False):
    """The users are in the order of their places."""
    finishes = [Finish.WIN, *[Finish.LOSS] * 3]
    return [
        Result(1, seat, user, at, None, seat + 1, finishes[seat], 0, quick, Standing.COUNTED)
        for seat, user in enumerate(users)
    ]


def counted(ladder, results):
    return ladder.score(results)[0].standing is Standing.COUNTED


def test_four_players_gain_by_their_places():
    changes = [result.change for result in Ladder().score(game(1, 2, 3, 4))]
    assert changes == sorted(set(changes), reverse=True)
    assert changes[0] > 0 > changes[-1]


def test_five_wins_a_day_count_over_one_opponent():
    ladder = Ladder()
    assert [counted(ladder, game(1, 2, at=n * HOUR)) for n in range(6)] == [True] * 5 + [False]
    assert counted(ladder, game(1, 3, at=6 * HOUR))
    assert counted(ladder, game(2, 1, at=6 * HOUR))
    assert counted(ladder, game(1, 2, at=DAY + 1))


def test_three_quick_wins_count_in_30_days():
    ladder = Ladder()
    wins = [counted(ladder, game(1, 2, at=day * DAY, quick=True)) for day in (0, 2, 4, 29, 31)]
    assert wins == [True, True, True, False, True]
    assert counted(ladder, game(1, 2, at=31 * DAY))


def test_ten_quick_wins_count_over_everybody_together():
    ladder = Ladder()
    wins = [counted(ladder, game(1, stranger, quick=True)) for stranger in range(2, 13)]
    assert wins == [True] * 10 + [False]
    assert counted(ladder, game(1, 13))


def changed(results, **changes):
    return [replace(result, **changes) for result in results]


def test_a_game_that_is_not_rated_counts_within_the_limits_and_moves_no_rating():
    ladder = Ladder()
    scored = [ladder.score(changed(game(1, 2), rated=False))[0] for _ in range(6)]
    assert [each.standing for each in scored] == [Standing.COUNTED] * 5 + [Standing.REPEATED]
    assert {(each.rating, each.change) for each in scored} == {(None, 0)}
    assert ladder.ratings == {}


def test_a_game_that_is_not_limited_neither_meets_the_limits_nor_uses_them_up():
    ladder, free = Ladder(), changed(game(1, 2), limited=False)
    assert all(counted(ladder, free) for _ in range(6))
    assert [counted(ladder, game(1, 2)) for _ in range(6)] == [True] * 5 + [False]
    assert counted(ladder, free)
    assert ladder.ratings[1].games == 12
