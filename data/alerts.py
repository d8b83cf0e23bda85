"""Who wants a ping when somebody on a server opens a seat."""

import json
from collections.abc import Collection

from data.database import Database
from data.erasure import ensure_server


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

    async def not_pinged_within(
        self, server: int, span: tuple[float, float], limit: int
    ) -> list[int]:
        """Those who have waited longest first. A time after the span counts as the oldest."""
        return await self._db.column(
            """SELECT user FROM seat_alerts WHERE server = ? AND (pinged <= ? OR pinged >= ?)
               ORDER BY pinged < ?, pinged LIMIT ?""",
            (server, *span, span[1], limit),
        )

    async def claim(
        self, server: int, users: Collection[int], span: tuple[float, float], now: float
    ) -> list[int]:
        """Mark these as pinged. Returns those whom no other lobby has taken meanwhile."""
        marked = await self._db.write(
            """UPDATE seat_alerts SET pinged = ? WHERE server = ? AND (pinged <= ? OR pinged >= ?)
               AND user IN (SELECT value FROM json_each(?)) RETURNING user""",
            (now, server, *span, json.dumps(list(users))),
        )
        return [user for (user,) in marked]
