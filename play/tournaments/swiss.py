"""Pairing by score, as a matching of least cost."""

from collections import Counter, defaultdict
from itertools import combinations

from data.models.tournaments import Pairing, Tournament
from play.tournaments import standings
from play.tournaments.first_moves import FirstMoves

_FEWEST_ROUNDS = 3
_BYE = 0
"""Stands in the matching for the bye. Entrants' numbers begin at 1."""
_MOST_IMBALANCE = 2
# Each cost outweighs any sum of the ones below it.
_COST_OF_IMBALANCE, _COST_OF_SCORE, _COST_OF_FIRST_MOVE = 10**13, 10**7, 10**4
_CANDIDATES = 6
"""The matching takes cubic time, so each player is first offered only a few opponents."""

_Costs = dict[tuple[int, int], int]


def rounds(players: int) -> int:
    return max(_FEWEST_ROUNDS, (players - 1).bit_length())


def pair(tournament: Tournament) -> list[Pairing]:
    """The next round, or none if so many have withdrawn that a pair or a bye would repeat."""
    points, first_moves = standings.points(tournament), FirstMoves(tournament)
    active = [each.number for each in tournament.entrants if not each.withdrawn]
    if len(active) < 2:
        return []
    order = sorted(active, key=lambda number: (-points[number], number))
    order += [_BYE] * (len(order) % 2)
    costs = _costs(tournament, order, points, first_moves.balance)
    found = _perfect(_likely(costs, order), order) or _perfect(costs, order)
    found.sort(key=lambda each: (each[1] == _BYE, order.index(each[0])))
    number = tournament.round + 1
    return [
        Pairing(number, slot, higher, None)
        if lower == _BYE
        else Pairing(number, slot, *first_moves.order(higher, lower, slot))
        for slot, (higher, lower) in enumerate(found)
    ]


def _costs(
    tournament: Tournament, order: list[int], points: dict[int, float], balance: Counter[int]
) -> _Costs:
    """For each pair that may meet, the higher placed first."""
    met = {frozenset((each.first, each.second or _BYE)) for each in tournament.pairings}
    group = Counter(points[number] for number in order if number != _BYE)
    lowest, costs = min(group), {}
    for (above, higher), (below, lower) in combinations(enumerate(order), 2):
        if frozenset((higher, lower)) in met:
            continue
        gap = round(2 * (points[higher] - (lowest - 1 if lower == _BYE else points[lower])))
        # Among equal scores the upper half meets the lower half. Otherwise neighbours meet.
        ideal = 1 if gap else group[points[higher]] // 2
        cost = _COST_OF_SCORE * gap**2 + abs(below - above - ideal)
        if lower != _BYE and balance[higher] * balance[lower] > 0:
            too_far = min(abs(balance[higher]), abs(balance[lower])) >= _MOST_IMBALANCE
            cost += _COST_OF_IMBALANCE if too_far else _COST_OF_FIRST_MOVE
        costs[higher, lower] = cost
    return costs


def _likely(costs: _Costs, order: list[int]) -> _Costs:
    """Each player's cheapest opponents, and those nearest in the standings."""
    place, kept = {number: index for index, number in enumerate(order)}, set()
    own = defaultdict[int, list[tuple[int, int]]](list)
    for edge in sorted(costs, key=costs.__getitem__):
        for number in edge:
            own[number].append(edge)
        if place[edge[1]] - place[edge[0]] <= _CANDIDATES or edge[1] == _BYE:
            kept.add(edge)
    kept.update(edge for edges in own.values() for edge in edges[:_CANDIDATES])
    return {edge: cost for edge, cost in costs.items() if edge in kept}


def _perfect(costs: _Costs, order: list[int]) -> list[tuple[int, int]]:
    """The cheapest matching that leaves nobody out. Empty if there is none."""
    import networkx  # It is large and slow to import, and most bots never need it.

    graph, ceiling = networkx.Graph(), max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*edge, ceiling - cost) for edge, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    if 2 * len(found) < len(order):
        return []
    return [(one, other) if (one, other) in costs else (other, one) for one, other in found]
