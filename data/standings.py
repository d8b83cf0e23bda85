"""Keeping `totals` and `ratings` in step with `results`, within the caller's transaction."""

import json
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, date

from data import rows
from data.database import Row, Writer
from data.models import periods
from rules.result import Finish, Result, Standing

_TOTAL = """server = :server AND game = :game AND opponents = :opponents
            AND period = :period AND user = :user"""
_PLAYER = "server = :server AND game = :game AND user = :user"


async def results_of(writer: Writer, table_ids: Collection[int]) -> list[Row]:
    sql = "SELECT * FROM results WHERE game_id IN (SELECT value FROM json_each(?))"
    return list(await writer.execute_fetchall(sql, (json.dumps(list(table_ids)),)))


def tallied_on(result: Row) -> date:
    day = result["tallied_on"]
    return date.fromisoformat(day) if day else periods.local_day(result["ended"], UTC)


async def tally(writer: Writer, results: Iterable[Row], sign: int) -> None:
    """Add results to their totals or, with a sign of -1, take them out."""
    changes = [
        {name: result[name] for name in ("server", "game", "opponents", "user")}
        | {finish.value: sign * (result["finish"] == finish) for finish in Finish}
        | {"period": period, "points": sign * result["points"]}
        for result in results
        if result["standing"] == Standing.COUNTED
        for period in periods.containing(tallied_on(result))
    ]
    await writer.executemany(
        """INSERT INTO totals VALUES
           (:server, :game, :opponents, :period, :user, :points, :win, :loss, :draw)
           ON CONFLICT DO UPDATE SET points = points + :points,
             wins = wins + :win, losses = losses + :loss, draws = draws + :draw""",
        changes,
    )
    if sign < 0:
        empty = f"DELETE FROM totals WHERE {_TOTAL} AND wins + losses + draws = 0"
        await writer.executemany(empty, changes)


async def strike(writer: Writer, table_ids: Collection[int]) -> list[Row]:
    """Delete some games' results, and return them."""
    struck = await results_of(writer, table_ids)
    await writer.executemany("DELETE FROM results WHERE id = ?", [(row["id"],) for row in struck])
    await tally(writer, struck, -1)
    await _refresh_ratings(writer, struck)
    return struck


async def revise(writer: Writer, revised: Sequence[tuple[Result, Result]]) -> None:
    """Store what some results have become. Each pair is the old and the new."""
    recounted = {new.table for old, new in revised if old.standing is not new.standing}
    await tally(writer, await results_of(writer, recounted), -1)
    await writer.executemany(
        """UPDATE results SET standing = :standing, mu = :mu, sigma = :sigma,
           games = :games, change = :change WHERE game_id = :game_id AND seat = :seat""",
        [rows.result_columns(new) for _, new in revised],
    )
    stored = await results_of(writer, {new.table for _, new in revised})
    await tally(writer, [row for row in stored if row["game_id"] in recounted], +1)
    await _refresh_ratings(writer, stored)


async def _refresh_ratings(writer: Writer, results: Iterable[Row]) -> None:
    """A player's rating is the one after their last rated game."""
    keys = {(row["server"], row["game"], row["user"]) for row in results}
    players = [{"server": server, "game": game, "user": user} for server, game, user in keys]
    await writer.executemany(f"DELETE FROM ratings WHERE {_PLAYER}", players)
    await writer.executemany(
        f"""INSERT INTO ratings SELECT server, game, user, mu, sigma, games
            FROM results INDEXED BY results_user_order
            WHERE {_PLAYER} AND opponents = 'people' AND mu IS NOT NULL ORDER BY id DESC LIMIT 1""",
        players,
    )
