"""Whether what a review says of a move is true, by `rules` alone and none of the review's code."""

from dataclasses import replace

from bench.puzzles.by_rules import RulesProver
from play.review.boop.turning_points import BoopMoment
from rules.boop import BoopMove, BoopState


def is_true(moment: BoopMoment, start: BoopState, played: BoopMove, ended: BoopState) -> bool:
    """`ended` is the board at the end of the turn in which `played` was made at `start`."""
    me, turns, after = start.turn, moment.turns, start.apply(played)
    better = start.apply(moment.better) if moment.better else after
    replied = ended.apply(moment.reply) if moment.reply else ended
    mine, theirs = RulesProver(me), RulesProver(1 - me)

    def wins(state: BoopState) -> bool:
        return mine.wins(state, turns - (state.turn != me))

    if moment.reply and moment.board != replied:
        return False
    return {
        "missed-win": lambda: wins(better) and not wins(after),
        "allowed-win": lambda: (
            theirs.wins(after, turns)
            and theirs.wins(replied, turns - (replied.turn == me))
            and not theirs.wins(better, turns)
        ),
        "allowed-graduation": lambda: (
            _has_secured(replied, 1 - me, turns)
            and all(_can_secure(end, 1 - me, turns) for end in _ends(after))
            and not all(_can_secure(end, 1 - me, turns) for end in _ends(better))
        ),
        "missed-graduation": lambda: (
            _has_secured(better, me, turns) and not _has_secured(after, me, turns)
        ),
        "own-fall": lambda: _lost(start, after, me) > _lost(start, better, me),
        "allowed-fall": lambda: _lost(ended, replied, me) > 0 == _exposed(better, me),
        "allowed-more-falls": lambda: _lost(ended, replied, me) > _exposed(better, me) > 0,
        "missed-more-falls": lambda: _lost(start, better, 1 - me) > _lost(start, after, 1 - me) > 0,
        "missed-fall": lambda: _lost(start, better, 1 - me) > 0 == _lost(start, after, 1 - me),
        "missed-threat": lambda: (
            any(_can_secure(_passed(end), me, 1) for end in _ends(better))
            and not any(_can_secure(_passed(end), me, 1) for end in _ends(after))
        ),
        "forced-win": lambda: mine.wins(ended, 1),
        "stopped-win": lambda: theirs.wins(_passed(start), 1) and not theirs.wins(ended, 1),
        "won": lambda: bool(ended.outcome and ended.outcome.winners == (me,)),
        "graduated": lambda: _has_secured(ended, me, 1),
        "booped-off": lambda: _lost(start, ended, 1 - me) > 0,
    }[str(moment.reason)]()


def _ends(state: BoopState) -> list[BoopState]:
    return list(map(state.apply, state.legal_moves())) if state.position.choosing else [state]


def _has_secured(moved: BoopState, seat: int, turns: int) -> bool:
    """Whether the seat's turn graduates three, or its next does whatever the reply."""
    for end in _ends(moved):
        if end.last and len(end.last.graduated) == 3:
            return True
        replies = (each for move in end.legal_moves() for each in _ends(end.apply(move)))
        if turns > 1 and not end.outcome and all(_can_secure(each, seat, 1) for each in replies):
            return True
    return False


def _can_secure(state: BoopState, seat: int, turns: int) -> bool:
    return any(_has_secured(state.apply(move), seat, turns) for move in state.legal_moves())


def _lost(before: BoopState, after: BoopState, seat: int) -> int:
    """The seat's pieces that left the bed in one placement without graduating, by counting."""
    graduated = len(after.last.graduated) if after.last else 0
    expected = len(before.bed.cells_of(seat)) + (1 - graduated if before.turn == seat else 0)
    return expected - len(after.bed.cells_of(seat))


def _exposed(moved: BoopState, seat: int) -> int:
    """The most pieces that a reply can boop off, after the safest choice of a group."""
    return min(
        max((_lost(end, end.apply(reply), seat) for reply in end.legal_moves()), default=0)
        for end in _ends(moved)
    )


def _passed(state: BoopState) -> BoopState:
    return replace(state, position=replace(state.position, turn=1 - state.turn))
