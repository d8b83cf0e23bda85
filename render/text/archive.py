"""Games in a list, and a finished game as text."""

import textwrap
from collections.abc import Sequence

from render.text import dotted, lines, moment, names
from render.words import Words
from rules.table import Phase, TableView

_ROW, _ROWS = 30, 54
"""As wide as a phone, and as many as fit in a message under the heading."""


def live_game(table: TableView, user: int, link: str, words: Words) -> str:
    waiting = "lobby" if table.phase is Phase.LOBBY else "theirs"
    key = "yours" if is_on_turn(table, user) else waiting
    return words(f"list-{key}", game=names.link(table, link, words))


def is_on_turn(table: TableView, user: int) -> bool:
    return table.phase is Phase.PLAYING and table.mover.user == user


def past_game(table: TableView, user: int, words: Words) -> str:
    own = next((result for result in table.results if result.user == user), None)
    return dotted(
        f"**{names.title(table, words)}**",
        words(f"history-{own.finish if own else 'void' if table.voided else 'none'}"),
        ", ".join(names.who(seat, words) for seat in table.seats if seat.user != user),
        moment(table.ended, "d") if table.ended else None,
    )


def record(table: TableView, words: Words) -> Sequence[str]:
    """The moves in the engine's notation, in as many messages as they need."""
    players = (names.player(table, seat, words) for seat in range(len(table.seats)))
    heading = dotted(names.title(table, words), words(f"rules-{table.setup.rules}"), *players)
    rows = textwrap.wrap(" ".join(table.moves) or "-", _ROW, break_long_words=False)
    first, *rest = (
        lines("```", *rows[start : start + _ROWS], "```") for start in range(0, len(rows), _ROWS)
    )
    return [lines(heading, first), *rest]
