"""Single elimination."""

from data.models.tournaments import Outcome, Pairing, Tournament
from play.tournaments.first_moves import FirstMoves

_MOST_DRAWS = 3
_NO_WINNER = (Outcome.DRAW, Outcome.ANNULLED)

Column = list[int | None]
"""The entrants of a round, from the top of the bracket down. `None` is an empty place."""


def rounds(players: int) -> int:
    return (players - 1).bit_length()


def bracket(tournament: Tournament) -> list[Column]:
    """A column for each round and one for the winner, filled in as far as is known."""
    players, seeds = len(tournament.entrants), [1]
    while len(seeds) < players:  # Top seeds meet as late as possible, and get the byes.
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    columns: list[Column] = [[seed if seed <= players else None for seed in seeds]]
    for number in range(1, rounds(players) + 1):
        winners = {
            slot: match_winner(tournament, last)
            for slot, last in tournament.matches(number).items()
        }
        columns.append([winners.get(slot) for slot in range(len(columns[-1]) // 2)])
    return columns


def pair(tournament: Tournament) -> list[Pairing]:
    """The next round. Where both players of a match have forfeited, their next rival has a bye."""
    column, first_moves = bracket(tournament)[tournament.round], FirstMoves(tournament)
    pairings = []
    for slot in range(len(column) // 2):
        match sorted(filter(None, column[2 * slot : 2 * slot + 2])):
            case [alone]:
                pairings.append(Pairing(tournament.round + 1, slot, alone, None))
            case [higher, lower]:
                order = first_moves.order(higher, lower, slot)
                pairings.append(Pairing(tournament.round + 1, slot, *order))
    return pairings


def beaten(tournament: Tournament) -> set[int]:
    """The entrants who are out."""
    return {
        number
        for played in range(1, tournament.round + 1)
        for last in tournament.matches(played).values()
        for number in last.players
        if last.outcome and number != match_winner(tournament, last)
    }


def match_winner(tournament: Tournament, last: Pairing) -> int | None:
    """Who goes on, given the latest game of a match. A third draw goes to the higher seed."""
    if last.outcome in _NO_WINNER and not needs_replay(tournament, last):
        return min(last.players)
    return last.winner


def needs_replay(tournament: Tournament, last: Pairing) -> bool:
    if last.outcome not in _NO_WINNER:
        return False
    games = (each for each in tournament.pairings if each.key[:2] == last.key[:2])
    return sum(each.outcome in _NO_WINNER for each in games) < _MOST_DRAWS
