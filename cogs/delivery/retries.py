"""When to try a table's messages again, while Discord fails."""

from collections.abc import Callable

from cachetools import LRUCache

from play.tables.tables import CACHED_TABLES
from play.time.clock import Clock
from rules.table import Table

RETRY_AFTER = (10, 60, 600)
"""Seconds before each further try. After the last, the table is given up."""


class Retries:
    """Counts each table's failures, and has at most one try waiting for it."""

    def __init__(self, clock: Clock, retry: Callable[[Table], None]) -> None:
        self._clock = clock
        self._retry = retry
        self._failures = LRUCache[int, int](CACHED_TABLES)
        self._waiting: set[int] = set()
        self._given_up: set[int] = set()

    def schedule(self, table: Table) -> None:
        def retry() -> None:
            self._waiting.discard(table.id)
            self._retry(table)

        if table.id in self._waiting:
            return
        failures = self._failures.get(table.id, 0)
        if failures >= len(RETRY_AFTER):
            self._given_up.add(table.id)
        else:
            self._waiting.add(table.id)
            self._failures[table.id] = failures + 1
            self._clock.call_later(RETRY_AFTER[failures], retry)

    def has_failed(self, table_id: int) -> bool:
        return table_id in self._failures

    def reset(self, table_id: int) -> None:
        self._failures.pop(table_id, None)

    def take_given_up(self) -> set[int]:
        taken, self._given_up = self._given_up, set()
        return taken
