"""What a game with `Ability.REVIEW` provides, as the module `play.review.<its name>`."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ai.pool import EnginePool
from play.refusal import RefusalError
from play.review.moments import Moment
from rules.game import Ability
from rules.registry import part_of
from rules.table import Table

Progress = Callable[[int, int], Awaitable[None]]
"""Is told how many of how many positions are judged."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """A whole game, the same for whoever asks. A game's subclass adds its overview."""

    moments: Sequence[Moment]
    """Every seat's."""


class Reviewer(Protocol):
    async def analyse(self, table: Table, engines: EnginePool, progress: Progress) -> Analysis:
        """Reports its progress at least once, before the work."""

    async def second_try(
        self, table: Table, ply: int, better: Any, moves: Sequence[Any], engines: EnginePool
    ) -> Any:
        """The position of a moment, with the judgement of `moves` if there are any.

        The game has a move at `ply`, and `better` is legal there. `moves` are not yet checked.
        """


def reviewer_of(table: Table) -> Reviewer:
    reviewer: Reviewer | None = part_of(table.game.name, "play.review")
    if not (reviewer and table.game.has(Ability.REVIEW) and table.moves):
        raise RefusalError("nothing-to-review")
    return reviewer
