"""Forced wins and the best replies to them, by exhaustive search.

Draws by repetition need no search. A puzzle starts without a history, so within its three turns
only its first position can stand three times, and only if the first reply restores it. That reply
refutes the move anyway, since the first position has no quicker win.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from play.puzzles.bitboard import Board, Placement, WholeTurn, gaps, whole_turns, wins_at_once

Search = Callable[[Board, int], Iterable[object]]
"""Lists the ways to force a win within some turns, as `winning_placements` does."""
_KILLERS = 3
"""How many cells to remember that refuted the last turns, since they often refute the next."""


def winning_placements(board: Board, turns: int) -> Iterator[Placement]:
    """The mover's placements that force a win within that many of its turns, each once."""
    if turns > 0:
        yield from wins_at_once(board)
    if turns > 1:
        found = None
        for turn in forcing(whole_turns(board), turns - 1):
            if turn.placement != found:
                yield (found := turn.placement)


def wins_within(board: Board, turns: int) -> bool:
    return any(wins_at_once(board) if turns == 1 else winning_placements(board, turns))


def loses_within(board: Board, turns: int) -> bool:
    """Whether the other side wins within that many of its turns, whatever the mover does."""
    return turns > 0 and not any(wins_at_once(board)) and not _saving_cell(board, turns, [])


def best_reply(board: Board, turns: int, search: Search) -> WholeTurn:
    """The turn of a defender who cannot win at once, when the attacker has `turns` left.

    In order: one that wins on the next turn, one that stops the win, and one that delays it longest
    and leaves the fewest ways to it. When time is up, it still stops a win on the next turn.
    """
    replies = sorted(whole_turns(board), key=lambda reply: _prospects(reply.after))
    lasting = [reply for reply in replies if not any(wins_at_once(reply.after))]
    if winning := next(forcing(lasting, 1), None):
        return winning
    best, fewest = replies[0], None
    for reply in lasting or replies:
        ways = len(list(islice(search(reply.after, max(turns, 1)), fewest)))
        if fewest is None or ways < fewest:
            best, fewest = reply, ways
        if fewest == (0 if lasting else 1):
            break
    return best


def forcing(candidates: Iterable[WholeTurn], turns: int) -> Iterator[WholeTurn]:
    """The turns after which their maker wins within `turns` more."""
    killers: list[int] = []
    for turn in candidates:
        if cell := _saving_cell(turn.after, turns, killers):
            killers = [cell, *(other for other in killers[:_KILLERS] if other != cell)]
        elif not any(wins_at_once(turn.after)):
            yield turn


def _saving_cell(board: Board, turns: int, killers: list[int]) -> int:
    """Where the mover can place without losing within `turns`, or 0. Killers are tried first."""
    for cells in (*killers, ~sum(killers)):
        for turn in whole_turns(board, cells):
            if not wins_within(turn.after, turns):
                return turn.placement[0]
    return 0


def _prospects(board: Board) -> int:
    """A rough measure for the mover, by which replies that visibly break up its cats come first."""
    mine, theirs, cats, _, their_cats = board
    open_lines = gaps(mine & cats) & ~(mine | theirs)
    ours = 3 * (mine & cats).bit_count() + 2 * open_lines.bit_count() + mine.bit_count()
    return ours - (theirs & cats).bit_count() - their_cats
