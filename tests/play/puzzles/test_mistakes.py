"""Missed wins, which come back as private puzzles."""

from dataclasses import replace
from itertools import count

import pytest

from data.mistakes import Mistake, Wait
from play.caller import Caller
from play.puzzles.collection import all_puzzles
from play.puzzles.forced import endings, quickest_win
from play.puzzles.mistakes import KEPT
from play.refusal import RefusalError
from play.tables.drafts import TableOptions
from play.time.units import DAY, HOUR
from rules.boop import parse_move
from rules.table import First
from rules.venue import Venue
from tests.play.hall import HALL

ANN, BOB = Caller(1, HALL), Caller(2, HALL)
MISS = "e5 b2 e3 d2 a1 b4"
"""Orange misses a win in one with a1, and grey wins."""
YEAR = 365 * DAY
_channels = count(1000)


async def play(hall, cells=MISS):
    venue = Venue(HALL.server, next(_channels))
    callers, app = [Caller(each.user, venue) for each in (ANN, BOB)], hall.app
    draft = await app.lobbies.draft(callers[0], TableOptions("boop", "kittens", first=First.ME))
    table = await app.lobbies.open(callers[0], draft)
    await app.lobbies.join(callers[1], table.id)
    for ply, cell in enumerate(cells.split()):
        await app.games.move(callers[ply % 2], table.id, parse_move(f"K@{cell}"))
    return await app.tables.get(table.id)


async def due(hall, caller=ANN):
    await hall.settle()
    return len(await hall.app.mistakes.due(caller))


async def rows(hall, table="mistakes"):
    await hall.settle()
    return await hall.app.store.db.value(f"SELECT count(*) FROM {table}")


@pytest.fixture
async def missed(hall):
    table = await play(hall)
    await hall.settle()
    return table


async def test_a_missed_win_is_its_players_from_midnight_until_it_is_solved(hall, missed):
    puzzles = hall.app.puzzles
    hall.time += 12 * HOUR - 1
    assert not (await puzzles.today(ANN)).mistakes_due
    with pytest.raises(RefusalError, match="no-mistakes-due"):
        await puzzles.mistake(ANN)
    hall.time += 1
    assert (await puzzles.today(ANN)).mistakes_due
    assert await due(hall, BOB) == 0
    puzzle = await puzzles.mistake(ANN)
    assert puzzle.start.position == list(missed.record.states())[4].position

    from_a_review = "k" + puzzle.token[1:]
    for caller, token in (BOB, puzzle.token), (ANN, from_a_review):
        await puzzles.play(caller, token, parse_move("K@d6"))
    assert await due(hall) == 1
    solved = await puzzles.play(ANN, puzzle.token, parse_move("K@d6"))
    assert (solved.status, solved.comes_back, await rows(hall)) == ("solved", False, 0)
    assert await puzzles.stats(ANN.user) == {}


async def test_each_way_of_going_wrong_brings_it_back_after_a_week(hall, missed):
    puzzles = hall.app.puzzles
    hall.time += DAY
    for go_wrong in (
        lambda token: puzzles.play(ANN, token, parse_move("K@a1")),
        lambda token: puzzles.hint(ANN, token, 3),
        lambda token: puzzles.solution(ANN, token, confirmed=False),
    ):
        token = (await puzzles.mistake(ANN)).token
        await puzzles.hint(ANN, token, 2)
        assert await due(hall) == 1
        await go_wrong(token)
        assert (await puzzles.play(ANN, token, parse_move("K@d6"))).comes_back
        hall.time += 6 * DAY
        assert await due(hall) == 0
        hall.time += DAY


@pytest.mark.parametrize(("then", "now"), [(YEAR, 0), (-YEAR, 0), (0, YEAR), (0, -YEAR), (DAY, 0)])
async def test_a_wrong_date_brings_it_neither_sooner_nor_later(hall, then, now):
    for days in (1, 7):
        hall.error = then
        if days == 1:
            await play(hall)
            await hall.settle()
        else:
            token = (await hall.app.puzzles.mistake(ANN)).token
            await hall.app.puzzles.hint(ANN, token, 3)
        hall.error = now
        hall.time += (days - 1) * DAY
        assert await due(hall) == 0
        hall.time += DAY
        assert await due(hall) == 1


