"""The 6×6 bed, its cells and the pieces on it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.game import SetupError, UnreadableMoveError

SIZE = 6
FILES = "abcdef"
_EMPTY = "."


class Cell(NamedTuple):
    """`Cell(0, 0)` is a1, at the bottom left. Cells sort alphabetically."""

    file: int
    rank: int

    def __str__(self) -> str:
        return f"{FILES[self.file]}{self.rank + 1}"

    @classmethod
    def parse(cls, text: str) -> Cell:
        if not re.fullmatch("[a-f][1-6]", text):
            raise UnreadableMoveError("a cell is a1 to f6")
        return cls(FILES.index(text[0]), int(text[1]) - 1)

    def step(self, files: int, ranks: int) -> Cell | None:
        """The cell that far away, or `None` over the edge."""
        file, rank = self.file + files, self.rank + ranks
        return Cell(file, rank) if 0 <= file < SIZE and 0 <= rank < SIZE else None


Group = tuple[Cell, ...]
"""Cells in alphabetical order."""

CELLS = tuple(Cell(file, rank) for file in range(SIZE) for rank in range(SIZE))
MIDDLE = tuple(Cell(file, rank) for rank in range(SIZE - 2, 0, -1) for file in range(1, SIZE - 1))
"""b2 to e5, in rows from the top."""
LINES: tuple[Group, ...] = tuple(
    (cell, middle, end)
    for cell in CELLS
    for files, ranks in ((0, 1), (1, -1), (1, 0), (1, 1))
    if (middle := cell.step(files, ranks)) and (end := middle.step(files, ranks))
)
_LINES_FROM = {cell: [line for line in LINES if line[0] == cell] for cell in CELLS}


class Piece(StrEnum):
    ORANGE_KITTEN = "o"
    ORANGE_CAT = "O"
    GREY_KITTEN = "g"
    GREY_CAT = "G"

    @staticmethod
    def of(seat: int, *, cat: bool) -> Piece:
        return _PIECES[_PIECES_OF[seat][cat]]

    @property
    def seat(self) -> int:
        return 0 if self in "oO" else 1

    @property
    def is_cat(self) -> bool:
        return self.isupper()


_PIECES = {piece.value: piece for piece in Piece}
_PIECES_OF = ("oO", "gG")
"""By seat."""


@dataclass(frozen=True, slots=True)
class Bed:
    letters: str = _EMPTY * len(CELLS)
    """One letter a cell, in the order of `CELLS`."""

    def __str__(self) -> str:
        return "/".join(self.letters[rank::SIZE] for rank in reversed(range(SIZE)))

    @classmethod
    def parse(cls, text: str) -> Bed:
        if not re.fullmatch(r"[.oOgG]{6}(/[.oOgG]{6}){5}", text):
            raise SetupError("a bed is six rows of six of '.oOgG', joined by '/'")
        rows = text.split("/")[::-1]
        return cls("".join(rows[cell.rank][cell.file] for cell in CELLS))

    def __getitem__(self, cell: Cell) -> Piece | None:
        return _PIECES.get(self.letters[cell.file * SIZE + cell.rank])

    def changed(self, changes: Mapping[Cell, Piece | None]) -> Bed:
        letters = list(self.letters)
        for cell, piece in changes.items():
            letters[cell.file * SIZE + cell.rank] = piece or _EMPTY
        return Bed("".join(letters))

    def count(self, piece: Piece) -> int:
        return self.letters.count(piece)

    def pieces(self) -> Iterator[tuple[Cell, Piece]]:
        for cell, letter in zip(CELLS, self.letters, strict=True):
            if letter != _EMPTY:
                yield cell, _PIECES[letter]

    def empty_cells(self) -> list[Cell]:
        return [cell for cell, letter in zip(CELLS, self.letters, strict=True) if letter == _EMPTY]

    def cells_of(self, seat: int) -> Group:
        own = _PIECES_OF[seat]
        return tuple([cell for cell, each in zip(CELLS, self.letters, strict=True) if each in own])

    def lines_of(self, seat: int) -> list[Group]:
        """Every three in a line of that seat's pieces, kittens or cats."""
        own = self.cells_of(seat)
        cells = set(own)
        return [line for cell in own for line in _LINES_FROM[cell] if cells.issuperset(line)]
