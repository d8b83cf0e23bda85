"""Results, and the totals and ratings that are kept in step with them."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict

from data import rows, standings
from data.database import Database, Writer
from data.models.periods import local_day
from data.models.rankings import Beaten
from data.rescoring import Rescorings
from data.zones import Zones, zone_of
from rules.result import Rating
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

    async def wins(
        self, server: int, game: str, users: Iterable[int], since: float, before: int | None = None
    ) -> defaultdict[int, list[Beaten]]:
        """By winner, those that count towards the limits. `before` is the id of a result."""
        wins = defaultdict(list)
        for winner, *beaten in await self._db.rows(
            """SELECT own.user, other.user, own.ended, own.quick
               FROM results own INDEXED BY results_user
               CROSS JOIN results other ON other.game_id = own.game_id AND other.seat != own.seat
               WHERE own.user IN (SELECT value FROM json_each(?)) AND own.server = ?
                 AND own.game = ? AND own.opponents = 'people' AND own.ended > ?
                 AND coalesce(own.id < ?, 1) AND own.finish = 'win' AND own.standing = 'counted'
                 AND own.limited""",
            (json.dumps(list(users)), server, game, since, before),
        ):
            wins[winner].append(Beaten(*beaten))
        return wins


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
    await writer.executemany(
        "REPLACE INTO ratings VALUES (:server, :game, :user, :mu, :sigma, :games)",
        [key | {"user": each.user} | asdict(each.rating) for each in table.results if each.rating],
    )
