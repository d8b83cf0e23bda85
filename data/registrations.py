"""The database's Discord application, and the servers that have commands of their own."""

from data.database import Database


class Registrations:
    """Discord cannot list those servers.

    Each is a row of `facts` named `commands:<application>:<server>`, as in every release.
    """

    def __init__(self, db: Database) -> None:
        self._db = db

    async def application(self) -> int | None:
        stored = await self._db.value("SELECT value FROM facts WHERE name = 'application'")
        return None if stored is None else int(stored)

    async def set_application(self, application: int) -> None:
        """What the previous one saw of a server's absence no longer counts."""
        async with self._db.transaction() as writer:
            await writer.execute("REPLACE INTO facts VALUES ('application', ?)", (application,))
            await writer.execute("UPDATE servers SET removed = NULL WHERE removed IS NOT NULL")

    async def servers(self, application: int) -> set[int]:
        sql = "SELECT name FROM facts WHERE name GLOB ?"
        names = await self._db.column(sql, (f"commands:{application}:[0-9]*",))
        return {int(name.rpartition(":")[2]) for name in names}

    async def add(self, application: int, server: int) -> None:
        sql = "REPLACE INTO facts VALUES (?, '')"
        await self._db.write(sql, (f"commands:{application}:{server}",))

    async def remove(self, application: int, server: int) -> None:
        sql = "DELETE FROM facts WHERE name = ?"
        await self._db.write(sql, (f"commands:{application}:{server}",))
