"""Removing a person from the database, and finding what they are still part of."""

from sqlite3 import Connection

from data import purge, tombstones
from data.database import Database


class Forgetting:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def forget(self, user: int) -> None:
        """If a reader keeps the id in the file, it goes with the next `Database.tidy`."""

        def erase(db: Connection) -> None:
            purge.user(db, user)
            db.execute(tombstones.INSERT, tombstones.new("user", user))

        await self._db.transact(erase)
        await self._db.scrub()

    async def tombstones(self) -> dict[str, str]:
        return {row[0]: row[1] for row in await self._db.rows(tombstones.SELECT)}

    async def servers_naming(self, user: int) -> list[int]:
        return await self._db.column(purge.SERVERS_NAMING, (user,))

    async def live_tables_naming(self, user: int) -> list[int]:
        return await self._db.column(
            """SELECT DISTINCT id FROM seats JOIN games ON id = game_id
               WHERE user = ? AND phase != 'over' ORDER BY id""",
            (user,),
        )

    async def live_tables_alone(self, user: int) -> list[int]:
        """Those in the bot's DM or on a shared phone."""
        return await self._db.column(
            """SELECT DISTINCT id FROM seats JOIN games ON id = game_id
               WHERE user = ? AND live = 1 AND (kind = 'bot-dm' OR hotseat)""",
            (user,),
        )

    async def aliases_in_play(self) -> list[int]:
        """The forgotten who have yet to leave a live game or a tournament."""
        return await self._db.column(
            """SELECT user FROM seats WHERE user < 0 AND live = 1 AND NOT "left"
               UNION SELECT user FROM tournament_people WHERE user < 0"""
        )
