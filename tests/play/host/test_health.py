import logging
import shutil

import pytest

from data import file, reports
from play.host import status
from play.host.status import State, Trouble
from play.time.units import DAY, HOUR, MINUTE


@pytest.fixture
async def told(hall, monkeypatch):
    """What the owner has been told. The bot is watched from the start, and after each restart."""
    told, start = [], hall.start

    async def tell(troubles, free):
        told.append(troubles)
        return True

    async def watch():
        hall.app.health.tell_owner, hall.app.health.servers = tell, lambda: 3
        hall.app.health.start()
        hall.app.backups.start()
        hall.app.backups.keep_daily(7)
        await hall.settle()

    async def start_and_watch():
        await start()
        await watch()

    hall.free = 50e9
    monkeypatch.setattr(shutil, "disk_usage", lambda path: (100e9, 0, hall.free))
    monkeypatch.setattr(hall, "start", start_and_watch)
    await watch()
    return told


def now(hall):
    report = reports.read(hall.path)
    return status.gather(hall.path, State.of(report), report)


async def test_a_nearly_full_disk_is_told_once_until_it_has_had_room_again(hall, told):
    for free in (0.9e9, 1.1e9, 0.9e9):
        hall.free = free
        await hall.wait(2 * MINUTE)
        await hall.restart(down_for=HOUR)
    assert (told, now(hall).problems) == ([[Trouble.DISK]], ["The disk is nearly full."])
    for free in (5e9, 0.9e9):
        hall.free = free
        await hall.wait(2 * MINUTE)
    assert told == [[Trouble.DISK]] * 2


async def test_a_day_of_failed_backups_is_told_once_and_downtime_is_not(hall, told, monkeypatch):
    def fail(*paths):
        raise file.DatabaseFileError("No room.")

    with monkeypatch.context() as broken:
        broken.setattr(file, "backup", fail)
        await hall.restart(down_for=3 * DAY)
        await hall.wait(23 * HOUR)
        assert not told
        for _ in range(2):
            await hall.restart(down_for=2 * HOUR)
            await hall.wait(MINUTE)
            assert told == [[Trouble.BACKUPS]]
        assert now(hall).problems == ["Backups have failed since 2026-06-06."]
        assert now(hall).last_backup == "2026-06-03"
    await hall.wait(2 * HOUR)
    assert (now(hall).problems, now(hall).last_backup) == ([], "2026-06-07")
    assert not reports.read(hall.path).owner_told


async def test_the_log_has_one_line_a_day_however_often_the_bot_restarts(hall, told, caplog):
    caplog.set_level(logging.INFO)
    for _ in range(8):
        await hall.restart(down_for=6 * HOUR)
        await hall.wait(2 * MINUTE)
    lines = [line for line in caplog.messages if line.startswith("Status: ")]
    assert len(lines) == 2
    assert "Servers: 3; Last day: games 0, servers 0, players 0;" in lines[0]


async def test_silence_is_noticed_whatever_the_date(hall, told):
    hall.app.health.note_heard()
    hall.error = -400 * DAY
    await hall.wait(5)
    assert (now(hall).state, now(hall).last_heard_seconds_ago) == (State.OK, 5)
    await hall.wait(15)
    assert (now(hall).state, now(hall).uptime_seconds) == (State.DISCONNECTED, 20)


async def test_errors_are_counted_for_a_day_by_kind_and_name_nobody(hall, told):
    for user in (4711, 4712):
        logging.getLogger("play.any").warning("No board for %d: %s", user, "Ann")
        logging.getLogger("asyncio").error(f"Task of {user}", exc_info=KeyError("Ann"))
    await hall.restart(down_for=23 * HOUR)
    assert now(hall).errors == {"No board for N": 2, "asyncio: KeyError": 2}
    await hall.wait(2 * HOUR)
    assert now(hall).errors == {}
