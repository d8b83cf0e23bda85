"""Where each game is shown, and which boards are behind their games."""

from dataclasses import asdict, fields

from data.database import Database
from data.models.postings import Posting, Silence

_STORED_AS = {"reminder_position": "reminder_moved", "thread_link": "pointer"}
_COLUMNS = {each.name: _STORED_AS.get(each.name, each.name) for each in fields(Posting)}


class Postings:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._shown: dict[int, int] = {}

    async def load(self, table_id: int) -> Posting:
        for row in await self._db.rows("SELECT * FROM postings WHERE game_id = ?", (table_id,)):
            stored = {name: row[column] for name, column in _COLUMNS.items()}
            stored["attach"] = bool(row["attach"])
            stored["silence"] = row["silence"] and Silence(row["silence"])
            return Posting(**stored)
        return Posting()

    async def save(self, table_id: int, posting: Posting) -> None:
        columns = {_COLUMNS[name]: value for name, value in asdict(posting).items()}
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

    async def unshown(self) -> list[int]:
        """The games whose last change may not have been shown, newest first."""
        unshown = await self._db.column("SELECT id FROM games WHERE shown < revision")
        return sorted(unshown, reverse=True)

    async def unreminded(self) -> list[int]:
        """The games whose reminder fell due, and is not known to have been sent."""
        return await self._db.column(
            """SELECT id FROM games INDEXED BY games_live JOIN postings ON game_id = id
               WHERE phase != 'over' AND reminded AND NOT automatic
                 AND (reminder_kind IS NULL OR reminder_moved != moved
                      OR (claimable AND reminder_kind != 'claim'))"""
        )
