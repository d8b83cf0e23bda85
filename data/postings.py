"""Where each game is shown, and which boards are behind their games."""

from dataclasses import asdict, dataclass, fields
from enum import StrEnum

from data.database import Database
from rules.table import Pace


class Silence(StrEnum):
    """The bot cannot post reminders in a table's channel."""

    UNTOLD = "untold"
    TOLD = "told"


@dataclass(frozen=True, slots=True)
class Posting:
    """The ids of a table's public messages, and what is needed to redraw them with no tap."""

    board: int | None = None
    reminder: int | None = None
    reminder_moved: int = 0
    """The position that the reminder is about."""
    locale: str = "en-US"
    """The server's own language if it has one, and otherwise that of the table's opener."""
    attach: bool = True
    """Whether the bot may attach files there, as last heard."""
    reminder_kind: str | None = None
    """What the last reminder said. With `reminder_moved`, it keeps one from being sent twice."""
    silence: Silence | None = None
    pointer: int | None = None
    """For a game in a thread, its line in the parent channel."""


class Postings:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._shown: dict[int, int] = {}

    async def load(self, table_id: int) -> Posting:
        for row in await self._db.rows("SELECT * FROM postings WHERE game_id = ?", (table_id,)):
            stored = {each.name: row[each.name] for each in fields(Posting)}
            stored["attach"] = bool(row["attach"])
            stored["silence"] = row["silence"] and Silence(row["silence"])
            return Posting(**stored)
        return Posting()

    async def save(self, table_id: int, posting: Posting) -> None:
        columns = asdict(posting)
        await self._db.write(
            f"""REPLACE INTO postings (game_id, {", ".join(columns)})
                SELECT id, {", ".join(f":{name}" for name in columns)} FROM games WHERE id = :id""",
            columns | {"id": table_id},
        )

    def note_shown(self, table_id: int, revision: int) -> None:
        """Written with the next `flush`: a lost note only costs one needless redraw."""
        self._shown[table_id] = revision

    async def flush(self) -> None:
        notes, self._shown = self._shown, {}
        if notes:
            async with self._db.transaction() as writer:
                await writer.executemany(
                    "UPDATE games SET shown = :revision WHERE id = :id",
                    [{"id": table_id, "revision": shown} for table_id, shown in notes.items()],
                )

    async def behind(self) -> list[int]:
        """The games with a countdown, and then those whose last change may not have been shown."""
        unshown = await self._db.column("SELECT id FROM games WHERE shown < revision")
        return list(dict.fromkeys([*await self.timed(), *sorted(unshown, reverse=True)]))

    async def timed(self) -> list[int]:
        """The live games with a countdown, the nearest deadline first."""
        return await self._db.column(
            """SELECT id FROM games INDEXED BY games_live
               WHERE phase != 'over' AND pace IN (?, ?) ORDER BY phase DESC, due""",
            (Pace.BLITZ, Pace.RAPID),
        )

    async def unreminded(self) -> list[int]:
        """The games whose reminder fell due, and is not known to have been sent."""
        return await self._db.column(
            """SELECT id FROM games INDEXED BY games_live JOIN postings ON game_id = id
               WHERE phase != 'over' AND reminded AND NOT automatic
                 AND (reminder_kind IS NULL OR reminder_moved != moved
                      OR (claimable AND reminder_kind != 'claim'))"""
        )
