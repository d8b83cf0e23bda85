"""How each player has done at each puzzle, and their puzzle ratings."""

import json
from dataclasses import asdict

from pydantic import TypeAdapter

from data.database import Database
from data.models.learners import LearnerId
from data.models.puzzles import PuzzleRecord, PuzzleStats
from rules.result import Rating

_RECORD = TypeAdapter(PuzzleRecord)


class PuzzleStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def record(self, user: int, puzzle: int) -> PuzzleRecord | None:
        return await self._record("user = ? AND puzzle = ?", user, puzzle)

    async def unfinished(self, who: LearnerId, rules: str) -> PuzzleRecord | None:
        """The latest that was opened as an extra one, and is still open."""
        extra = "user = ? AND learner = ? AND rules = ? AND day IS NULL AND ending IS NULL"
        return await self._record(f"{extra} ORDER BY opened DESC", *who, rules)

    async def seen(self, user: int) -> list[int]:
        """The oldest first."""
        sql = "SELECT puzzle FROM puzzle_records WHERE user = ? ORDER BY opened"
        return await self._db.column(sql, (user,))

    async def stats(self, who: LearnerId, rules: str) -> PuzzleStats | None:
        sql = "SELECT * FROM puzzle_ratings WHERE user = ? AND learner = ? AND rules = ?"
        for row in await self._db.rows(sql, (*who, rules)):
            return PuzzleStats(Rating(row["mu"], row["sigma"], row["games"]), row["solved"])
        return None

    async def save(self, user: int, record: PuzzleRecord, stats: PuzzleStats | None = None) -> None:
        """Both or neither, so that a crash cannot let a puzzle count twice."""
        columns = asdict(record) | {
            "user": user,
            "day": record.day and record.day.isoformat(),
            "marks": json.dumps(record.marks),
        }
        async with self._db.transaction() as writer:
            await writer.execute(
                """REPLACE INTO puzzle_records VALUES (:user, :puzzle, :rules, :opened, :day,
                   :marks, :ending, :counted, :change, :shared, :learner)""",
                columns,
            )
            if stats:
                rating, key = stats.rating, (user, record.learner, record.rules)
                await writer.execute(
                    "REPLACE INTO puzzle_ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (*key, rating.mu, rating.sigma, rating.games, stats.solved),
                )

    async def _record(self, where: str, *parameters: object) -> PuzzleRecord | None:
        sql = f"SELECT * FROM puzzle_records WHERE {where} LIMIT 1"
        if not (rows := await self._db.rows(sql, parameters)):
            return None
        return _RECORD.validate_python(dict(rows[0]) | {"marks": json.loads(rows[0]["marks"])})
