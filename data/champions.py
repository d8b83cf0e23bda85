"""Each month's champions, and the role that passes to them.

Champions are read from the totals, so they always agree with that month's leaderboard by wins.
"""

from datetime import date

from data.database import Database
from data.erasure import ensure_server
from data.models.seasons import Champions, Holder, RoleChoice

_BOARD = "server = :server AND game = :game AND opponents = 'people'"


class Titles:
    """Who was champion of which month."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def champions(self, server: int, game: str, month: str) -> Champions | None:
        board = f"totals WHERE {_BOARD} AND period = :month AND user > 0 AND wins > 0"
        found = await self._db.slow_rows(
            server,
            f"SELECT user, wins FROM {board} AND wins = (SELECT max(wins) FROM {board})",
            {"server": server, "game": game, "month": month},
        )
        return Champions([user for user, _ in found], found[0]["wins"]) if found else None

    async def latest_month(self, server: int, game: str, last: str) -> str | None:
        """The latest month with a champion, up to `last`."""
        month: str | None = await self._db.value(
            f"""SELECT period FROM totals WHERE {_BOARD} AND period <= :last
                  AND period GLOB '????-[01]?' AND user > 0 AND wins > 0
                ORDER BY period DESC LIMIT 1""",
            {"server": server, "game": game, "last": last},
        )
        return month

    async def months_won(self, server: int, game: str, user: int, last: str) -> list[date]:
        """The first day of each month up to `last` of which the user is champion, latest first."""
        found = await self._db.slow_rows(
            server,
            f"""SELECT period FROM totals own WHERE {_BOARD} AND user = :user AND wins > 0
                  AND period IN (SELECT substr(coalesce(tallied_on, date(ended, 'unixepoch')), 1, 7)
                                 FROM results INDEXED BY results_user
                                 WHERE {_BOARD} AND user = :user)
                  AND +period <= :last
                  AND NOT EXISTS (SELECT 1 FROM totals WHERE {_BOARD} AND period = own.period
                                  AND user > 0 AND wins > own.wins)
                ORDER BY period DESC""",
            {"server": server, "game": game, "user": user, "last": last},
        )
        return [date.fromisoformat(f"{month}-01") for (month,) in found]


class Roles:
    """Each server's role for champions, and those to whom the bot has given it."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def chosen(self, server: int) -> RoleChoice | None:
        found = await self._db.rows(
            """SELECT role, user, confirmed
               FROM champion_roles LEFT JOIN role_choosers USING (server) WHERE server = ?""",
            (server,),
        )
        return next(map(RoleChoice._make, found), None)

    async def choose(self, server: int, choice: RoleChoice | None) -> None:
        async with self._db.transaction() as writer:
            await ensure_server(writer, server)
            for table in ("champion_roles", "role_choosers"):
                await writer.execute(f"DELETE FROM {table} WHERE server = ?", (server,))
            if choice:
                row = (server, choice.role, choice.confirmed)
                await writer.execute("INSERT INTO champion_roles VALUES (?, ?, ?)", row)
            if choice and choice.moderator:
                sql = "INSERT INTO role_choosers VALUES (?, ?)"
                await writer.execute(sql, (server, choice.moderator))

    async def holders(self, server: int) -> dict[Holder, bool]:
        """For each, whether Discord has confirmed that they have the role."""
        found = await self._db.rows("SELECT * FROM role_holders WHERE server = ?", (server,))
        return {Holder(*holder): bool(given) for *holder, given in found}

    async def removals(self, server: int) -> list[Holder]:
        """The forgotten players who still have a role."""
        found = await self._db.rows("SELECT * FROM role_removals WHERE server = ?", (server,))
        return list(map(Holder._make, found))

    async def add(self, holder: Holder) -> bool:
        """Returns `False`, and stores nothing, if the player has been forgotten."""
        added = await self._db.write(
            """REPLACE INTO role_holders SELECT :server, :user, :role, 0
               WHERE EXISTS (SELECT 1 FROM results WHERE user = :user) RETURNING 1""",
            holder._asdict(),
        )
        return bool(added)

    async def confirm(self, holder: Holder) -> None:
        sql = "UPDATE role_holders SET given = 1 WHERE server = ? AND user = ? AND role = ?"
        await self._db.write(sql, holder)

    async def queue_removals(self, user: int) -> list[int]:
        """Keep note of the user's roles beyond their forgetting. Returns the roles' servers."""
        await self._db.write(
            """INSERT OR IGNORE INTO role_removals
               SELECT server, user, role FROM role_holders WHERE user = ?""",
            (user,),
        )
        return await self._db.column("SELECT server FROM role_removals WHERE member = ?", (user,))

    async def remove(self, holder: Holder) -> None:
        """A forgotten player's id leaves the file too."""
        async with self._db.transaction() as writer:
            sql = "DELETE FROM role_holders WHERE server = ? AND user = ? AND role = ?"
            await writer.execute(sql, holder)
            sql = "DELETE FROM role_removals WHERE server = ? AND member = ? AND role = ?"
            forgotten = (await writer.execute(sql, holder)).rowcount
        if forgotten:
            await self._db.scrub()
