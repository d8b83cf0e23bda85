"""The adaptive computer's strength against each learner, and for how many games it has moved."""

from data.database import Database
from data.models.learners import LearnerId


class Strengths:
    """The rows are those of the table `dials`."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, who: LearnerId, game: str) -> tuple[float, int] | None:
        sql = "SELECT strength, games FROM dials WHERE user = ? AND learner = ? AND game = ?"
        found = await self._db.rows(sql, (*who, game))
        return (found[0]["strength"], found[0]["games"]) if found else None

    async def save(self, who: LearnerId, game: str, strength: float, games: int) -> None:
        sql = "REPLACE INTO dials VALUES (?, ?, ?, ?, ?)"
        await self._db.write(sql, (*who, game, strength, games))
