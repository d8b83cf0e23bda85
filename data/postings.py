"""Where each game is shown, and which boards are behind their games."""

from dataclasses import asdict, dataclass

from data.database import Database


@dataclass(frozen=True, slots=True)
class Posting:
    """The ids of a table's public messages, and what is needed to redraw them with no tap."""

    board: int | None = None
    reminder: int | None = None
    reminder_moved: int = 0
    """The position that the reminder is about."""
    locale: str = "en-US"
    """The server's, as last heard. A deadline has no interaction to read it from."""
    attach: bool = True
    """Whether the bot may attach files there, as last heard."""


class Postings:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._shown: dict[int, int] = {}

    async def load(self, table_id: int) -> Posting:
        for row in await self._db.rows("SELECT * FROM postings WHERE game_id = ?", (table_id,)):
            board, reminder, moved = row["board"], row["reminder"], row["reminder_moved"]
            return Posting(board, reminder, moved, row["locale"], bool(row["attach"]))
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
        """The games whose last change may not have reached Discord, or with a countdown."""
        return await self._db.column(
            """SELECT id FROM games WHERE shown < revision
               UNION SELECT id FROM games INDEXED BY games_live
               WHERE phase != 'over' AND pace = 'blitz'
               ORDER BY id DESC"""
        )
