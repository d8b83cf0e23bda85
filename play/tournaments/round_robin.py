"""Everybody meets once, by the Berger tables."""

from data.models.tournaments import Pairing, Tournament


def rounds(players: int) -> int:
    return players if players % 2 else players - 1


def pair(tournament: Tournament) -> list[Pairing]:
    """The next round. With an odd number of entrants, one of them has a bye.

    All but the last of an even number sit in a circle. One of them, the pivot, meets the last or
    has the bye, and the others meet across the circle.
    """
    players, turn = len(tournament.entrants), tournament.round
    circle = rounds(players)
    # A stored tournament may have taken its pivots in another order.
    used = {
        min(e.players) - 1 for e in tournament.pairings if not e.second or circle + 1 in e.players
    }
    pivots = (step * (circle + 1) // 2 % circle for step in range(circle))
    pivot = next(each for each in pivots if each not in used)
    pairs: list[tuple[int, int | None]] = [
        ((pivot + step) % circle + 1, (pivot - step) % circle + 1)
        for step in range(1, circle // 2 + 1)
    ]
    if players == circle:
        pairs.append((pivot + 1, None))
    else:
        pairs.append((players, pivot + 1) if turn % 2 else (pivot + 1, players))
    return [Pairing(turn + 1, slot, *each) for slot, each in enumerate(pairs)]
