"""The adaptive computer's strength against each learner: set before a game, and moved after it."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ai.strength import EASY_STRENGTH
from data.models.errors import StorageError
from data.models.learners import LearnerId
from data.store import Store
from rules.level import Level
from rules.result import Finish
from rules.table import Phase, Table

_FIRST_STEP = 0.16
_HALVED_AFTER = 8
"""Games. Steps shrink slowly because, in a game of luck, each result says little."""
_SMALLEST_STEP = 0.02
"""Steps never vanish, so that the strength follows a player who improves."""


class Strength(NamedTuple):
    """How strongly the computer plays one game against one player. It starts at `easy`."""

    value: float = EASY_STRENGTH
    """From 0, somewhat below `easy`, to 1, which is `expert`."""
    games: int = 0
    """How many finished games it has been adjusted for."""

    def after(self, finish: Finish, players: int) -> "Strength":
        """After a game in which the person, one of `players` seats, had this `finish`.

        A win raises it and a loss lowers it, in such proportion that it settles where the person
        wins one game in `players`. A draw leaves it where it is.
        """
        fair = 1 / players
        score = {Finish.WIN: 1, Finish.DRAW: fair, Finish.LOSS: 0}[finish]
        step = max(_SMALLEST_STEP, _FIRST_STEP / (1 + self.games / _HALVED_AFTER))
        return Strength(min(1.0, max(0.0, self.value + 2 * step * (score - fair))), self.games + 1)


async def with_strength(table: Table, store: Store) -> Table:
    """For a table that has just begun. It stays the game of the host's current learner."""
    if table.phase is not Phase.PLAYING or not (host := _adapted_to(table)):
        return table
    who = (await store.learners.of(host)).id
    strength = await strength_against(who, table, store)
    return replace(table, terms=replace(table.terms, strength=strength.value, learner=who.number))


async def adjust_after(table: Table, store: Store) -> None:
    """A win with hints or takebacks says nothing of the player's strength."""
    host = _adapted_to(table)
    own = next((result for result in table.results if result.user == host), None)
    if own and not (table.assisted and own.finish is Finish.WIN):
        with suppress(StorageError):  # The game is stored, and the strength only a step behind.
            who = LearnerId(own.user, table.terms.learner)
            if who.number in (await store.learners.of(own.user)).mascots:
                old = await strength_against(who, table, store)
                new = old.after(own.finish, len(table.seats))
                await store.strengths.save(who, table.game.name, *new)


async def strength_against(who: LearnerId, table: Table, store: Store) -> Strength:
    found = await store.strengths.load(who, table.game.name)
    return Strength(*found) if found else Strength()


def _adapted_to(table: Table) -> int | None:
    """At a table of several people, the computers follow its host."""
    host = table.host.user if table.host else None
    return host if table.opponents is Level.ADAPTIVE and host and host > 0 else None
