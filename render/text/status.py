"""How a table stands, whatever the game: its terms, its lobby, whose turn it is, how it ended."""

from collections.abc import Sequence

from render.text import dotted, lines, moment, names, small
from render.words import Words
from rules.game import Ability
from rules.result import Rating, Result, Standing
from rules.table import Ending, Pace, TableView


def heading(table: TableView, words: Words) -> str:
    setup, terms = table.setup, table.terms
    to_be_dealt = table.game.has(Ability.TARGET) and not table.dealt
    details = dotted(
        words(f"rules-{setup.rules}"),
        words("terms-target", target=setup.target) if to_be_dealt else None,
        words(f"pace-{terms.pace}"),
        words("terms-arithmetic") if terms.arithmetic else None,
        None if terms.rated else words("terms-unrated"),
        words("terms-assisted") if terms.rated and table.opponents and table.assisted else None,
    )
    return lines(f"### {names.title(table, words)}", small(details))


def lobby(table: TableView, expires: float, words: Words) -> str:
    seats = [
        words(
            "lobby-host" if seat.host else "lobby-seated" if seat.joined else "lobby-invited",
            player=names.who(seat, words),
        )
        for seat in table.seats
    ]
    return lines(
        words(f"lobby-about-{table.game.name}"),
        *seats,
        *[words("lobby-free")] * table.free_seats,
        small(words("lobby-expires", when=moment(expires))),
    )


def opening(table: TableView, words: Words) -> str | None:
    """Who was drawn to begin. It stays up until everybody has had a turn."""
    if len(table.moves) >= len(table.seats):
        return None
    key = "first-rematch" if table.terms.rematch else f"first-{table.game.name}"
    said = words(key, player=names.player(table, 0, words))
    return small(said) if table.moves else said


def turn(table: TableView, key: str, deadline: float, words: Words) -> str:
    name = names.player(table, table.turn, words)
    if table.mover.computer:
        return words("turn-computer", player=name)
    blitz = table.terms.pace is Pace.BLITZ
    return dotted(
        words(key, player=name), words("turn-ends", when=moment(deadline)) if blitz else None
    )


def offer(table: TableView, words: Words) -> str | None:
    if not table.offer:
        return None
    return words(
        f"offer-{table.offer.proposal}", player=names.player(table, table.offer.seat, words)
    )


def verdict(table: TableView, winners: Sequence[int], words: Words) -> str:
    first = ", ".join(names.player(table, seat, words) for seat in winners)
    if len(winners) == 1:
        headline = words("end-winner", player=first)
    elif len(winners) == len(table.seats):
        headline = words("end-draw")
    else:
        headline = words("end-shared", players=first) if winners else words("end-no-result")
    return lines(headline, _cause(table, words))


def earnings(table: TableView, words: Words) -> str | None:
    """What the game was worth on the leaderboards."""
    if table.voided:
        return words("end-voided")
    if not table.results:
        return None
    if (standing := table.results[0].standing) is not Standing.COUNTED:
        return small(words(f"end-{standing}"))
    return lines(*(_earned(table, result, words) for result in table.results))


def rating(shown: Rating) -> str:
    return f"{shown.value}?" if shown.provisional else str(shown.value)


def _cause(table: TableView, words: Words) -> str | None:
    if table.ending is Ending.PLAYED:
        return None
    last_to_leave = max(range(len(table.seats)), key=lambda seat: table.seats[seat].left)
    return words(f"ending-{table.ending}", player=names.player(table, last_to_leave, words))


def _earned(table: TableView, result: Result, words: Words) -> str | None:
    points = words("end-points", count=result.points) if result.points else None
    rated = None
    if result.rating:
        change = f"{result.change:+}".replace("-", "−")
        rated = words("end-rating", rating=rating(result.rating), change=change)
    if not (points or rated):
        return None
    return small(dotted(names.player(table, result.seat, words), points, rated))
