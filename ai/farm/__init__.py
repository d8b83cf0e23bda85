"""The computer players of farm, as `ai.engines.Engine` describes them.

They see one seat's view and remember the cards played, nothing more. The bot reads the constants
here and must not load numba, so each function imports its own code.
"""

from random import Random

from ai.strength import LEVELS
from ai.thought import Budget, Hint, Thought, Worth
from rules.farm import DECK, FarmMove, FarmState, FarmView
from rules.game import Setup
from rules.level import Level

MOVE_MS = 50.0
"""Most choices are clear after a few hundred sampled deals, so longer gains next to nothing."""
NODES_PER_MS = 3000


def think(view: FarmView, level: Level, budget: Budget) -> Thought:
    from ai.farm import levels

    return Thought(*levels.choose(view, level, budget))


def think_at(view: FarmView, strength: float, budget: Budget) -> Thought:
    from ai.farm import adaptive

    return adaptive.think_at(view, strength, budget)


def hint(view: FarmView, budget: Budget) -> Hint:
    from ai.farm import levels, reasons

    move, _ = levels.choose(view, Level.EXPERT, budget)
    return Hint(move, reasons.explain(view, move))


def judge(view: FarmView, budget: Budget) -> dict[FarmMove, Worth]:
    from ai.farm import review

    return review.judge(view, budget)


def warm_up() -> None:
    """Play one round, which compiles or loads every part of the search."""
    from ai.farm import levels

    deck = tuple(str(card) for card in Random(0).sample(DECK, len(DECK)))
    state = FarmState.start(Setup("box", decks=(deck, deck)))
    while not state.sheets:
        view = state.view(state.turn)
        moves = [levels.choose(view, level, Budget(nodes=1, seed=0))[0] for level in LEVELS]
        state = state.apply(moves[-1])
