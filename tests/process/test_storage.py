import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.loopback import Discord, Process, until
from tests.loopback.crashes import audit
from tests.process.scripts import (
    HASTY,
    assert_one_sentence,
    moved_on,
    seated,
    stored_moves,
    tap_a_move,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(bot.database, timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def disk_full(bot):
    """The kernel refuses the process every write to a file."""
    soft, hard = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (soft, hard))


def beside(bot):
    """Another command on the same database."""
    return Process(bot.discord, bot.folder)


@pytest.mark.parametrize("trouble", [locked, disk_full])
async def test_a_move_that_cannot_be_stored_is_not_made_and_play_resumes(bot, trouble):
    party = await seated(bot)
    position = party.position
    with trouble(bot):
        told = await (await tap_a_move(party)).reply()
    assert told.reader == party.mover
    assert "was not made" in told.text
    assert (party.position, stored_moves(bot, party)) == (position, [])

    await party.play(2)
    assert len(stored_moves(bot, party)) == 2
    audit(bot, [party])


async def test_a_second_serve_is_refused_and_the_first_goes_on(bot):
    party, second = await seated(bot), beside(bot)
    assert await second.run("serve") == 1
    assert_one_sentence(second.output, "already serving")
    await party.play()


async def test_doctor_examines_a_database_that_is_being_served(bot):
    party, doctor = await seated(bot), beside(bot)
    assert await doctor.run("doctor") == 0
    [(live,)] = bot.sql("SELECT count(*) FROM games WHERE phase != 'over'")
    assert f"Live games: {live}." in doctor.output
    await party.play()


async def test_a_backup_made_in_busy_play_can_be_restored_and_played_on(bot, tmp_path):
    party, backup, copy = await seated(bot), beside(bot), tmp_path / "purrnyard.sqlite3"
    busy = await seated(bot)
    await party.play(3)
    await backup.begin("backup", str(copy))
    while not backup.output:
        await busy.play()
    assert await backup.ended() == 0
    kept, position = stored_moves(bot, party), party.position
    await party.play(2)

    async with Discord().running() as party.discord:
        party.discord.channels.update(bot.discord.channels)
        async with Process(party.discord, tmp_path, HASTY).serving() as restored:
            assert stored_moves(restored, party) == kept
            await tap_a_move(party)  # On a board from after the backup.
            await until(lambda: party.position == position)
            await tap_a_move(party)
            await moved_on(party, position)
            assert stored_moves(restored, party)[:-1] == kept
