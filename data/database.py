"""Two connections to one file: a writer that takes turns, and a reader of what is committed."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from data import file

BUSY_SECONDS = 0.5
"""How long to wait for another program's lock."""

Row = sqlite3.Row
Writer = aiosqlite.Connection
Parameters = Sequence[Any] | Mapping[str, Any]


class StorageError(Exception):
    """The disk is full, or the file locked. Nothing was changed."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._turn = asyncio.Lock()
        self._failures = 0
        self._open = AsyncExitStack()
        self._is_open = False

    async def open(self) -> None:
        """Raises `DatabaseFileError`."""
        if self._is_open:
            return
        async with AsyncExitStack() as stack:
            stack.callback(file.claim(self.path).close)
            file.prepare(self.path)
            self._writer = await stack.enter_async_context(self._connect())
            self._reader = await stack.enter_async_context(self._connect())
            await self._writer.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            self._reader.row_factory = self._writer.row_factory = Row
            self._open, self._is_open = stack.pop_all(), True

    async def open_to_read(self) -> None:
        """Beside a bot that may be serving."""
        connection = aiosqlite.connect(file.read_only_address(self.path), uri=True)
        self._reader = await self._open.enter_async_context(connection)
        self._reader.row_factory = Row

    async def close(self) -> None:
        self._is_open = False
        await self._open.aclose()

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.OperationalError as error:
            raise StorageError(str(error)) from error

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

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows would linger."""
        await self.write("PRAGMA wal_checkpoint(TRUNCATE)")

    def _connect(self) -> aiosqlite.Connection:
        return aiosqlite.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)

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
