"""The reason that a hint gives for its move, checked with `rules` alone."""

from dataclasses import replace

from rules.boop import BoopMove, BoopView, Graduate

_CENTRE = (2, 3)


def reason_for(view: BoopView, move: BoopMove) -> str:
    """The most important of the reasons that hold."""
    me, they = view.turn, 1 - view.turn
    after = view.apply(move)
    if after.outcome:
        return "wins" if after.outcome.winners else "position"
    if len(view.legal_moves()) == 1:
        return "only-move"
    if isinstance(move, Graduate):
        return "best-group"

    endings = _turn_endings(after)
    if all(_can_win(ending, they) for ending in endings):
        return "position"
    if _can_win(view, they):
        return "stops-win"
    assert after.last
    if after.last.graduated or after.position.choosing:
        return "graduates"
    if _can_line_up(view, they) and not _can_line_up(after, they):
        return "stops-line"
    if _can_line_up(after, me) and not _can_line_up(view, me):
        return "threatens"
    if any(boop.target is None and boop.piece.seat == they for boop in after.last.boops):
        return "boops-off"
    if move.cell.file in _CENTRE and move.cell.rank in _CENTRE:
        return "centre"
    return "position"


def _turn_endings(view: BoopView) -> list[BoopView]:
    """The ways in which the turn can end, once its piece is placed."""
    return [view.apply(move) for move in view.legal_moves()] if view.position.choosing else [view]


def _placements(view: BoopView, seat: int) -> list[BoopView]:
    """All that could follow if `seat` were to place now."""
    view = replace(view, position=replace(view.position, turn=seat))
    return [view.apply(move) for move in view.legal_moves()]


def _can_win(view: BoopView, seat: int) -> bool:
    return any(after.outcome and after.outcome.winners for after in _placements(view, seat))


def _can_line_up(view: BoopView, seat: int) -> bool:
    return any(
        after.bed.lines_of(seat) or (after.last and len(after.last.graduated) == 3)
        for after in _placements(view, seat)
    )
