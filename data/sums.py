"""Each player's place in `/sums`, and the meadows that they finished on each day."""

from datetime import date

from data.database import Database


class SumsStore:
    """The repository of `/sums`. A learner's state is JSON that only `play.sums` reads."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, user: int) -> str | None:
        sql = "SELECT state FROM sums_learners WHERE user = ?"
        state: str | None = await self._db.value(sql, (user,))
        return state

    async def save(self, user: int, state: str, finished: tuple[date, bool] | None = None) -> None:
        """`finished` is the day and the mark of a meadow that this change has solved."""
        async with self._db.transaction() as writer:
            await writer.execute("REPLACE INTO sums_learners VALUES (?, ?)", (user, state))
            if finished:
                await writer.execute(
                    """INSERT INTO sums_days (user, day, marks) VALUES (?, ?, ?)
                       ON CONFLICT DO UPDATE SET marks = marks || excluded.marks""",
                    (user, finished[0].isoformat(), str(int(finished[1]))),
                )

    async def day(self, user: int, day: date) -> tuple[tuple[bool, ...], bool]:
        """Whether each meadow was right first time, and whether the day has been shared."""
        sql = "SELECT marks, shared FROM sums_days WHERE user = ? AND day = ?"
        found = await self._db.rows(sql, (user, day.isoformat()))
        return (_marks(found[0]["marks"]), bool(found[0]["shared"])) if found else ((), False)

    async def latest_days(self, user: int, most: int) -> list[tuple[date, tuple[bool, ...]]]:
        """Oldest first."""
        sql = "SELECT day, marks FROM sums_days WHERE user = ? ORDER BY day DESC LIMIT ?"
        found = await self._db.rows(sql, (user, most))
        return [(date.fromisoformat(day), _marks(marks)) for day, marks in reversed(found)]

    async def set_shared(self, user: int, day: date, *, shared: bool) -> bool:
        """Returns whether that changed anything."""
        changed = await self._db.write(
            """UPDATE sums_days SET shared = :shared
               WHERE user = :user AND day = :day AND shared != :shared RETURNING 1""",
            {"user": user, "day": day.isoformat(), "shared": shared},
        )
        return bool(changed)


def _marks(digits: str) -> tuple[bool, ...]:
    return tuple(digit == "1" for digit in digits)
