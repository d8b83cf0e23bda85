"""Games in a list, and a finished game as text."""

import textwrap
from collections.abc import Sequence

from render.text import dotted, lines, moment, names, small, status
from render.words import Words
from rules.result import Finish, Standing
from rules.table import Phase, Table

_ROW, _ROWS = 30, 38
"""As wide as a phone, and as many as fit in a message under the heading."""


def live_game(table: Table, user: int, link: str, words: Words, deadline: float | None) -> str:
    """One of a player's own."""
    if table.terms.hotseat:  # Nobody waits, and nothing is due.
        mover = words("turn-move", player=names.player(table, table.turn, words))
        return dotted(names.link(table, link, words), _others(table, user, words), mover)
    waiting = "lobby" if table.phase is Phase.LOBBY else "theirs"
    key = "yours" if table.waits_for(user) else waiting
    return dotted(
        words(f"list-{key}", game=names.link(table, link, words)),
        _others(table, user, words),
        words("turn-overdue") if table.claimable else moment(deadline) if deadline else None,
    )


def open_game(table: Table, link: str, words: Words) -> str:
    """One of a server's. A lobby's is an invitation, and so names its terms."""
    waiting = table.phase is Phase.LOBBY and table.free_seats
    seats = words("live-seats", count=table.free_seats) if waiting else None
    row = dotted(names.link(table, link, words), _others(table, None, words), seats)
    return lines(row, small(status.terms_of(table, words)) if table.phase is Phase.LOBBY else None)


def past_game(table: Table, user: int, words: Words) -> str:
    own = next((result for result in table.results if result.user == user), None)
    uncounted = own and own.standing is not Standing.COUNTED
    finish = _finish(table, own.finish) if own else "void" if table.voided else "none"
    if table.forfeit_winner is not None:
        finish = "forfeit.won" if table.forfeit_winner == table.seat_of(user) else "forfeit.lost"
    return dotted(
        f"**{names.title(table, words)}**",
        words(f"history-{finish}"),
        _others(table, user, words),
        words("history-uncounted") if uncounted else None,
        moment(table.ended, "d") if table.ended else None,
    )


def past_hotseat(table: Table, winners: Sequence[int], words: Words) -> str:
    """Such a game has no stored results."""
    return dotted(
        f"**{names.title(table, words)}**",
        status.headline(table, winners, words),
        words("hotseat-terms"),
        moment(table.ended, "d") if table.ended else None,
    )


def summary(table: Table, words: Words) -> str:
    """A finished game's players and result in a few words, with no markdown."""
    if table.terms.hotseat:
        return dotted(names.who(table.seats[0], words), words("hotseat-terms"))
    won = {result.seat for result in table.results if result.finish is Finish.WIN}
    if table.opponents and len(table.seats) == 2 and table.results:  # A computer has no result.
        own = table.results[0]
        won = {1 - own.seat} if own.finish is Finish.LOSS else won
    if table.forfeit_winner is not None:
        won = {table.forfeit_winner}
    players = (
        f"{'🏆 ' * (index in won)}{names.who(seat, words, table)}"
        for index, seat in enumerate(table.seats)
    )
    if table.results:
        drawn = any(result.finish is Finish.DRAW for result in table.results)
        level = words(f"history-{_finish(table, Finish.DRAW)}") if drawn else None
        return dotted(", ".join(players), level)
    said = "forfeit" if won else "void" if table.voided else "none"
    return dotted(", ".join(players), words(f"history-{said}"))


def record(table: Table, words: Words, result: str) -> Sequence[str]:
    """The numbered moves in the engine's notation, in as many messages as they need."""
    players = (names.player(table, seat, words) for seat in range(len(table.seats)))
    heading = dotted(
        names.title(table, words),
        words(f"rules-{table.setup.rules}"),
        moment(table.ended, "D") if table.ended else None,
    )
    key = f"record-key-{table.game.name}"
    numbered = " ".join(f"{number}.{move}" for number, move in enumerate(table.moves, 1))
    rows = textwrap.wrap(numbered or "-", _ROW, break_long_words=False)
    first, *rest = (
        lines("```", *rows[start : start + _ROWS], "```") for start in range(0, len(rows), _ROWS)
    )
    top = lines(heading, dotted(*players), result, small(words(key)) if key in words else None)
    return [lines(top, first), *rest]


def _finish(table: Table, finish: Finish) -> str:
    """Those who are level after somebody has left share a place, also in a game without draws."""
    return "shared" if finish is Finish.DRAW and any(seat.left for seat in table.seats) else finish


def _others(table: Table, user: int | None, words: Words) -> str:
    if table.terms.hotseat:
        return words("hotseat-terms")
    return ", ".join(
        names.who(seat, words, table) for seat in table.seats if not user or seat.user != user
    )
