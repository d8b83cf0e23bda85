"""Leaderboards and statistics, read from the stored totals."""

from datetime import date
from itertools import takewhile

from data import rows
from data.database import Database, Row
from data.models.rankings import Entry, Measure, Query, Ranking, Stats, Tally
from data.zones import Zones
from rules.level import Level
from rules.result import PROVISIONAL_GAMES, Finish

RECENT_GAMES = 200
"""How far back the streak and the rating chart look."""


# Equal numbers as players see them share a place, so the rating is rounded as in `Rating.value`.
# A settled rating comes before a provisional one, and that before none.
_SCORE = {
    Measure.POINTS: "points",
    Measure.WINS: "wins",
    Measure.RATING: f"coalesce(1e6 * (games >= {PROVISIONAL_GAMES}) + round(20 * mu), -1e6)",
}
_ON_BOARD = """server = :server AND game = :game AND opponents = :opponents
               AND period = :period AND user > 0"""
_BOARD = f"totals LEFT JOIN ratings USING (server, game, user) WHERE {_ON_BOARD}"
_OWN_RESULTS = """own.user = :user AND own.server = :server AND own.game = :game
                  AND own.standing = 'counted'"""


class Rankings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def ranking(
        self, server: int, query: Query, now: float, lines: range, caller: int
    ) -> Ranking:
        """The period is the one around `now` in the server's own zone."""
        zone = await Zones(self._db).of(server)
        if query.measure is Measure.GRADE:
            return await self._by_grade(server, query, query.period.dates(now, zone), lines, caller)
        key = {"server": server, "game": query.game, "opponents": query.opponents or rows.PEOPLE}
        key |= {"period": query.period.around(now, zone)}
        score = _SCORE[query.measure]
        # Places are counted for the few lines shown: ranking everybody takes three times as long.
        found = await self._db.slow_rows(
            server,
            f"""WITH scores (who, score) AS MATERIALIZED (SELECT user, {score} FROM {_BOARD}),
                  top AS MATERIALIZED (
                    SELECT * FROM scores ORDER BY score DESC, who LIMIT :first + :count),
                  page AS (SELECT * FROM top ORDER BY score DESC, who LIMIT :first, :count),
                  shown AS (SELECT * FROM page UNION SELECT * FROM scores WHERE who = :caller)
                SELECT *, who IN (SELECT who FROM page) AS on_page,
                  1 + iif(who = :caller, (SELECT count(*) FROM scores WHERE score > shown.score),
                          (SELECT count(*) FROM top WHERE score > shown.score)) AS place
                FROM shown CROSS JOIN {_BOARD} AND user = who ORDER BY score DESC, who""",
            key | {"first": lines.start, "count": len(lines), "caller": caller},
        )
        [(size,)] = await self._db.slow_rows(
            server, f"SELECT count(*) FROM totals WHERE {_ON_BOARD}", key
        )
        own = next((_entry(row) for row in found if row["user"] == caller), None)
        return Ranking(query, [_entry(row) for row in found if row["on_page"]], own, size)

    async def _by_grade(
        self, server: int, query: Query, dates: tuple[date, date] | None, lines: range, caller: int
    ) -> Ranking:
        """Equal grades share a place, and whoever beat theirs first is listed first."""
        first, last = map(str, dates or (date.min, date.max))
        found = await self._db.slow_rows(
            server,
            """WITH firsts AS (
                 SELECT user, grade_beaten, min(ended) AS ended
                 FROM results INDEXED BY results_grades
                 WHERE server = ? AND game = ? AND user > 0
                   AND grade_beaten IS NOT NULL AND standing = 'counted'
                   AND coalesce(tallied_on, date(ended, 'unixepoch')) BETWEEN ? AND ?
                 GROUP BY user, grade_beaten),
               bests AS (SELECT user, max(grade_beaten) AS grade, ended FROM firsts GROUP BY user),
               placed AS (
                 SELECT user, grade, rank() OVER (ORDER BY grade DESC) AS place,
                   row_number() OVER (ORDER BY grade DESC, ended, user) - 1 AS line,
                   count(*) OVER () AS size FROM bests)
               SELECT * FROM placed WHERE line = 0 OR (line >= ? AND line < ?) OR user = ?
               ORDER BY line""",
            (server, query.game, first, last, lines.start, lines.stop, caller),
        )
        entries = {
            line: Entry(place, user, Tally(), None, grade) for user, grade, place, line, _ in found
        }
        page = [entry for line, entry in entries.items() if line in lines]
        own = next((entry for entry in entries.values() if entry.user == caller), None)
        return Ranking(query, page, own, found[0]["size"] if found else 0)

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
        feats = await self._db.slow_rows(
            server,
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
        [row] = await self._db.slow_rows(
            server,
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
