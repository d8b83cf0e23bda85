"""The adaptive computer's strength against each learner, and the steps by which it got there."""

from data.database import Database
from data.models.learners import LearnerId
from data.models.rankings import GradeHistory
from rules.grade import grade_of
from rules.table import Table

CHARTED_GAMES = 30
_OWN = "user = ? AND learner = ? AND game = ?"
_OWN_STEPS = "strength_steps WHERE user = :user AND learner = :number AND game = :game"
_TRIM = f"""DELETE FROM {_OWN_STEPS}
    AND id NOT IN (SELECT id FROM {_OWN_STEPS} ORDER BY id DESC LIMIT {CHARTED_GAMES})
    AND id != (SELECT id FROM {_OWN_STEPS} ORDER BY max(old, new) DESC, id LIMIT 1)
    AND game_id NOT IN (SELECT game_id FROM seats WHERE user = :user AND live = 1)"""
"""It leaves the chart, the best so far, and the steps of games whose end is yet to replace them."""


class Strengths:
    """The present strengths are the rows of the table `dials`."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, who: LearnerId, game: str) -> tuple[float, int] | None:
        """The strength, and for how many games it has moved."""
        found = await self._db.rows(f"SELECT * FROM dials WHERE {_OWN}", (*who, game))
        return (found[0]["strength"], found[0]["games"]) if found else None

    async def step_of(self, who: LearnerId, table_id: int) -> tuple[float, float] | None:
        """The strength before and after that game, if it has been counted."""
        sql = "SELECT old, new FROM strength_steps WHERE user = ? AND game_id = ?"
        found = await self._db.rows(sql, (who.user, table_id))
        return (found[0]["old"], found[0]["new"]) if found else None

    async def save(
        self,
        who: LearnerId,
        table: Table,
        strength: tuple[float, int],
        step: tuple[float, float] | None,
    ) -> None:
        """`step` takes the place of any earlier one of that table."""
        key = (*who, table.game.name)
        async with self._db.transaction() as writer:
            await writer.execute("REPLACE INTO dials VALUES (?, ?, ?, ?, ?)", (*key, *strength))
            await writer.execute(
                "DELETE FROM strength_steps WHERE user = ? AND game_id = ?", (who.user, table.id)
            )
            if step:
                await writer.execute(
                    "INSERT INTO strength_steps VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                    (*key, table.id, *step),
                )
                await writer.execute(_TRIM, who._asdict() | {"game": table.game.name})

    async def uncounted_games(self, who: LearnerId, game: str) -> list[int]:
        """The learner's running games against the adaptive computer that have no step."""
        return await self._db.column(
            """SELECT id FROM seats CROSS JOIN games ON id = game_id
               WHERE user = ? AND live = 1 AND host AND phase = 'playing' AND json_valid(terms)
                 AND coalesce(json_extract(terms, '$.learner'), 0) = ? AND game = ?
                 AND json_extract(terms, '$.strength') IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM strength_steps step
                                 WHERE step.user = seats.user AND step.game_id = seats.game_id)
               ORDER BY id""",
            (*who, game),
        )

    async def history(self, who: LearnerId, game: str) -> GradeHistory | None:
        """`None` for a learner whom the computer has yet to follow in that game."""
        if not (present := await self.load(who, game)):
            return None
        steps, key = f"FROM strength_steps WHERE {_OWN}", (*who, game)
        earlier = await self._db.column(
            f"SELECT old {steps} ORDER BY id DESC LIMIT {CHARTED_GAMES}", key
        )
        best = await self._db.value(f"SELECT max(max(old, new)) {steps}", key)
        grades = [grade_of(strength) for strength in (*reversed(earlier), present[0])]
        return GradeHistory(grades, max(grades[-1], grade_of(best or 0)))
