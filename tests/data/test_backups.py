import shutil
import stat
from pathlib import Path

import pytest

from data import backups, file, tombstones
from data.backups import keep_daily
from play.time.units import DAY, HOUR

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def path(tmp_path):
    file.prepare(tmp_path / "games[1].db")
    return tmp_path / "games[1].db"


def days(path):
    return sorted(int(each.name[-9:-7]) for each in path.parent.glob("*1].db.daily-1970*.backup"))


def test_one_sound_backup_is_written_a_day_and_the_last_few_are_kept(path):
    for day in range(5):
        written = keep_daily(path, 3, day * DAY)
        assert keep_daily(path, 3, day * DAY + 23 * HOUR) is None
    assert days(path) == [3, 4, 5]
    assert file.check(written) == len(file.migrations())
    assert stat.S_IMODE(written.stat().st_mode) == 0o600


def test_keeping_none_deletes_nothing(path):
    keep_daily(path, 7, 0)
    assert keep_daily(path, 0, DAY) is None
    assert days(path) == [1]


def test_the_copies_from_upgrades_and_restores_expire_with_that_days_backup_and_no_others(path):
    ours = [path.with_name(path.name + end) for end in (".v1-5.backup", ".replaced-6.damaged")]
    ends = [".daily-mine.backup", ".daily-1970-01-01.backup.gz"]
    names = [*(path.name + end for end in ends), "games1.db.daily-1970-01-01.backup"]
    others = [path.with_name(name) for name in names]
    for each in ours + others:
        shutil.copy(path, each)
    for day in range(4):
        assert all(each.exists() for each in ours)
        keep_daily(path, 3, day * DAY + HOUR)
    assert days(path) == [2, 3, 4]
    assert [each for each in ours + others if each.exists()] == others


def test_emptied_copies_push_out_each_other_but_no_good_one(path, caplog):
    shutil.copy(FIXTURES / "format-1.db", path)
    keep_daily(path, 2, 0)
    with file.writing(path) as db:
        db.execute("DELETE FROM games")
    for day in range(1, 6):
        keep_daily(path, 2, day * DAY)
    assert days(path) == [1, 5, 6]
    assert "1970-01-01.backup is kept" in caplog.text


def test_a_backup_that_was_damaged_later_pushes_out_none(path):
    keep_daily(path, 2, 0)
    keep_daily(path, 2, DAY).write_bytes(b"rot" * 100)
    keep_daily(path, 2, 2 * DAY)
    assert days(path) == [1, 2, 3]


def test_a_copy_too_damaged_to_be_cleaned_goes_after_a_week_also_with_backups_off(path):
    keep_daily(path, 7, 0)
    keep_daily(path, 7, DAY).write_bytes(b"rot" * 100)
    kept = [Path(f"{path}.replaced-{DAY}.damaged{end}") for end in ("", "-wal")]
    for each in kept:
        each.write_bytes(b"rot")
    assert backups.clean(path, {}, 99 * DAY), "with nobody erased, they may stay"
    erased = dict([tombstones.new("user", 1)])
    assert not backups.clean(path, erased, 7 * DAY)
    assert (days(path), list(map(Path.exists, kept))) == ([1, 2], [True, True])
    assert backups.clean(path, erased, 9 * DAY)
    assert (days(path), list(map(Path.exists, kept))) == ([1], [False, False])


def test_a_copy_has_its_name_only_once_it_is_whole(tmp_path, monkeypatch):
    def copy(source, partial):
        whole(source, partial)
        seen.extend(tmp_path.glob("*.backup"))

    whole, seen = file.copy, []
    monkeypatch.setattr(file, "copy", copy)
    file.prepare(shutil.copyfile(FIXTURES / "format-1.db", tmp_path / "old.db"))
    assert seen == []
    assert [file.check(each) for each in tmp_path.glob("*.backup")] == [1]


async def test_every_file_is_private_and_a_crashs_partial_ones_go(tmp_path, opened):
    shutil.copyfile(FIXTURES / "format-1.db", tmp_path / "games.db")
    halves = [".daily.partial", ".v1-5.backup.a1b2c3d4.partial", ".a1b2c3d4.partial-journal"]
    for end in ["", ".lock", ".daily-1970-01-01.backup", *halves]:
        (each := tmp_path / f"games.db{end}").touch()
        each.chmod(0o644)
    for name in ("games.db", "new/games.db"):
        store = await opened(name)
        await store.forgetting.forget(1)
        await store.remember("a", "b")
        keep_daily(store.db.path, 7, DAY)
        backups.clean(store.db.path, await store.forgetting.tombstones(), DAY)
        file.backup(store.db.path, store.db.path.with_name("mine"))
    modes = {each: stat.S_IMODE(each.stat().st_mode) for each in tmp_path.rglob("*")}
    assert modes.pop(tmp_path / "new") == 0o700
    assert set(modes.values()) == {0o600}
    suffixes = {".db", ".db-wal", ".db-shm", ".lock", ".erased", ".backup", ""}
    assert {each.suffix for each in modes} == suffixes


@pytest.mark.parametrize("content", [b"not a database" * 100, b""])
def test_a_backup_that_fails_leaves_the_earlier_ones(path, content):
    keep_daily(path, 1, 0)
    path.write_bytes(content)
    with pytest.raises(file.DatabaseFileError):
        keep_daily(path, 1, DAY)
    assert days(path) == [1]


def test_a_clock_set_back_makes_one_backup_too(path):
    for day in (8, 9, 0):
        assert keep_daily(path, 2, day * DAY)
    assert keep_daily(path, 2, HOUR) is None
    assert days(path) == [1, 10]
