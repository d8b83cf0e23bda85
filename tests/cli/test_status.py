"""`purrnyard status` where no bot serves."""

import json
import shutil
from pathlib import Path

import pytest

from cli.main import main
from data import reports, usage

FIXTURES = sorted((Path(__file__).parents[1] / "data" / "fixtures").glob("format-*.db"))


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


@pytest.fixture
def status(database, capsys):
    def run(*options):
        before = {each: each.read_bytes() for each in database.parent.iterdir()}
        with pytest.raises(SystemExit) as ended:
            main(["status", *options])
        assert ended.value.code == 1
        assert {each: each.read_bytes() for each in database.parent.iterdir()} == before
        return capsys.readouterr().out

    return run


def test_no_database_is_said_and_none_is_made(status):
    assert "There is no database at" in status()
    assert status("--brief") == "Purrnyard is not running on this database.\n"


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_an_older_format_is_counted_as_it_is(fixture, database, status):
    shutil.copy(fixture, database)
    found = json.loads(status("--json"))
    assert (found["state"], found["problems"]) == ("stopped", [])
    assert found["database_bytes"] == fixture.stat().st_size
    ever, live = usage.since(database, 0, float("inf"))
    assert ever.games > live.games > 0
    assert ever.players >= live.players > 0


def test_damaged_files_get_a_sentence(database, status):
    database.write_bytes(b"not a database" * 100)
    reports.path_for(database).write_text('{"version": "2.')
    assert "cannot be read: file is not a database" in status()
