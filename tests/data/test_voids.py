"""A void leaves exactly what would have been, whatever happens between its parts."""

import asyncio
from dataclasses import replace

import pytest

from data import rescoring
from data.models.errors import StorageError
from play.refusal import RefusalError
from play.scores.scorer import Scorer
from tests.data.history import (
    SERVER,
    Game,
    before_call,
    play,
    random_games,
    standings,
    standings_of,
)


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(rescoring, "_RESULTS_AT_ONCE", 5)
    monkeypatch.setattr(rescoring, "_RESULTS_AHEAD", 7)


@pytest.mark.parametrize(("seed", "players"), [(0, 4), (1, 4), (2, 50)])
async def test_voids_at_once_leave_what_would_have_been(store, opened, seed, players):
    games, scorer = random_games(seed, 60, range(1, 1 + players)), Scorer(store)
    tables = await play(store, games)
    struck = [30, seed, 59]
    await asyncio.gather(*(scorer.voids.void(tables[index].id, SERVER) for index in struck))
    kept = [game for index, game in enumerate(games) if index not in struck]
    assert await standings(store) == await standings_of(opened, kept)


async def test_games_end_during_a_void_and_are_scored_as_if_after_it(store, opened):
    games, scorer = random_games(3, 45), Scorer(store)
    tables = await play(store, games[:42])
    void = asyncio.create_task(scorer.voids.void(tables[0].id, SERVER))
    while not await store.scores.rescorings.unfinished():
        assert not void.done()
    await play(store, games[42:], scorer)
    assert not void.done()
    await void
    assert await standings(store) == await standings_of(opened, games[1:])


async def test_a_player_forgotten_during_a_void_is_not_brought_back(store, opened):
    games = [Game((1, 2)), *random_games(4, 12, range(3, 7)), Game((1, 7)), Game((7, 8))]
    tables, user, scorer = await play(store, games), 1, Scorer(store)
    rescorings = store.scores.rescorings
    rescorings.store = before_call(2, rescorings.store, lambda: store.forgetting.forget(user))
    voided = await scorer.voids.void(tables[0].id, SERVER)
    alias = voided.ratings[0].user
    assert alias < 0
    renamed = [
        replace(game, users=tuple(alias if each == user else each for each in game.users))
        for game in games[1:]
    ]
    assert await standings(store) == await standings_of(opened, renamed)


@pytest.mark.parametrize("part", [1, 2, 6])
async def test_a_void_cut_short_is_finished_after_a_restart(store, opened, part):
    games = random_games(5, 25)
    tables, rescorings = await play(store, games[:20]), store.scores.rescorings

    async def fail():
        raise StorageError("the disk is full")

    rescorings.store = before_call(part, rescorings.store, fail)
    assert not (await Scorer(store).voids.void(tables[0].id, SERVER)).complete
    await store.db.close()

    store = await opened()
    await play(store, games[20:])
    expected = await standings_of(opened, games[1:])
    assert await standings(store) != expected
    await Scorer(store).resume()
    assert await standings(store) == expected
    assert await store.scores.rescorings.unfinished() == []


async def test_a_game_that_takes_the_ids_of_struck_results_is_scored_whole(store, opened):
    tables = await play(store, [Game((1, 2))] * 3)
    await Scorer(store).voids.void(tables[1].id, SERVER)
    await store.scores.rescorings.begin(tables[2].id)
    await play(store, [Game((1, 2, 3, 4))])
    await Scorer(store).resume()
    assert await standings(store) == await standings_of(opened, [Game((1, 2)), Game((1, 2, 3, 4))])


async def test_a_void_tells_which_games_count_now_and_which_no_longer(store):
    """Game 4 comes to count, and is then the third quick win in the 30 days before game 7."""
    days = [0, 1, 2, 29, 33, 34, 35]
    tables = await play(store, [Game((1, 2), day * 86_400, quick=True) for day in days])
    voided = await Scorer(store).voids.void(tables[0].id, SERVER)
    assert (voided.now_counted, voided.no_longer_counted) == ([4], [7])


async def test_a_void_tells_its_players_ratings_before_and_after(store):
    first, second = await play(store, [Game((1, 2)), Game((1, 3))])
    voided = await Scorer(store).voids.void(first.id, SERVER)
    assert [(each.user, each.before, each.after) for each in voided.ratings] == [
        (1, second.results[0].rating, first.results[0].rating),
        (2, first.results[1].rating, None),
    ]
    assert voided.rerated == 1


async def test_only_a_standing_result_of_that_server_can_be_voided(store):
    [table], scorer = await play(store, [Game((1, 2))]), Scorer(store)
    with pytest.raises(RefusalError):
        await scorer.voids.void(table.id, SERVER + 1)
    twice = [scorer.voids.void(table.id, SERVER) for _ in range(2)]
    first, second = await asyncio.gather(*twice, return_exceptions=True)
    assert (first.complete, type(second)) == (True, RefusalError)


async def test_a_result_keeps_whether_it_was_rated_and_limited(store):
    [table] = await play(store, [Game((1, 2), rated=False, limited=False)])
    assert (await store.games.load(table.id)).results == table.results
    _, ratings, totals = await standings(store)
    assert (ratings, len(totals)) == ([], 8)
