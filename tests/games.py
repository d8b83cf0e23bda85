"""Seeded random games, through the interface that all games share."""

from dataclasses import replace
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


def reshuffled(state, keeping, rng):
    """The same state of farm, but for the cards that the seat `keeping` cannot see."""
    others = [hand for seat, hand in enumerate(state.hands) if seat != keeping]
    hidden = [card for cards in (state.deck, *others) for card in cards]
    rng.shuffle(hidden)
    hands = tuple(
        hand if seat == keeping else tuple(sorted(hidden.pop() for _ in hand))
        for seat, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, deck=tuple(hidden))
