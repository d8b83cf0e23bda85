"""The stored side of a void: striking a game, and then scoring the later ones again in parts.

How far that has got is committed with each part, so it can go on after a crash. A part depends
only on the stored results before it, so games may end and players be forgotten between parts.
"""

import json
from collections.abc import Container, Sequence
from itertools import groupby
from typing import NamedTuple

from data import rows, standings
from data.database import Database
from rules.result import Rating, Result, Standing

_RESULTS_AT_ONCE = 100
_RESULTS_AHEAD = 1_000
_LADDER = "server = :server AND game = :game AND opponents = 'people'"


class Part(NamedTuple):
    """The next games to score again, in their order, and the ratings before them."""

    server: int
    game: str
    games: list[list[Result]]
    ratings: dict[int, Rating]
    first_result: int
    next_result: int | None
    """Where the part after it begins, if there is one."""


class Rescorings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def begin(self, table_id: int) -> None:
        """Strike a game's results, and note that the later ones are to be scored again."""
        async with self._db.transaction() as writer:
            sql = "UPDATE games SET voided = 1, revision = revision + 1 WHERE id = ?"
            await writer.execute(sql, (table_id,))
            await writer.executemany(
                """INSERT INTO rescorings VALUES (?, ?, ?) ON CONFLICT
                   DO UPDATE SET next_result = min(next_result, excluded.next_result)""",
                [
                    (row["server"], row["game"], row["id"])
                    for row in await standings.strike(writer, [table_id])
                    if row["opponents"] == rows.PEOPLE and row["standing"] == Standing.COUNTED
                ],
            )

    async def unfinished(self) -> list[tuple[int, str]]:
        """Each is a server and a game."""
        found = await self._db.rows("SELECT server, game FROM rescorings")
        return [(server, game) for server, game in found]

    async def next_part(
        self, server: int, game: str, affected: Container[int] | None = None
    ) -> Part | None:
        """`None` if nothing is owed.

        If it is known who has been `affected` so far, games among other people are passed over.
        """
        key: rows.Columns = {"server": server, "game": game}
        key["first"] = await self._db.value(
            "SELECT next_result FROM rescorings WHERE server = :server AND game = :game", key
        )
        if key["first"] is None:
            return None
        if affected is not None and (ahead := await self._players_ahead(key)):
            # An alias may stand for an affected player who has been forgotten since.
            due = [result for result, user in ahead if user in affected or user < 0]
            if not due:
                return Part(server, game, [], {}, key["first"], max(ahead)[0] + 1)
            key["first"] = min(due)
        found = await self._db.rows(
            f"""SELECT * FROM results WHERE game_id IN (
                  SELECT game_id FROM results WHERE {_LADDER} AND id >= :first
                  ORDER BY id LIMIT {_RESULTS_AT_ONCE}) ORDER BY id""",
            key,
        )
        if not found:
            return Part(server, game, [], {}, key["first"], None)
        key["first"] = found[0]["id"]
        results = list(map(rows.read_result, found))
        return Part(
            server,
            game,
            games=[list(group) for _, group in groupby(results, lambda each: each.table)],
            ratings=await self._ratings_before(key, results),
            first_result=key["first"],
            next_result=found[-1]["id"] + 1 if len(found) >= _RESULTS_AT_ONCE else None,
        )

    async def store(self, part: Part, revised: Sequence[tuple[Result, Result]]) -> None:
        """No game may have ended on that server since the part was read."""
        key = {"server": part.server, "game": part.game, "next": part.next_result}
        step = "UPDATE rescorings SET next_result = :next"
        if part.next_result is None:
            step = "DELETE FROM rescorings"
        async with self._db.transaction() as writer:
            if revised:
                await standings.revise(writer, revised)
            await writer.execute(f"{step} WHERE server = :server AND game = :game", key)

    async def numbers(self, table_ids: Sequence[int]) -> list[int]:
        return await self._db.column(
            "SELECT number FROM games WHERE id IN (SELECT value FROM json_each(?)) ORDER BY number",
            (json.dumps(table_ids),),
        )

    async def _players_ahead(self, key: rows.Columns) -> list[list[int]]:
        """The next results' ids and users. As one value, they are read without holding the GIL."""
        ahead: list[list[int]] = json.loads(
            await self._db.value(
                f"""SELECT json_group_array(json_array(id, user)) FROM (
                      SELECT id, user FROM results WHERE {_LADDER} AND id >= :first
                      ORDER BY id LIMIT {_RESULTS_AHEAD})""",
                key,
            )
        )
        return ahead

    async def _ratings_before(self, key: rows.Columns, results: list[Result]) -> dict[int, Rating]:
        found = await self._db.rows(
            f"""SELECT user, mu, sigma, games FROM json_each(:users) player
                CROSS JOIN results ON results.id = (
                  SELECT id FROM results INDEXED BY results_user_order
                  WHERE user = player.value AND {_LADDER} AND id < :first AND mu IS NOT NULL
                  ORDER BY id DESC LIMIT 1)""",
            key | {"users": json.dumps(list({each.user for each in results}))},
        )
        return {user: Rating(mu, sigma, games) for user, mu, sigma, games in found}
