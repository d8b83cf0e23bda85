"""The forced wins that players have missed, and the games yet to be searched for them."""

from collections.abc import Iterable
from typing import NamedTuple

from data.database import Database

_VOIDED = "(SELECT voided FROM games WHERE games.id = game_id)"


class Wait(NamedTuple):
    days: int
    since: float
    """Unix time."""
    running: float
    """The same moment on the game clock."""


class Mistake(NamedTuple):
    rules: str
    position: str
    wait: Wait


class MistakeStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def next_unsearched(self) -> int | None:
        table_id: int | None = await self._db.value("SELECT min(game_id) FROM unsearched_games")
        return table_id

    async def add(self, table_id: int, found: Iterable[tuple[int, Mistake]], most: int) -> None:
        """End a game's search with each seat's mistakes, and keep each player's `most` newest.

        The players are read here, since one may have been forgotten during the search.
        """
        async with self._db.transaction() as writer:
            for seat, (rules, position, wait) in found:
                for (user,) in await writer.execute_fetchall(
                    f"""REPLACE INTO mistakes (user, game_id, rules, position, days, since, running)
                        SELECT user, game_id, ?, ?, ?, ?, ? FROM seats
                        WHERE game_id = ? AND seat = ? AND user > 0 AND NOT {_VOIDED}
                        RETURNING user""",
                    (rules, position, *wait, table_id, seat),
                ):
                    await writer.execute(
                        f"""DELETE FROM mistakes WHERE user = :user AND id NOT IN (
                                SELECT id FROM mistakes WHERE user = :user AND NOT {_VOIDED}
                                ORDER BY id DESC LIMIT :most)""",
                        {"user": user, "most": most},
                    )
            await writer.execute("DELETE FROM unsearched_games WHERE game_id = ?", (table_id,))

    async def of(self, user: int) -> list[Mistake]:
        """The oldest first, and none from a voided game."""
        rows = await self._db.rows(
            f"""SELECT rules, position, days, since, running FROM mistakes
                WHERE user = ? AND NOT {_VOIDED} ORDER BY id""",
            (user,),
        )
        return [Mistake(rules, position, Wait(*wait)) for rules, position, *wait in rows]

    async def postpone(self, user: int, mistake: Mistake, wait: Wait) -> None:
        await self._db.write(
            """UPDATE mistakes SET days = ?, since = ?, running = ?
               WHERE user = ? AND rules = ? AND position = ?""",
            (*wait, user, mistake.rules, mistake.position),
        )

    async def remove(self, user: int, mistake: Mistake) -> None:
        await self._db.write(
            "DELETE FROM mistakes WHERE user = ? AND rules = ? AND position = ?",
            (user, mistake.rules, mistake.position),
        )
