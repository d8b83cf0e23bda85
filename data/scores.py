"""Results, and the totals and ratings that are kept in step with them."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict

from data import rows, standings
from data.database import Database, Writer
from data.models.periods import Period as Period
from data.models.periods import local_day
from data.rescoring import Rescorings, mark_voided
from data.zones import Zones, zone_of
from rules.result import Rating, Result
from rules.table import Table


class Scores:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.rescorings = Rescorings(db)
        self.zones = Zones(db)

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
        """Strike a table's results, and store what later results and the ratings become.

        This is one transaction, however long. A serving bot uses `rescorings` instead.
        """
        key = {"server": table.venue.server, "game": table.game.name}
        async with self._db.transaction() as writer:
            await mark_voided(writer, table.id)
            await standings.strike(writer, [table.id])
            await standings.revise(writer, revised)
            if table.opponents is None:
                await writer.execute(
                    "DELETE FROM ratings WHERE server = :server AND game = :game", key
                )
                await _write_ratings(writer, key, ratings)


async def add(writer: Writer, table: Table) -> None:
    """Store the results of a table that has just ended, in the transaction of its last change."""
    key = {"server": table.venue.server, "game": table.game.name}
    day = local_day(table.results[0].ended, await zone_of(writer, table.venue.server))
    results = [
        key | rows.result_columns(result) | {"tallied_on": day.isoformat()}
        for result in table.results
    ]
    await writer.executemany(f"INSERT {rows.insert('results', results[0])}", results)
    await standings.tally(writer, await standings.results_of(writer, [table.id]), +1)
    await _write_ratings(
        writer, key, {each.user: each.rating for each in table.results if each.rating}
    )


async def _write_ratings(writer: Writer, key: rows.Columns, ratings: dict[int, Rating]) -> None:
    await writer.executemany(
        "REPLACE INTO ratings VALUES (:server, :game, :user, :mu, :sigma, :games)",
        [key | {"user": user} | asdict(rating) for user, rating in ratings.items()],
    )
