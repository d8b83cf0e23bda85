"""Tables and results as rows, and back."""

import json
import secrets
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from data.database import Row
from rules.game import Setup
from rules.level import Level
from rules.record import Record
from rules.registry import GAMES
from rules.result import Finish, Rating, Result, Standing
from rules.table import (
    Cap,
    Ending,
    First,
    Happening,
    Look,
    News,
    Offer,
    Pace,
    Phase,
    Proposal,
    Seat,
    Table,
    Terms,
    Venue,
)
from rules.venue import VenueKind

PEOPLE = "people"

Columns = dict[str, Any]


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
    return {
        "phase": table.phase,
        "revision": table.revision,
        "moved": table.position_id,
        "since": table.since,
        "due": table.due,
        "automatic": table.automatic,
        "claimable": table.claimable,
        "under_way": table.under_way,
        "news": table.news and json.dumps(asdict(table.news)),
        "reminded": table.reminded,
        "offer": table.offer and table.offer.proposal,
        "offer_seat": table.offer and table.offer.seat,
        "assisted": table.assisted,
        "ending": table.ending,
        "ended": table.ended,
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
    rating = asdict(result.rating) if result.rating else dict.fromkeys(("mu", "sigma", "games"))
    return rating | {
        "game_id": result.table,
        "seat": result.seat,
        "user": result.user,
        "ended": result.ended,
        "opponents": result.opponents or PEOPLE,
        "place": result.place,
        "finish": result.finish,
        "points": result.points,
        "quick": result.quick,
        "standing": result.standing,
        "feats": json.dumps(result.feats),
        "change": result.change,
        "rated": result.rated,
        "limited": result.limited,
    }


def read_table(row: Row, seats: Sequence[Row], results: Sequence[Row]) -> Table:
    setup, terms = json.loads(row["setup"]), json.loads(row["terms"])
    setup["decks"] = tuple(map(_words, setup["decks"]))
    terms |= {"pace": Pace(terms["pace"]), "look": Look(terms["look"])}
    terms["first"] = First(terms.get("first", First.LOT))
    terms["fixed_seats"] = terms.pop("arranged", False)
    return Table(
        id=row["id"],
        number=row["number"],
        venue=read_venue(row),
        record=Record(GAMES[row["game"]], Setup(**setup), _words(row["moves"])),
        terms=Terms(**terms),
        seats=tuple(map(_read_seat, seats)),
        phase=Phase(row["phase"]),
        revision=row["revision"],
        position_id=row["moved"],
        since=row["since"],
        due=row["due"],
        reminded=bool(row["reminded"]),
        offer=row["offer"] and Offer(Proposal(row["offer"]), row["offer_seat"]),
        assisted=bool(row["assisted"]),
        ending=row["ending"] and Ending(row["ending"]),
        ended=row["ended"],
        results=tuple(map(read_result, results)),
        voided=bool(row["voided"]),
        automatic=bool(row["automatic"]),
        claimable=bool(row["claimable"]),
        under_way=bool(row["under_way"]),
        news=row["news"] and _read_news(json.loads(row["news"])),
    )


def read_venue(row: Row) -> Venue:
    kind, private = VenueKind(row["kind"]), bool(row["private"])
    return Venue(row["server"], row["channel"], kind, row["parent"], private, row["guild"])


def read_result(row: Row) -> Result:
    return Result(
        table=row["game_id"],
        seat=row["seat"],
        user=row["user"],
        ended=row["ended"],
        opponents=None if row["opponents"] == PEOPLE else Level(row["opponents"]),
        place=row["place"],
        finish=Finish(row["finish"]),
        points=row["points"],
        quick=bool(row["quick"]),
        standing=Standing(row["standing"]),
        feats=json.loads(row["feats"]),
        rating=read_rating(row),
        change=row["change"],
        rated=bool(row["rated"]),
        limited=bool(row["limited"]),
    )


def read_rating(row: Row) -> Rating | None:
    return None if row["mu"] is None else Rating(row["mu"], row["sigma"], row["games"])


def _read_seat(row: Row) -> Seat:
    return Seat(
        user=row["user"],
        computer=row["computer"] and Level(row["computer"]),
        host=bool(row["host"]),
        joined=bool(row["joined"]),
        left=row["left"],
        points_on_leaving=row["points_on_leaving"],
        sums=row["sums"],
        sums_right=row["sums_right"],
        slipped=bool(row["slipped"]),
        additions=row["additions"],
        additions_right=row["additions_right"],
        clock=row["clock"],
        timed_out=bool(row["timed_out"]),
        cap=row["cap"] and Cap(row["cap"]),
    )


def _read_news(news: Columns) -> News:
    proposal = news["proposal"] and Proposal(news["proposal"])
    return News(Happening(news["happening"]), news["seat"], proposal)


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(sys.intern, text.split()))
