"""How each player has done at each puzzle, and their puzzle ratings."""

import json
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter

from data.database import Database, Row
from data.models.learners import LearnerId
from data.models.puzzles import PuzzleRecord, PuzzleStats
from rules.result import Rating

_RECORD = TypeAdapter(PuzzleRecord)
_SAVE = """REPLACE INTO puzzle_records VALUES (:user, :puzzle, :rules, :opened, :day,
    :marks, :ending, :counted, :change, :shared, :learner)"""


class PuzzleStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def record(self, user: int, puzzle: int) -> PuzzleRecord | None:
        sql = "SELECT * FROM puzzle_records WHERE user = ? AND puzzle = ?"
        row = await self._db.row(sql, (user, puzzle))
        return _record(row) if row else None

    async def unfinished(self, who: LearnerId, rules: str) -> PuzzleRecord | None:
        """The latest that was opened as an extra one, and is still open."""
        sql = """SELECT * FROM puzzle_records WHERE user = ? AND learner = ? AND rules = ?
                 AND day IS NULL AND ending IS NULL ORDER BY opened DESC LIMIT 1"""
        return next(map(_record, await self._db.rows(sql, (*who, rules))), None)

    async def seen(self, user: int) -> list[int]:
        """The oldest first."""
        sql = "SELECT puzzle FROM puzzle_records WHERE user = ? ORDER BY opened"
        return await self._db.column(sql, (user,))

    async def stats(self, who: LearnerId, rules: str) -> PuzzleStats | None:
        sql = "SELECT * FROM puzzle_ratings WHERE user = ? AND learner = ? AND rules = ?"
        if row := await self._db.row(sql, (*who, rules)):
            return PuzzleStats(Rating(row["mu"], row["sigma"], row["games"]), row["solved"])
        return None

    async def open(self, user: int, record: PuzzleRecord) -> None:
        """A crowd does this at once, and a lost one is only opened again."""
        await self._db.write_quickly(_SAVE, _columns(user, record))

    async def save(self, user: int, record: PuzzleRecord, stats: PuzzleStats | None = None) -> None:
        """Both or neither, so that a crash cannot let a puzzle count twice."""
        async with self._db.transaction() as writer:
            await writer.execute(_SAVE, _columns(user, record))
            if stats:
                rating, key = stats.rating, (user, record.learner, record.rules)
                await writer.execute(
                    "REPLACE INTO puzzle_ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (*key, rating.mu, rating.sigma, rating.games, stats.solved),
                )


def _record(row: Row) -> PuzzleRecord:
    return _RECORD.validate_python(dict(row) | {"marks": json.loads(row["marks"])})


def _columns(user: int, record: PuzzleRecord) -> dict[str, Any]:
    day = record.day and record.day.isoformat()
    return asdict(record) | {"user": user, "day": day, "marks": json.dumps(record.marks)}
