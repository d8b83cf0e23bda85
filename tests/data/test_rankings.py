import pytest

from data.models.periods import Period
from data.models.rankings import Measure, Query
from tests.data.history import SERVER, Game, play

PLACES = [(1, 1), (2, 2), (2, 3), (2, 4), (5, 5), (6, 9)]
"""Of each player by wins."""


@pytest.mark.parametrize("first", [0, 2, 4, 6])
@pytest.mark.parametrize(("place", "caller"), [(2, 3), (6, 9)])
async def test_equal_players_share_a_place_across_pages(store, first, place, caller):
    await play(store, [Game((winner, 9)) for winner in (1, 1, 1, 2, 2, 3, 3, 4, 4, 5)])
    lines = range(first, first + 2)
    ranking = await store.rankings.ranking(
        SERVER, Query("boop", None, Measure.WINS, Period.ALL), now=0, lines=lines, caller=caller
    )
    assert [(entry.place, entry.user) for entry in ranking.entries] == PLACES[first : first + 2]
    assert (ranking.own.place, ranking.size) == (place, 6)
