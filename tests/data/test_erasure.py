"""An id leaves every table and the file itself, and a server leaves in small parts."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from data import erasure
from data.models.seasons import Channel, RoleChoice
from tests.data.history import SERVER, Game, play, random_games, standings, standings_of

USER = 0x1234_5678_9ABC_DEF0
LATER_TABLES = """
    CREATE TABLE badges (user INTEGER, server INTEGER);
    CREATE TABLE "group" (server INTEGER, user INTEGER, PRIMARY KEY (server, user)) WITHOUT ROWID;
"""


def lingers(store):
    files = [store.db.path, store.db.path.with_name(f"{store.db.path.name}-wal")]
    return any(USER.to_bytes(8) in path.read_bytes() for path in files if path.exists())


@contextmanager
def reading(store):
    """As a backup does."""
    with closing(sqlite3.connect(store.db.path)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM games").fetchall()
        yield


def columns(db):
    tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: [row[1] for row in db.execute(f'PRAGMA table_info("{name}")')] for name in tables}


def holding(store, column, value):
    with closing(sqlite3.connect(store.db.path)) as db:
        return {
            table
            for table, names in columns(db).items()
            if column in names
            and db.execute(f'SELECT 1 FROM "{table}" WHERE {column} = ?', (value,)).fetchone()
        }


def fill_every_table(store, column, **values):
    """Give a row to each table with that column that has none for it. Returns all those tables."""
    with closing(sqlite3.connect(store.db.path, isolation_level=None)) as db:
        db.executescript(f"{LATER_TABLES} PRAGMA ignore_check_constraints = ON")
        tables = {table: names for table, names in columns(db).items() if column in names}
        for table in tables.keys() - holding(store, column, values[column]):
            row = [values.get(name, 1) for name in tables[table]]
            db.execute(f'REPLACE INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)
    return set(tables)


async def test_a_forgotten_id_leaves_every_table_with_a_user_column(store):
    await play(store, [Game((USER, 2))])
    tables = fill_every_table(store, "user", user=USER, server=SERVER)
    await store.db.write("INSERT INTO badges VALUES (2, ?)", (SERVER,))
    assert holding(store, "user", USER) == tables
    await store.forgetting.forget(USER)
    assert holding(store, "user", USER) == set()
    assert holding(store, "user", 2) == {"seats", "results", "totals", "ratings", "badges"}
    assert not lingers(store)


async def test_a_direct_conversation_goes_with_its_person(store):
    await play(store, [Game((USER, 2))], server=-5)
    fill_every_table(store, "server", server=-5)
    await store.forgetting.forget(USER)
    assert holding(store, "server", -5) == holding(store, "id", -5) == set()


async def test_a_game_that_is_erased_while_it_is_read_is_gone_and_not_damaged(store, monkeypatch):
    await play(store, [Game((USER, 2))], server=-5)
    table_id, read = await store.db.value("SELECT id FROM games"), store.db.rows

    async def read_and_forget(*query):
        found = await read(*query)
        await store.forgetting.forget(USER)
        return found

    monkeypatch.setattr(store.db, "rows", read_and_forget)
    assert await store.games.load(table_id) is None


async def test_a_removed_server_leaves_every_table_and_no_other_server_does(store, monkeypatch):
    monkeypatch.setattr(erasure, "_ROWS_AT_ONCE", 3)
    for server in (SERVER, SERVER + 1):
        await play(store, random_games(0, 10, [USER + (server - SERVER), 2, 3, 4]), server=server)
    tables, other = fill_every_table(store, "server", server=SERVER), SERVER + 1
    await store.db.write("INSERT INTO badges VALUES (2, ?)", (other,))
    kept = await standings(store, other)
    assert holding(store, "server", SERVER) == tables
    await store.erasure.schedule(SERVER, 100)
    assert not await store.erasure.due(99)
    while await store.erasure.due(100):
        await store.erasure.erase_some(SERVER, 100)
    assert holding(store, "server", SERVER) == holding(store, "id", SERVER) == set()
    assert await standings(store, other) == kept
    assert "badges" in holding(store, "server", other)
    assert not lingers(store)


async def test_a_server_that_is_back_halfway_has_the_standings_of_its_remaining_games(
    store, opened, monkeypatch
):
    monkeypatch.setattr(erasure, "_ROWS_AT_ONCE", 1)
    monkeypatch.setattr(erasure, "_TRANSACTIONS_A_CALL", 20)
    games = random_games(1, 30)
    await play(store, games)
    await store.erasure.schedule(SERVER, 100)
    assert not await store.erasure.erase_some(SERVER, 100)
    await store.erasure.keep(SERVER, used=None)
    assert not await store.erasure.erase_some(SERVER, 100)
    assert await standings(store) == await standings_of(opened, games[:10])


@pytest.mark.parametrize("restart", [False, True])
async def test_an_id_that_a_reader_keeps_in_the_file_goes_after_that_reader(store, opened, restart):
    await play(store, [Game((USER, 2))])
    assert await store.db.tidy()
    await play(store, [Game((USER, 2))])
    with closing(sqlite3.connect(store.db.path)) as bystander:
        bystander.execute("SELECT * FROM games").fetchall()  # Or closing would empty the log.
        with reading(store):
            await store.forgetting.forget(USER)
            assert not await store.db.tidy()
            if restart:
                await store.db.close()
                store = await opened()
        assert lingers(store)
        assert await store.db.tidy()
        assert not lingers(store)


async def test_a_reader_holds_up_neither_forgetting_nor_other_writes(store):
    await play(store, [Game((USER, 2))])
    with reading(store):
        await store.forgetting.forget(USER)
        await play(store, [Game((3, 4))])
        assert not await store.db.scrub()
    assert await store.db.scrub()
    assert not lingers(store)


@pytest.mark.parametrize(
    "choose",
    [
        lambda store: store.alerts.switch(SERVER, USER, on=True),
        lambda store: store.announcements.choose(SERVER, Channel(USER, "en", 0)),
        lambda store: store.roles.choose(SERVER, RoleChoice(1, USER)),
    ],
    ids=["alerts", "announcements", "role"],
)
async def test_a_removed_server_is_erased_although_nobody_played_there(store, choose):
    await choose(store)
    assert lingers(store)
    await store.erasure.schedule(SERVER, 100)
    while await store.erasure.due(100):
        await store.erasure.erase_some(SERVER, 100)
    assert not lingers(store)
