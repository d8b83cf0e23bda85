"""Points, tie-breaks and places."""

from collections import Counter
from collections.abc import Iterator

from data.models.tournaments import Entrant, Format, Outcome, Placing, Tournament
from play.tournaments import knockout


def points(tournament: Tournament) -> dict[int, float]:
    """By entrant: 1 for a win and a half for a draw. A bye is a win only in a Swiss."""
    earned = dict.fromkeys((each.number for each in tournament.entrants), 0.0)
    for number, _, share in _shares(tournament):
        earned[number] += share
    if tournament.format is Format.SWISS:
        for each in tournament.pairings:
            earned[each.first] += each.outcome is Outcome.BYE
    return earned


def placings(tournament: Tournament) -> list[Placing]:
    """The best first."""
    if tournament.format is Format.KNOCKOUT:
        return _by_round_reached(tournament)
    return _by_points(tournament)


def champion(tournament: Tournament) -> int | None:
    """Of a tournament that has finished. Nobody wins by having lost or missed every game."""
    if tournament.format is Format.KNOCKOUT:
        return None if tournament.pairings[-1].voided else knockout.bracket(tournament)[-1][0]
    best = _by_points(tournament)[0]
    return best.entrant.number if best.points and not best.entrant.withdrawn else None


def _by_points(tournament: Tournament) -> list[Placing]:
    """Ties go by Sonneborn–Berger, the games between the tied, wins, and last the seed."""
    earned, shares = points(tournament), list(_shares(tournament))
    berger, mutual = dict.fromkeys(earned, 0.0), dict.fromkeys(earned, 0.0)
    for number, opponent, share in shares:
        berger[number] += share * earned[opponent]
    for number, opponent, share in shares:
        if (earned[number], berger[number]) == (earned[opponent], berger[opponent]):
            mutual[number] += share
    wins = Counter(number for number, _, share in shares if share == 1)

    def merit(entrant: Entrant) -> tuple[float, ...]:
        n = entrant.number
        return not entrant.withdrawn, earned[n], berger[n], mutual[n], wins[n], -n

    ranked = enumerate(sorted(tournament.entrants, key=merit, reverse=True), 1)
    return [
        Placing(place, each, earned[each.number], berger[each.number]) for place, each in ranked
    ]


def _by_round_reached(tournament: Tournament) -> list[Placing]:
    """Those who went out in the same round share a place."""
    reached = Counter(number for column in knockout.bracket(tournament) for number in column)
    ranked = sorted(tournament.entrants, key=lambda each: -reached[each.number])
    depths = [reached[each.number] for each in ranked]
    return [Placing(1 + depths.index(reached[each.number]), each) for each in ranked]


def _shares(tournament: Tournament) -> Iterator[tuple[int, int, float]]:
    """Who took how much of a point from whom."""
    for each in tournament.pairings:
        if each.second:
            for number, opponent in ((each.first, each.second), (each.second, each.first)):
                if each.winner == number or each.outcome is Outcome.DRAW:
                    yield number, opponent, 1 if each.winner else 0.5
