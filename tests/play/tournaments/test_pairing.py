"""Seeded tournaments of every size, with random results and withdrawals."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from data.models.tournaments import Format, Outcome, Pairing, Status, Tournament
from play.tournaments import entry, knockout, progress, standings
from play.tournaments.first_moves import FirstMoves
from rules.table import Pace, Venue

RESULTS = [*[Outcome.FIRST, Outcome.SECOND] * 3, Outcome.DRAW, Outcome.DRAW]
MISHAPS = [Outcome.ANNULLED, Outcome.NEITHER]


def started(kind, players, **terms):
    tournament = Tournament(Venue(1, 2), "boop", format=kind, **terms)
    for user in range(1, players + 1):
        tournament = entry.join(tournament, user)
    return progress.advance(entry.start(tournament, dict.fromkeys(range(200), 1500)))


def decided(tournament, outcome_of):
    games = (replace(each, outcome=outcome_of(each)) for each in tournament.undecided)
    return progress.advance(tournament.with_pairings(*games))


def played_out(kind, players, seed, *, trouble):
    rng, tournament = Random(f"{kind}{players}{seed}"), started(kind, players)
    while tournament.live:
        for each in tournament.entrants:
            if trouble and not each.withdrawn and rng.random() < 0.08:
                tournament = entry.leave(tournament, each.user)
        before = tournament
        tournament = decided(tournament, lambda _: rng.choice(RESULTS + MISHAPS * trouble))
        gone = {each.number for each in before.entrants if each.withdrawn}
        assert not any(gone.intersection(each.players) for each in tournament.undecided)
        assert set(before.pairings) - set(before.undecided) <= set(tournament.pairings)
    assert tournament.status is Status.FINISHED
    assert progress.advance(tournament) == tournament
    for number in range(1, tournament.round + 1):
        seated = [n for each in tournament.matches(number).values() for n in each.players]
        assert len(seated) == len(set(seated))
    return tournament


def meetings(tournament):
    """A bye is a meeting with nobody."""
    return Counter(frozenset(each.players) for each in tournament.pairings if not each.replay)


def imbalance(tournament):
    return max(map(abs, FirstMoves(tournament).balance.values()))


def favourite(pairing):
    return Outcome.FIRST if pairing.first < pairing.second else Outcome.SECOND


@pytest.mark.parametrize("trouble", [False, True])
def test_in_a_round_robin_everybody_meets_once_and_begins_half_the_games(trouble):
    for players in range(3, 11):
        tournament = played_out(Format.ROUND_ROBIN, players, 0, trouble=trouble)
        met = meetings(tournament)
        assert all(met[frozenset(pair)] == 1 for pair in combinations(range(1, players + 1), 2))
        assert imbalance(tournament) == 1 - players % 2


def test_a_knockout_of_any_size_gives_byes_to_the_top_seeds_and_drops_its_losers():
    for players in range(3, 129):
        tournament = played_out(Format.KNOCKOUT, players, 0, trouble=players % 3 == 0)
        byes = sorted(each.first for each in tournament.matches(1).values() if not each.second)
        assert byes == list(range(1, 2 ** knockout.rounds(players) - players + 1))
        assert set(meetings(tournament).values()) <= {1} or players % 3 == 0
        for number in range(1, tournament.round):
            through = {
                knockout.match_winner(tournament, each)
                for each in tournament.matches(number).values()
            }
            onward = {n for each in tournament.matches(number + 1).values() for n in each.players}
            assert onward == through - {None}
        assert players - len(knockout.beaten(tournament)) == bool(tournament.champion)


def test_the_top_seeds_of_a_knockout_meet_last():
    tournament = started(Format.KNOCKOUT, 13)
    while tournament.live:
        tournament = decided(tournament, favourite)
    assert [sorted(column) for column in knockout.bracket(tournament)[-3:]] == [
        [1, 2, 3, 4],
        [1, 2],
        [1],
    ]
    assert [each.place for each in standings.placings(tournament)[:5]] == [1, 2, 3, 3, 5]


def test_a_draw_passes_the_first_move_on_and_a_third_goes_to_the_higher_seed():
    tournament = started(Format.KNOCKOUT, 3)
    for _ in range(3):
        tournament = decided(tournament, lambda _: Outcome.DRAW)
    assert [each.players for each in tournament.pairings] == [(1,), (3, 2), (2, 3), (3, 2), (2, 1)]


def check_swiss(players, seed, trouble):
    tournament = played_out(Format.SWISS, players, seed, trouble=trouble)
    assert set(meetings(tournament).values()) == {1}
    if not trouble:
        assert tournament.round == progress.rounds(tournament)
        assert len(tournament.pairings) == tournament.round * ((players + 1) // 2)
        assert imbalance(tournament) <= (2 if players > 6 else 3)


def test_a_small_swiss_repeats_no_pair_and_no_bye():
    for players in range(4, 13):
        for seed in range(6):
            check_swiss(players, seed, trouble=seed % 2)


def test_a_larger_swiss_repeats_no_pair_and_no_bye():
    for players in [*range(13, 33), 127, 128]:
        check_swiss(players, 0, trouble=players % 3 == 1)


def test_a_swiss_of_any_size_pairs_a_round_after_a_random_past():
    """Whole tournaments would take too long, so a round robin supplies the earlier rounds."""
    for players in range(33, 129):
        rng = Random(players)
        past = replace(started(Format.KNOCKOUT, players), format=Format.ROUND_ROBIN, pairings=())
        past = progress.advance(past)
        for _ in range(rng.randint(1, 3)):
            past = decided(past, lambda _, rng=rng: rng.choice(RESULTS))
        earlier = tuple(each for each in past.pairings if each.round < past.round)
        past = replace(past, format=Format.SWISS, pairings=earlier)
        gone = rng.sample(range(1, players + 1), players % 5)
        for user in gone:
            past = entry.leave(past, user)
        tournament = progress.advance(past)
        seated = [n for each in tournament.pairings[len(earlier) :] for n in each.players]
        assert sorted(seated + gone) == list(range(1, players + 1))
        assert set(meetings(tournament).values()) == {1}


def test_a_swiss_pairs_equal_scores_and_gives_the_bye_to_the_last():
    tournament = started(Format.SWISS, 32)
    assert sorted(tournament.pairings[0].players) == [1, 17]
    while tournament.live:
        points = standings.points(tournament)
        assert all(points[each.first] == points[each.second] for each in tournament.undecided)
        tournament = decided(tournament, favourite)
    assert tournament.champion == 1
    odd = started(Format.SWISS, 7)
    assert odd.pairings[-1].players == (7,)
    assert standings.points(odd)[7] == 1


def test_sonneborn_berger_breaks_a_tie_against_the_seeds():
    wins = [(4, 3), (4, 2), (1, 4), (3, 1), (3, 2), (2, 1)]
    games = (Pairing(n, 0, *pair, outcome=Outcome.FIRST) for n, pair in enumerate(wins, 1))
    tournament = replace(started(Format.SWISS, 4), pairings=tuple(games))
    table = [(e.entrant.number, e.points, e.tiebreak) for e in standings.placings(tournament)]
    assert table == [(4, 2, 3), (3, 2, 2), (1, 1, 2), (2, 1, 1)]


@pytest.mark.parametrize(
    ("players", "pace", "chosen"),
    [(3, Pace.RAPID, "round-robin"), (7, Pace.RAPID, "swiss"), (10, Pace.DAILY, "round-robin")],
)
def test_the_format_follows_from_the_number_who_came(players, pace, chosen):
    assert started(None, players, pace=pace).format == chosen
