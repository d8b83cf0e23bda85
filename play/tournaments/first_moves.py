"""Sharing the first move out evenly."""

from collections import defaultdict

from data.models.tournaments import Outcome, Tournament


class FirstMoves:
    """Who has begun which of their games so far. A bye or a forfeit is no game."""

    def __init__(self, tournament: Tournament) -> None:
        self.sides = defaultdict[int, list[int]](list)
        """For each entrant: 1 for a game that they began, and -1 for one that they did not."""
        for each in tournament.pairings:
            if each.second and not each.forfeit and each.outcome is not Outcome.INTERRUPTED:
                self.sides[each.first].append(1)
                self.sides[each.second].append(-1)

    def streak(self, number: int) -> int:
        """The side that they have had twice running, or 0."""
        last = self.sides[number][-2:]
        return last[0] if len(last) == 2 and last[0] == last[1] else 0

    def surplus(self, number: int) -> int:
        """Positive if the other should begin: by the games begun, and then by the last one."""
        sides = self.sides[number]
        return 2 * sum(sides) + sum(sides[-1:])

    def order(self, higher: int, lower: int, slot: int) -> tuple[int, int]:
        """The first to move, and the second. Where the past does not decide, slots alternate."""
        pair = (lower, higher) if slot % 2 else (higher, lower)
        first, second = sorted(pair, key=lambda number: (self.streak(number), self.surplus(number)))
        return first, second
