"""A path that the system refuses even to look up, as it does one in a forbidden folder."""

import pytest

from cli.main import main


@pytest.fixture(autouse=True)
def _unreachable_database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", f"{'a' * 300}/games.db")


def test_the_doctor_calls_it_a_problem(capsys):
    with pytest.raises(SystemExit, match=r"^1$"):
        main(["doctor"])
    assert "games.db cannot be reached: File name too long." in capsys.readouterr().out


def test_a_backup_ends_with_one_sentence():
    with pytest.raises(SystemExit, match=r"games\.db cannot be reached: File name too long\.$"):
        main(["backup", "copy.db"])
