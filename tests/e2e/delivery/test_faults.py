"""Discord refuses, records rot and code fails: no game is lost, and every player is answered."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from cogs.delivery.retries import RETRY_AFTER
from play import limits
from play.tables import turns
from play.time.units import DAY, HOUR, MINUTE
from rules.table import Ending
from tests.e2e.scripts import place, start_boop, start_farm


@pytest.fixture
async def blitz(world):
    """A game that the scheduler is about to end."""
    await start_boop(world.ann, world.bob, pace="blitz")
    await place([world.ann, world.bob], "a1 f6")


async def test_a_deleted_board_is_posted_again(world, blitz):
    await world.delete_message(world.board)
    await world.wait(MINUTE)
    assert "ran out of time" in world.board.text


async def test_an_expired_token_falls_back_to_the_channel(world, blitz):
    board = world.board
    world.fail("PATCH", "/webhooks/*", status=401, code=50027)
    await world.wait(MINUTE)
    assert "ran out of time" in world.board.text
    assert world.board.id == board.id


async def test_an_archived_thread_gets_a_new_board(world, blitz):
    board = world.board
    await world.wait(MINUTE - 5)
    world.fail("PATCH", "*", status=400, code=50083, times=2)
    await world.wait(5)
    assert [seen.id > board.id for seen in world.messages()] == [True]
    assert "ran out of time" in world.board.text


async def test_a_move_stands_when_its_answer_comes_too_late(world, blitz):
    world.fail("POST", "/interactions/*", status=404, code=10062)
    await world.ann.pick("c3")
    assert "Kitten on c3" in world.board.told


async def test_a_board_catches_up_when_discord_recovers(world, blitz):
    await world.wait(MINUTE - 5)
    for method in ("PATCH", "POST"):
        world.fail(method, "*", status=503, times=2 if method == "PATCH" else 1)
    await world.wait(5)
    assert "ran out of time" not in world.board.text
    await world.wait(RETRY_AFTER[0])
    assert "ran out of time" in world.board.text


async def test_nothing_is_retried_for_ever_and_a_restart_redraws(world, blitz):
    for method in ("PATCH", "POST"):
        world.fail(method, "*", status=503, times=None)
    await world.wait(HOUR)
    calls = len(world.requests)
    await world.wait(DAY)
    assert len(world.requests) == calls
    world.mend()
    await world.restart()
    assert "ran out of time" in world.board.text


async def test_a_deleted_channel_or_thread_ends_its_game(world):
    await start_boop(world.ann, world.bob)
    await world.ann.slash("farm start")
    for place_ in (world.threads[0], world.channel):
        await world.delete_channel(place_)
        assert (await world.table(place_)).ending is Ending.ABANDONED


async def test_a_lost_permission_is_named_once_and_play_goes_on_in_emoji(world):
    await start_boop(world.ann, world.bob)
    await world.forbid(attach_files=True)
    assert "**Attach Files**" in await world.ann.pick("c3")
    assert world.board.files == []
    assert "🐱" in world.board.text.splitlines()[6]
    assert await world.bob.pick("a1") == ""

    await world.forbid(send_messages=True, create_public_threads=True)
    assert "**Send Messages**" in await world.ann.slash("boop place", cell="f6")
    assert world.board.files
    await world.wait(HOUR)
    await world.bob.pick("f1")
    assert len((await world.table()).record.moves) == 4
    assert "**Create Public Threads**" in await world.cyd.slash("boop start")


async def test_a_member_who_left_can_be_claimed_against(world):
    await start_farm(world.ann, world.bob)
    world.guild.remove_member(world.ann.actor)
    await world.wait(15 * MINUTE)
    await world.bob.slash("game claim")
    assert f"{world.ann.name} ran out of time" in world.board.text


async def test_a_board_left_behind_is_removed_when_it_is_tapped(world):
    await start_boop(world.ann, world.bob)
    old = world.board
    world.fail("DELETE", "*", status=503, times=2)
    await world.ann.slash("boop place", cell="c3")
    assert len(world.messages()) == 2
    assert "had moved on" in await world.bob.pick("a1", on=old)
    assert [seen.id > old.id for seen in world.messages()] == [True]


@pytest.mark.parametrize("damage", ["moves = 'K@z9'", "setup = '{'", "game = 'chess'"])
async def test_an_unreadable_game_stops_no_other(world, blitz, caplog, damage):
    barn = world.new_channel()
    await start_boop(world.cyd.at(barn), world.dan.at(barn), pace="blitz")
    world.sql(f"UPDATE games SET {damage} WHERE number = 1")
    [(table_id,)] = world.sql("SELECT id FROM games WHERE number = 1")
    await world.restart()
    assert "cannot read that game" in await world.ann.pick("c3")
    assert "no live games" in await world.ann.slash("game list")
    await world.wait(MINUTE)
    assert (await world.table(barn)).ending is Ending.TIMED_OUT
    assert await world.ann.slash("boop start") == ""
    assert f"Game {table_id} cannot be read" in caplog.text
    caplog.clear()


async def test_an_unexpected_error_is_apologised_for_and_logged(world, blitz, caplog, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(turns, "move", lambda table, move: 1 / 0)
        assert "Sorry" in await world.ann.pick("c3")
        assert "Sorry" in await world.ann.slash("boop place", cell="c3")
    assert caplog.text.count(f"Unexpected error in game {(await world.table()).id}") == 2
    assert caplog.text.count("ZeroDivisionError") == 2
    caplog.clear()
    assert await world.ann.pick("c3") == ""


@pytest.mark.parametrize("custom_id", ["py:", "py:later:1", "py:join", "py:join:x"])
async def test_an_unknown_button_is_answered(world, blitz, custom_id):
    assert "do not know that button" in await world.ann.tap_late(world.board, custom_id)


async def test_a_flood_of_commands_is_refused_until_it_slows(world, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 3)
    said = [await world.ann.slash("game list") for _ in range(4)]
    assert ["faster than I can follow" in each for each in said] == [False, False, False, True]
    assert "no live games" in await world.bob.slash("game list")
    await world.wait(1)
    assert "no live games" in await world.ann.slash("game list")


async def test_25_seconds_after_a_move_a_copy_of_the_file_alone_has_it(world, blitz, tmp_path):
    await world.wait(25)
    with closing(sqlite3.connect(shutil.copy(world.database, tmp_path / "copy.db"))) as copy:
        assert copy.execute("SELECT moves FROM games").fetchall() == [("K@a1 K@f6",)]
