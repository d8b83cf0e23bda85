"""Cells: `C3`, ` c 3 `, `3c`, `c3.`, `see three`, and the letters of other alphabets."""

import re
from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from play.refusal import RefusalError
from play.typed import MAX_LENGTH, AmbiguousMoveError
from play.typed.vocabulary import Vocabulary, folded
from rules.boop import SIZE, BoopView, Cell, Graduate, Piece, Place
from rules.boop.bed import FILES

_RANKS = "".join(str(rank + 1) for rank in range(SIZE))
_COORDINATES = frozenset([*(f"file-{file}" for file in FILES), *_RANKS])
_AND = frozenset(["and"])

_M = TypeVar("_M", Place, Graduate)


def may_mean(text: str, group: Sequence[Cell], vocabulary: Vocabulary) -> bool:
    """Whether what has been typed so far could go on to name these cells."""
    if named := _cell_options(text, vocabulary):
        return all(set(options) & set(group) for options in named)
    known = set("".join(map(str, group)))
    return all(set(options) & known for options in _coordinates(folded(text), vocabulary))


def placement(view: BoopView, cell: str, *, cat: bool | None, vocabulary: Vocabulary) -> Place:
    """Unless a piece is named, it is a kitten while the pool has one.

    Raises `AmbiguousMoveError` if more than one reading of the cell is legal.
    """
    named = _cell_options(cell, vocabulary)
    if len(named) != 1:
        raise RefusalError("unreadable-cell")
    if cat is None:
        cat = not view.position.pool(Piece.of(view.turn, cat=False))
    return _only_legal([Place(option, cat) for option in named[0]], view)


def graduation(text: str, view: BoopView, vocabulary: Vocabulary) -> Graduate:
    """Raises `AmbiguousMoveError` if more than one reading is on offer."""
    named = _cell_options(text, vocabulary)
    if not named:
        raise RefusalError("unreadable-group")
    readings = (Graduate(tuple(sorted(group))) for group in product(*named))
    if len(named) > 3:  # No group is longer, and a long list has many readings.
        return next(readings)
    return _only_legal(list(dict.fromkeys(readings)), view)


def _only_legal(readings: Sequence[_M], view: BoopView) -> _M:
    """If none is legal, the first: the rules will say what is wrong with it."""
    allowed = view.legal_moves()
    legal = [move for move in readings if move in allowed]
    if len(legal) > 1:
        raise AmbiguousMoveError(legal)
    return (legal or readings)[0]


def _cell_options(text: str, vocabulary: Vocabulary) -> list[list[Cell]]:
    """For each cell in the text, the cells that it may be. Empty if any of it is unreadable."""
    if len(text) > MAX_LENGTH:
        return []
    words = folded(text).split()
    # A word for "and" may also be a file, so the text is tried without those words, then with.
    without_and = [word for word in words if not vocabulary.meanings(word, _AND)]
    tries = (_paired(_coordinates(" ".join(each), vocabulary)) for each in (without_and, words))
    return next(filter(None, tries), [])


def _paired(coordinates: Sequence[str]) -> list[list[Cell]]:
    """Each file with the rank after or before it."""
    if len(coordinates) % 2:
        return []
    pairs = zip(coordinates[::2], coordinates[1::2], strict=True)
    named = [
        [Cell.parse(file + rank) for file in max(pair) for rank in min(pair)]
        if set(max(pair)) <= set(FILES) and set(min(pair)) <= set(_RANKS)
        else []
        for pair in pairs
    ]
    return named if all(named) else []


def _coordinates(text: str, vocabulary: Vocabulary) -> list[str]:
    """For each file or rank in the text, what it may be, as `bd`. Other letters stay as typed."""

    def options(word: str) -> str:
        if len(word) == 1 and word in FILES:
            return word
        return "".join(sorted(name[-1] for name in vocabulary.meanings(word, _COORDINATES)))

    found: list[str] = []
    for word in re.findall(r"\d|[^\W\d_]+", text):
        found += [whole] if (whole := options(word)) else [options(each) or each for each in word]
    return found
