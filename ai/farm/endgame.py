"""The last deal of a round, where the unseen cards are all in hands, solved exactly."""

from collections.abc import Callable, Iterator
from itertools import permutations
from math import inf
from statistics import fmean

from ai.farm.evaluation import win_chance
from ai.farm.policy import greedy_value
from ai.farm.table import HANDS, IN_PLAY, SEATS, TURN, Table, list_moves, move_buffer, play
from rules.farm import FarmView

WON = 1.0


def is_solvable(view: FarmView) -> bool:
    """Whether the mover can tell every hand, or has no later choice that depends on them."""
    return not view.deck_size and (view.players == 2 or len(view.hand) == 1)


def _chance(table: Table, seat: int) -> float:
    return win_chance(table, seat, 0.0)


class Solver:
    """An exact search of every line, until only `horizon` cards are unplayed.

    A line is `worth` the mover's chance to win the match, unless another measure is given.
    """

    def __init__(
        self, table: Table, horizon: int = 0, worth: Callable[[Table, int], float] = _chance
    ) -> None:
        self.nodes = 0
        self._horizon = horizon
        self._worth = worth
        self._seat = int(table[TURN])
        self._deals = list(self._every_deal(table))
        self._move_buffer = move_buffer()

    def worst_case(self, move: int) -> float:
        """The minimax value of `move` over every possible deal. `WON` or more is a forced win."""
        return min(self._alpha_beta(table, move, -inf, inf) for table in self._deals)

    def against_greed(self, move: int) -> float:
        """The expected value of `move` if every rival always makes its biggest capture."""
        return fmean(self._expectimax(table, move) for table in self._deals)

    def _every_deal(self, table: Table) -> Iterator[Table]:
        rivals = [HANDS + seat for seat in range(table[SEATS]) if seat != self._seat]
        holders = [hand for hand in rivals if table[hand]]
        for hands in permutations(table[holders]):
            deal = table.copy()
            deal[holders] = hands
            yield deal

    def _alpha_beta(self, table: Table, move: int, alpha: float, beta: float) -> float:
        table, replies = self._after(table, move)
        if not replies:
            return self._worth(table, self._seat)
        mine = table[TURN] == self._seat
        for reply in replies:
            value = self._alpha_beta(table, reply, alpha, beta)
            if mine:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break
        return alpha if mine else beta

    def _expectimax(self, table: Table, move: int) -> float:
        table, replies = self._after(table, move)
        if not replies:
            return self._worth(table, self._seat)
        if table[TURN] == self._seat:
            return max(self._expectimax(table, reply) for reply in replies)
        biggest = max(greedy_value(table, reply) for reply in replies)
        greediest = [reply for reply in replies if greedy_value(table, reply) == biggest]
        return fmean(self._expectimax(table, reply) for reply in greediest)

    def _after(self, table: Table, move: int) -> tuple[Table, list[int]]:
        """The next table and its moves, of which there are none at the horizon."""
        self.nodes += 1
        table = table.copy()
        play(table, move)
        if int(table[IN_PLAY]).bit_count() <= self._horizon:
            return table, []
        return table, self._move_buffer[: list_moves(table, self._move_buffer)].tolist()
