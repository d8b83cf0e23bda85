"""Where a server's announcements go, and which of them have been posted."""

from datetime import date

from data.database import Database
from data.erasure import ensure_server
from data.models.seasons import Channel

_RECENT_GAMES = 50
_POSTS_KEPT = 40
_WITH_WORK = " UNION ALL ".join(
    f"SELECT server FROM {table}"
    for table in ("announcement_channels", "champion_roles", "role_holders", "role_removals")
)


class Announcements:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def channel(self, server: int) -> Channel | None:
        sql = "SELECT channel, language, chosen FROM announcement_channels WHERE server = ?"
        return next(map(Channel._make, await self._db.rows(sql, (server,))), None)

    async def choose(self, server: int, channel: Channel | None) -> None:
        async with self._db.transaction() as writer:
            if channel is None:
                sql = "DELETE FROM announcement_channels WHERE server = ?"
                await writer.execute(sql, (server,))
                return
            await ensure_server(writer, server)
            await writer.execute(
                """INSERT INTO announcement_channels VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
                   SET channel = excluded.channel, language = excluded.language,
                     chosen = min(chosen, excluded.chosen)""",
                (server, *channel),
            )

    async def latest(self, server: int, kind: str, begun_by: float) -> tuple[date, int | None]:
        """The `day` and `behind` that were noted for the latest post of a kind."""
        found = await self._db.rows(
            """SELECT day, behind FROM announcements
               WHERE server = ? AND kind = ? AND began <= ? ORDER BY day DESC LIMIT 1""",
            (server, kind, begun_by),
        )
        return next(((date.fromisoformat(day), behind) for day, behind in found), (date.min, None))

    async def note(self, server: int, kind: str, day: date, now: float, behind: int | None) -> None:
        """`behind` is the channel's last message before it, until it is known to have arrived."""
        own = "announcements WHERE server = :server AND kind = :kind"
        async with self._db.transaction() as writer:
            row = server, kind, day.isoformat(), now, behind
            await writer.execute("REPLACE INTO announcements VALUES (?, ?, ?, ?, ?)", row)
            await writer.execute(
                f"""DELETE FROM {own} AND rowid NOT IN (
                      SELECT rowid FROM {own} ORDER BY rowid DESC LIMIT {_POSTS_KEPT})""",
                {"server": server, "kind": kind},
            )

    async def played_between(self, server: int, since: float, until: float) -> bool:
        """Whether anybody has solved a daily task or played a game in that time."""
        played = await self._db.value(
            f"""SELECT EXISTS (SELECT 1 FROM server_days
                               WHERE server = :server AND solved BETWEEN :since AND :until)
                OR EXISTS (
                  SELECT 1 FROM (SELECT moves, phase, ended FROM games
                                 WHERE server = :server AND NOT hotseat
                                 ORDER BY number DESC LIMIT {_RECENT_GAMES})
                  WHERE moves != '' AND (phase != 'over' OR ended BETWEEN :since AND :until))""",
            {"server": server, "since": since, "until": until},
        )
        return bool(played)

    async def has_job(self, server: int) -> bool:
        sql = f"SELECT 1 FROM ({_WITH_WORK}) WHERE server = ?"
        return bool(await self._db.value(sql, (server,)))

    async def servers_with_job(self) -> list[int]:
        return await self._db.column(f"SELECT DISTINCT server FROM ({_WITH_WORK})")
