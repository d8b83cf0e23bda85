"""A large database, made by storing random games of boop as the bot would."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import cycle, product
from pathlib import Path
from random import Random
from time import time

from data.store import Store
from play import pace
from play.scorer import Scorer
from rules.game import Setup
from rules.record import Record
from rules.registry import GAMES
from rules.table import Ending, Pace, Phase, Seat, Table, Terms, Venue
from tests.loopback.party import Party

PLAYERS = range(1, 2001)
"""Those who played the finished games."""
YEAR = 365 * pace.DAY


async def add_finished(path: Path, server: int, count: int) -> None:
    """Spread over the past year, each scored and rated."""
    store, rng = await _opened(path), Random(count)
    scorer, began = Scorer(store), time() - YEAR
    for index, record in zip(range(count), cycle(_games(rng)), strict=False):
        table = await store.games.create(_table(Venue(server, 1), rng.sample(PLAYERS, 2), record))
        await scorer.finish(table, table.over(Ending.PLAYED), began + YEAR * index / count)
    await _closed(store)


def multiply(path: Path, times: int) -> None:
    """Have every finished game played so many times, which is much faster than storing each."""
    shifted = {"games": ("id", "number"), "seats": ("game_id",), "results": ("game_id", "id")}
    with closing(sqlite3.connect(path)) as db, db:
        [(games,)] = db.execute("SELECT max(id) FROM games")
        for copy, (table, keys) in product(range(1, times), shifted.items()):
            names = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            values = [f'"{n}" + {2 * games * copy}' if n in keys else f'"{n}"' for n in names]
            originals = f"{table} WHERE {keys[0]} <= {games}"
            db.execute(f"INSERT INTO {table} SELECT {', '.join(values)} FROM {originals}")
        sums = ", ".join(f"{n} = {n} * {times}" for n in ("points", "wins", "losses", "draws"))
        db.execute(f"UPDATE totals SET {sums}")


async def add_live(path: Path, parties: Sequence[Party]) -> None:
    """At every stage of play, and waiting for a player who has been reminded."""
    store, rng = await _opened(path), Random(0)
    for party, whole in zip(parties, cycle(_games(rng)), strict=False):
        record = replace(whole, moves=whole.moves[: rng.randrange(len(whole.moves))])
        venue = Venue(party.channel.server, party.channel.id)
        await store.games.create(_table(venue, party.people, record))
    await _closed(store)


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
    table = replace(table, phase=Phase.PLAYING, revision=revision, moved=revision)
    return replace(table, due=pace.next_due(table))


async def _opened(path: Path) -> Store:
    store = Store(path)
    await store.db.open()
    await store.db.write("PRAGMA synchronous = OFF")
    return store


async def _closed(store: Store) -> None:
    await store.db.write("UPDATE games SET shown = revision WHERE shown < revision")
    await store.db.close()
