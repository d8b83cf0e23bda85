"""A hint's reason is true of its move."""

from collections import defaultdict
from functools import cache
from itertools import islice

import pytest

from ai.farm import hint
from ai.farm.reasons import explain
from ai.thought import Budget
from rules.farm import COW, HERDS, captures
from tests.ai.farm.positions import choices, last_choices, match, wins, with_spare_deck


def is_safe(state, after):
    unseen = [*state.deck, *state.hands[after.turn]]
    return not any(after.meadow in captures(card, after.meadow, "box") for card in unseen)


def last_capturer(state, after):
    if after.sheets == state.sheets:
        after = after.apply(after.legal_moves()[0])
    return after.sheets[state.round - 1].last_capturer


TRUTHS = {
    "wins": lambda state, move, after: wins(after, state.turn),
    "sweep": lambda state, move, after: after.plays[-1].sweep,
    "cow": lambda state, move, after: move.taken and COW in (move.card, *move.taken),
    "only-move": lambda state, move, after: state.legal_moves() == [move],
    "last-capture": lambda state, move, after: last_capturer(state, after) == state.turn,
    "safe": lambda state, move, after: is_safe(state, after),
    "most-cards": lambda state, move, after: (
        len(move.taken) == max(len(other.taken) for other in state.legal_moves())
    ),
    "herd": lambda state, move, after: (
        move.taken and any(card.animal in HERDS for card in (move.card, *move.taken))
    ),
    "position": lambda state, move, after: len(state.legal_moves()) > 1,
}


@cache
def explained():
    moves = defaultdict(list)
    for state in [*match("box", 2, 0)[:-1], *islice(last_choices("box", 2, cards=2), 10)]:
        for move in state.legal_moves():
            moves[explain(state.view(state.turn), move)].append((with_spare_deck(state), move))
    return moves


def test_there_are_just_the_reasons_that_are_translated():
    assert explained().keys() == TRUTHS.keys()


@pytest.mark.parametrize("reason", TRUTHS)
def test_a_reason_is_given_only_where_it_is_true(reason):
    for state, move in explained()[reason]:
        assert TRUTHS[reason](state, move, state.apply(move)), move


def test_a_hint_is_a_legal_move_with_its_reason():
    for state in choices("scopa", 3)[::5]:
        view = state.view(state.turn)
        advice = hint(view, Budget(nodes=300, seed=0))
        assert advice.move in state.legal_moves()
        assert advice.reason == explain(view, advice.move)
