"""Where a server's announcements go, and which of them have been posted."""

from datetime import date
from typing import NamedTuple

from data.database import Database
from data.erasure import ensure_server

_RECENT_GAMES = 50


class Channel(NamedTuple):
    id: int
    language: str
    """That of the moderator who chose the channel."""
    chosen: float
    """When announcements were switched on. Moving them to another channel does not change it."""


class Post(NamedTuple):
    day: date
    """The first of the day, week or month that it is for."""
    behind: int | None = None
    """The channel's last message before it, for as long as it is not known to have arrived."""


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
                   SET channel = excluded.channel, language = excluded.language""",
                (server, *channel),
            )

    async def latest(self, server: int, kind: str) -> Post | None:
        sql = "SELECT day, behind FROM announcements WHERE server = ? AND kind = ?"
        found = await self._db.rows(sql, (server, kind))
        return next((Post(date.fromisoformat(day), behind) for day, behind in found), None)

    async def set_latest(self, server: int, kind: str, post: Post | None) -> None:
        if post is None:
            sql = "DELETE FROM announcements WHERE server = ? AND kind = ?"
            await self._db.write(sql, (server, kind))
        else:
            row = server, kind, post.day.isoformat(), post.behind
            await self._db.write("REPLACE INTO announcements VALUES (?, ?, ?, ?)", row)

    async def played_since(self, server: int, since: float) -> bool:
        """Whether anybody has solved a daily task or played a game since then."""
        played = await self._db.value(
            f"""SELECT EXISTS (SELECT 1 FROM server_days WHERE server = :server AND solved > :since)
                OR EXISTS (
                  SELECT 1 FROM (SELECT moves, phase, ended FROM games WHERE server = :server
                                 ORDER BY number DESC LIMIT {_RECENT_GAMES})
                  WHERE moves != '' AND (phase != 'over' OR ended > :since))""",
            {"server": server, "since": since},
        )
        return bool(played)

    async def lacking_job(self, kind: str) -> list[int]:
        """The servers that have a channel or a role, and no job of that kind."""
        return await self._db.column(
            """SELECT server FROM announcement_channels UNION SELECT server FROM champion_roles
               EXCEPT SELECT subject FROM jobs WHERE kind = ?""",
            (kind,),
        )

    async def job_due(self, kind: str, server: int) -> float | None:
        sql = "SELECT due FROM jobs WHERE kind = ? AND subject = ?"
        due: float | None = await self._db.value(sql, (kind, server))
        return due
