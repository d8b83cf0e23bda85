"""The servers that have been given commands of their own. Discord cannot list them."""

from data.database import Database


class Registrations:
    """Each is a row of `facts` named `commands:<application>:<server>`, as in every release."""

    def __init__(self, db: Database, application: int) -> None:
        self._db = db
        self._prefix = f"commands:{application}:"

    async def all(self) -> set[int]:
        sql = "SELECT name FROM facts WHERE name GLOB ?"
        rows = await self._db.rows(sql, (f"{self._prefix}[0-9]*",))
        return {int(name.removeprefix(self._prefix)) for (name,) in rows}

    async def add(self, server: int) -> None:
        await self._db.write("REPLACE INTO facts VALUES (?, '')", (f"{self._prefix}{server}",))

    async def remove(self, server: int) -> None:
        await self._db.write("DELETE FROM facts WHERE name = ?", (f"{self._prefix}{server}",))
