"""Seeded tournaments of every size, with random results and withdrawals."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from itertools import combinations, groupby
from random import Random

import pytest

from data.models.tournaments import Format, Outcome, Pairing, Status, Tournament
from play.refusal import RefusalError
from play.tournaments import entry, knockout, progress, standings
from rules.table import Pace
from rules.venue import Venue

RESULTS = [*[Outcome.FIRST, Outcome.SECOND] * 3, Outcome.DRAW, Outcome.DRAW]
MISHAPS = [Outcome.ANNULLED, (Outcome.NEITHER, True), (Outcome.FIRST, True)]


def started(kind, players, **terms):
    tournament = Tournament(Venue(1, 2), "boop", format=kind, **terms)
    for user in range(1, players + 1):
        tournament = entry.join(tournament, user)
    return progress.advance(entry.start(tournament, dict.fromkeys(range(200), 1500)))


def decided(tournament, outcome_of):
    """A result is an outcome, or an outcome and `True` for a forfeit."""
    games = []
    for each in tournament.undecided:
        result = outcome_of(each)
        outcome, forfeit = result if isinstance(result, tuple) else (result, False)
        games.append(replace(each, outcome=outcome, forfeit=forfeit))
    return progress.advance(tournament.with_pairings(*games))


def played_out(kind, players, seed, *, trouble):
    rng, tournament = Random(f"{kind}{players}{seed}"), started(kind, players)
    while tournament.live:
        for each in tournament.entrants:
            if trouble and not each.withdrawn and rng.random() < 0.08:
                tournament = entry.leave(tournament, each.user)
        if trouble and progress.takes_latecomers(tournament) and len(tournament.entrants) < 128:
            tournament = entry.join(tournament, len(tournament.entrants) + 1)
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
    check_places(tournament)
    return tournament


def check_places(tournament):
    games = [e for e in tournament.pairings if e.outcome in RESULTS and not e.forfeit]
    assert all(
        any(each.entrant.number in game.players for game in games)
        for each in standings.podium(tournament)
    )
    place = {each.entrant.number: each.place for each in standings.placings(tournament)}
    assert all(place[each.number] == 1 for each in tournament.champions)
    if tournament.format is Format.KNOCKOUT:
        for each in (e for e in tournament.pairings if e.forfeit):
            absent = [place[n] for n in each.players if n != each.winner]
            same_round = (e for e in games if e.round == each.round and e.winner)
            assert all(place[e.opponent(e.winner)] < min(absent) for e in same_round)
        return
    # With the seeds the other way round, everybody has the same place.
    last = len(tournament.entrants) + 1
    mirrored = replace(
        tournament,
        entrants=tuple(replace(e, number=last - e.number) for e in reversed(tournament.entrants)),
        pairings=tuple(
            replace(e, first=last - e.first, second=e.second and last - e.second)
            for e in tournament.pairings
        ),
    )
    mirrored = standings.crowned(mirrored)
    assert {last - e.entrant.number: e.place for e in standings.placings(mirrored)} == place


def meetings(tournament):
    """A bye is a meeting with nobody."""
    return Counter(frozenset(each.players) for each in tournament.pairings if not each.replay)


def sides(pairings):
    found = defaultdict(list)
    for each in pairings:
        if each.second and not each.forfeit:
            found[each.first].append(1)
            found[each.second].append(-1)
    return found


def longest_run(pairings):
    return max(len(list(run)) for each in sides(pairings).values() for _, run in groupby(each))


def medals(tournament):
    return {each.entrant.number: each.place for each in standings.podium(tournament)}


def won_by(strong, pairing):
    first = (pairing.first not in strong, pairing.first)
    return (
        Outcome.FIRST if first < (pairing.second not in strong, pairing.second) else Outcome.SECOND
    )


def favourite(pairing):
    return Outcome.FIRST if pairing.first < pairing.second else Outcome.SECOND


@pytest.mark.parametrize("trouble", [False, True])
def test_in_a_round_robin_everybody_meets_once_and_begins_half_the_games(trouble):
    for players in range(3, 11):
        tournament = played_out(Format.ROUND_ROBIN, players, 0, trouble=trouble)
        met = meetings(tournament)
        assert all(met[frozenset(pair)] == 1 for pair in combinations(range(1, players + 1), 2))
        if not trouble:
            assert {abs(sum(each)) for each in sides(tournament.pairings).values()} == {
                1 - players % 2
            }
            assert longest_run(tournament.pairings) <= 2


def test_a_round_robin_follows_the_berger_table():
    tournament = played_out(Format.ROUND_ROBIN, 6, 0, trouble=False)
    assert [{e.players for e in tournament.matches(n).values()} for n in (1, 2, 5)] == [
        {(1, 6), (2, 5), (3, 4)},
        {(6, 4), (5, 3), (1, 2)},
        {(3, 6), (4, 2), (5, 1)},
    ]


def test_a_round_robin_that_began_by_the_circle_method_repeats_no_pair():
    for players in range(3, 11):
        circle, past = players - 1 + players % 2, []
        for turn in range(circle - 1):
            pairs = [(turn + 1, None if players % 2 else players)]
            pairs += [((turn + n) % circle + 1, (turn - n) % circle + 1) for n in range(1, circle)]
            kept = enumerate(pairs[: circle // 2 + 1])
            past += [Pairing(turn + 1, slot, *pair, outcome=Outcome.FIRST) for slot, pair in kept]
            stored = replace(started(Format.ROUND_ROBIN, players), pairings=tuple(past))
            tournament = progress.advance(stored)
            while tournament.live:
                tournament = decided(tournament, favourite)
            assert list(meetings(tournament).values()) == [1] * (circle * (circle + 1) // 2)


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
            assert onward <= through
            assert all(tournament.entrant(n).withdrawn for n in through - onward - {None})
        if players % 3:
            assert players - len(knockout.beaten(tournament)) == len(tournament.champions) > 0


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
    for _ in range(3):
        tournament = decided(tournament, lambda _: Outcome.DRAW)
    assert medals(tournament) == {1: 1, 2: 1, 3: 3}
    assert len(tournament.champions) == 2


def test_two_who_stay_away_from_a_semi_final_get_no_medals():
    absent = (Outcome.NEITHER, True)
    tournament = decided(started(Format.KNOCKOUT, 4), lambda e: absent if e.slot else favourite(e))
    assert medals(tournament) == {1: 1, 4: 2}
    assert [each.place for each in standings.placings(tournament)] == [1, 2, 3, 3]


@pytest.mark.parametrize("kind", Format)
def test_forfeits_alone_win_no_trophy(kind):
    tournament = started(kind, 4)
    while tournament.live:
        tournament = decided(tournament, lambda each: (favourite(each), True))
    assert not tournament.champions


def test_whoever_withdraws_with_a_bye_leaves_the_bracket_at_once():
    tournament = progress.advance(entry.leave(started(Format.KNOCKOUT, 3), 1))
    assert knockout.bracket(tournament)[1] == [None, None]
    tournament = decided(tournament, favourite)
    assert knockout.bracket(tournament)[1:] == [[None, 2], [2]]
    assert medals(tournament) == {2: 1, 3: 2}


def matchings(players, met):
    if not players:
        yield []
    for other in players[1:]:
        if frozenset(filter(None, (players[0], other))) not in met:
            rest = [each for each in players[1:] if each != other]
            yield from ([(players[0], other), *more] for more in matchings(rest, met))


def check_round(tournament, number):
    """A small field's round is as good as any that can be paired. A large one's leaders meet."""
    past = replace(tournament, pairings=tuple(e for e in tournament.pairings if e.round < number))
    points, met, had = standings.points(past) | {None: -1}, meetings(past), sides(past.pairings)
    scores, last = sorted(set(points.values()), reverse=True), number == progress.rounds(past)

    def third_running(one, other):
        return abs(sum(had[one][-2:] + had[other][-2:])) == 4

    def faults(pairs):
        apart = [sorted(scores.index(points[n]) for n in pair) for pair in pairs]
        drops = [[low - high for high, low in apart if low > high == n] for n in range(len(scores))]
        thirds = sum(third_running(*pair) for pair in pairs)
        return last and len(drops[0]), thirds, [(len(each), sum(each)) for each in drops]

    games = tournament.matches(number).values()
    chosen = [(each.first, each.second) for each in games]
    if len(chosen) <= 5:
        seated = [n for pair in chosen for n in pair]
        assert faults(chosen) == min(map(faults, matchings(seated, met)))
    for each in (e for e in games if e.second):
        if had[each.first][-2:] == [1, 1] or had[each.second][-2:] == [-1, -1]:
            assert last
            assert third_running(each.first, each.second)
            assert len(chosen) <= 5 or points[each.first] == points[each.second] == scores[0]
    leaders = [n for n in points if points[n] == scores[0]]
    if len(chosen) > 2 and len(leaders) == 2 and frozenset(leaders) not in met:
        assert set(leaders) in map(set, chosen) or (not last and third_running(*leaders))


def check_swiss(players, seed, trouble):
    tournament = played_out(Format.SWISS, players, seed, trouble=trouble)
    assert set(meetings(tournament).values()) == {1}
    if not trouble:
        assert tournament.round == progress.rounds(tournament)
        assert len(tournament.pairings) == tournament.round * ((players + 1) // 2)
        assert longest_run([e for e in tournament.pairings if e.round < tournament.round]) <= 2
    for number in range(2, tournament.round + 1) if not trouble else ():
        check_round(tournament, number)


def test_a_small_swiss_keeps_the_rules_in_their_order():
    for players in range(4, 13):
        for seed in range(6):
            check_swiss(players, seed, trouble=seed % 2)


def test_a_larger_swiss_keeps_the_rules():
    for players in [*range(13, 33), 127, 128]:
        check_swiss(players, 0, trouble=players % 3 == 1)


def test_a_large_swiss_pairs_a_round_after_a_random_past():
    """Whole tournaments would take too long, so a round robin supplies the earlier rounds."""
    for players in range(35, 129, 3):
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
        assert longest_run(tournament.pairings) <= 2


def test_two_unbeaten_players_always_meet():
    for players in (5, 6):
        for pair in combinations(range(1, players + 1), 2):
            tournament = started(Format.SWISS, players)
            while tournament.live:
                tournament = decided(tournament, partial(won_by, pair))
            assert frozenset(pair) in meetings(tournament)


def test_a_latecomer_plays_from_the_next_round_until_the_last_is_paired():
    tournament = entry.join(started(Format.SWISS, 8), 9)
    assert progress.rounds(tournament) == 3
    tournament = decided(tournament, favourite)
    assert any(9 in each.players for each in tournament.undecided)
    assert standings.points(tournament)[9] == 0
    with pytest.raises(RefusalError, match="withdrawn"):
        entry.join(entry.leave(tournament, 9), 9)
    for closed in (decided(tournament, favourite), started(Format.KNOCKOUT, 5)):
        with pytest.raises(RefusalError, match="begun"):
            entry.join(closed, 10)


def test_a_swiss_pairs_equal_scores_and_gives_the_bye_to_the_last():
    tournament = started(Format.SWISS, 32)
    assert sorted(tournament.pairings[0].players) == [1, 17]
    while tournament.live:
        points = standings.points(tournament)
        assert all(points[each.first] == points[each.second] for each in tournament.undecided)
        tournament = decided(tournament, favourite)
    assert tournament.champions == [tournament.entrant(1)]
    odd = started(Format.SWISS, 7)
    assert odd.pairings[-1].players == (7,)
    assert standings.points(odd)[7] == 1


@pytest.mark.parametrize(
    ("players", "pace", "chosen"),
    [(3, Pace.RAPID, "round-robin"), (7, Pace.RAPID, "swiss"), (10, Pace.DAILY, "round-robin")],
)
def test_the_format_follows_from_the_number_who_came(players, pace, chosen):
    assert started(None, players, pace=pace).format == chosen
