"""A turn of boop: place, boop, win, graduate."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.boop.bed import Bed, Cell, Group, Piece
from rules.boop.moves import BoopMove, Graduate, Place
from rules.boop.position import PIECES, Position
from rules.game import IllegalMoveError, Outcome, Setup, SetupError

RULE_SETS = ("standard", "kittens")
REPETITIONS_TO_DRAW = 3
PLACEMENTS_TO_DRAW = 400
_DIRECTIONS = [(files, ranks) for files in (-1, 0, 1) for ranks in (-1, 0, 1) if files or ranks]


class Termination(StrEnum):
    LINE = "line"
    EIGHT = "eight"
    REPETITION = "repetition"
    LENGTH = "length"


@dataclass(frozen=True, slots=True)
class Boop:
    """A piece that was pushed."""

    piece: Piece
    source: Cell
    target: Cell | None
    """`None` if it fell off the bed."""


@dataclass(frozen=True, slots=True)
class Turn:
    """What a turn did."""

    piece: Piece
    cell: Cell
    boops: tuple[Boop, ...]
    graduated: tuple[tuple[Cell, Piece], ...] = ()


@dataclass(frozen=True, slots=True)
class BoopState:
    rules: str
    position: Position
    seen: tuple[str, ...]
    """The positions in which turns have ended since a cat was last gained, the present included.

    They are kept in notation, which takes less than half the memory.
    """
    placements: int = 0
    last: Turn | None = None
    outcome: Outcome | None = None
    termination: Termination | None = None
    before_last: Turn | None = None

    @classmethod
    def start(cls, setup: Setup) -> BoopState:
        if setup.rules not in RULE_SETS:
            raise SetupError(f"the rule sets are {' and '.join(RULE_SETS)}")
        position = Position() if setup.position is None else Position.parse(setup.position)
        if setup.rules == "kittens" and (any(position.cats) or position.choosing):
            raise SetupError("the short game has no cats and no graduations")
        state = cls(setup.rules, position, seen=(str(position),))
        if position.choosing and state.winning_cells():
            raise SetupError("the side that is to choose has already won")
        return state

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def bed(self) -> Bed:
        return self.position.bed

    @property
    def repetitions(self) -> int:
        """How many times the present position has stood."""
        return self.seen.count(str(self.position))

    @property
    def has_both_kinds(self) -> bool:
        """The side to move has a kitten and a cat in its pool."""
        pool, turn = self.position.pool, self.position.turn
        return bool(pool(Piece.of(turn, cat=True)) and pool(Piece.of(turn, cat=False)))

    @property
    def points(self) -> tuple[int, ...]:
        return (0, 0)

    def feats(self, seat: int) -> dict[str, int]:
        return {}

    def view(self, seat: int | None) -> BoopView:
        return self

    def legal_moves(self) -> list[BoopMove]:
        if self.outcome:
            return []
        if self.position.choosing:
            return [Graduate(group) for group in self.position.groups()]
        return [
            Place(cell, cat)
            for cat in (False, True)
            if self.position.pool(Piece.of(self.turn, cat=cat))
            for cell in self.bed.empty_cells()
        ]

    def apply(self, move: BoopMove) -> BoopState:
        if self.outcome:
            raise IllegalMoveError("game-is-over")
        return self._place(move) if isinstance(move, Place) else self._choose(move.cells)

    def winning_cells(self) -> Group:
        """The line, or the full eight, with which the side to move wins; else nothing."""
        champion = Piece.of(self.turn, cat=self.rules == "standard")
        if self.bed.count(champion) < 3:
            return ()
        for line in self.bed.lines_of(self.turn):
            if all(self.bed[cell] == champion for cell in line):
                return line
        return self.bed.cells_of(self.turn) if self.bed.count(champion) == PIECES else ()

    def _place(self, move: Place) -> BoopState:
        piece = Piece.of(self.turn, cat=move.cat)
        if self.position.choosing:
            raise IllegalMoveError("choose-a-group-first")
        if self.bed[move.cell]:
            raise IllegalMoveError("cell-is-occupied", cell=move.cell)
        if not self.position.pool(piece):
            raise IllegalMoveError("no-cat-in-pool" if move.cat else "no-kitten-in-pool")

        boops = tuple(_boops(self.bed, move.cell, piece))
        changes: dict[Cell, Piece | None] = {move.cell: piece}
        changes |= {boop.source: None for boop in boops}
        changes |= {boop.target: boop.piece for boop in boops if boop.target}
        placed = replace(
            self,
            position=Position(self.bed.changed(changes), self.turn, self.position.cats),
            placements=self.placements + 1,
            last=Turn(piece, move.cell, boops),
            before_last=self.last,
        )

        if winning := placed.winning_cells():
            how = Termination.EIGHT if len(winning) == PIECES else Termination.LINE
            return replace(placed, outcome=Outcome((self.turn,)), termination=how)
        match placed.position.groups():
            case []:
                return placed._end_turn()
            case [only]:
                return placed._graduate(only)._end_turn()
            case _:
                return replace(placed, position=replace(placed.position, choosing=True))

    def _choose(self, group: Group) -> BoopState:
        if not self.position.choosing:
            raise IllegalMoveError("nothing-to-graduate")
        if group not in (groups := self.position.groups()):
            raise IllegalMoveError("not-a-group", groups=groups)
        return self._graduate(group)._end_turn()

    def _graduate(self, group: Group) -> BoopState:
        graduated = tuple((cell, piece) for cell, piece in self.bed.pieces() if cell in group)
        grown = sum(not piece.is_cat for _, piece in graduated)
        cats = list(self.position.cats)
        cats[self.turn] += grown
        return replace(
            self,
            position=Position(self.bed.changed(dict.fromkeys(group)), self.turn, tuple(cats)),
            seen=() if grown else self.seen,  # Cats are never lost, so those cannot recur.
            last=self.last and replace(self.last, graduated=graduated),
        )

    def _end_turn(self) -> BoopState:
        position = Position(self.bed, 1 - self.turn, self.position.cats)
        state = replace(self, position=position, seen=(*self.seen, str(position)))
        if state.repetitions >= REPETITIONS_TO_DRAW:
            return replace(state, outcome=Outcome(()), termination=Termination.REPETITION)
        if state.placements >= PLACEMENTS_TO_DRAW:
            return replace(state, outcome=Outcome(()), termination=Termination.LENGTH)
        return state


BoopView = BoopState
"""boop hides nothing, so every seat sees the whole state."""


def _boops(bed: Bed, cell: Cell, placed: Piece) -> Iterator[Boop]:
    for direction in _DIRECTIONS:
        source = cell.step(*direction)
        if source is None or (piece := bed[source]) is None:
            continue
        target = source.step(*direction)
        too_heavy = piece.is_cat and not placed.is_cat
        blocked = target is not None and bed[target] is not None
        if not too_heavy and not blocked:
            yield Boop(piece, source, target)
