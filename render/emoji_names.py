"""The names of our application emojis. `render.pictures.emoji` draws them.

They are short because a board of 36 must fit in a message, where each is written `<:name:id>`.
"""

from functools import cache
from typing import Literal

from rules.boop import MIDDLE, Cell, Piece
from rules.farm import DECK, Card

VERSION = "a"
"""Ends every name. Change it with the art: an uploaded emoji's picture cannot be replaced."""

Mark = Literal["plain", "placed", "winning"]
_MARKS: dict[Mark, str] = {"plain": "", "placed": "p", "winning": "w"}

PAW = f"paw{VERSION}"
"""A cell that a piece was booped from."""
SPARKLES = f"sp{VERSION}"
"""A cell whose piece has graduated."""
PLACED_AND_GRADUATED = f"spp{VERSION}"
"""The cell of the piece that was just placed, if that piece has graduated."""
BULB = f"tip{VERSION}"
"""The cell that a hint suggests."""


@cache
def piece(shown: Piece, mark: Mark = "plain") -> str:
    return f"{'og'[shown.seat]}{'c' if shown.is_cat else 'k'}{_MARKS[mark]}{VERSION}"


def patch(dark: bool) -> str:
    """An empty cell. Light and dark ones alternate as on a chessboard."""
    return f"{'d' if dark else 'l'}{VERSION}"


@cache
def named_patch(cell: Cell) -> str:
    """An empty cell of the middle, which bears its name."""
    return f"m{cell}{VERSION}"


@cache
def card(shown: Card) -> str:
    return f"{shown}{VERSION}".lower()


ALL = (
    *(piece(shown, mark) for shown in Piece for mark in _MARKS),
    *map(patch, (False, True)),
    *map(named_patch, MIDDLE),
    *(PAW, SPARKLES, PLACED_AND_GRADUATED, BULB),
    *dict.fromkeys(map(card, DECK)),
)
