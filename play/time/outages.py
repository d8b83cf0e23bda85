"""The times at which some tables' players could not move, although the bot was running."""

import json
from collections.abc import Iterable, Mapping

from rules.table import Table

Scope = tuple[str | int, ...]
"""Whom an outage affects: `("table", id)`, `("server", id)` or `("shard", index, of how many)`."""
_Span = tuple[float, float | None]


class Outages:
    """Spans of the game clock that do not count against a turn.

    An outage touches no table's row: how much a turn is owed follows from when it began.
    """

    def __init__(self) -> None:
        self._spans: dict[Scope, list[_Span]] = {}
        self._shard_counts: set[int] = set()

    def begin(self, scope: Scope, at: float) -> None:
        if not self.is_open(scope):
            self._spans.setdefault(scope, []).append((at, None))
            if scope[0] == "shard":
                self._shard_counts.add(int(scope[2]))

    def end(self, scope: Scope, at: float) -> float:
        """Returns how long it lasted: 0 if there was none."""
        if not self.is_open(scope):
            return 0
        began, _ = self._spans[scope][-1]
        self._spans[scope][-1] = began, at
        return at - began

    def forget(self, scope: Scope) -> None:
        self._spans.pop(scope, None)

    def is_open(self, scope: Scope) -> bool:
        return scope in self._spans and self._spans[scope][-1][1] is None

    def open_scopes(self) -> list[Scope]:
        return list(filter(self.is_open, self._spans))

    @property
    def cut_off(self) -> bool:
        """Whether any shard is without Discord now."""
        return any(scope[0] == "shard" for scope in self.open_scopes())

    def scopes_of(self, table: Table) -> list[Scope]:
        shards = (("shard", table.venue.shard(count), count) for count in self._shard_counts)
        return [("table", table.id), ("server", table.venue.server), *shards]

    def any_open(self, scopes: Iterable[Scope]) -> bool:
        """Whether a table with these scopes is in an outage now."""
        return any(map(self.is_open, scopes))

    def lost(self, table: Table, now: float) -> float:
        """How much of the table's present turn was spent in outages. Overlaps count once."""
        if not self._spans:
            return 0
        spans = sorted(
            (began, now if ended is None else ended)
            for scope in self.scopes_of(table)
            for began, ended in self._spans.get(scope, ())
        )
        lost, counted_to = 0.0, table.since
        for began, ended in spans:
            lost += max(0, ended - max(began, counted_to))
            counted_to = max(counted_to, ended)
        return lost

    def prune(self, oldest_turns: Mapping[int, float]) -> None:
        """Drop what can affect no live game. The argument has each server's oldest live turn."""
        oldest = min(oldest_turns.values(), default=float("inf"))
        for scope, spans in list(self._spans.items()):
            self._spans[scope] = [span for span in spans if span[1] is None or span[1] > oldest]
            if not self._spans[scope] or (scope[0] == "server" and scope[1] not in oldest_turns):
                del self._spans[scope]

    def dump(self) -> str:
        return json.dumps(list(self._spans.items()))

    def restore(self, dumped: str, now: float) -> None:
        """Only a server's outage goes on across a restart. Start-up begins the others anew."""
        for scope, spans in json.loads(dumped):
            for began, ended in spans:
                self.begin(tuple(scope), began)
                if ended is not None or scope[0] != "server":
                    self.end(tuple(scope), now if ended is None else ended)
