"""Farm positions for the tests of the computer players."""

from dataclasses import replace
from functools import cache
from random import Random

from rules.farm import FARM
from tests.games import random_game

TABLES = [(rules, players) for rules in FARM.rule_sets for players in FARM.players]


@cache
def match(rules, players, seed):
    """Every state of a random match, the last one included."""
    setup, log, _ = random_game("farm", seed, rules=rules, players=players)
    return list(FARM.states(setup, log))


def choices(rules="box", players=2, seeds=(0,)):
    """The states of random matches in which the mover has more than one move."""
    states = [state for seed in seeds for state in match(rules, players, seed)[:-1]]
    return [state for state in states if len(state.legal_moves()) > 1]


def last_choices(rules, players, cards):
    """Choices among the last few `cards` of a first round, in many random endings of it."""
    rng, midway = Random(0), with_spare_deck(match(rules, players, 0)[12])
    for _ in range(5000):
        state = with_hidden_cards_shuffled(midway, rng)
        while state.round == 1:
            moves = state.legal_moves()
            if len(moves) > 1 and len(state.deck) + sum(map(len, state.hands)) <= cards:
                yield state
            state = state.apply(rng.choice(moves))


def with_hidden_cards_shuffled(state, rng):
    rivals = [seat for seat in range(len(state.hands)) if seat != state.turn]
    hidden = [*state.deck, *(card for seat in rivals for card in state.hands[seat])]
    rng.shuffle(hidden)
    hands = list(state.hands)
    for seat in rivals:
        hands[seat] = tuple(sorted(hidden.pop() for _ in hands[seat]))
    return replace(state, hands=tuple(hands), deck=tuple(hidden))


def wins(state, seat):
    """Whether `seat` can force a win of the match in this round, by the rules alone."""

    def search(now):
        if now.outcome or now.round > state.round:
            return bool(now.outcome) and now.outcome.winners == (seat,)
        lines = (search(now.apply(move)) for move in now.legal_moves())
        return any(lines) if now.turn == seat else all(lines)

    return search(state)


def with_spare_deck(state):
    """So that a line in which the match goes on can be played too."""
    decks = state.setup.decks
    return replace(state, setup=replace(state.setup, decks=(*decks, decks[0])))
