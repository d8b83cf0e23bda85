"""Tables and results as rows, and back."""

import json
import secrets
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from data.database import Row
from rules.game import Setup
from rules.record import Record
from rules.registry import GAMES
from rules.result import Rating, Result
from rules.table import Ending, News, Offer, Phase, Proposal, Seat, Table, Terms
from rules.venue import Venue, VenueKind

PEOPLE = "people"

Columns = dict[str, Any]

_NUMBERS = ("revision", "since", "due", "ended")
_FLAGS = ("automatic", "claimable", "under_way", "reminded", "assisted")
"""With `_NUMBERS`, the fields of a `Table` that change and are stored under their own names."""
_SEAT, _TERMS = TypeAdapter(Seat), TypeAdapter(Terms)
_NEWS, _RESULT = TypeAdapter(News), TypeAdapter(Result)


def insert(table: str, names: Iterable[str]) -> str:
    names = list(names)
    quoted, slots = (f'"{name}"' for name in names), (f":{name}" for name in names)
    return f"INTO {table} ({', '.join(quoted)}) VALUES ({', '.join(slots)})"


def new_id(last: int | None) -> int:
    """An id above the last one, that has not been used even if the database was restored since.

    Buttons carry ids, and outlive a restored backup. So an id is the time in milliseconds with
    random bits after it, which also keep it apart if the system clock has been set back.
    """
    return max(last or 0, time.time_ns() // 1_000_000 << 12) + 1 + secrets.randbits(12)


def game_columns(table: Table) -> Columns:
    """The columns that can change in the course of a game, but for the setup."""
    return {name: getattr(table, name) for name in ("phase", "ending", *_NUMBERS, *_FLAGS)} | {
        "moved": table.position_id,
        "news": table.news and json.dumps(asdict(table.news)),
        "offer": table.offer and table.offer.proposal,
        "offer_seat": table.offer and table.offer.seat,
        "moves": " ".join(table.record.moves),
    }


def terms_column(terms: Terms) -> str:
    stored = asdict(terms)
    stored["arranged"] = stored.pop("fixed_seats")
    return json.dumps(stored)


def setup_column(setup: Setup) -> str:
    return json.dumps(asdict(setup) | {"decks": [" ".join(deck) for deck in setup.decks]})


def seat_columns(table: Table) -> list[Columns]:
    live = table.phase is not Phase.OVER
    return [
        asdict(seat) | {"game_id": table.id, "seat": index, "live": live and not seat.left}
        for index, seat in enumerate(table.seats)
    ]


def result_columns(result: Result) -> Columns:
    columns = asdict(result)
    columns |= columns.pop("rating") or dict.fromkeys(("mu", "sigma", "games"))
    columns["game_id"] = columns.pop("table")
    return columns | {"opponents": result.opponents or PEOPLE, "feats": json.dumps(result.feats)}


_record = lru_cache(16)(Record)
"""Equal records share one replay. A game that has just ended is read several times over."""


def read_table(row: Row, seats: Sequence[Row], results: Sequence[Row]) -> Table:
    setup, terms = json.loads(row["setup"]), json.loads(row["terms"])
    setup["decks"] = tuple(map(_words, setup["decks"]))
    terms["fixed_seats"] = terms.pop("arranged", False)
    stored = {name: row[name] for name in ("id", "number", *_NUMBERS)}
    stored |= {name: bool(row[name]) for name in ("voided", *_FLAGS)}
    return Table(
        venue=read_venue(row),
        record=_record(GAMES[row["game"]], Setup(**setup), _words(row["moves"])),
        terms=_TERMS.validate_python(terms),
        seats=tuple(_SEAT.validate_python(dict(seat)) for seat in seats),
        phase=Phase(row["phase"]),
        position_id=row["moved"],
        offer=row["offer"] and Offer(Proposal(row["offer"]), row["offer_seat"]),
        ending=row["ending"] and Ending(row["ending"]),
        results=tuple(map(read_result, results)),
        news=row["news"] and _NEWS.validate_json(row["news"]),
        **stored,
    )


def read_venue(row: Row) -> Venue:
    kind, private = VenueKind(row["kind"]), bool(row["private"])
    return Venue(row["server"], row["channel"], kind, row["parent"], private, row["guild"])


def read_result(row: Row) -> Result:
    stored = dict(row, table=row["game_id"], feats=json.loads(row["feats"]))
    opponents = None if row["opponents"] == PEOPLE else row["opponents"]
    return _RESULT.validate_python(stored | {"opponents": opponents, "rating": read_rating(row)})


def read_rating(row: Row) -> Rating | None:
    return None if row["mu"] is None else Rating(row["mu"], row["sigma"], row["games"])


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(sys.intern, text.split()))
