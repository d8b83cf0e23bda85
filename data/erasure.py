"""Removing the data of servers that have sent the bot away.

Tables are found in the schema: a new one is covered if it names its column `server`.
"""

from collections.abc import Collection

from data import standings
from data.database import Database, Writer
from rules.venue import VenueKind

_ROWS_AT_ONCE = 50
"""A large server is erased in parts, so that other servers' moves do not wait for it."""
_TRANSACTIONS_A_CALL = 50
_ERASED_LAST = ("results", "games", "totals", "ratings", "rescorings", "retallies")


class Erasure:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def note_removal(self, server: int, when: float | None) -> None:
        """With `None`, the bot is back."""
        await self._db.write("UPDATE servers SET removed = ? WHERE id = ?", (when, server))

    async def note_servers(self, present: Collection[int], now: float) -> None:
        """Catch up with the removals and returns that happened while the bot was down."""
        for server, removed in await self._db.rows("SELECT id, removed FROM servers WHERE id > 0"):
            if (server in present) == (removed is not None):
                await self.note_removal(server, None if server in present else now)

    async def note_activity(self, server: int, now: float) -> None:
        """Note that an external conversation has been used, so that it is not erased as idle."""
        await self._db.write(
            """INSERT INTO servers (id, kind, active) VALUES (?, ?, ?)
               ON CONFLICT DO UPDATE SET active = excluded.active, removed = NULL""",
            (server, VenueKind.EXTERNAL, now),
        )

    async def mark_idle(self, before: float) -> None:
        """Have `erase_removed` erase the external conversations that were last used before then."""
        idle = "active <= ? AND removed IS NULL"
        if await self._db.value(f"SELECT 1 FROM servers WHERE {idle}", (before,)):
            await self._db.write(f"UPDATE servers SET removed = active WHERE {idle}", (before,))

    async def erase_removed(self, before: float) -> bool:
        """Erase a part of one server that was left before then. Returns whether there was one."""
        server = await self._db.value("SELECT id FROM servers WHERE removed <= ?", (before,))
        if server is None:
            return False
        for _ in range(_TRANSACTIONS_A_CALL):
            async with self._db.transaction() as writer:
                still_removed = "SELECT 1 FROM servers WHERE id = ? AND removed <= ?"
                if not await writer.execute_fetchall(still_removed, (server, before)):
                    break
                more = await _erase_part(writer, server)
            if not more:
                await self._db.scrub(patience=0)
                break
        return True


async def ensure_server(writer: Writer, server: int) -> None:
    """Call it before storing a server's data: a removal is noted only in a row of `servers`."""
    await writer.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))


async def _erase_part(writer: Writer, server: int) -> bool:
    """Returns whether anything is left.

    Games go newest first, with their share of the totals and ratings, so that a server which
    invites the bot back halfway has standings that agree with the games that remain.
    """
    tables = await tables_with(writer, "server")
    for table in tables:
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


async def tables_with(writer: Writer, column: str) -> list[str]:
    """The newest first, since a table may refer to an older one."""
    found = await writer.execute_fetchall(
        """SELECT tables.name FROM sqlite_master tables, pragma_table_info(tables.name) columns
           WHERE tables.type = 'table' AND columns.name = ? ORDER BY tables.rowid DESC""",
        (column,),
    )
    return [name for (name,) in found]
