"""Removing a person's id, and the data of servers that have sent the bot away."""

import secrets
from collections.abc import Collection

from data.database import Database

_GAMES_AT_ONCE = 200
"""A large server is erased in parts, so that other servers' moves do not wait for it."""
_SERVERS_NAMING = """SELECT DISTINCT server FROM seats JOIN games ON id = game_id
                     WHERE user = ? ORDER BY server"""


class Erasure:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def forget(self, user: int) -> None:
        """Replace an id with a random negative number, a different one for each server.

        The rows stay, so that opponents' ratings can still be computed again.
        """
        async with self._db.transaction() as writer:
            for (server,) in await writer.execute_fetchall(_SERVERS_NAMING, (user,)):
                if server < 0:  # A direct conversation is theirs alone.
                    await writer.execute("DELETE FROM servers WHERE id = ?", (server,))
                    continue
                names = {"user": user, "server": server, "alias": -1 - secrets.randbits(62)}
                await writer.execute(
                    """UPDATE seats SET user = :alias WHERE user = :user
                       AND (SELECT server FROM games WHERE id = game_id) = :server""",
                    names,
                )
                for table in ("results", "totals", "ratings"):
                    await writer.execute(
                        f"UPDATE {table} SET user = :alias WHERE user = :user AND server = :server",
                        names,
                    )
            await writer.execute("DELETE FROM preferences WHERE user = ?", (user,))
        await self._db.scrub()

    async def servers_naming(self, user: int) -> list[int]:
        return await self._db.column(_SERVERS_NAMING, (user,))

    async def live_tables_naming(self, user: int) -> list[int]:
        return await self._db.column(
            """SELECT id FROM seats JOIN games ON id = game_id
               WHERE user = ? AND phase != 'over' ORDER BY id""",
            (user,),
        )

    async def note_removal(self, server: int, when: float | None) -> None:
        """With `None`, the bot is back."""
        await self._db.write("UPDATE servers SET removed = ? WHERE id = ?", (when, server))

    async def note_servers(self, present: Collection[int], now: float) -> None:
        """Catch up with the removals and returns that happened while the bot was down."""
        for server, removed in await self._db.rows("SELECT id, removed FROM servers WHERE id > 0"):
            if (server in present) == (removed is not None):
                await self.note_removal(server, None if server in present else now)

    async def erase_removed(self, before: float) -> bool:
        """Erase a part of one server that was left before then. Returns whether there was one."""
        server = await self._db.value("SELECT id FROM servers WHERE removed <= ?", (before,))
        if server is None:
            return False
        erased = await self._db.write(
            """DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = ? LIMIT ?)
               RETURNING id""",
            (server, _GAMES_AT_ONCE),
        )
        if len(erased) < _GAMES_AT_ONCE:
            await self._db.write("DELETE FROM servers WHERE id = ?", (server,))
            await self._db.scrub()
        return True
