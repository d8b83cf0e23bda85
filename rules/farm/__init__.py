"""farm: a card game of sums."""

from rules.farm.cards import COW, DECK, HERDS, Animal, Card, Cards
from rules.farm.moves import FarmMove, captures, legal_moves, parse_move
from rules.farm.scoring import CATEGORIES, ScoreSheet
from rules.farm.state import PLAYERS, RULE_SETS, TARGETS, FarmState, stock
from rules.farm.view import FarmView, Play
from rules.game import Ability, Game

FARM = Game(
    name="farm",
    rule_sets=RULE_SETS,
    players=PLAYERS,
    start=FarmState.start,
    parse_move=parse_move,
    stock=stock,
    hidden_cards=True,
    abilities=Ability.AUTOPLAY | Ability.TARGET | Ability.ARITHMETIC | Ability.COMPUTER,
    view_type=FarmView,
)

__all__ = [
    "CATEGORIES",
    "COW",
    "DECK",
    "FARM",
    "HERDS",
    "TARGETS",
    "Animal",
    "Card",
    "Cards",
    "FarmMove",
    "FarmState",
    "FarmView",
    "Play",
    "ScoreSheet",
    "captures",
    "legal_moves",
    "parse_move",
]
