"""Seeded random games, through the interface that all games share."""

from random import Random

from rules.game import Setup
from rules.registry import GAMES


def random_game(name, seed, *, rules=None, players=2, target=11):
    """Play a whole game at random. Returns its setup, its log, and every state it went through."""
    game, rng = GAMES[name], Random(seed)
    setup = game.stock(Setup(rules or game.rule_sets[0], players, target), None, rng)
    log, states = [], [game.start(setup)]
    while not (state := states[-1]).outcome:
        assert len(log) < 2000, "the game does not end"
        if (stocked := game.stock(setup, state, rng)) != setup:
            setup, state = stocked, game.replay(stocked, log)
        move = rng.choice(state.legal_moves())
        log.append(str(move))
        states.append(state.apply(move))
    return setup, log, states
