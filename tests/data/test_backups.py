import stat

import pytest

from data import file
from data.backups import keep_daily
from play.time.units import DAY, HOUR


@pytest.fixture
def path(tmp_path):
    file.prepare(tmp_path / "games[1].db")
    return tmp_path / "games[1].db"


def days(path):
    return sorted(int(each.name[-9:-7]) for each in path.parent.glob("*1].db.daily-1970*.backup"))


def test_one_sound_backup_is_written_a_day_and_the_last_few_are_kept(path):
    path.chmod(0o600)
    for day in range(5):
        written = keep_daily(path, 3, day * DAY)
        assert keep_daily(path, 3, day * DAY + 23 * HOUR) is None
    assert days(path) == [3, 4, 5]
    assert file.check(written) == len(file.migrations())
    assert stat.S_IMODE(written.stat().st_mode) == 0o600


def test_keeping_none_deletes_the_daily_backups_and_nothing_else(path):
    ends = [".v1-5.backup", ".daily-mine.backup", ".daily-1970-01-01.backup.gz"]
    names = [*(path.name + end for end in ends), "games1.db.daily-1970-01-01.backup"]
    others = [path.with_name(name) for name in names]
    for other in others:
        other.touch()
    keep_daily(path, 7, 0)
    assert keep_daily(path, 0, DAY) is None
    assert days(path) == []
    assert all(each.exists() for each in [path, *others])


def test_a_backup_that_fails_leaves_the_earlier_ones(path):
    keep_daily(path, 1, 0)
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(file.DatabaseFileError):
        keep_daily(path, 1, DAY)
    assert days(path) == [1]


def test_half_a_backup_left_by_a_crash_is_replaced(path):
    partial = path.with_name(f"{path.name}.daily.partial")
    partial.write_bytes(b"half")
    assert file.check(keep_daily(path, 1, 0))
    assert not partial.exists()


def test_a_clock_set_back_makes_one_backup_too(path):
    for day in (8, 9, 0):
        assert keep_daily(path, 2, day * DAY)
    assert keep_daily(path, 2, HOUR) is None
    assert days(path) == [1, 10]
