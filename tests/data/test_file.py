"""A stored database of every format opens whole, and an upgrade is all or nothing."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from data import file
from data.models.periods import Period
from data.models.rankings import Measure, Query
from data.store import Store
from tests.released import FIXTURES, FOLDER, FORMATS

LATEST = len(file.migrations())
REWRITTEN = {"tournaments.champion", "role_holders.month", "servers.active", "servers.removed"}
"""The columns whose stored values a later migration changes on purpose."""


def stored(folder, version=FORMATS[-1]):
    return shutil.copy(FIXTURES / f"format-{version}.db", folder / "games.db")


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


async def contents(store):
    """What a player would miss if it were lost."""
    found = {"tables": [], "leaders": []}
    for table_id in await store.db.column("SELECT id FROM games ORDER BY id"):
        table = await store.games.load(table_id)
        state = table.dealt and [table.state.turn, table.state.points, table.record.moves[-1:]]
        seats = [[seat.user, seat.computer, seat.left] for seat in table.seats]
        results = [[r.finish, r.points, r.rating and r.rating.value] for r in table.results]
        board = (await store.postings.load(table_id)).board
        found["tables"].append(
            [table.number, table.phase, table.ending, seats, state, results, board]
        )
    server = await store.db.value("SELECT max(id) FROM servers")
    chosen = await store.choices.settings(server)
    found["settings"] = [chosen.language, chosen.look, chosen.pace, chosen.channels]
    for game in ("boop", "farm"):
        ranking = await store.rankings.ranking(
            server,
            Query(game, None, Measure.RATING, Period.ALL),
            now=0,
            lines=range(9),
            caller=0,
        )
        for entry in ranking.entries:
            chosen = await store.choices.preferences(entry.user)
            found["leaders"].append(
                [entry.user, entry.tally.points, entry.rating.value, chosen.language]
            )
    return json.loads(json.dumps(found))


@pytest.mark.parametrize("version", FORMATS)
async def test_a_stored_database_of_each_released_format_opens_whole(tmp_path, version):
    store = Store(stored(tmp_path, version))
    await store.db.open()
    try:
        assert await store.db.value("PRAGMA user_version") == LATEST
        assert await contents(store) == json.loads(
            (FIXTURES / f"format-{version}.json").read_text()
        )
    finally:
        await store.db.close()


def rows_by_table(path):
    with closing(sqlite3.connect(path)) as db:
        db.row_factory = sqlite3.Row
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: list(map(dict, db.execute(f"SELECT * FROM {name}"))) for (name,) in tables}


@pytest.mark.parametrize("version", FORMATS)
def test_every_row_of_a_released_format_survives_the_upgrade(tmp_path, version):
    path = stored(tmp_path, version)
    before = rows_by_table(path)
    file.prepare(path)
    after = rows_by_table(path)
    before.pop("jobs", None)  # What is due follows from the other tables.
    for table, rows in before.items():
        assert rows, f"the fixture has nothing in {table}"
        columns = [column for column in rows[0] if f"{table}.{column}" not in REWRITTEN]
        old, new = ([[row[c] for c in columns] for row in each] for each in (rows, after[table]))
        assert [row for row in old if row not in new] == [], table


def test_a_released_migration_has_not_been_edited():
    released = [line.split()[0] for line in (FOLDER / "migrations.sha256").read_text().splitlines()]
    scripts = file.migrations()[: FORMATS[-1]]
    assert [hashlib.sha256(script.encode()).hexdigest() for script in scripts] == released


@pytest.mark.parametrize("version", FORMATS)
def test_an_upgraded_database_has_the_schema_of_a_new_one(tmp_path, version):
    upgraded, new = stored(tmp_path, version), tmp_path / "new.db"
    for path in (upgraded, new):
        file.prepare(path)
    schemas = [
        sorted(sql for sql in dump(path)[1] if sql.startswith("CREATE")) for path in (upgraded, new)
    ]
    assert schemas[0] == schemas[1]


def add_migrations(monkeypatch, *more):
    scripts = [*file.migrations(), *more]
    monkeypatch.setattr(file, "migrations", lambda: scripts)


def test_an_upgrade_is_made_after_a_backup(tmp_path, monkeypatch):
    path = stored(tmp_path)
    before = dump(path)
    add_migrations(monkeypatch, "DELETE FROM totals;")
    file.prepare(path)
    [backup] = tmp_path.glob("*.backup")
    assert dump(backup) == before
    assert dump(path)[0] == (LATEST + 1,)
    for saved, has_totals in ((before, True), (dump(path), False)):
        assert any('INSERT INTO "totals"' in line for line in saved[1]) is has_totals


def test_an_upgrade_that_fails_changes_nothing(tmp_path, monkeypatch):
    path = stored(tmp_path)
    before = dump(path)
    add_migrations(monkeypatch, "DELETE FROM totals;", "DROP TABLE absent;")
    with pytest.raises(file.DatabaseFileError):
        file.prepare(path)
    assert dump(path) == before


@pytest.mark.parametrize("use", [file.claim, file.check])
def test_an_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch, use):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(file.DatabaseFileError, match=r"has SQLite 3\.34\.1, .* needs 3\.35 "):
        use(stored(tmp_path))
