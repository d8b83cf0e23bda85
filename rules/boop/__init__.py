"""boop: kittens and cats on a quilt."""

from rules.boop.bed import CELLS, MIDDLE, SIZE, Bed, Cell, Group, Piece
from rules.boop.moves import BoopMove, Graduate, Place, parse_move
from rules.boop.position import PIECES, Position
from rules.boop.state import RULE_SETS, Boop, BoopState, BoopView, Termination, Turn
from rules.game import Ability, Game
from rules.level import Level


def _describe(state: BoopState) -> dict[str, object]:
    running = {} if state.outcome else {"position": str(state.position)}
    return {"bed": str(state.bed), **running}


def _mode_of(state: BoopState, move: BoopMove) -> str | None:
    if isinstance(move, Place) and state.has_both_kinds:
        return "cat" if move.cat else "kitten"
    return None


BOOP = Game(
    name="boop",
    rule_sets=RULE_SETS,
    players=range(2, 3),
    start=BoopState.start,
    parse_move=parse_move,
    points_for_win=1,
    grace_turns=2,
    abilities=(
        Ability.DRAW
        | Ability.TAKEBACK
        | Ability.TWO_STEP_TURNS
        | Ability.CONFIRM
        | Ability.COMPUTER
        | Ability.REVIEW
        | Ability.POSITION
        | Ability.PUZZLES
    ),
    view_type=BoopView,
    short_games={"kittens": 10},
    unrated_rule_sets=("kittens",),
    badges="🔶⚪",
    describe=_describe,
    mode_of=_mode_of,
    landmarks={
        "standard": {Level.EASY: 4, Level.MEDIUM: 7, Level.HARD: 11, Level.EXPERT: 20},
        "kittens": {Level.EASY: 4, Level.MEDIUM: 6, Level.HARD: 9, Level.EXPERT: 20},
    },
    position_of=lambda state: str(state.position),
)
