"""Connections to one file: writers that take turns, and readers of what is committed."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import aiosqlite

from data import backups, file, tombstones
from data.models.errors import StorageError

BUSY_SECONDS = 0.5
"""How long to wait for another program's lock."""
_CHECKPOINT_BUSY_SECONDS = 0.02
"""Enough for one of our own quick reads to end. Every write waits meanwhile."""

Row = sqlite3.Row
Writer = aiosqlite.Connection
Parameters = Sequence[Any] | Mapping[str, Any]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._turn = asyncio.Lock()
        self._slow_turn = asyncio.Lock()
        self._slow_turns = WeakValueDictionary[int, asyncio.Lock]()
        self._scrub_owed = True  # The last run may have ended with one owed.
        self._failures = 0
        self._open = AsyncExitStack()
        self._is_open = False

    async def open(self) -> None:
        """Raises `DatabaseFileError`."""
        if self._is_open:
            return
        async with AsyncExitStack() as stack:
            stack.callback(file.claim(self.path).close)
            backups.make_private(self.path)
            backups.refuse_if_lost(self.path)
            backups.remove_partials(self.path)
            file.prepare(self.path)
            tombstones.catch_up(self.path)
            self._writer = await stack.enter_async_context(self._connect())
            self._quick_writer = await stack.enter_async_context(self._connect())
            self._reader = await stack.enter_async_context(self._connect())
            self._slow_reader = await stack.enter_async_context(self._connect())
            await self._writer.executescript(file.WRITER_SETTINGS)
            await self._quick_writer.executescript(
                f"{file.WRITER_SETTINGS} PRAGMA synchronous = NORMAL;"
            )
            self._key_reader = stack.enter_context(
                closing(sqlite3.connect(self.path, timeout=0, isolation_level=None))
            )
            for connection in (self._writer, self._reader, self._slow_reader, self._key_reader):
                connection.row_factory = Row
            self._open, self._is_open = stack.pop_all(), True

    async def open_to_read(self) -> None:
        """Beside a bot that may be serving."""
        connection = aiosqlite.connect(file.read_only_address(self.path), uri=True)
        self._reader = self._slow_reader = await self._open.enter_async_context(connection)
        self._reader.row_factory = Row

    async def close(self) -> None:
        self._is_open = False
        await self._open.aclose()

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return await _read(self._reader, sql, parameters)

    async def row(self, sql: str, key: Parameters) -> Row | None:
        """Only for a look-up by a unique key, which takes less time than handing it to a thread."""
        if self._is_open:
            with suppress(sqlite3.OperationalError):  # The thread may wait for a lock.
                return next(iter(self._key_reader.execute(sql, key).fetchall()), None)
        return next(iter(await self.rows(sql, key)), None)

    async def slow_rows(self, server: int, sql: str, parameters: Parameters = ()) -> list[Row]:
        """For a query whose cost grows with a server's size.

        These have a reader of their own, at which servers take turns: no other read waits for them,
        and a server's queue of them delays another server's by one query.
        """
        async with self._slow_turns.setdefault(server, asyncio.Lock()), self._slow_turn:
            return await _read(self._slow_reader, sql, parameters)

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or `None`."""
        rows = await self.rows(sql, parameters)
        return rows[0][0] if rows else None

    async def column(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return [row[0] for row in await self.rows(sql, parameters)]

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """One statement, which is a transaction by itself."""
        async with self._writing():
            return list(await self._writer.execute_fetchall(sql, parameters))

    async def write_quickly(self, sql: str, parameters: Parameters = ()) -> None:
        """Without waiting for the disk. A power cut before the next `write` can undo it."""
        async with self._writing():
            await self._quick_writer.execute_fetchall(sql, parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Writer]:
        async with self._writing():
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def transact(self, work: Callable[[sqlite3.Connection], None]) -> None:
        """A transaction in a thread, for code that also runs on backups."""

        def run() -> None:
            with closing(sqlite3.connect(self.path, timeout=BUSY_SECONDS)) as db, db:
                db.executescript(f"{file.WRITER_SETTINGS} BEGIN IMMEDIATE;")
                work(db)

        async with self._writing():
            await asyncio.to_thread(run)

    async def scrub(self) -> bool:
        """Empty the write-ahead log, where deleted rows would linger. Returns whether it did.

        A reader, such as a backup, prevents that, and then it is left to `tidy`.
        """
        self._scrub_owed = True
        return await self.tidy()

    async def tidy(self) -> bool:
        """Copy the log into the database file, and finish an owed scrub. Call it every few seconds.

        Returns whether the file by itself now holds everything, and nothing deleted lingers. It
        does not wait for writes to go quiet, since the bot's heartbeat is one. A failure is not
        raised: the next call tries again.
        """
        try:
            async with self._slow_turn, self._writing():
                if not self._scrub_owed:
                    return await self._checkpoint("PASSIVE")
                self._scrub_owed = not await self._checkpoint("TRUNCATE")
                return not self._scrub_owed
        except StorageError:
            return False

    async def _checkpoint(self, mode: str) -> bool:
        try:
            await self._wait_for_locks(_CHECKPOINT_BUSY_SECONDS)
            [(busy, logged, copied)] = await self._writer.execute_fetchall(
                f"PRAGMA wal_checkpoint({mode})"
            )
        finally:
            await self._wait_for_locks(BUSY_SECONDS)
        return bool(not busy and logged == copied)

    async def _wait_for_locks(self, seconds: float) -> None:
        await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {1000 * seconds:.0f}")

    def _connect(self) -> aiosqlite.Connection:
        return aiosqlite.connect(
            self.path, timeout=BUSY_SECONDS, isolation_level=None, factory=_Connection
        )

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        failures = self._failures
        async with self._turn:
            if failures != self._failures:  # Refuse a whole queue at once, not one wait at a time.
                raise StorageError("the write before this one failed")
            try:
                yield
            except sqlite3.OperationalError as error:
                self._failures += 1
                raise StorageError(str(error)) from error


class _Connection(sqlite3.Connection):
    def executemany(self, sql: str, parameters: Any, /) -> sqlite3.Cursor:
        """Its cursor is closed, since an open one keeps the file and its log open after `close`."""
        cursor = super().executemany(sql, parameters)
        cursor.close()
        return cursor


async def _read(reader: aiosqlite.Connection, sql: str, parameters: Parameters) -> list[Row]:
    try:
        return list(await reader.execute_fetchall(sql, parameters))
    except sqlite3.OperationalError as error:
        raise StorageError(str(error)) from error
