"""The compiled rules agree with `rules.farm`."""

from itertools import pairwise
from random import Random

import pytest

from ai.farm import table as t
from ai.farm.bits import ALL, capturers_of, pick, to_cards
from ai.farm.encoding import empty_table, encode_move, encode_view, replay_round
from ai.farm.evaluation import expected_score
from ai.farm.features import extract_features
from ai.farm.network import UNITS, network_for
from ai.farm.policy import network_value
from bench.farm.peek import true_table
from rules.farm import DECK, FarmMove, captures
from rules.farm.moves import legal_moves
from tests.ai.farm.positions import TABLES, choices, match, with_hidden_cards_shuffled


def listed_moves(table):
    scratch, meadow = t.move_buffer(), int(table[t.MEADOW])
    found = scratch[: t.list_moves(table, scratch)].tolist()
    return sorted(
        str(FarmMove(*to_cards(move & ~meadow), to_cards(move & meadow))) for move in found
    )


def by_seat(table, place):
    return tuple(to_cards(cards) for cards in table[place : place + table[t.SEATS]].tolist())


@pytest.mark.parametrize(("rules", "players"), TABLES)
@pytest.mark.parametrize("seed", range(3))
def test_a_random_match_goes_the_same_way(rules, players, seed):
    states = match(rules, players, seed)
    table = true_table(states[0])
    for state, after in pairwise(states):
        assert listed_moves(table) == sorted(map(str, state.legal_moves()))
        assert table[t.TURN] == state.turn
        assert to_cards(table[t.MEADOW]) == state.meadow
        assert by_seat(table, t.HANDS) == state.hands
        assert by_seat(table, t.PILES) == tuple(tuple(sorted(pile)) for pile in state.piles)
        assert tuple(table[t.SCORES : t.SCORES + players]) == state.scores

        t.play(table, encode_move(after.plays[-1].move, table))
        if len(after.sheets) > len(state.sheets):
            assert tuple(expected_score(table, seat) for seat in range(players)) == after.scores
            table = None if after.outcome else true_table(after)


@pytest.mark.parametrize("rules", ["box", "scopa"])
def test_crowded_meadows_offer_the_same_moves(rules):
    rng, most = Random(0), 0
    for _ in range(200):
        meadow = tuple(sorted(rng.sample(DECK[:28], rng.randint(0, 13))))
        table = empty_table(rules, 2)
        table[t.MEADOW] = lying = pick(meadow, ALL)
        hand = tuple(sorted(rng.sample(to_cards(ALL ^ lying), 3)))
        table[t.HANDS] = pick(hand, ALL ^ lying)
        legal = legal_moves(hand, meadow, rules)
        assert listed_moves(table) == sorted(map(str, legal))
        assert to_cards(capturers_of(lying)) == tuple(c for c in DECK if captures(c, meadow, rules))
        most = max(most, len(legal))
    assert most > 25


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_replayed_round_shows_the_hands_that_were_held(rules, players):
    states = [state for state in match(rules, players, 0)[:-1] if state.round == 2]
    plays = [play for play in match(rules, players, 0)[-1].plays if play.round == 2]
    for state, (table, _) in zip(states, replay_round(rules, players, plays), strict=True):
        assert by_seat(table, t.HANDS) == state.hands
        assert to_cards(table[t.MEADOW]) == state.meadow


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_the_policy_neither_sees_hidden_cards_nor_disturbs_the_table(rules, players):
    network, rng = network_for(rules, players), Random(0)
    for state in choices(rules, players):
        table, other = true_table(state), true_table(with_hidden_cards_shuffled(state, rng))
        before = table.tolist()
        for move in (encode_move(move, table) for move in state.legal_moves()):
            assert network_value(table, move, network) == network_value(other, move, network)
        assert table.tolist() == before


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_feature_always_picks_a_row_that_the_network_has(rules, players):
    feature_count, feature_values, units = network_for(rules, players).shape
    assert units == UNITS
    for state in choices(rules, players, range(3)):
        for move in state.legal_moves():
            table = encode_view(state.view(state.turn), Random(0))
            t.make_move(table, encode_move(move, table))
            seen = extract_features(table)
            assert len(seen) == feature_count
            assert 0 <= min(seen) <= max(seen) < feature_values
