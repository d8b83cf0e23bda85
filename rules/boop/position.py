"""A position: the bed, the side to move, and the cats that each side owns."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from rules.boop.bed import Bed, Group, Piece
from rules.game import SetupError

PIECES = 8
"""Each side always has this many, on the bed or in its pool."""


@dataclass(frozen=True, slots=True)
class Position:
    bed: Bed = field(default_factory=Bed)
    turn: int = 0
    cats: tuple[int, ...] = (0, 0)
    choosing: bool = False
    """The side to move has placed, and must now choose a group to graduate."""

    def __str__(self) -> str:
        side = "og"[self.turn] + ("!" if self.choosing else "")
        return f"{self.bed} {side} {self.cats[0]} {self.cats[1]}"

    @classmethod
    def parse(cls, text: str) -> Position:
        found = re.fullmatch(r"(\S+) ([og])(!?) ([0-8]) ([0-8])", text)
        if not found:
            raise SetupError("a position is a bed, the side to move and two counts of cats (0-8)")
        bed, side, choosing, *cats = found.groups()
        position = cls(Bed.parse(bed), "og".index(side), tuple(map(int, cats)), bool(choosing))
        position._check()
        return position

    def pool(self, piece: Piece) -> int:
        """How many such pieces wait beside the bed."""
        cats = self.cats[piece.seat]
        return (cats if piece.is_cat else PIECES - cats) - self.bed.count(piece)

    def groups(self) -> list[Group]:
        """What the side to move could graduate: its lines, and any one piece of a full eight."""
        own = self.bed.cells_of(self.turn)
        singles = [(cell,) for cell in own] if len(own) == PIECES else []
        return self.bed.lines_of(self.turn) + singles

    def _check(self) -> None:
        if any(self.pool(piece) < 0 for piece in Piece):
            raise SetupError("a side has more kittens or cats on the bed than it owns")
        if self.choosing and len(self.groups()) < 2:
            raise SetupError("the side to move has no choice of groups")
        for seat in (0, 1):
            if len(self.bed.cells_of(seat)) == PIECES and not (self.choosing and seat == self.turn):
                raise SetupError("all eight pieces stand on the bed only while their side chooses")
