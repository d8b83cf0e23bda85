"""Leaderboards and statistics, read from the stored totals."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from data import rows
from data.database import Database, Row
from data.scores import Period
from rules.level import Level
from rules.result import PROVISIONAL_GAMES, Finish, Rating

RECENT_GAMES = 200
"""How far back the streak and the rating chart look."""


class Measure(StrEnum):
    POINTS = "points"
    WINS = "wins"
    RATING = "rating"


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int = 0
    losses: int = 0
    draws: int = 0
    points: int = 0


@dataclass(frozen=True, slots=True)
class Entry:
    place: int
    user: int
    tally: Tally
    rating: Rating | None


@dataclass(frozen=True, slots=True)
class Ranking:
    """One page of one leaderboard."""

    game: str
    opponents: Level | None
    entries: list[Entry]
    own: Entry | None
    size: int


@dataclass(frozen=True, slots=True)
class Stats:
    game: str
    tallies: dict[Level | None, Tally]
    """By kind of opponent."""
    streak: tuple[Finish, int] | None
    ratings: list[Rating]
    """After each recent game, oldest first."""
    feats: dict[str, int]


# Equal numbers as players see them share a place, so the rating is rounded as in `Rating.value`.
_ORDER = {
    Measure.POINTS: "points DESC",
    Measure.WINS: "wins DESC",
    Measure.RATING: f"games >= {PROVISIONAL_GAMES} DESC, round(20 * mu) DESC",
}
_OWN_RESULTS = """own.user = :user AND own.server = :server AND own.game = :game
                  AND own.standing = 'counted'"""


class Rankings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def ranking(
        self,
        server: int,
        game: str,
        opponents: Level | None,
        *,
        by: Measure,
        period: Period,
        now: float,
        lines: range,
        caller: int,
    ) -> Ranking:
        found = await self._db.rows(
            f"""SELECT * FROM (
                  SELECT *, rank() OVER (ORDER BY {_ORDER[by]}) AS place,
                    row_number() OVER (ORDER BY {_ORDER[by]}, user) - 1 AS line,
                    count(*) OVER () AS size
                  FROM totals LEFT JOIN ratings USING (server, game, user)
                  WHERE server = ? AND game = ? AND opponents = ? AND period = ? AND user > 0
                ) WHERE line = 0 OR (line >= ? AND line < ?) OR user = ? ORDER BY line""",
            (
                *(server, game, opponents or rows.PEOPLE, period.around(now)),
                *(lines.start, lines.stop, caller),
            ),
        )
        return Ranking(
            game,
            opponents,
            entries=[_entry(row) for row in found if row["line"] in lines],
            own=next((_entry(row) for row in found if row["user"] == caller), None),
            size=found[0]["size"] if found else 0,
        )

    async def stats(self, server: int, game: str, user: int) -> Stats:
        key = {"server": server, "game": game, "user": user}
        tallies: dict[Level | None, Tally] = {}
        for level in (None, *Level):
            for row in await self._db.rows(
                """SELECT * FROM totals WHERE server = :server AND game = :game
                   AND opponents = :opponents AND period = 'all' AND user = :user""",
                key | {"opponents": level or rows.PEOPLE},
            ):
                tallies[level] = _tally(row)
        recent = await self._db.rows(
            f"""SELECT * FROM results own INDEXED BY results_user
                WHERE {_OWN_RESULTS} AND opponents = 'people'
                ORDER BY ended DESC, id DESC LIMIT {RECENT_GAMES}""",
            key,
        )
        feats = await self._db.rows(
            f"""SELECT feat.key, sum(feat.value)
                FROM results own INDEXED BY results_user, json_each(own.feats) feat
                WHERE {_OWN_RESULTS} GROUP BY feat.key""",
            key,
        )
        run = list(takewhile(lambda row: row["finish"] == recent[0]["finish"], recent))
        return Stats(
            game,
            tallies,
            streak=(Finish(run[0]["finish"]), len(run)) if run else None,
            ratings=[rating for row in reversed(recent) if (rating := rows.read_rating(row))],
            feats={row[0]: row[1] for row in feats},
        )

    async def head_to_head(self, server: int, game: str, user: int, rival: int) -> Tally:
        """How often `user` finished above, below and level with `rival`."""
        [row] = await self._db.rows(
            f"""SELECT total(own.place < other.place), total(own.place > other.place),
                  total(own.place = other.place)
                FROM results own INDEXED BY results_user CROSS JOIN results other USING (game_id)
                WHERE {_OWN_RESULTS} AND own.opponents = 'people' AND +other.user = :rival""",
            {"server": server, "game": game, "user": user, "rival": rival},
        )
        return Tally(*map(int, row))


def _tally(row: Row) -> Tally:
    return Tally(row["wins"], row["losses"], row["draws"], row["points"])


def _entry(row: Row) -> Entry:
    return Entry(row["place"], row["user"], _tally(row), rows.read_rating(row))
