"""Removing the data of a server or a conversation.

Tables are found in the schema: a new one is covered if it names its column `server`.
"""

from typing import NamedTuple

from data import purge, standings, tombstones
from data.database import Database, Writer
from rules.venue import VenueKind

_ROWS_AT_ONCE = 50
"""A large server is erased in parts, so that other servers' moves do not wait for it."""
_TRANSACTIONS_A_CALL = 50
_ERASED_LAST = ("results", "games", "totals", "ratings", "rescorings", "retallies")


class Place(NamedTuple):
    """Its times are connected time, and not Unix time."""

    id: int
    used: float | None
    """When it was last used, if it is reached by interactions alone."""
    scheduled: float | None
    """When its erasure was scheduled."""


class Erasure:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def places(self, server: int | None = None) -> list[Place]:
        """All that can be erased, or only this one. A person's DM with the bot cannot."""
        sql = "SELECT id, active, removed FROM servers WHERE (id > 0 OR active IS NOT NULL)"
        found = self._db.rows(f"{sql} AND id = ?", (server,)) if server else self._db.rows(sql)
        return list(map(Place._make, await found))

    async def keep(self, server: int, used: float | None) -> None:
        """Cancel its erasure. Without `used`, it has the bot as a member."""
        await self._db.write(
            """INSERT INTO servers (id, kind, active) VALUES (?, ?, ?) ON CONFLICT DO UPDATE
               SET kind = excluded.kind, active = excluded.active, removed = NULL""",
            (server, VenueKind.SERVER if used is None else VenueKind.EXTERNAL, used),
        )

    async def schedule(self, server: int, now: float) -> None:
        await self._db.write("UPDATE servers SET removed = ? WHERE id = ?", (now, server))

    async def cancel_all(self) -> None:
        await self._db.write("UPDATE servers SET removed = NULL WHERE removed IS NOT NULL")

    async def due(self, before: float) -> int | None:
        """One place whose erasure was scheduled before then."""
        sql = "SELECT id FROM servers WHERE removed <= ? LIMIT 1"
        server: int | None = await self._db.value(sql, (before,))
        return server

    async def erase_some(self, server: int, before: float) -> bool:
        """Erase a part of a place, while it is `due`. Returns whether that was the last part."""
        for _ in range(_TRANSACTIONS_A_CALL):
            async with self._db.transaction() as writer:
                still_due = "SELECT 1 FROM servers WHERE id = ? AND removed <= ?"
                if not await writer.execute_fetchall(still_due, (server, before)):
                    return False
                more = await _erase_part(writer, server)
            if not more:
                await self._db.scrub()
                return True
        return False


async def ensure_server(writer: Writer, server: int) -> None:
    """Call it before storing a server's data: a removal is noted only in a row of `servers`."""
    await writer.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))


async def _erase_part(writer: Writer, server: int) -> bool:
    """Returns whether anything is left.

    Games go newest first, with their share of the totals and ratings, so that a server which
    invites the bot back halfway has standings that agree with the games that remain.
    """
    for (table,) in await writer.execute_fetchall(purge.TABLES_WITH, ("server",)):
        if table not in _ERASED_LAST and await _delete_some(writer, table, server):
            return True
    newest = await writer.execute_fetchall(
        """SELECT game_id FROM results WHERE server = ?
           ORDER BY game DESC, opponents DESC, id DESC LIMIT ?""",
        (server, _ROWS_AT_ONCE),
    )
    if table_ids := {table_id for (table_id,) in newest}:
        await standings.strike(writer, table_ids)
        await writer.executemany("DELETE FROM games WHERE id = ?", [(each,) for each in table_ids])
        return True
    for table in _ERASED_LAST:
        if await _delete_some(writer, table, server):
            return True
    await writer.execute("DELETE FROM servers WHERE id = ?", (server,))
    await writer.execute(tombstones.INSERT, tombstones.new("server", server))
    return False


async def _delete_some(writer: Writer, table: str, server: int) -> bool:
    """Returns whether there were any rows."""
    columns = await writer.execute_fetchall(
        "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,)
    )
    key = ", ".join(f'"{name}"' for (name,) in columns) or "rowid"
    deleted = await writer.execute(
        f"""DELETE FROM "{table}"
            WHERE ({key}) IN (SELECT {key} FROM "{table}" WHERE server = ? LIMIT ?)""",
        (server, _ROWS_AT_ONCE),
    )
    return deleted.rowcount > 0
