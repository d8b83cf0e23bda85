"""How much a database is used, read from outside the bot and in any format."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from data import file
from data.file import DatabaseFileError

_BUSY_SECONDS = 0.5
_GAMES = "SELECT id, server FROM games WHERE ended >= :since OR phase = 'playing'"
_PLAYERS = {
    "seats": "SELECT user FROM seats WHERE game_id IN (SELECT id FROM played)",
    "puzzle_records": "SELECT user FROM puzzle_records WHERE opened >= :since",
    "player_days": "SELECT user FROM player_days WHERE solved >= :since",
}
"""An older format lacks some of these tables."""


class Usage(NamedTuple):
    games: int
    """Those that ended in the time, or are being played."""
    servers: int
    """Those with such a game."""
    players: int
    """In those games, or at puzzles and sums."""


def since(path: Path, *moments: float) -> list[Usage]:
    """From each of the moments on. Raises `DatabaseFileError`."""
    # With no log the file is whole, and an ordinary reader would leave a new log beside it.
    at_rest = "" if file.exists(Path(f"{path.resolve()}-wal")) else "&immutable=1"
    try:
        address = file.read_only_address(path) + at_rest
        with closing(sqlite3.connect(address, _BUSY_SECONDS, uri=True)) as db:
            tables = {"seats", *file.tables(db)}
            players = " UNION ".join(sql for table, sql in _PLAYERS.items() if table in tables)
            sql = f"""WITH played AS ({_GAMES})
                SELECT count(*), count(DISTINCT server) FILTER (WHERE server > 0),
                    (SELECT count(DISTINCT user) FROM ({players}) WHERE user > 0)
                FROM played"""
            return [Usage(*db.execute(sql, {"since": each}).fetchone()) for each in moments]
    except sqlite3.Error as error:
        raise DatabaseFileError(f"The database {path} cannot be read: {error}.") from None
