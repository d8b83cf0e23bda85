"""Whether a game that was left unfinished was as good as lost."""

import logging

from ai.pool import EnginePool
from ai.worker import WorkerError
from rules.game import Ability, Game, State
from rules.table import Table

log = logging.getLogger(__name__)

LITTLE_CHANCE = 0.1
_LITTLE_IN_A_SHORT_GAME = 0.01
"""There, one slip of the computer's turns the game."""
FIRST_JUDGED_MOVE = 5
"""Before it, no player could tell that a game is lost, even where a search can."""


async def is_lost(table: Table, seat: int, engines: EnginePool) -> bool:
    """In doubt it is not. A lost game that was taken back stays so, until the other side is."""
    taken_back = table.terms.lost_before_takeback
    if len(table.moves) < FIRST_JUDGED_MOVE:
        return taken_back
    position = table.game, table.setup.rules, table.state
    try:
        if taken_back:
            return not await has_little_chance(*position, 1 - seat, engines)
        return await has_little_chance(*position, seat, engines)
    except WorkerError as error:
        log.warning("Game %d could not be judged, and so is not lost: %s", table.id, error)
        return False


async def has_little_chance(
    game: Game, rules: str, state: State, seat: int, engines: EnginePool
) -> bool:
    if game.is_far_behind:
        return game.is_far_behind(state, seat)
    if not game.has(Ability.REVIEW):
        return False
    first = (await engines.judge(state.view(seat))).chance
    little = _LITTLE_IN_A_SHORT_GAME if rules in game.short_games else LITTLE_CHANCE
    return (1 - first if seat else first) < little
