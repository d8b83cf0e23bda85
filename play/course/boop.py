"""boop in six moves. The learner is orange, and each step can be solved on the grid of buttons."""

from play.course.steps import Course, Step
from rules.boop import Boop, BoopState
from rules.game import Setup


def _bed(rows: str, cats: str = "0 0") -> BoopState:
    """The ranks from 6 down to 1, each without the empty cells at its end."""
    bed = "/".join(row.ljust(6, ".") for row in rows.split("/"))
    return BoopState.start(Setup("standard", position=f"{bed} o {cats}"))


def _boops(after: BoopState) -> tuple[Boop, ...]:
    return after.last.boops if after.last else ()


def _booped_off(after: BoopState) -> bool:
    return any(boop.target is None for boop in _boops(after))


def _booped_a_cat(after: BoopState) -> bool:
    return any(boop.piece.is_cat for boop in _boops(after))


def _was_blocked(after: BoopState) -> bool:
    assert after.last
    file, rank = after.last.cell.file, after.last.cell.rank
    distances = (max(abs(c.file - file), abs(c.rank - rank)) for c, _ in after.bed.pieces())
    return 1 in distances and not _boops(after)


def _graduated(after: BoopState) -> bool:
    """Or is about to, once one of several lines is chosen."""
    return bool(after.last and after.last.graduated) or after.position.choosing


COURSE = Course(
    (
        Step("place", "boop-place", _bed("/////"), lambda after: True, "K@c3"),
        Step("push", "boop-place", _bed("//g///"), _booped_off, "K@b4"),
        Step("block", "boop-block", _bed("///..gg//"), _was_blocked, "K@b3"),
        Step("graduate", "boop-graduate", _bed("/....g//.oo//....g"), _graduated, "K@d3"),
        Step("weight", "boop-block", _bed("//...G///", cats="3 3"), _booped_a_cat, "C@c4"),
        Step(
            "win",
            "boop-win",
            _bed(".G///..O..g/.O/", cats="3 3"),
            lambda after: after.outcome is not None,
            "C@d4",
            mode="cat",
        ),
    ),
    extras=(Step("waiting", "boop-rare", _bed("/..g//.ooo//"), _graduated, "K@e5"),),
)
