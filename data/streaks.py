"""The days on which players and servers solved something, and the times that the bot was down."""

from datetime import date
from typing import NamedTuple

from data.database import Database, Row
from data.models.learners import LearnerId
from rules.venue import Venue

_SOLVERS_KEPT = 4
"""Days with a solve. They are counted, since a date may come from a wrong clock."""


class Solve(NamedTuple):
    day: date
    """The day that the puzzle or the sums were set for."""
    solved: float
    """Unix time."""
    utc_offset: int
    """In seconds, of the time zone of the place where it was solved."""


class StreakStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, who: LearnerId, venue: Venue, kind: str, solve: Solve) -> None:
        """The first solve of a day stands."""
        row = solve._asdict() | {"day": solve.day.isoformat(), "kind": kind} | who._asdict()
        row |= {"server": venue.server, "place": venue.kind}
        own = """INSERT OR IGNORE INTO player_days
                 VALUES (:user, :number, :kind, :day, :solved, :utc_offset)"""
        shared = (
            "INSERT OR IGNORE INTO servers (id, kind) VALUES (:server, :place)",
            "INSERT OR IGNORE INTO server_days VALUES (:server, :day, :solved, :utc_offset)",
            "INSERT OR IGNORE INTO solvers VALUES (:server, :day, :kind, :user, :solved)",
            f"""DELETE FROM solvers WHERE server = :server AND day NOT IN (
                  SELECT DISTINCT day FROM solvers WHERE server = :server
                  ORDER BY day DESC LIMIT {_SOLVERS_KEPT})""",
        )
        async with self._db.transaction() as writer:
            for sql in (own,) if venue.direct else (own, *shared):
                await writer.execute(sql, row)

    async def of_player(self, who: LearnerId, kind: str) -> list[Solve]:
        sql = "SELECT * FROM player_days WHERE user = ? AND learner = ? AND kind = ? ORDER BY day"
        return list(map(_solve, await self._db.rows(sql, (*who, kind))))

    async def of_server(self, server: int) -> list[Solve]:
        sql = "SELECT * FROM server_days WHERE server = ? ORDER BY day"
        return list(map(_solve, await self._db.rows(sql, (server,))))

    async def solvers(self, server: int, kind: str, day: date) -> list[int]:
        """The earliest first."""
        return await self._db.column(
            "SELECT user FROM solvers WHERE server = ? AND day = ? AND kind = ? ORDER BY solved",
            (server, day.isoformat(), kind),
        )

    async def downtimes(self, since: float) -> list[tuple[float, float]]:
        sql = "SELECT began, ended FROM downtimes WHERE ended > ?"
        return [(began, ended) for began, ended in await self._db.rows(sql, (since,))]

    async def add_downtime(self, began: float, ended: float) -> None:
        """It is merged with those that it touches."""
        async with self._db.transaction() as writer:
            touched = await writer.execute_fetchall(
                "DELETE FROM downtimes WHERE ended >= ? AND began <= ? RETURNING began, ended",
                (began, ended),
            )
            ends = [began, ended, *(moment for row in touched for moment in row)]
            await writer.execute("INSERT INTO downtimes VALUES (?, ?)", (min(ends), max(ends)))

    async def end_downtimes(self, moment: float) -> None:
        """Remove whatever is recorded after that moment."""
        async with self._db.transaction() as writer:
            await writer.execute("DELETE FROM downtimes WHERE began >= ?", (moment,))
            await writer.execute("UPDATE downtimes SET ended = min(ended, ?)", (moment,))


def _solve(row: Row) -> Solve:
    return Solve(date.fromisoformat(row["day"]), row["solved"], row["utc_offset"])
