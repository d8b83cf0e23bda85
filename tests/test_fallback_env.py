"""`/path/to/run` from another folder."""

from pathlib import Path

import pytest

from settings import Settings, load_settings


@pytest.fixture
def load(tmp_path, monkeypatch):
    (tmp_path / "clone").mkdir()
    monkeypatch.chdir(tmp_path)

    def loaded(beside_run, **environ):
        (file := tmp_path / "clone/.env").write_text(beside_run)
        return load_settings(environ={"PURRNYARD_FALLBACK_ENV": str(file), **environ})

    return loaded


def test_the_file_beside_run_is_read_only_where_the_current_folder_has_none(load):
    assert load("DISCORD_TOKEN=beside").require_token() == "beside"
    Path(".env").write_text("LOG_LEVEL=debug")
    assert load("DISCORD_TOKEN=beside") == Settings(log_level="DEBUG")


@pytest.mark.parametrize("written", ["games.db", "./games.db", "«games.db»"])
def test_its_relative_database_is_the_one_beside_it(load, tmp_path, written):
    assert load(f"DATABASE_PATH={written}").database_path == tmp_path / "clone/games.db"


def test_other_databases_stay_where_they_were(load):
    assert load("DATABASE_PATH=/srv/games.db").database_path == Path("/srv/games.db")
    assert load("DATABASE_PATH=~/games.db").database_path == Path.home() / "games.db"
    assert load("DATABASE_PATH=${TOP}/a.db", TOP="/srv").database_path == Path("/srv/a.db")
    assert load("DATABASE_PATH=").database_path == Settings().database_path
    assert load("DATABASE_PATH=a.db", DATABASE_PATH="b.db").database_path == Path("b.db")
