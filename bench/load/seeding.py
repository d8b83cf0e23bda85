"""A large database, made by storing random games of boop as the bot would."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from itertools import cycle
from pathlib import Path
from random import Random
from time import time

from data import rows, standings
from data.database import Writer
from data.store import Store
from play.scores.ratings import Ladder
from play.scores.scorer import Scorer
from play.tables import pace
from play.time.units import DAY
from rules.game import Setup
from rules.record import Record
from rules.registry import GAMES
from rules.table import Ending, Pace, Phase, Seat, Table, Terms
from rules.venue import Venue
from tests.loopback.party import Party

YEAR = 365 * DAY
_MODELS = 100


async def _add_finished(path: Path, server: int, count: int) -> None:
    store, rng = await _opened(path), Random(count)
    scorer, began = Scorer(store), time() - YEAR
    for index, record in zip(range(count), cycle(_games(rng)), strict=False):
        table = await store.games.create(
            _table(Venue(server, 1), [1 + 2 * index, 2 + 2 * index], record)
        )
        await scorer.finish(table, table.over(Ending.PLAYED), began + YEAR * index / count)
    await _closed(store)


async def add_crowded(path: Path, server: int, count: int, players: int) -> None:
    """A new file with finished games among the players 1 to `players`, spread over the past year.

    A hundred games are stored as the bot would, and then copied with other players and times.
    """
    await _add_finished(path, server, _MODELS)
    store, rng, ladder = await _opened(path), Random(count), Ladder()
    ids = await store.db.column("SELECT id FROM games ORDER BY id")
    models = [found for each in ids if (found := await store.games.load(each))]
    people, began = cycle(range(1, players + 1)), time() - YEAR
    async with store.db.transaction() as writer:
        await standings.strike(writer, [model.id for model in models])
        games = await _copying(writer, "games", "id", ("id", "number", "ended"))
        seats = await _copying(writer, "seats", "game_id", ("game_id", "user"))
        for first in range(0, count, _MODELS):
            copies, scored = list[rows.Columns](), list[rows.Columns]()
            for index, model in zip(range(first, count), models, strict=False):
                one, table, ended = next(people), ids[-1] + 1 + index, began + YEAR * index / count
                pair = one, 1 + (one + rng.randrange(players - 1)) % players
                copies.append(
                    {"model": model.id, "id": table, "number": _MODELS + 1 + index, "ended": ended}
                )
                earned = ladder.score(
                    [replace(r, table=table, user=pair[r.seat], ended=ended) for r in model.results]
                )
                same = {"model": model.id, "server": server, "game": model.game.name}
                scored += [rows.result_columns(each) | same for each in earned]
            await writer.executemany(games, copies)
            await writer.executemany(f"{seats} AND seat = :seat", scored)
            await writer.executemany(
                f"INSERT {rows.insert('results', scored[0].keys() - {'model'})}", scored
            )
            stored = await standings.results_of(writer, [copy["id"] for copy in copies])
            await standings.tally(writer, stored, +1)
        await writer.executemany(
            "INSERT INTO ratings VALUES (?, 'boop', ?, ?, ?, ?)",
            [(server, user, *astuple(rating)) for user, rating in ladder.ratings.items()],
        )
        await writer.execute("DELETE FROM games WHERE id <= ?", (ids[-1],))
    await _closed(store)


async def add_live(path: Path, parties: Sequence[Party]) -> None:
    """At every stage of play, and waiting for a player who has been reminded."""
    store, rng = await _opened(path), Random(0)
    for party, whole in zip(parties, cycle(_games(rng)), strict=False):
        record = replace(whole, moves=whole.moves[: rng.randrange(len(whole.moves))])
        venue = Venue(party.channel.server, party.channel.id)
        await store.games.create(_table(venue, party.people, record))
    await _closed(store)


async def _copying(writer: Writer, table: str, key: str, given: Sequence[str]) -> str:
    """SQL that copies the rows of the game `:model`, with new values in the given columns."""
    names = [row["name"] for row in await writer.execute_fetchall(f"PRAGMA table_info({table})")]
    values = ", ".join(f":{name}" if name in given else f'"{name}"' for name in names)
    return f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = :model"


def _games(rng: Random) -> list[Record]:
    records = []
    for _ in range(100):
        record = Record(GAMES["boop"], Setup("standard"))
        while not record.state.outcome:
            record = record.then(rng.choice(record.state.legal_moves()))
        records.append(record)
    return records


def _table(venue: Venue, people: Sequence[int], record: Record) -> Table:
    revision = 1 + len(record.moves)
    table = Table(venue, record, Terms(Pace.CASUAL), tuple(map(Seat, people)), reminded=True)
    table = replace(table, phase=Phase.PLAYING, revision=revision, position_id=revision)
    return replace(table, due=pace.next_due(table))


async def _opened(path: Path) -> Store:
    store = Store(path)
    await store.db.open()
    await store.db.write("PRAGMA synchronous = OFF")
    return store


async def _closed(store: Store) -> None:
    await store.db.write("UPDATE games SET shown = revision WHERE shown < revision")
    await store.db.close()
