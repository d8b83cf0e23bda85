"""Storing and finding tables."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, replace

from data import rows, scores
from data.database import Database, Writer
from data.models.errors import UnreadableGameError
from rules.game import Ability
from rules.table import Ending, Pace, Phase, Table
from rules.venue import Venue, VenueKind

_NEXT_NUMBER = "SELECT coalesce(max(number), 0) + 1 FROM games WHERE server = ?"
_CANDIDATES = 200


class ConflictError(Exception):
    """The stored table is not the one that was changed."""

    def __init__(self, table: Table) -> None:
        super().__init__(f"game {table.id} is not at revision {table.revision}")


class Games:
    """The stored tables. Finders return ids, which `play.tables` turns into cached tables."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._reserved: set[tuple[int, int]] = set()

    async def create(self, table: Table) -> Table:
        """Store a new table, and return it with its id, and a number unless it has reserved one."""
        server = table.venue.server
        async with self._db.transaction() as writer:
            await writer.execute(
                """INSERT INTO servers (id, kind) VALUES (?, ?)
                   ON CONFLICT DO UPDATE SET kind = excluded.kind""",
                (server, table.venue.kind),
            )
            [(last,)] = await writer.execute_fetchall("SELECT max(id) FROM games")
            reserved = (server, table.number) in self._reserved
            number = table.number if reserved else await self._next_number(writer, server)
            columns = rows.game_columns(table) | asdict(table.venue)
            columns |= {
                "id": rows.new_id(last),
                "number": number,
                "game": table.game.name,
                "pace": table.terms.pace,
                "hotseat": table.terms.hotseat,
                "terms": rows.terms_column(table.terms),
                "setup": rows.setup_column(table.record.setup),
            }
            await writer.execute_fetchall(f"INSERT {rows.insert('games', columns)}", columns)
            table = replace(table, id=columns["id"], number=number)
            await _write_seats(writer, table)
        return table

    async def save(self, old: Table, new: Table) -> None:
        """Store a change, with its deadline and any results, unless another came between."""
        columns = rows.game_columns(new)
        if new.phase is old.phase:
            del columns["phase"]  # Assigning it would rewrite three indexes, even if it is equal.
        if new.record.setup != old.record.setup:
            columns["setup"] = rows.setup_column(new.record.setup)
        if new.terms != old.terms:
            columns["terms"] = rows.terms_column(new.terms)
        assignments = ", ".join(f"{name} = :{name}" for name in columns)
        update = f"UPDATE games SET {assignments} WHERE id = :id AND revision = :old RETURNING id"
        columns |= {"id": old.id, "old": old.revision}
        if (new.seats, new.phase, new.results) == (old.seats, old.phase, old.results):
            # Most moves: one trip to the writer's thread, where a transaction takes three.
            if not await self._db.write(update, columns):
                raise ConflictError(old)
            return
        async with self._db.transaction() as writer:
            if not await writer.execute_fetchall(update, columns):
                raise ConflictError(old)
            await _write_seats(writer, new)
            if new.results and not old.results:
                await scores.add(writer, new)
            if new.phase is Phase.OVER and new.moves and new.game.has(Ability.PUZZLES):
                await writer.execute("REPLACE INTO unsearched_games VALUES (?)", (new.id,))

    async def load(self, table_id: int) -> Table | None:
        found = await self._db.rows("SELECT * FROM games WHERE id = ?", (table_id,))
        if not found:
            return None
        parts = "SELECT * FROM {} WHERE game_id = ? ORDER BY seat"
        seats = await self._db.rows(parts.format("seats"), (table_id,))
        over = found[0]["phase"] == Phase.OVER
        results = await self._db.rows(parts.format("results"), (table_id,)) if over else []
        if not await self._db.row("SELECT 1 FROM games WHERE id = ?", (table_id,)):
            return None  # It was erased between the reads.
        try:
            return rows.read_table(found[0], seats, results)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise UnreadableGameError(table_id) from error

    async def set_aside(self, table_id: int) -> None:
        """Free the channel of a game that cannot be read, keeping its record."""
        async with self._db.transaction() as writer:
            await writer.execute(
                "UPDATE games SET phase = 'over', ending = ?, due = NULL WHERE id = ?",
                (Ending.STOPPED, table_id),
            )
            await writer.execute("UPDATE seats SET live = 0 WHERE game_id = ?", (table_id,))

    async def set_venue_kind(self, server: int, kind: VenueKind) -> None:
        """For a server's live games, when it gains or loses the bot user."""
        await self._db.write(
            "UPDATE games SET kind = ?, guild = ? WHERE server = ? AND phase != 'over'",
            (kind, server if kind is VenueKind.EXTERNAL else None, server),
        )

    @asynccontextmanager
    async def reserving_number(self, server: int) -> AsyncIterator[int]:
        """Until the block ends, only a table that is created with this number gets it."""
        async with self._db.transaction() as writer:
            number = await self._next_number(writer, server)
            self._reserved.add((server, number))
        try:
            yield number
        finally:
            self._reserved.discard((server, number))

    async def _next_number(self, writer: Writer, server: int) -> int:
        [(number,)] = await writer.execute_fetchall(_NEXT_NUMBER, (server,))
        return max([number, *(held + 1 for where, held in self._reserved if where == server)])

    async def delete(self, table_id: int) -> None:
        await self._db.write("DELETE FROM games WHERE id = ?", (table_id,))

    async def live_on(self, server: int, *, hotseats: bool = True) -> list[tuple[int, Venue]]:
        """Lobbies first, and then the newest."""
        clauses = "INDEXED BY games_live_server WHERE server = ? AND phase != 'over'"
        return await self._places(
            f"{clauses} AND hotseat <= ? ORDER BY phase, id DESC", server, hotseats
        )

    async def timed_places(self) -> list[tuple[int, Venue]]:
        """The live games with a countdown, the nearest deadline first."""
        clauses = "INDEXED BY games_live WHERE phase != 'over' AND pace IN (?, ?)"
        return await self._places(f"{clauses} ORDER BY phase DESC, due", Pace.BLITZ, Pace.RAPID)

    async def live_servers(self) -> dict[int, float]:
        """The servers with live games, and for each when its oldest turn began."""
        sql = "SELECT server, min(since) FROM games WHERE phase != 'over' GROUP BY server"
        return {row[0]: row[1] for row in await self._db.rows(sql)}

    async def live(self) -> list[int]:
        return await self._db.column("SELECT id FROM games WHERE phase != 'over'")

    async def holding(self, channel: int) -> int | None:
        """The one live game that keeps others from starting there."""
        return await self._id("channel = ? AND phase != 'over' AND NOT hotseat", channel)

    async def live_in(self, channel: int, user: int = 0, game: str | None = None) -> list[int]:
        """The likeliest to be meant comes first: one of the user's own, of that game, with the
        lowest board. If they have none, it is the one that holds the channel."""
        return await self._db.column(
            """SELECT id FROM (
                   SELECT id, game, hotseat, EXISTS (
                       SELECT 1 FROM seats WHERE game_id = id AND user = ? AND live) own
                   FROM games INDEXED BY games_live WHERE channel = ? AND phase != 'over')
               LEFT JOIN postings ON game_id = id
               ORDER BY own DESC, hotseat AND NOT own, game IS ? DESC, board DESC""",
            (user, channel, game),
        )

    async def numbered(self, server: int, number: int) -> int | None:
        return await self._id("server = ? AND number = ?", server, number)

    async def last_finished_in(self, channel: int) -> int | None:
        return await self._id("channel = ? AND phase = 'over' AND moved ORDER BY id DESC", channel)

    async def first_in(self, channel: int) -> int | None:
        return await self._id("channel = ? ORDER BY id", channel)

    async def latest_in(self, channel: int) -> int | None:
        counts = "NOT hotseat AND (phase != 'over' OR moved > 0)"
        return await self._id(f"channel = ? AND {counts} ORDER BY id DESC", channel)

    async def free_since(self, channel: int) -> float | None:
        """When its last game ended, or 0 if none was dealt. `None` if it has a live one or none."""
        sql = """SELECT CASE WHEN min(phase = 'over') THEN coalesce(max(ended), 0) END
                 FROM games WHERE channel = ?"""
        ended: float | None = await self._db.value(sql, (channel,))
        return ended

    async def live_of(self, user: int) -> list[int]:
        return await self._db.column(
            "SELECT DISTINCT game_id FROM seats WHERE user = ? AND live = 1 ORDER BY game_id",
            (user,),
        )

    async def count_joined(self, user: int, *, hotseat: bool) -> int:
        """The live games that someone plays in. Invitations do not count."""
        sql = """SELECT count(DISTINCT id) FROM seats CROSS JOIN games ON id = game_id
                 WHERE user = ? AND live = 1 AND joined AND hotseat = ?"""
        return int(await self._db.value(sql, (user, hotseat)))

    async def has_played(self, user: int) -> bool:
        sql = "SELECT 1 FROM seats CROSS JOIN games ON id = game_id WHERE user = ? AND moves != ''"
        return bool(await self._db.value(f"{sql} LIMIT 1", (user,)))

    async def finished_of(self, user: int, server: int, limit: int, offset: int) -> list[int]:
        return await self._db.column(
            """SELECT DISTINCT game_id FROM seats CROSS JOIN games ON games.id = game_id
               WHERE user = ? AND live = 0 AND server = ? AND phase = 'over' AND moved
               ORDER BY game_id DESC LIMIT ? OFFSET ?""",
            (user, server, limit, offset),
        )

    async def places_like(self, server: int, digits: str) -> list[tuple[int, Venue]]:
        """The latest finished games whose numbers begin so, with enough to leave some out."""
        start = int(digits or 0)
        # The numbers that begin with 12 are 12, 120 to 129, 1200 to 1299, and so on.
        spans = [(start * 10**n, (start + 1) * 10**n - 1) for n in range(7)] if start else []
        clauses = """WHERE server = ? AND number BETWEEN ? AND ? AND ended AND moved
                     ORDER BY number DESC LIMIT ?"""
        found: list[tuple[int, Venue]] = []
        for low, high in spans or [(1, 2**62)]:
            found += await self._places(clauses, server, low, high, _CANDIDATES - len(found))
        return found

    async def due_by(self, now: float) -> list[int]:
        return await self._db.column("SELECT id FROM games WHERE due <= ? ORDER BY due", (now,))

    async def next_due(self, after: float) -> float | None:
        due: float | None = await self._db.value(
            "SELECT min(due) FROM games WHERE due > ?", (after,)
        )
        return due

    async def _places(self, clauses: str, *parameters: object) -> list[tuple[int, Venue]]:
        sql = f"SELECT id, server, channel, kind, parent, private, guild FROM games {clauses}"
        return [(row["id"], rows.read_venue(row)) for row in await self._db.rows(sql, parameters)]

    async def _id(self, condition: str, *parameters: int) -> int | None:
        sql = f"SELECT id FROM games WHERE {condition} LIMIT 1"
        table_id: int | None = await self._db.value(sql, parameters)
        return table_id


async def _write_seats(writer: Writer, table: Table) -> None:
    seats = rows.seat_columns(table)
    await writer.execute("DELETE FROM seats WHERE game_id = ?", (table.id,))
    await writer.executemany(f"INSERT {rows.insert('seats', seats[0])}", seats)
