"""What the expert reads from its rivals' plays."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from ai.farm import table as t
from ai.farm.bits import ALL, singles, to_cards
from ai.farm.deals import GREEDY_BIT, Beliefs, redeal
from ai.farm.encoding import encode_view
from ai.farm.levels import choose
from ai.farm.opponent_model import IF_GREEDY, infer_hands, infer_styles
from ai.thought import Budget
from bench.farm.baselines import greedy
from rules.farm import FARM, captures
from rules.game import Setup
from rules.level import Level
from tests.ai.farm.positions import TABLES, choices, match


def redeals(state, times):
    view = state.view(state.turn)
    table = encode_view(view, Random(0))
    beliefs = infer_hands(view, table)
    for _ in range(times):
        redeal(table, beliefs)
        yield table


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_sampled_deal_has_every_unseen_card_once(rules, players):
    for state in choices(rules, players):
        unplayed = sorted([*state.deck, *(card for hand in state.hands for card in hand)])
        for table in redeals(state, 2):
            hands = [to_cards(hand) for hand in table[t.HANDS : t.HANDS + players].tolist()]
            stock = table[t.STOCK : t.STOCK + table[t.STOCK_SIZE]].tolist()
            assert hands[state.turn] == state.hands[state.turn]
            assert list(map(len, hands)) == list(map(len, state.hands))
            assert sorted(sum(hands, to_cards(sum(stock)))) == unplayed


def test_a_rival_who_left_a_card_is_dealt_none_that_could_have_captured():
    states = [s for s in choices() if len(s.hands[1 - s.turn]) in (1, 2)]
    states = [state for state in states if not state.plays[-1].move.taken]
    assert len(states) > 10
    for state in states:
        left = state.plays[-1]
        for table in redeals(state, 20):
            hand = to_cards(int(table[t.HANDS + left.seat]))
            assert not any(captures(card, left.meadow, "box") for card in hand)


def test_deals_come_as_often_as_their_odds_say():
    table = encode_view(match("box", 3, 0)[0].view(0), Random(0))
    a, b, c, *_ = singles(int(table[t.IN_PLAY] ^ table[t.HANDS]))
    guesses = [([0], [1]), ([a, b | GREEDY_BIT], [1, 3]), ([a, c], [1, 1])]
    beliefs = Beliefs.of([(np.array(cards), np.array(odds)) for cards, odds in guesses])
    greed = Counter()
    for _ in range(5000):
        redeal(table, beliefs)
        assert table[t.HANDS + 1] & table[t.HANDS + 2] & ALL == 0
        greed[table[t.GREEDY + 1]] += 1
    # Of the eight parts of the odds, one would give both rivals the same card.
    assert greed[1] / greed.total() == pytest.approx(6 / 7, abs=0.02)


@pytest.mark.parametrize("seed", range(3))
def test_one_round_tells_a_greedy_rival_from_a_careful_one(seed):
    rng = Random(seed)
    deck = FARM.stock(Setup("scopa"), None, rng).decks
    state = FARM.start(Setup("scopa", decks=deck * 2))
    while state.round == 1:
        careful, _ = choose(state.view(state.turn), Level.EXPERT, Budget(nodes=3000, seed=0))
        state = state.apply(greedy(state, rng) if state.turn else careful)
    careful, grabbing = infer_styles(state.view(0))[:, IF_GREEDY]
    assert careful < 0.1
    assert grabbing > 0.9
