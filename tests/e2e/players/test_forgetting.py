"""No backup brings back a forgotten player or an erased server."""

import asyncio
import shutil

import pytest

from data import backups, file, restoring
from play.time.units import DAY, HOUR
from render.words import words_for
from tests.e2e.scripts import farm_by_command, play, start_boop, start_farm, win_boop


async def forget(person):
    await person.slash("forget-me")
    return await person.tap("Forget me")


def back_up(world):
    return backups.keep_daily(world.database, 7, world.clock.now())


def holding(world, person):
    traces = (person.id.to_bytes(8), str(person.id).encode(), person.name.encode())
    files = [each for each in world.database.parent.iterdir() if each.is_file()]
    return [each for each in files if any(trace in each.read_bytes() for trace in traces)]


async def restore(world, backup, *, by_hand):
    await world.services.close()
    if by_hand:
        shutil.copy(backup, world.database)
    else:
        await asyncio.to_thread(restoring.restore, world.database, backup, world.clock.now())
    await world.restart()
    await world.wait(10)


@pytest.mark.parametrize("by_hand", [True, False], ids=["by hand", "by command"])
@pytest.mark.parametrize("moved", [True, False], ids=["copied away", "kept"])
async def test_a_restored_backup_brings_nobody_back(world, tmp_path_factory, by_hand, moved):
    ann, bob = world.ann, world.bob
    await ann.in_private().slash("boop start", computer="easy")
    await world.cyd.at(world.new_channel()).slash("boop start", opponent=ann)
    await win_boop(ann, bob, look="emoji")
    await start_farm(ann, bob, look="emoji")
    await play([ann, bob], farm_by_command, moves=2)
    backup = back_up(world)
    assert backup in holding(world, ann)
    if moved:
        backup = shutil.copy(backup, tmp_path_factory.mktemp("elsewhere") / "copy")
    assert words_for("en")("note-forgotten") in await forget(ann)
    assert holding(world, ann) == []

    await restore(world, backup, by_hand=by_hand)
    assert holding(world, ann) == []
    assert world.sql("SELECT * FROM seats WHERE live AND user < 0") == []
    assert world.sql("SELECT * FROM servers WHERE id < 0") == []
    assert (await world.table()).ending == "resigned"
    await bob.slash("leaderboard")
    assert (world.board.text.count(bob.name), world.board.text.count(ann.name)) == (2, 0)


async def test_somebody_who_plays_again_keeps_the_new_games_alone(world, tmp_path_factory):
    def results():
        return len(world.sql("SELECT * FROM results WHERE user = ?", world.ann.id))

    await win_boop(world.ann, world.bob, look="emoji")
    file.backup(world.database, before := tmp_path_factory.mktemp("elsewhere") / "copy")
    await forget(world.ann)
    await win_boop(world.ann, world.bob, look="emoji")
    after = back_up(world)
    await forget(world.cyd)
    await restore(world, before, by_hand=True)
    assert results() == 0
    await restore(world, after, by_hand=True)
    assert results() == 1


async def test_after_a_crash_the_next_start_finishes_forgetting(world):
    await start_boop(world.ann, world.bob, look="emoji")
    back_up(world)
    await world.app.store.forgetting.forget(world.ann.id)
    await world.restart()
    assert await world.app.backups.clean()
    await world.wait(10)
    assert holding(world, world.ann) == []
    assert "A forgotten player" in world.board.text
    assert (await world.table()).ending


async def test_a_restored_tournament_goes_on_without_the_forgotten(world):
    await world.mod.slash("tournament start", game="boop")
    for person in (world.ann, world.bob):
        await person.tap("Join")
    backup = back_up(world)
    await forget(world.ann)
    await restore(world, backup, by_hand=True)
    assert world.sql("SELECT user FROM tournament_people WHERE number") == [(world.bob.id,)]
    assert len(world.sql("SELECT * FROM tournament_entrants")) == 1


async def test_forgetting_is_not_called_done_while_a_backup_cannot_be_cleaned(world, caplog):
    await start_boop(world.ann, world.bob, look="emoji")
    backup = back_up(world)
    whole = backup.read_bytes()
    backup.write_bytes(b"rot" + whole[3:])
    assert words_for("en")("note-forgotten-soon") in await forget(world.ann)
    assert "may hold erased data" in caplog.text
    caplog.clear()
    backup.write_bytes(whole)
    await world.wait(HOUR)
    assert await world.app.backups.clean()
    assert holding(world, world.ann) == []


async def test_an_erased_server_leaves_the_backups(world):
    await win_boop(world.ann, world.bob, look="emoji")
    backup = back_up(world)
    await world.remove_bot()
    await world.wait(31 * DAY)
    assert await world.app.backups.clean()
    assert holding(world, world.ann) == []
    assert file.check(backup)
