"""Cells: `C3`, ` c 3 `, `3c`, and the Cyrillic letters that look like Latin ones."""

import re
from collections.abc import Sequence

from play.refusal import RefusalError
from play.typed import MAX_LENGTH, normalised
from rules.boop import BoopView, Cell, Graduate, Piece, Place

_LOOK_ALIKES = str.maketrans("авсе", "abce")
_CELL = r"[a-f][1-6]|[1-6][a-f]"


def squeezed(text: str) -> str:
    """The letters and digits that were meant, without what was put between them."""
    return re.sub(r"[\s,;+\-–]", "", normalised(text).translate(_LOOK_ALIKES))


def cells(text: str) -> list[Cell]:
    """The cells that the text names; none if any of it is unreadable."""
    letters = squeezed(text)
    if len(text) > MAX_LENGTH or not re.fullmatch(f"(?:{_CELL})+", letters):
        return []
    return [Cell.parse(max(pair) + min(pair)) for pair in re.findall(_CELL, letters)]


def may_mean(text: str, group: Sequence[Cell]) -> bool:
    """Whether what has been typed so far could go on to name these cells."""
    if named := cells(text):
        return set(named) <= set(group)
    return set(squeezed(text)) <= set("".join(map(str, group)))


def placement(view: BoopView, cell: str, *, cat: bool | None) -> Place:
    """Unless a piece is named, it is a kitten while the pool has one."""
    named = cells(cell)
    if len(named) != 1:
        raise RefusalError("unreadable-cell")
    if cat is None:
        cat = not view.position.pool(Piece.of(view.turn, cat=False))
    return Place(named[0], cat)


def graduation(text: str) -> Graduate:
    named = cells(text)
    if not named:
        raise RefusalError("unreadable-group")
    return Graduate(tuple(sorted(named)))
