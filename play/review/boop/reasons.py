"""Why a move of boop was bad or good. Each reason is proven, and the expert only picks among them.

A placement that leaves a choice of groups is blamed only for what holds whichever is chosen.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from play.puzzles.bitboard import Board, encode, whole_turns, wins_at_once
from play.puzzles.forced import endings, goes_on, has_forced, quickest_win
from rules.boop import BoopMove, BoopState, Place


class Reason(StrEnum):
    MISSED_WIN = "missed-win"
    ALLOWED_WIN = "allowed-win"
    ALLOWED_GRADUATION = "allowed-graduation"
    MISSED_GRADUATION = "missed-graduation"
    OWN_FALL = "own-fall"
    """The move itself pushed one of the mover's pieces over the edge."""
    ALLOWED_FALL = "allowed-fall"
    """The expert's reply does so, and after the better move no reply could."""
    ALLOWED_MORE_FALLS = "allowed-more-falls"
    MISSED_FALL = "missed-fall"
    """The better move would have pushed one of the other side's pieces over the edge."""
    MISSED_MORE_FALLS = "missed-more-falls"
    MISSED_THREAT = "missed-threat"
    """The better move would have threatened a graduation."""
    # The reasons for a best move.
    FORCED_WIN = "forced-win"
    STOPPED_WIN = "stopped-win"
    WON = "won"
    GRADUATED = "graduated"
    BOOPED_OFF = "booped-off"


class Why(NamedTuple):
    reason: Reason
    turns: int = 1
    """In how many turns the win or the graduation comes, whatever the other side does."""
    reply: BoopMove | None = None
    """The other side's move that shows it."""


def blame(
    start: BoopState, played: BoopMove, better: BoopMove, ended: BoopState, answer: BoopMove | None
) -> Why | None:
    """The gravest thing that `played` allowed or gave up, as against `better`.

    `ended` is how the turn ended in the game, and `answer` the expert's reply there.
    """
    return next(_faults(start, played, better, ended, answer), None)


def praise(start: BoopState, ended: BoopState) -> Why | None:
    """What a whole turn achieved."""
    if ended.outcome:
        return Why(Reason.WON) if ended.outcome.winners else None
    if has_forced(ended, 2):
        return Why(Reason.FORCED_WIN)
    if any(wins_at_once(_passed(encode(start)))) and not any(wins_at_once(encode(ended))):
        return Why(Reason.STOPPED_WIN)
    if _graduated(ended):
        return Why(Reason.GRADUATED)
    return Why(Reason.BOOPED_OFF) if _fallen(ended, 1 - start.turn) else None


def _faults(
    start: BoopState, played: BoopMove, better: BoopMove, ended: BoopState, answer: BoopMove | None
) -> Iterator[Why]:
    ours, others = endings(start, played), endings(start, better)

    def allowed(holds: Callable[[BoopState], bool]) -> bool:
        return all(map(holds, ours)) and not all(map(holds, others))

    def missed(holds: Callable[[BoopState], bool]) -> bool:
        return not any(map(holds, ours)) and any(map(holds, others))

    for turns in (1, 2):
        if missed(partial(has_forced, turns=turns)):
            yield Why(Reason.MISSED_WIN, turns)
    if (win := quickest_win(ended)) and allowed(partial(_can_win, turns=win.turns)):
        yield Why(Reason.ALLOWED_WIN, win.turns, win.moves[0])
    for turns in (1, 2):
        if allowed(partial(_can_graduate, turns=turns)):
            for reply in filter(None, [answer, *ended.legal_moves()]):
                if any(_secured(end, turns) for end in endings(ended, reply)):
                    yield Why(Reason.ALLOWED_GRADUATION, turns, reply)
        if missed(partial(_secured, turns=turns)):
            yield Why(Reason.MISSED_GRADUATION, turns)
    if isinstance(played, Place):
        yield from _falls(start.turn, ours, others, ended, answer)
    if missed(lambda end: not end.outcome and _lines_up(_passed(encode(end)))):
        yield Why(Reason.MISSED_THREAT)


def _falls(
    me: int,
    ours: list[BoopState],
    others: list[BoopState],
    ended: BoopState,
    answer: BoopMove | None,
) -> Iterator[Why]:
    """Pieces go over the edge after most moves, so only a difference between the two counts."""
    if _fallen(ended, me) > _fallen(others[0], me):
        yield Why(Reason.OWN_FALL)
    if answer and (lost := _fallen(ended.apply(answer), me)):
        exposed = min(map(_most_booped_off, others))
        if exposed < min(lost, *map(_most_booped_off, ours)):
            yield Why(Reason.ALLOWED_MORE_FALLS if exposed else Reason.ALLOWED_FALL, 1, answer)
    if _fallen(others[0], 1 - me) > (booped := _fallen(ended, 1 - me)):
        yield Why(Reason.MISSED_MORE_FALLS if booped else Reason.MISSED_FALL)


def _can_win(state: BoopState, turns: int) -> bool:
    return bool((win := quickest_win(state)) and win.turns <= turns)


def _graduated(ending: BoopState) -> bool:
    return bool(ending.last and len(ending.last.graduated) == 3)


def _fallen(ending: BoopState, seat: int) -> int:
    boops = ending.last.boops if ending.last else ()
    return sum(not boop.target and boop.piece.seat == seat for boop in boops)


def _most_booped_off(state: BoopState) -> int:
    """By any one move of the side whose turn it is."""
    moves = state.legal_moves()
    return max((_fallen(state.apply(move), 1 - state.turn) for move in moves), default=0)


def _can_graduate(state: BoopState, turns: int) -> bool:
    if state.outcome:
        return False
    board = encode(state)
    forcing = (_cannot_stop(turn.after) for turn in whole_turns(board))
    return _lines_up(board) or (turns > 1 and any(forcing))


def _secured(ending: BoopState, turns: int) -> bool:
    """Whether that turn graduated three or, for `turns` of two, the next one can for certain."""
    if _graduated(ending):
        return True
    return turns > 1 and not ending.outcome and _cannot_stop(encode(ending)) and goes_on(ending)


def _cannot_stop(board: Board) -> bool:
    return not any(wins_at_once(board)) and all(_lines_up(t.after) for t in whole_turns(board))


def _lines_up(board: Board) -> bool:
    return any(turn.group.bit_count() == 3 for turn in whole_turns(board))


def _passed(board: Board) -> Board:
    mine, theirs, cats, my_cats, their_cats = board
    return theirs, mine, cats, their_cats, my_cats
