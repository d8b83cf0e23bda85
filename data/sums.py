"""Each learner's place in `/sums`, and the tasks that they finished on each day."""

from datetime import date

from data.database import Database
from data.models.learners import LearnerId

_OWN = "user = ? AND learner = ?"


class SumsStore:
    """The repository of `/sums`. A learner's state is JSON that only `play.sums` reads."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, who: LearnerId) -> str | None:
        state: str | None = await self._db.value(
            f"SELECT state FROM sums_learners WHERE {_OWN}", who
        )
        return state

    async def save(
        self, who: LearnerId, state: str, finished: tuple[date, bool] | None = None
    ) -> None:
        """`finished` is the day and the mark of a task that this change has solved."""
        async with self._db.transaction() as writer:
            await writer.execute("REPLACE INTO sums_learners VALUES (?, ?, ?)", (*who, state))
            if finished:
                await writer.execute(
                    """INSERT INTO sums_days (user, learner, day, marks) VALUES (?, ?, ?, ?)
                       ON CONFLICT DO UPDATE SET marks = marks || excluded.marks""",
                    (*who, finished[0].isoformat(), str(int(finished[1]))),
                )

    async def day(self, who: LearnerId, day: date) -> tuple[tuple[bool, ...], bool]:
        """Whether each task was right first time, and whether the day has been shared."""
        sql = f"SELECT marks, shared FROM sums_days WHERE {_OWN} AND day = ?"
        found = await self._db.rows(sql, (*who, day.isoformat()))
        return (_marks(found[0]["marks"]), bool(found[0]["shared"])) if found else ((), False)

    async def days_with(self, who: LearnerId, tasks: int) -> int:
        """On how many days they finished at least so many."""
        sql = f"SELECT count(*) FROM sums_days WHERE {_OWN} AND length(marks) >= ?"
        return int(await self._db.value(sql, (*who, tasks)))

    async def latest_days(
        self, who: LearnerId, until: date, most: int
    ) -> list[tuple[date, tuple[bool, ...]]]:
        """Oldest first."""
        sql = f"SELECT day, marks FROM sums_days WHERE {_OWN} AND day <= ?"
        found = await self._db.rows(
            f"{sql} ORDER BY day DESC LIMIT ?", (*who, until.isoformat(), most)
        )
        return [(date.fromisoformat(day), _marks(marks)) for day, marks in reversed(found)]

    async def set_shared(self, who: LearnerId, day: date, *, shared: bool) -> bool:
        """Returns whether that changed anything."""
        sql = (
            f"UPDATE sums_days SET shared = ? WHERE {_OWN} AND day = ? AND shared != ? RETURNING 1"
        )
        return bool(await self._db.write(sql, (shared, *who, day.isoformat(), shared)))


def _marks(digits: str) -> tuple[bool, ...]:
    return tuple(digit == "1" for digit in digits)
