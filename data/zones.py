"""A server's time zone, and moving its totals into another zone's weeks and months in parts."""

import logging
from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from data import standings
from data.database import Database, Writer
from data.models import periods

log = logging.getLogger(__name__)

_GAMES_AT_ONCE = 200
_ZONE_OF = "SELECT zone FROM servers WHERE id = ?"


class Zones:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, server: int) -> tzinfo:
        row = await self._db.row(_ZONE_OF, (server,))
        return zone_named(row["zone"] if row else None)

    async def change(self, server: int, name: str) -> None:
        """Later games are tallied in the new zone at once, and earlier ones by `retally_part`."""
        async with self._db.transaction() as writer:
            await writer.execute(
                """INSERT INTO servers (id, zone) VALUES (?, ?)
                   ON CONFLICT DO UPDATE SET zone = excluded.zone""",
                (server, name),
            )
            await writer.execute("REPLACE INTO retallies VALUES (?, 1)", (server,))

    async def unfinished(self) -> list[int]:
        """The servers whose totals are still to be moved."""
        return await self._db.column("SELECT server FROM retallies")

    async def retally_part(self, server: int) -> bool:
        """Move the next games' results to their periods. Returns whether there were any games."""
        async with self._db.transaction() as writer:
            games = list(
                await writer.execute_fetchall(
                    """SELECT id, number FROM retallies JOIN games USING (server)
                       WHERE server = ? AND number >= next_number ORDER BY number LIMIT ?""",
                    (server, _GAMES_AT_ONCE),
                )
            )
            if not games:
                await writer.execute("DELETE FROM retallies WHERE server = ?", (server,))
                return False
            await _retally(writer, [game["id"] for game in games], await zone_of(writer, server))
            await writer.execute(
                "UPDATE retallies SET next_number = ? WHERE server = ?",
                (games[-1]["number"] + 1, server),
            )
        return True


async def zone_of(writer: Writer, server: int) -> tzinfo:
    [(name,)] = await writer.execute_fetchall(_ZONE_OF, (server,))
    return zone_named(name)


async def _retally(writer: Writer, table_ids: list[int], zone: tzinfo) -> None:
    moved = {}
    results = await standings.results_of(writer, table_ids)
    for row in results:
        old, new = standings.tallied_on(row), periods.local_day(row["ended"], zone)
        if old != new and periods.containing(old) != periods.containing(new):
            moved[row["game_id"]] = new.isoformat()
    await standings.tally(writer, [row for row in results if row["game_id"] in moved], -1)
    await writer.executemany(
        "UPDATE results SET tallied_on = ? WHERE game_id = ?",
        [(day, table_id) for table_id, day in moved.items()],
    )
    await standings.tally(writer, await standings.results_of(writer, moved), +1)


@cache
def zone_named(name: str | None) -> tzinfo:
    """A database may move to a machine that lacks its zones, where games must still end."""
    try:
        return ZoneInfo(name) if name else UTC
    except (ZoneInfoNotFoundError, ValueError, OSError):
        log.warning("This machine does not know the time zone %s, so UTC is used", name)
        return UTC
