"""Pairing by score, as a matching of least cost.

Nobody meets twice or has two byes. The other aims are costs, of which each outweighs any sum of
those after it:

1. In the last round, the leaders meet.
2. Nobody has one side three games running.
3. For each score group from the top down: few leave it, and those go no lower than they must.
4. First moves alternate, and the bye goes to somebody who has played every round.
5. Within a score group, the upper half meets the lower half.
"""

from collections import Counter
from itertools import accumulate, combinations

from data.models.tournaments import Pairing, Tournament
from play.tournaments import standings
from play.tournaments.first_moves import FirstMoves

_FEWEST_ROUNDS = 3
_BYE = 0
"""Stands in the matching for the bye. Entrants' numbers begin at 1."""
_BITS = 16
"""Of a cost, for each aim. No round's sum for one aim needs more."""
_FEW_PLAYERS, _CANDIDATES = 24, 2
"""The matching takes cubic time, so in a larger field each player is first offered only a few
opponents of each kind. That result is kept if no other could do better by the first three aims."""

_Costs = dict[tuple[int, int], int]


def rounds(tournament: Tournament) -> int:
    """By those who were there at the start, so that a latecomer changes nobody's evening."""
    players = sum(len(each.players) for each in tournament.matches(1).values())
    return max(_FEWEST_ROUNDS, ((players or len(tournament.entrants)) - 1).bit_length())


def pair(tournament: Tournament) -> list[Pairing]:
    """The next round, or none if so many have withdrawn that a pair or a bye would repeat."""
    points, first_moves = standings.points(tournament), FirstMoves(tournament)
    active = [each.number for each in tournament.entrants if not each.withdrawn]
    if len(active) < 2:
        return []
    order = sorted(active, key=lambda number: (-points[number], number))
    scores = sorted({points[number] for number in order}, reverse=True)
    groups = {number: scores.index(points[number]) for number in order}
    if len(order) % 2:
        groups[_BYE] = len(scores)
    costs = _costs(tournament, groups, first_moves)
    many = len(groups) > _FEW_PLAYERS
    found = _perfect(_likely(costs, groups, first_moves), len(groups)) if many else []
    if not (found and _is_ideal(found, groups, first_moves)):
        found = _perfect(costs, len(groups))
    found.sort(key=lambda each: (each[1] == _BYE, order.index(each[0])))
    number = tournament.round + 1
    return [
        Pairing(number, slot, higher, None)
        if lower == _BYE
        else Pairing(number, slot, *first_moves.order(higher, lower, slot))
        for slot, (higher, lower) in enumerate(found)
    ]


def _costs(tournament: Tournament, groups: dict[int, int], first_moves: FirstMoves) -> _Costs:
    """For each pair that may meet, the higher placed first.

    `groups` has each player's score group, from 0 for the leaders, in the order of the standings.
    """
    met = {frozenset((each.first, each.second or _BYE)) for each in tournament.pairings}
    last_round, sizes = tournament.round + 1 == rounds(tournament), Counter(groups.values())
    streak = {number: first_moves.streak(number) for number in groups}
    surplus = {number: first_moves.surplus(number) for number in groups}
    top, costs = 2 + 2 * len(sizes), {}
    for (above, higher), (below, lower) in combinations(enumerate(groups), 2):
        if frozenset((higher, lower)) in met:
            continue
        group, gap = groups[higher], groups[lower] - groups[higher]
        if lower == _BYE:
            uneven = tournament.round - len(first_moves.sides[higher])
        else:
            clash = surplus[higher] * surplus[lower] > 0
            uneven = clash * min(abs(surplus[higher]), abs(surplus[lower]))
        by_weight = (
            (top + 1, last_round and group == 0 and gap > 0),
            (top, streak[higher] * streak[lower] > 0),
            (top - 1 - 2 * group, gap > 0),
            (top - 2 - 2 * group, gap),
            (1, uneven),
            (0, abs(below - above - (1 if gap else sizes[group] // 2))),
        )
        costs[higher, lower] = sum(cost << _BITS * weight for weight, cost in by_weight)
    return costs


def _likely(costs: _Costs, groups: dict[int, int], first_moves: FirstMoves) -> _Costs:
    """Each player's cheapest opponents in their own and the next groups, for either side."""
    kinds = {number: (group, first_moves.surplus(number) > 0) for number, group in groups.items()}
    near = (edge for edge in costs if groups[edge[1]] - groups[edge[0]] <= 1)
    offered, kept = Counter[tuple[int, object]](), {}
    for higher, lower in sorted(near, key=costs.__getitem__):
        one, other = (higher, kinds[lower]), (lower, kinds[higher])
        if offered[one] < _CANDIDATES or offered[other] < _CANDIDATES:
            offered.update((one, other))
            kept[higher, lower] = costs[higher, lower]
    return kept


def _is_ideal(pairs: list[tuple[int, int]], groups: dict[int, int], moves: FirstMoves) -> bool:
    """Nobody has a side three times running, and only an odd player out goes down a group."""
    odd_ones = sum(above % 2 for above in accumulate(Counter(groups.values()).values()))
    drops = sum(groups[lower] - groups[higher] for higher, lower in pairs)
    return drops == odd_ones and all(moves.streak(a) * moves.streak(b) <= 0 for a, b in pairs)


def _perfect(costs: _Costs, players: int) -> list[tuple[int, int]]:
    """The cheapest matching that leaves nobody out. Empty if there is none."""
    import networkx  # It is large and slow to import, and most bots never need it.

    graph, ceiling = networkx.Graph(), max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*edge, ceiling - cost) for edge, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    if 2 * len(found) < players:
        return []
    return [(one, other) if (one, other) in costs else (other, one) for one, other in found]
