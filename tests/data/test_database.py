import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing

from data.database import Database
from tests.data.history import Game, play


def games_in_a_copy(store):
    copy = shutil.copy(store.db.path, store.db.path.with_name("copy.db"))
    with closing(sqlite3.connect(copy)) as db:
        return db.execute("SELECT count(*) FROM games").fetchone()[0]


async def test_a_write_waits_for_the_disk(tmp_path):
    db = Database(tmp_path / "games.db")
    await db.open()
    [(level,)] = await db.write("PRAGMA synchronous")
    await db.close()
    assert level == 2  # FULL


async def test_after_tidying_a_copy_of_the_file_alone_has_the_games(store):
    for played in range(2):
        await play(store, [Game((1, 2))])
        assert games_in_a_copy(store) == played
        assert await store.db.tidy()
        assert games_in_a_copy(store) == played + 1


async def test_slow_reads_hold_up_no_quick_one_and_servers_take_turns_at_them(store):
    db, go_on, order = store.db, threading.Event(), []
    await db._slow_reader.create_function("slowly", 1, lambda n: go_on.wait(30) and order.append(n))
    asked = [db.slow_rows(server, "SELECT slowly(?)", (server,)) for server in (1, 1, 1, 2)]
    slow = asyncio.gather(*asked)
    await asyncio.sleep(0)
    assert (await db.value("SELECT 7"), order) == (7, [])
    go_on.set()
    await slow
    assert order == [1, 2, 1, 1]


async def test_closing_leaves_no_log_although_a_cursor_is_still_held(store):
    async with store.db.transaction() as writer:
        held = await writer.executemany("DELETE FROM games WHERE id = ?", [(1,), (2,)])
    await store.db.close()
    assert held.rowcount == 0
    assert not list(store.db.path.parent.glob("*-wal"))
