"""Removing a person or a server from a database of any format: the live one, or a backup.

Tables are found in the schema: a new one is covered if it names its columns `user` and `server`.
"""

import secrets
from sqlite3 import Connection
from typing import Any

_IN_SERVER = {
    "seats": "(SELECT server FROM games WHERE id = game_id) = :server",
    "results": "server = :server",
    "totals": "server = :server",
    "ratings": "server = :server",
    "tournament_people": """(SELECT server FROM tournaments
                             WHERE id = tournament AND ended IS NULL) = :server""",
}
"""The rows that stay, under an alias. A tournament's stay until the entrant is withdrawn."""
SERVERS_NAMING = """SELECT DISTINCT server FROM seats JOIN games ON id = game_id
                    WHERE user = ? ORDER BY server"""
_TOURNAMENT_SERVERS = """SELECT server FROM tournament_people JOIN tournaments ON id = tournament
                         WHERE user = ?"""
_HOSTED = "id IN (SELECT game_id FROM seats WHERE user = ? AND host)"
_REMOVE_LEARNER = f"""UPDATE games SET terms = json_remove(terms, '$.learner', '$.grade_change')
                      WHERE {_HOSTED} AND json_valid(terms)"""
"""A learner's number is the same on every server, and so would link a person's aliases."""
TABLES_WITH = """SELECT tables.name FROM sqlite_master tables, pragma_table_info(tables.name) cols
                 WHERE tables.type = 'table' AND cols.name = ? ORDER BY tables.rowid DESC"""
"""Those with a column of this name. The newest first, since a table may refer to an older one."""


def user(db: Connection, user: int) -> None:
    """Replace an id with a random negative number, a different one for each server.

    Games and results stay, so that opponents' ratings can still be computed again.
    """
    tables = _column(db, TABLES_WITH, "user")
    servers = _column(db, SERVERS_NAMING, user)
    if "tournament_people" in tables:
        servers += _column(db, _TOURNAMENT_SERVERS, user)
    if "games" in _column(db, TABLES_WITH, "hotseat"):  # These are nobody else's.
        db.execute(f"DELETE FROM games WHERE hotseat AND {_HOSTED}", (user,))
    db.execute(_REMOVE_LEARNER, (user,))
    for each in set(servers):
        if _is_bot_dm(db, each):  # Nobody else has played there.
            server(db, each)
            continue
        names = {"user": user, "server": each, "alias": -1 - secrets.randbits(62)}
        for table in _IN_SERVER.keys() & tables:
            db.execute(
                f"UPDATE {table} SET user = :alias WHERE user = :user AND {_IN_SERVER[table]}",
                names,
            )
    for table in tables:
        db.execute(f'DELETE FROM "{table}" WHERE user = ?', (user,))


def server(db: Connection, server: int) -> None:
    for table in _column(db, TABLES_WITH, "server"):
        db.execute(f'DELETE FROM "{table}" WHERE server = ?', (server,))
    db.execute("DELETE FROM servers WHERE id = ?", (server,))


def ids(db: Connection, column: str) -> set[int]:
    """Every `user`, or every `server`, that the database holds."""
    queries = [
        f'SELECT DISTINCT {column} FROM "{table}"' for table in _column(db, TABLES_WITH, column)
    ]
    if column == "server":
        queries.append("SELECT id FROM servers")
    return {found for sql in queries for (found,) in db.execute(sql) if found is not None}


def _is_bot_dm(db: Connection, server: int) -> bool:
    if "servers" not in _column(db, TABLES_WITH, "kind"):
        return server < 0  # Before format 3, these were the only conversations.
    return bool(_column(db, "SELECT id FROM servers WHERE id = ? AND kind = 'bot-dm'", server))


def _column(db: Connection, sql: str, parameter: int | str) -> list[Any]:
    return [value for (value,) in db.execute(sql, (parameter,))]
