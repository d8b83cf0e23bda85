"""Storing and finding tournaments."""

import json
from dataclasses import asdict, replace

from pydantic import TypeAdapter

from data import rows
from data.database import Database, Row, Writer
from data.erasure import ensure_server
from data.models.tournaments import Card, SeriesState, Tournament
from rules.venue import Venue

_TOURNAMENT = TypeAdapter(Tournament)
_ORGANISER = 0
_LATEST_NIGHT = "SELECT max(tournament) FROM tournament_series WHERE id = ?"
_WINNERS = """SELECT user, count(*) FROM tournament_series
              CROSS JOIN tournament_entrants USING (tournament)
              CROSS JOIN tournament_people USING (tournament, number)
              WHERE id = ? AND champion AND user > 0
              GROUP BY user ORDER BY count(*) DESC, max(tournament) DESC, user"""
_COLUMNS = (
    *("game", "pace", "format", "name", "locale", "created", "starts", "ended"),
    *("status", "reason", "stalled", "waiting_since", "corrections", "revision"),
)


class TournamentStore:
    """Nothing is cached, so whatever erasure removes is gone at once."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def create(self, new: Tournament) -> Tournament:
        async with self._db.transaction() as writer:
            return await _insert(writer, new)

    async def save(
        self, old: Tournament, new: Tournament, following: Tournament | None = None
    ) -> None:
        """Store a change whole or not at all, with the next night of its series if that opens."""
        assignments = ", ".join(f"{name} = :{name}" for name in _COLUMNS)
        known = set(old.pairings)
        changed = [asdict(p) | {"tournament": new.id} for p in new.pairings if p not in known]
        async with self._db.transaction() as writer:
            await writer.execute(
                f"UPDATE tournaments SET {assignments} WHERE id = :id", _columns(new)
            )
            if (old.entrants, old.organiser) != (new.entrants, new.organiser):
                await _write_people(writer, new)
            if changed:
                into = rows.insert("tournament_pairings", changed[0])
                await writer.executemany(f"REPLACE {into}", changed)
            if old.series != new.series:
                await _write_series(writer, new)
            if new.series and old.champions != new.champions:  # Its table is on the latest card.
                redraw = f"UPDATE tournaments SET shown = 0 WHERE id = ({_LATEST_NIGHT})"
                await writer.execute(redraw, (new.series.id,))
            if following:
                await _insert(writer, following)

    async def load(self, tournament_id: int) -> Tournament | None:
        """It takes several reads, so no `save` of the same tournament may run meanwhile."""
        key = (tournament_id,)
        if not (found := await self._db.rows("SELECT * FROM tournaments WHERE id = ?", key)):
            return None
        parts = "SELECT * FROM tournament_{} WHERE tournament = ? ORDER BY {}"
        people = await self._db.rows(parts.format("people", "number"), key)
        users = {row["number"]: row["user"] for row in people}
        entrants = await self._db.rows(parts.format("entrants", "number"), key)
        pairings = await self._db.rows(parts.format("pairings", "round, slot, replay"), key)
        nights = await self._db.rows(parts.format("series", "id"), key)
        series = dict(nights[0]) if nights else None
        latest = series and series["state"] != SeriesState.FOLLOWED
        winners = await self._db.rows(_WINNERS, (nights[0]["id"],)) if latest else []
        if not await self._db.row("SELECT 1 FROM tournaments WHERE id = ?", key):
            return None  # It was erased between the reads.
        return _read(
            found[0],
            series=series,
            winners=list(map(tuple, winners)),
            organiser=users.get(_ORGANISER),
            entrants=[dict(row, user=users.get(row["number"])) for row in entrants],
            pairings=list(map(dict, pairings)),
        )

    async def live_on(self, server: int) -> dict[int, Venue]:
        """By id, the newest first."""
        sql = """SELECT id, channel FROM tournaments
                 WHERE server = ? AND ended IS NULL ORDER BY id DESC"""
        return {row[0]: Venue(server, row[1]) for row in await self._db.rows(sql, (server,))}

    async def starts_between(self, server: int, since: float, until: float) -> bool:
        sql = """SELECT 1 FROM tournaments
                 WHERE server = ? AND ended IS NULL AND starts BETWEEN ? AND ?"""
        return bool(await self._db.value(sql, (server, since, until)))

    async def latest_in(self, server: int, channel: int) -> int | None:
        sql = "SELECT max(id) FROM tournaments WHERE server = ? AND channel = ?"
        found: int | None = await self._db.value(sql, (server, channel))
        return found

    async def latest_night(self, series: int) -> int:
        return int(await self._db.value(_LATEST_NIGHT, (series,)) or series)

    async def won_on(self, server: int) -> list[tuple[int, Venue]]:
        """For each channel the id of the last one that somebody won, the latest first."""
        found = await self._db.rows(
            """SELECT id, channel, max(ended) FROM tournaments WHERE server = ? AND EXISTS
                   (SELECT 1 FROM tournament_entrants WHERE tournament = id AND champion)
               GROUP BY channel ORDER BY max(ended) DESC""",
            (server,),
        )
        return [(row[0], Venue(server, row[1])) for row in found]

    async def naming(self, user: int) -> list[int]:
        sql = "SELECT DISTINCT tournament FROM tournament_people WHERE user = ?"
        return await self._db.column(sql, (user,))

    async def unfinished(self) -> list[int]:
        """Those that are live, have something to redraw or tidy, or have missed a void."""
        return await self._db.column(
            """SELECT id FROM tournaments WHERE ended IS NULL OR shown < revision OR event
               UNION SELECT tournament FROM tournament_pairings
               CROSS JOIN tournaments ON id = tournament WHERE thread > swept
               UNION SELECT tournament FROM tournament_pairings pairing
               CROSS JOIN games ON id = table_id WHERE games.voided AND NOT pairing.voided"""
        )

    async def unrecorded(self, tournament_id: int) -> set[int]:
        """Its games that have ended, been voided or vanished since their pairings were stored."""
        found = await self._db.column(
            """SELECT table_id FROM tournament_pairings pairing LEFT JOIN games ON id = table_id
               WHERE tournament = ? AND table_id IS NOT NULL
                 AND (outcome IS NULL AND coalesce(phase, 'over') = 'over'
                      OR games.voided AND NOT pairing.voided)""",
            (tournament_id,),
        )
        return set(found)

    async def games_in(self, thread: int, tournament_id: int) -> list[int]:
        """A tournament's games in a thread, whether or not its pairings know of them."""
        sql = """SELECT id FROM games WHERE channel = ?
                 AND CASE WHEN json_valid(terms) THEN json_extract(terms, '$.tournament') END = ?"""
        return await self._db.column(sql, (thread, tournament_id))

    async def is_unused(self, thread: int) -> bool:
        return not await self._db.value("SELECT 1 FROM games WHERE channel = ? LIMIT 1", (thread,))

    async def won_by(self, server: int, user: int) -> list[Tournament]:
        """The latest first, without their entrants and pairings."""
        found = await self._db.rows(
            """SELECT tournaments.* FROM tournament_people
               CROSS JOIN tournament_entrants USING (tournament, number)
               CROSS JOIN tournaments ON id = tournament
               WHERE user = ? AND server = ? AND champion ORDER BY ended DESC""",
            (user, server),
        )
        return list(map(_read, found))

    async def card(self, tournament_id: int) -> Card:
        sql = """SELECT card AS message, shown, told, notices, swept, event, event_shows
                 FROM tournaments WHERE id = ?"""
        if not (found := await self._db.rows(sql, (tournament_id,))):
            return Card()
        return Card(*found[0])._replace(notices=tuple(json.loads(found[0]["notices"])))

    async def save_card(self, tournament_id: int, message: int | None, shown: int) -> None:
        """Without a `message`, the card stays the one that it was."""
        sql = "UPDATE tournaments SET card = coalesce(?, card), shown = ? WHERE id = ?"
        await self._db.write(sql, (message, shown, tournament_id))

    async def save_notice(
        self, tournament_id: int, notice: str | None, messages: list[int]
    ) -> None:
        """If there are messages, the card is to be drawn again after them."""
        sql = "UPDATE tournaments SET told = ?, notices = ?, shown = shown * ? WHERE id = ?"
        await self._db.write(sql, (notice, json.dumps(messages), not messages, tournament_id))

    async def save_swept(self, tournament_id: int, thread: int) -> None:
        sql = "UPDATE tournaments SET swept = ? WHERE id = ?"
        await self._db.write(sql, (thread, tournament_id))

    async def save_event(self, tournament_id: int, event: int | None, shows: str | None) -> None:
        sql = "UPDATE tournaments SET event = ?, event_shows = ? WHERE id = ?"
        await self._db.write(sql, (event, shows, tournament_id))


