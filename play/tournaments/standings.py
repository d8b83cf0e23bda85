"""Points, tie-breaks, places and medals."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from data.models.tournaments import (
    Entrant,
    Format,
    Outcome,
    Pairing,
    Placing,
    TieBreak,
    Tournament,
)
from play.tournaments import knockout

_MEDALS = 3
_Games = dict[int, list[Pairing]]
"""By entrant: the game or bye that stands for each round in which they were paired."""


class _Merit(NamedTuple):
    """What places go by, in order. From `forfeits` on, the fields are the tie-breaks."""

    stayed: bool
    points: float
    forfeits: int
    """Negative, since fewer are better."""
    berger: float
    mutual: float
    wins: int


def points(tournament: Tournament) -> dict[int, float]:
    """By entrant: 1 for a win and a half for a draw. A bye is a win only in a Swiss."""
    return {
        number: sum(each.score(number) for each in games)
        for number, games in _games(tournament).items()
    }


def placings(tournament: Tournament) -> list[Placing]:
    """The best first. Those who are level on everything share a place."""
    if tournament.format is Format.KNOCKOUT:
        merits = knockout.merits(tournament)
        return [Placing(place, each) for place, each in _ranked(tournament, merits)]
    return _by_points(tournament)


def podium(tournament: Tournament) -> list[Placing]:
    """Those with a medal. Without a champion there are none."""
    played = have_played(tournament)
    return [
        each
        for each in (placings(tournament) if tournament.champions else [])
        if each.entrant.champion
        or (
            1 < each.place <= _MEDALS
            and each.entrant.number in played
            and not each.entrant.withdrawn
        )
    ]


def crowned(tournament: Tournament) -> Tournament:
    """With its champions decided anew. Nobody wins without a game played, or by losing them all."""
    if tournament.format is Format.KNOCKOUT:
        best = knockout.winners(tournament)
    else:
        merits = _merits(tournament)
        top = max(merits.values())
        best = {n for n, merit in merits.items() if merit == top and top.stayed and top.points}
    best &= have_played(tournament)
    entrants = (replace(each, champion=each.number in best) for each in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def have_played(tournament: Tournament) -> set[int]:
    results = (Outcome.FIRST, Outcome.SECOND, Outcome.DRAW)
    games = (e for e in tournament.pairings if e.outcome in results and not (e.forfeit or e.voided))
    return {number for each in games for number in each.players}


def _by_points(tournament: Tournament) -> list[Placing]:
    merits = _merits(tournament)
    ranked, found = _ranked(tournament, merits), []
    for place, entrant in ranked:
        own = merits[entrant.number]
        behind = next((merits[each.number] for lower, each in ranked if lower > place), None)
        decided_by = _decided_by(own, behind) if behind else None
        found.append(Placing(place, entrant, own.points, own.berger, decided_by))
    return found


def _ranked(
    tournament: Tournament, merits: Mapping[int, tuple[float, ...]]
) -> list[tuple[int, Entrant]]:
    """Champions stay first, even if they were announced under earlier rules."""
    keys = {each.number: (each.champion, merits[each.number]) for each in tournament.entrants}
    ranked = sorted(tournament.entrants, key=lambda each: keys[each.number], reverse=True)
    in_order = [keys[each.number] for each in ranked]
    return [(1 + in_order.index(keys[each.number]), each) for each in ranked]


def _decided_by(ahead: _Merit, behind: _Merit) -> TieBreak | None:
    if (ahead.stayed, ahead.points) != (behind.stayed, behind.points):
        return None
    if ahead <= behind:
        return TieBreak.EARLIER_RULES
    differing = (name for name in _Merit._fields if getattr(ahead, name) != getattr(behind, name))
    return TieBreak(next(differing))


def _merits(tournament: Tournament) -> dict[int, _Merit]:
    games, earned = _games(tournament), points(tournament)
    berger = _sonneborn_berger(tournament, games, earned)
    merits, level = {}, defaultdict[tuple[float, ...], list[int]](list)
    for entrant in tournament.entrants:
        n = entrant.number
        forfeits = sum(each.forfeited_by(n) for each in games[n])
        wins = sum(each.winner == n for each in games[n])
        merits[n] = _Merit(not entrant.withdrawn, earned[n], -forfeits, berger[n], 0, wins)
        level[merits[n][:4]].append(n)
    met = {frozenset(each.players) for each in tournament.pairings if each.outcome}
    for tied in level.values():  # Their games with each other count only if they have all met.
        if all(frozenset(pair) in met for pair in combinations(tied, 2)):
            for n in tied:
                mutual = sum(each.score(n) for each in games[n] if each.opponent(n) in tied)
                merits[n] = merits[n]._replace(mutual=mutual)
    return merits


def _sonneborn_berger(
    tournament: Tournament, games: _Games, earned: dict[int, float]
) -> dict[int, float]:
    """For each round, the points got in it times the opponent's score.

    A Swiss follows FIDE's rules of 2023. Where no game was played, the player's own score stands
    in. In an opponent's score, each round after the last that they came to is half a point.
    """
    swiss, as_opponent = tournament.format is Format.SWISS, dict(earned)
    for number, own in games.items() if swiss else ():
        last = max((each.round for each in own if not each.forfeited_by(number)), default=0)
        as_opponent[number] += (tournament.round - last) / 2

    def weight(number: int, game: Pairing) -> float:
        opponent = game.opponent(number)
        return (
            as_opponent[opponent] if opponent and not (swiss and game.forfeit) else earned[number]
        )

    return {n: sum(each.score(n) * weight(n, each) for each in own) for n, own in games.items()}


def _games(tournament: Tournament) -> _Games:
    found: _Games = {each.number: [] for each in tournament.entrants}
    for each in {each.key[:2]: each for each in tournament.pairings}.values():
        if each.second or tournament.format is Format.SWISS:
            for number in each.players:
                found[number].append(each)
    return found
