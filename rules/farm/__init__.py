"""farm: a card game of sums."""

from rules.farm.cards import COW, DECK, HERDS, Animal, Card, Cards
from rules.farm.moves import FarmMove, captures, parse_move
from rules.farm.prospects import is_far_behind
from rules.farm.scoring import CATEGORIES, ScoreSheet
from rules.farm.state import PLAYERS, RULE_SETS, TARGETS, FarmState, stock
from rules.farm.view import FarmView, Play
from rules.game import Ability, Game
from rules.level import Level


def _describe(state: FarmState) -> dict[str, object]:
    running = {
        "meadow": [str(card) for card in state.meadow],
        "hands": [[str(card) for card in hand] for hand in state.hands],
    }
    return {"scores": list(state.scores), **({} if state.outcome else running)}


FARM = Game(
    name="farm",
    rule_sets=RULE_SETS,
    players=PLAYERS,
    start=FarmState.start,
    parse_move=parse_move,
    stock=stock,
    hidden_cards=True,
    grace_turns=2,
    abilities=Ability.AUTOPLAY
    | Ability.TARGET
    | Ability.ARITHMETIC
    | Ability.COMPUTER
    | Ability.REVIEW,
    view_type=FarmView,
    badges="🥕🍅🌽🥦",
    describe=_describe,
    landmarks={
        rules: {Level.EASY: 4, Level.MEDIUM: 8, Level.HARD: 16, Level.EXPERT: 20}
        for rules in RULE_SETS
    },
    is_far_behind=is_far_behind,
)
