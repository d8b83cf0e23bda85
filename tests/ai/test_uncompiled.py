from random import Random

from ai import uncompiled
from rules.boop import BoopState
from rules.game import Setup


def test_boop_breaks_up_a_pair_more_often_than_not_in_the_short_game():
    position = "....../....../..gg../....../....../o....o o 0 0"
    state = BoopState.start(Setup("kittens", position=position))

    def loses_at_once(move):
        after = state.apply(move)
        return any(after.apply(reply).outcome for reply in after.legal_moves())

    assert sum(loses_at_once(uncompiled.move(state, Random(seed))) for seed in range(20)) < 10
