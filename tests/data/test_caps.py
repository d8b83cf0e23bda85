"""A lobby warns of exactly those wins that the limits would then leave out."""

from dataclasses import replace

import pytest

from play.scores.scorer import Scorer
from rules.result import Standing
from rules.table import Cap
from tests.data.history import START, Game, play

SLOW, QUICK = Game((1, 2)), Game((1, 2), quick=True)


@pytest.mark.parametrize(
    ("past", "cap"),
    [
        ([SLOW] * 4, None),
        ([SLOW] * 5, Cap.ALL),
        ([QUICK] * 2 + [SLOW] * 2, None),
        ([QUICK] * 3, Cap.QUICK),
        ([replace(QUICK, users=(1, n)) for n in range(11, 1, -1)], Cap.QUICK),
    ],
)
async def test_a_seats_cap_says_whether_its_next_quick_win_counts(store, past, cap):
    *_, table = await play(store, past)
    capped = await Scorer(store).with_caps(table, START)
    assert [seat.cap for seat in capped.seats] == [cap, None]
    [won] = await play(store, [QUICK])
    assert (won.results[0].standing is Standing.COUNTED) is (cap is None)
