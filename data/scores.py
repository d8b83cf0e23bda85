"""Results, and the totals and ratings that are kept in step with them."""

from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import asdict

from data import periods, rows
from data.database import Database, Writer
from data.periods import Period as Period
from rules.result import Finish, Rating, Result, Standing
from rules.table import Table


class Scores:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def rating(self, server: int, game: str, user: int) -> Rating | None:
        sql = "SELECT * FROM ratings WHERE server = ? AND game = ? AND user = ?"
        found = await self._db.rows(sql, (server, game, user))
        return rows.read_rating(found[0]) if found else None

    async def wins_since(
        self, server: int, game: str, user: int, since: float
    ) -> list[tuple[int, float, bool]]:
        """For each person beaten in a game that counted: who, when, and whether it was quick."""
        found = await self._db.rows(
            """SELECT other.user, own.ended, own.quick FROM results own INDEXED BY results_user
               JOIN results other ON other.game_id = own.game_id AND other.seat != own.seat
               WHERE own.user = ? AND own.server = ? AND own.game = ? AND own.opponents = 'people'
                 AND own.ended > ? AND own.finish = 'win' AND own.standing = 'counted'
                 AND own.limited
               ORDER BY own.ended""",
            (user, server, game, since),
        )
        return [(loser, ended, bool(quick)) for loser, ended, quick in found]

    async def between_people(self, server: int, game: str) -> AsyncIterator[list[Result]]:
        """The results of every game without computers, in the order in which they were scored."""
        last = 0
        held: list[Result] = []
        while batch := await self._db.rows(
            """SELECT * FROM results WHERE server = ? AND game = ? AND opponents = 'people'
               AND id > ? ORDER BY id LIMIT 100""",
            (server, game, last),
        ):
            last = batch[-1]["id"]
            for result in map(rows.read_result, batch):
                if held and held[0].table != result.table:
                    yield held
                    held = []
                held.append(result)
        if held:
            yield held

    async def void(
        self, table: Table, revised: Sequence[tuple[Result, Result]], ratings: dict[int, Rating]
    ) -> None:
        """Strike a table's results, and store what later results and the ratings become."""
        key = {"server": table.venue.server, "game": table.game.name}
        recounted = [(old, new) for old, new in revised if old.standing != new.standing]
        async with self._db.transaction() as writer:
            await writer.execute(
                "UPDATE games SET voided = 1, revision = revision + 1 WHERE id = ?", (table.id,)
            )
            await writer.execute("DELETE FROM results WHERE game_id = ?", (table.id,))
            await writer.executemany(
                """UPDATE results SET standing = :standing, mu = :mu, sigma = :sigma,
                   games = :games, change = :change WHERE game_id = :game_id AND seat = :seat""",
                (rows.result_columns(new) for _, new in revised),
            )
            await _tally(writer, key, [*table.results, *(old for old, _ in recounted)], -1)
            await _tally(writer, key, [new for _, new in recounted], +1)
            await writer.execute(
                """DELETE FROM totals
                   WHERE server = :server AND game = :game AND wins + losses + draws = 0""",
                key,
            )
            if table.opponents is None:
                await writer.execute(
                    "DELETE FROM ratings WHERE server = :server AND game = :game", key
                )
                await _write_ratings(writer, key, ratings)


async def add(writer: Writer, table: Table) -> None:
    """Store the results of a table that has just ended, in the transaction of its last change."""
    key = {"server": table.venue.server, "game": table.game.name}
    results = [key | rows.result_columns(result) for result in table.results]
    await writer.executemany(f"INSERT {rows.insert('results', results[0])}", results)
    await _tally(writer, key, table.results, +1)
    await _write_ratings(
        writer, key, {each.user: each.rating for each in table.results if each.rating}
    )


async def _tally(writer: Writer, key: rows.Columns, results: Iterable[Result], sign: int) -> None:
    await writer.executemany(
        """INSERT INTO totals VALUES
           (:server, :game, :opponents, :period, :user, :points, :win, :loss, :draw)
           ON CONFLICT DO UPDATE SET points = points + :points,
             wins = wins + :win, losses = losses + :loss, draws = draws + :draw""",
        [
            key
            | {finish.value: sign * (result.finish is finish) for finish in Finish}
            | {
                "opponents": result.opponents or rows.PEOPLE,
                "period": period,
                "user": result.user,
                "points": sign * result.points,
            }
            for result in results
            if result.standing is Standing.COUNTED
            for period in periods.containing(periods.local_day(result.ended))
        ],
    )


async def _write_ratings(writer: Writer, key: rows.Columns, ratings: dict[int, Rating]) -> None:
    await writer.executemany(
        "REPLACE INTO ratings VALUES (:server, :game, :user, :mu, :sigma, :games)",
        [key | {"user": user} | asdict(rating) for user, rating in ratings.items()],
    )
