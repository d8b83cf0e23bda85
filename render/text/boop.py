"""A position of boop in words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from render.text import dotted, emoji, lines, names, small
from render.words import Words
from rules.boop import BOOP, BoopMove, BoopView, Cell, Piece, Place, Termination, Turn
from rules.boop.state import REPETITIONS_TO_DRAW
from rules.table import Table

_BADGES = BOOP.badges
_ALT_NAMES = {piece: f"alt-{piece.name.lower()}".replace("_", "-") for piece in Piece}


def pools(players: Sequence[str], view: BoopView, words: Words) -> str:
    """After each player's name. A count follows the emoji of that piece on the quilt."""
    return lines(*(f"{players[n]} 🧺 {_pool(view, n, words, legend=True)}" for n in (0, 1)))


def last_turns(view: BoopView, words: Words) -> str:
    """A reply can come at once, so the turn that it answers is told too."""
    return lines(small(turn(view.before_last, words)), turn(view.last, words))


def warnings(table: Table, view: BoopView, words: Words) -> str | None:
    """The two rulings that players would otherwise take for bugs. An offer leaves room for one."""
    waiting = [
        words("boop-line-waits", player=names.player(table, seat, words), cells=names.cells(line))
        for seat in (0, 1)
        for line in view.bed.lines_of(seat)[:1]
        if not (table.offer or (view.position.choosing and seat == view.turn))
    ]
    repeated = view.repetitions == REPETITIONS_TO_DRAW - 1
    return lines(*map(small, [*waiting, words("boop-repeated") if repeated else None]))


def how_it_ended(view: BoopView, words: Words) -> str | None:
    if view.termination is None:
        return None
    line = view.winning_cells() if view.termination is Termination.LINE else ()
    return words(f"boop-end-{view.termination}", rules=view.rules, cells=names.cells(line))


def move(chosen: BoopMove, words: Words) -> str:
    if isinstance(chosen, Place):
        return words("boop-move-place", piece=_kind(cat=chosen.cat), cell=chosen.cell)
    return words("boop-move-graduate", cells=names.cells(chosen.cells))


def alt_text(view: BoopView, words: Words) -> str:
    standing: dict[Piece, list[Cell]] = {piece: [] for piece in _ALT_NAMES}
    for cell, piece in view.bed.pieces():
        standing[piece].append(cell)
    groups = [
        f"{words(_ALT_NAMES[piece])}: {names.cells(cells)}."
        for piece, cells in standing.items()
        if cells
    ]
    pools = {
        name: _pool(view, seat, words, legend=False) for seat, name in enumerate(("orange", "grey"))
    }
    turns = filter(None, (turn(each, words) for each in (view.before_last, view.last)))
    last = [f"{told.replace('**', '')}." for told in turns]
    said = [words("alt-quilt" if groups else "alt-empty-quilt"), *groups, *last]
    return " ".join([*said, words("alt-pools", **pools)])


def refusal_facts(facts: Mapping[str, Any]) -> dict[str, object]:
    """Those of a refusal's facts that are this game's own, ready for its sentence."""
    return {"groups": "; ".join(map(names.cells, facts["groups"]))} if "groups" in facts else {}


def _pool(view: BoopView, seat: int, words: Words, *, legend: bool) -> str:
    def count(piece: Piece) -> str:
        said = words(f"boop-{_kind(cat=piece.is_cat)}s", count=view.position.pool(piece))
        return f"{emoji.piece(piece)} {said}" if legend else said

    kinds = (False, True) if view.rules == "standard" else (False,)
    return ", ".join(count(Piece.of(seat, cat=cat)) for cat in kinds)


@lru_cache(256)  # A turn is told as the last one, and then as the one before.
def turn(turn: Turn | None, words: Words) -> str | None:
    if not turn:
        return None
    moved = [f"{boop.source}→{boop.target}" for boop in turn.boops if boop.target]
    fallen = [f"{_BADGES[boop.piece.seat]} {boop.source}" for boop in turn.boops if not boop.target]
    graduated = names.cells(cell for cell, _ in turn.graduated)
    placed = words("boop-placed", piece=_kind(cat=turn.piece.is_cat), cell=turn.cell)
    return dotted(
        f"{_BADGES[turn.piece.seat]} {placed}",
        words("boop-booped", moves=", ".join(moved)) if moved else None,
        words("boop-fell", pieces=", ".join(fallen), count=len(fallen)) if fallen else None,
        graduated and words("boop-graduated", cells=graduated, count=len(turn.graduated)),
    )


def _kind(*, cat: bool) -> str:
    return "cat" if cat else "kitten"
