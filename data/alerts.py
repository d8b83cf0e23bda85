"""Who wants a ping when somebody on a server opens a seat."""

import json

from data.database import Database
from data.erasure import ensure_server

_READY = "server = ? AND abs(pinged - ?) >= ?"
"""A ping far in the future was dated by a clock that was ahead, and so silences nobody."""


class SeatAlerts:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def is_on(self, server: int, user: int) -> bool:
        sql = "SELECT 1 FROM seat_alerts WHERE server = ? AND user = ?"
        return bool(await self._db.value(sql, (server, user)))

    async def switch(self, server: int, user: int, *, on: bool) -> None:
        add = "INSERT OR IGNORE INTO seat_alerts (server, user) VALUES (?, ?)"
        remove = "DELETE FROM seat_alerts WHERE server = ? AND user = ?"
        async with self._db.transaction() as writer:
            await ensure_server(writer, server)
            await writer.execute(add if on else remove, (server, user))

    async def ready(self, server: int, now: float, gap: float, limit: int) -> list[int]:
        """Those with no ping within `gap` of now, who have waited longest first."""
        return await self._db.column(
            f"SELECT user FROM seat_alerts WHERE {_READY} ORDER BY pinged < ?, pinged LIMIT ?",
            (server, now, gap, now, limit),
        )

    async def claim(self, server: int, now: float, gap: float, users: list[int]) -> list[int]:
        """Mark these as pinged. Returns those whom no other lobby has taken meanwhile."""
        marked = await self._db.write(
            f"""UPDATE seat_alerts SET pinged = ? WHERE {_READY}
                AND user IN (SELECT value FROM json_each(?)) RETURNING user""",
            (now, server, now, gap, json.dumps(users)),
        )
        return [user for (user,) in marked]