async def _insert(writer: Writer, new: Tournament) -> Tournament:
    await ensure_server(writer, new.venue.server)
    [(last,)] = await writer.execute_fetchall("SELECT max(id) FROM tournaments")
    new = replace(new, id=rows.new_id(last))
    if new.series and not new.series.id:
        new = replace(new, series=replace(new.series, id=new.id))
    columns = _columns(new) | {"server": new.venue.server, "channel": new.venue.channel}
    await writer.execute(f"INSERT {rows.insert('tournaments', columns)}", columns)
    await _write_people(writer, new)
    await _write_series(writer, new)
    return new


async def _write_series(writer: Writer, night: Tournament) -> None:
    if night.series:
        columns = asdict(night.series) | {"tournament": night.id}
        await writer.execute(f"REPLACE {rows.insert('tournament_series', columns)}", columns)


def _columns(tournament: Tournament) -> rows.Columns:
    return {name: getattr(tournament, name) for name in ("id", *_COLUMNS)}


async def _write_people(writer: Writer, tournament: Tournament) -> None:
    key, entrants = tournament.id, tournament.entrants
    users = {_ORGANISER: tournament.organiser} | {each.number: each.user for each in entrants}
    for table in ("tournament_entrants", "tournament_people"):
        await writer.execute(f"DELETE FROM {table} WHERE tournament = ?", (key,))
    await writer.executemany(
        "INSERT INTO tournament_entrants VALUES (?, ?, ?, ?, ?)",
        [(key, each.number, each.withdrawn, each.no_shows, each.champion) for each in entrants],
    )
    await writer.executemany(
        "INSERT INTO tournament_people VALUES (?, ?, ?)",
        [(key, number, user) for number, user in users.items() if user],
    )


def _read(row: Row, **parts: object) -> Tournament:
    return _TOURNAMENT.validate_python(
        dict(row, venue=Venue(row["server"], row["channel"]), **parts)
    )
