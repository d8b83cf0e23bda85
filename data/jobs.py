"""Stored jobs: work that is due at a time of day."""

from typing import NamedTuple

from data.database import Database

_HARMLESS_STEP = 60
"""Seconds by which the clock may be set back without casting doubt on the stored times."""


class Job(NamedTuple):
    kind: str
    subject: int
    """The id of what it is about. There is one job of a kind for each subject."""
    server: int
    """The job is erased with this server's data."""
    due: float
    """Unix time."""

    @property
    def key(self) -> tuple[str, int]:
        return self.kind, self.subject


class JobStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def put(self, job: Job, now: float) -> None:
        await self._db.write("REPLACE INTO jobs VALUES (?, ?, ?, ?, ?)", (*job, now))

    async def remove(self, job: Job) -> None:
        """Unless it has been set for another time since."""
        sql = "DELETE FROM jobs WHERE kind = ? AND subject = ? AND due = ?"
        await self._db.write(sql, (*job.key, job.due))

    async def due_by(self, now: float) -> list[Job]:
        """Also those that were stored when the clock was ahead of what it is now."""
        found = await self._db.rows(
            "SELECT kind, subject, server, due FROM jobs WHERE due <= ? OR stored > ? ORDER BY due",
            (now, now + _HARMLESS_STEP),
        )
        return list(map(Job._make, found))

    async def next_due(self, after: float) -> float | None:
        sql = "SELECT min(due) FROM jobs WHERE due > ?"
        due: float | None = await self._db.value(sql, (after,))
        return due
