"""Each account's learners. One with no rows has the first learner alone."""

from data import backups
from data.database import Database
from data.models.learners import FIRST, LearnerId, Learners, Mascot

_PROGRESS = {
    "learners": "1",
    "sums_learners": "1",
    "sums_days": "1",
    "dials": "1",
    "strength_steps": "1",
    "player_days": "kind = 'sums'",
    "puzzle_records": "rules = :rules",
    "puzzle_ratings": "rules = :rules",
}
"""Which of a table's rows are a learner's. The rest are the account's, under the first's number."""


class LearnerStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, user: int) -> Learners:
        """With the account's current one."""
        rows = await self._db.rows("SELECT * FROM learners WHERE user = ?", (user,))
        numbers = {Mascot(row["mascot"]): row["learner"] for row in rows} or {Mascot.PIG: FIRST}
        mascots = {numbers[mascot]: mascot for mascot in Mascot if mascot in numbers}
        current = next((row["learner"] for row in rows if row["current"]), next(iter(mascots)))
        return Learners(LearnerId(user, current), mascots)

    async def save(self, learners: Learners) -> None:
        user, current = learners.id
        rows = [(user, n, mascot, n == current) for n, mascot in learners.mascots.items()]
        async with self._db.transaction() as writer:
            await writer.executemany("REPLACE INTO learners VALUES (?, ?, ?, ?)", rows)

    async def remove(self, who: LearnerId, puzzle_rules: str) -> None:
        """With all their progress, which includes the puzzles under those rules."""
        user, learner = who
        values = {"user": user, "learner": learner, "rules": puzzle_rules}
        async with self._db.transaction() as writer:
            for table, own in _PROGRESS.items():
                sql = f"DELETE FROM {table} WHERE user = :user AND learner = :learner AND {own}"
                removed = (await writer.execute(sql, values)).rowcount
                if table in backups.GROWING:
                    await writer.execute(backups.NOTE_REMOVED, (table, removed))
