"""How each player has done at each puzzle, and their puzzle ratings."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from enum import StrEnum

from data.database import Database
from rules.result import Rating


class Mark(StrEnum):
    MISTAKE = "mistake"
    HINT = "hint"


class PuzzleEnding(StrEnum):
    SOLVED = "solved"
    SHOWN = "shown"
    """The player asked for the solution."""


@dataclass(frozen=True, slots=True)
class PuzzleRecord:
    """How one player has done at one puzzle."""

    puzzle: int
    rules: str
    opened: float
    day: date | None = None
    """Set if it was opened as that day's puzzle."""
    marks: tuple[tuple[Mark, str], ...] = ()
    """In order. The text tells each apart, so that a tap which comes twice is marked once."""
    ending: PuzzleEnding | None = None
    counted: bool = False
    """It has had its one chance to move the rating."""
    change: int = 0
    shared: bool = False

    def count(self, mark: Mark) -> int:
        return sum(kind is mark for kind, _ in self.marks)


@dataclass(frozen=True, slots=True)
class PuzzleStats:
    """A player's standing under one rule set."""

    rating: Rating
    solved: int = 0


class PuzzleStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def record(self, user: int, puzzle: int) -> PuzzleRecord | None:
        return await self._record("user = ? AND puzzle = ?", user, puzzle)

    async def unfinished(self, user: int, rules: str) -> PuzzleRecord | None:
        """The latest that was opened for practice and is still open."""
        practice = "user = ? AND rules = ? AND day IS NULL AND ending IS NULL ORDER BY opened DESC"
        return await self._record(practice, user, rules)

    async def seen(self, user: int) -> list[int]:
        """The oldest first."""
        sql = "SELECT puzzle FROM puzzle_records WHERE user = ? ORDER BY opened"
        return await self._db.column(sql, (user,))

    async def stats(self, user: int) -> dict[str, PuzzleStats]:
        """By rule set, for those that the player has tried."""
        rows = await self._db.rows("SELECT * FROM puzzle_ratings WHERE user = ?", (user,))
        return {
            row["rules"]: PuzzleStats(Rating(row["mu"], row["sigma"], row["games"]), row["solved"])
            for row in rows
        }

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
                   :marks, :ending, :counted, :change, :shared)""",
                columns,
            )
            if stats:
                rating = stats.rating
                await writer.execute(
                    "REPLACE INTO puzzle_ratings VALUES (?, ?, ?, ?, ?, ?)",
                    (user, record.rules, rating.mu, rating.sigma, rating.games, stats.solved),
                )

    async def _record(self, where: str, *parameters: object) -> PuzzleRecord | None:
        sql = f"SELECT * FROM puzzle_records WHERE {where} LIMIT 1"
        if not (rows := await self._db.rows(sql, parameters)):
            return None
        [row] = rows
        return PuzzleRecord(
            puzzle=row["puzzle"],
            rules=row["rules"],
            opened=row["opened"],
            day=row["day"] and date.fromisoformat(row["day"]),
            marks=tuple((Mark(kind), key) for kind, key in json.loads(row["marks"])),
            ending=row["ending"] and PuzzleEnding(row["ending"]),
            counted=bool(row["counted"]),
            change=row["change"],
            shared=bool(row["shared"]),
        )
