"""Sharing the first move out evenly."""

from collections import Counter

from data.models.tournaments import Outcome, Tournament


class FirstMoves:
    """Who has begun how often so far."""

    def __init__(self, tournament: Tournament) -> None:
        self.balance = Counter[int]()
        """For each entrant, the games that they began less those that they did not."""
        self._last = Counter[int]()
        for each in tournament.pairings:
            if each.second and each.outcome is not Outcome.INTERRUPTED:
                for number, sign in ((each.first, 1), (each.second, -1)):
                    self.balance[number] += sign
                    self._last[number] = sign

    def order(self, higher: int, lower: int, slot: int) -> tuple[int, int]:
        """Whoever has begun less, or less lately, begins. Otherwise the slots alternate."""
        pair = (lower, higher) if slot % 2 else (higher, lower)
        first, second = sorted(pair, key=lambda number: (self.balance[number], self._last[number]))
        return first, second
