"""The two kinds of move, and their notation."""

from dataclasses import dataclass

from rules.boop.bed import Cell, Group
from rules.game import UnreadableMoveError


@dataclass(frozen=True, slots=True)
class Place:
    cell: Cell
    cat: bool = False

    def __str__(self) -> str:
        return f"{'C' if self.cat else 'K'}@{self.cell}"


@dataclass(frozen=True, slots=True)
class Graduate:
    cells: Group

    def __str__(self) -> str:
        return "G@" + ",".join(map(str, self.cells))


BoopMove = Place | Graduate


def parse_move(text: str) -> BoopMove:
    kind, _, cells = text.partition("@")
    if kind in ("K", "C"):
        return Place(Cell.parse(cells), cat=kind == "C")
    if kind == "G":
        return Graduate(tuple(sorted(map(Cell.parse, cells.split(",")))))
    raise UnreadableMoveError("a move is written like K@c3, C@c3 or G@a1,b2,c3")
