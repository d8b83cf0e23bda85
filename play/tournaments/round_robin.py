"""Everybody meets once, by the circle method."""

from data.models.tournaments import Pairing, Tournament


def rounds(players: int) -> int:
    return players if players % 2 else players - 1


def pair(tournament: Tournament) -> list[Pairing]:
    """The next round. With an odd number of entrants, one of them has a bye."""
    players, turn = len(tournament.entrants), tournament.round
    circle = rounds(players)
    pairs: list[tuple[int, int | None]] = []
    for step in range(1, circle // 2 + 1):
        one, other = (turn + step) % circle + 1, (turn - step) % circle + 1
        # The circle is odd, so the distance is odd in one direction only, and for half of the rest.
        pairs.append((one, other) if (other - one) % circle % 2 else (other, one))
    if players == circle:
        pairs.append((turn + 1, None))
    else:
        pairs.append((players, turn + 1) if turn % 2 else (turn + 1, players))
    return [Pairing(turn + 1, slot, *each) for slot, each in enumerate(pairs)]
