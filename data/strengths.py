"""The adaptive computer's strength against each player, and for how many games it has moved."""

from data.database import Database


class Strengths:
    """The rows are those of the table `dials`."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, user: int, game: str) -> tuple[float, int] | None:
        sql = "SELECT strength, games FROM dials WHERE user = ? AND game = ?"
        found = await self._db.rows(sql, (user, game))
        return (found[0]["strength"], found[0]["games"]) if found else None

    async def save(self, user: int, game: str, strength: float, games: int) -> None:
        sql = "REPLACE INTO dials VALUES (?, ?, ?, ?)"
        await self._db.write(sql, (user, game, strength, games))
