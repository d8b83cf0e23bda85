"""The computer farmers. They see one seat's view and remember the cards played, nothing more."""

from random import Random

from ai.farm.levels import choose
from ai.farm.reasons import explain
from ai.thought import Budget, Hint, Thought
from rules.farm import DECK, FarmState, FarmView
from rules.game import Setup
from rules.level import Level


def think(view: FarmView, level: Level, budget: Budget) -> Thought:
    return Thought(*choose(view, level, budget))


def hint(view: FarmView, budget: Budget) -> Hint:
    move, _ = choose(view, Level.EXPERT, budget)
    return Hint(move, explain(view, move))


def warm_up() -> None:
    """Play one round, which compiles or loads every part of the search."""
    deck = tuple(str(card) for card in Random(0).sample(DECK, len(DECK)))
    state = FarmState.start(Setup("box", decks=(deck, deck)))
    while not state.sheets:
        view = state.view(state.turn)
        moves = [choose(view, level, Budget(nodes=1, seed=0))[0] for level in Level]
        state = state.apply(moves[-1])
