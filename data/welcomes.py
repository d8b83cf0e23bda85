"""Which servers have been welcomed."""

from data.database import Database


class WelcomeStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def post(self, server: int) -> int | None:
        """The message's id: 0 if the server does without, and `None` if that is still open."""
        sql = "SELECT welcome FROM servers WHERE id = ?"
        message: int | None = await self._db.value(sql, (server,))
        return message

    async def note(self, server: int, message: int) -> None:
        await self._db.write(
            """INSERT INTO servers (id, welcome) VALUES (?, ?)
               ON CONFLICT DO UPDATE SET welcome = excluded.welcome""",
            (server, message),
        )