async def test_a_search_that_a_restart_cut_off_is_made_again_and_downtime_counts(hall):
    await play(hall)
    await hall.restart(down_for=DAY)
    assert (await rows(hall, "unsearched_games"), await rows(hall)) == (1, 0)
    await hall.app.start()
    assert (await due(hall), await rows(hall, "unsearched_games")) == (1, 0)


async def test_a_miss_that_was_taken_back_is_none(hall):
    table = await play(hall, "e5 b2 e3 d2 a1")
    await hall.app.tables.change(
        table.id, lambda now: replace(now, record=now.record.before_last_turn_of(0))
    )
    await hall.app.games.move(Caller(ANN.user, table.venue), table.id, parse_move("K@d6"))
    assert (await rows(hall), await rows(hall, "unsearched_games")) == (0, 0)


async def test_it_goes_with_a_void_and_with_its_server(hall, missed):
    hall.time += DAY
    await hall.app.tables.void(missed)
    assert await due(hall) == 0
    await play(hall)
    assert await rows(hall) == 1
    await hall.app.store.erasure.schedule(HALL.server, 1)
    assert await hall.app.store.erasure.erase_some(HALL.server, 2)
    assert await rows(hall) == 0


async def test_a_forgotten_player_has_none_even_if_a_search_was_under_way(hall, missed):
    [mistake] = await hall.app.store.mistakes.of(ANN.user)
    await hall.app.forgetting.forget(ANN.user)
    await hall.app.store.mistakes.add(missed.id, [(0, mistake)], KEPT)
    assert await rows(hall) == 0


async def test_whoever_plays_every_side_misses_nothing(hall, missed):
    db = hall.app.store.db
    await db.write("DELETE FROM mistakes")
    await db.write("UPDATE seats SET user = 1")
    await db.write("INSERT INTO unsearched_games VALUES (?)", (missed.id,))
    hall.app.mistakes.search()
    assert (await rows(hall), await rows(hall, "unsearched_games")) == (0, 0)


async def test_the_newest_fifty_are_kept(hall, missed):
    more = [Mistake("kittens", str(n), Wait(1, 0, 0)) for n in range(50)]
    await hall.app.store.mistakes.add(missed.id, [(0, each) for each in more], KEPT)
    assert await hall.app.store.mistakes.of(ANN.user) == more


def test_the_search_finds_the_collections_wins_in_one_and_two_and_no_others():
    for puzzle in all_puzzles()[::90]:
        win = quickest_win(puzzle.start)
        expected = (puzzle.wins_in, puzzle.first) if puzzle.wins_in < 3 else None
        assert (win and (win.turns, win.moves[0])) == expected


def test_a_win_that_the_other_side_can_escape_by_a_draw_is_none():
    start = next(each for each in all_puzzles() if each.wins_in == 2).start
    assert quickest_win(replace(start, placements=397))
    assert not quickest_win(replace(start, placements=398))


@pytest.mark.parametrize(("stood", "wins"), [(1, True), (2, False)])
def test_a_win_is_none_if_a_reply_brings_a_position_for_the_third_time(stood, wins):
    puzzle = next(each for each in all_puzzles() if each.wins_in == 2)
    start, after = puzzle.start, puzzle.start.apply(puzzle.first)
    replied = next(
        end for move in after.legal_moves() for end in endings(after, move) if len(end.seen) == 3
    )
    assert bool(quickest_win(replace(start, seen=replied.seen[-1:] * stood + start.seen))) == wins


async def test_a_game_that_has_just_ended_is_replayed_once_however_often_it_is_read(hall):
    table = await play(hall)
    again = await hall.app.tables.get(table.id)
    assert again is not table
    assert again.state is table.state
