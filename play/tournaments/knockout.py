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
        # Whoever withdrew before the next round was paired has no place in it.
        onward = {n for each in tournament.matches(number + 1).values() for n in each.players}
        gone = {each.number for each in tournament.entrants if each.withdrawn} - onward
        through = {
            slot: winner
            for slot, last in tournament.matches(number).items()
            if (winner := match_winner(tournament, last)) not in gone or _is_final(tournament, last)
        }
        columns.append([through.get(slot) for slot in range(len(columns[-1]) // 2)])
    return columns


def pair(tournament: Tournament) -> list[Pairing]:
    """The next round. Where nobody has come through a match, their next rival has a bye."""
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
    out = {each.number for each in tournament.entrants if each.withdrawn}
    for number, last in _last_games(tournament).items():
        replayed = last.outcome is Outcome.INTERRUPTED or needs_replay(tournament, last)
        if last.outcome and not replayed and number != match_winner(tournament, last):
            out.add(number)
    return out - winners(tournament)


def winners(tournament: Tournament) -> set[int]:
    """Whoever has won the final, or both after a third draw in it. A voided final has none."""
    last = tournament.pairings[-1]
    if not _is_final(tournament, last) or last.voided or needs_replay(tournament, last):
        return set()
    return set(last.players if last.outcome is Outcome.DRAW else filter(None, [last.winner]))


def merits(tournament: Tournament) -> dict[int, tuple[int, int]]:
    """By entrant: the last round that they were in, and then 1 if they won it, or -1 if they
    forfeited it or withdrew from a bye."""
    found = {}
    for number, last in _last_games(tournament).items():
        left_bye = not last.second and tournament.entrant(number).withdrawn
        won = number == match_winner(tournament, last)
        found[number] = last.round, -1 if left_bye or last.forfeited_by(number) else won
    return found


def match_winner(tournament: Tournament, last: Pairing) -> int | None:
    """Who goes on, given the latest game of a match.

    A third draw goes to the higher seed, except in the final, from which nobody need go on.
    """
    if last.outcome in _NO_WINNER and not needs_replay(tournament, last):
        by_seed = len(tournament.champions) == 1  # As an earlier release decided a final.
        return min(last.players) if by_seed or not _is_final(tournament, last) else None
    return last.winner


def needs_replay(tournament: Tournament, last: Pairing) -> bool:
    if last.outcome not in _NO_WINNER:
        return False
    games = (each for each in tournament.pairings if each.key[:2] == last.key[:2])
    return sum(each.outcome in _NO_WINNER for each in games) < _MOST_DRAWS


def _is_final(tournament: Tournament, pairing: Pairing) -> bool:
    return pairing.round == rounds(len(tournament.entrants))


def _last_games(tournament: Tournament) -> dict[int, Pairing]:
    return {number: each for each in tournament.pairings for number in each.players}
