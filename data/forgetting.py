"""Removing a person's id.

Tables are found in the schema: a new one is covered if it names its column `user`.
"""

import secrets

from data.database import SCRUB_SECONDS, Database, Writer
from data.erasure import tables_with
from rules.venue import VenueKind

_ALIASED = ("results", "totals", "ratings")
"""Here, and in `seats`, a forgotten player's rows stay under an alias. All others are deleted."""
_SERVERS_NAMING = """SELECT DISTINCT server FROM seats JOIN games ON id = game_id
                     WHERE user = ? ORDER BY server"""


class Forgetting:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def forget(self, user: int, *, patience: float = SCRUB_SECONDS) -> bool:
        """Replace an id with a random negative number, a different one for each server.

        The rows stay, so that opponents' ratings can still be computed again. Returns whether
        the id has left the file too. If a reader keeps it there for over `patience` seconds, it
        goes with the first `Database.tidy` after that reader.
        """
        async with self._db.transaction() as writer:
            for (server,) in await writer.execute_fetchall(_SERVERS_NAMING, (user,)):
                [(kind,)] = await writer.execute_fetchall(
                    "SELECT kind FROM servers WHERE id = ?", (server,)
                )
                if kind == VenueKind.BOT_DM:  # Nobody else has played there.
                    await _erase_at_once(writer, server)
                    continue
                names = {"user": user, "server": server, "alias": -1 - secrets.randbits(62)}
                await writer.execute(
                    """UPDATE seats SET user = :alias WHERE user = :user
                       AND (SELECT server FROM games WHERE id = game_id) = :server""",
                    names,
                )
                for table in _ALIASED:
                    await writer.execute(
                        f"UPDATE {table} SET user = :alias WHERE user = :user AND server = :server",
                        names,
                    )
            for table in await tables_with(writer, "user"):
                if table not in ("seats", *_ALIASED):
                    await writer.execute(f'DELETE FROM "{table}" WHERE user = ?', (user,))
        return await self._db.scrub(patience)

    async def servers_naming(self, user: int) -> list[int]:
        return await self._db.column(_SERVERS_NAMING, (user,))

    async def live_tables_naming(self, user: int) -> list[int]:
        return await self._db.column(
            """SELECT id FROM seats JOIN games ON id = game_id
               WHERE user = ? AND phase != 'over' ORDER BY id""",
            (user,),
        )


async def _erase_at_once(writer: Writer, server: int) -> None:
    for table in await tables_with(writer, "server"):
        await writer.execute(f'DELETE FROM "{table}" WHERE server = ?', (server,))
    await writer.execute("DELETE FROM servers WHERE id = ?", (server,))
