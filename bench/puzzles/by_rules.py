"""Exhaustive search with `rules` alone: slow, and independent of both kinds of bitboard."""

from rules.boop import BoopMove, BoopState, Piece


class RulesProver:
    """Proves wins for one seat, with every rule in force, draws included."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._killers: dict[tuple[int, int], list[BoopMove]] = {}

    def winning_moves(self, state: BoopState, turns: int) -> list[BoopMove]:
        return [move for move in state.legal_moves() if self._wins_after(state, move, turns)]

    def wins(self, state: BoopState, turns: int) -> bool:
        """Whether the seat wins within that many turns, including one that it has begun."""
        if state.outcome:
            return state.outcome.winners == (self._seat,)
        attacking = state.turn == self._seat
        if turns < 1 or (attacking and turns == 1 and self._too_few_for_a_line(state)):
            return False
        # Only the order changes: moves that decided other positions at this depth come first.
        killers, legal = self._killers.setdefault((state.turn, turns), []), state.legal_moves()
        for move in dict.fromkeys([*(move for move in killers if move in legal), *legal]):
            if self._wins_after(state, move, turns) == attacking:
                killers[:] = [move, *(other for other in killers[:3] if other != move)]
                return attacking
        return not attacking

    def _wins_after(self, state: BoopState, move: BoopMove, turns: int) -> bool:
        after = state.apply(move)
        return self.wins(after, turns - (state.turn == self._seat != after.turn))

    def _too_few_for_a_line(self, state: BoopState) -> bool:
        return state.bed.count(Piece.of(self._seat, cat=state.rules == "standard")) < 2
