"""Setting the adaptive computer's strength before a game, and moving it afterwards."""

from contextlib import suppress
from dataclasses import replace

from data.models.errors import StorageError
from data.store import Store
from play.players import adaptive
from play.players.adaptive import Dial
from rules.level import Level
from rules.result import Finish
from rules.table import Phase, Table


class AdaptiveStrength:
    """At a table of several people, the computers follow its host."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def set_for(self, table: Table) -> Table:
        """For a table that has just begun."""
        if table.phase is not Phase.PLAYING or not (host := _adapted_to(table)):
            return table
        dial = await self._dial(host, table)
        return replace(table, terms=replace(table.terms, strength=dial.strength))

    async def adjust_after(self, table: Table) -> None:
        """A win with hints or takebacks says nothing of the player's strength."""
        host = _adapted_to(table)
        own = next((result for result in table.results if result.user == host), None)
        if own and not (table.assisted and own.finish is Finish.WIN):
            with suppress(StorageError):  # The game is stored, and the dial only a step behind.
                dial = adaptive.after(
                    await self._dial(own.user, table), own.finish, len(table.seats)
                )
                await self._store.dials.save(own.user, table.game.name, dial.strength, dial.games)

    async def _dial(self, user: int, table: Table) -> Dial:
        stored = await self._store.dials.load(user, table.game.name)
        return Dial(*stored) if stored else adaptive.starting(table.game.name)


def _adapted_to(table: Table) -> int | None:
    host = next((seat.user for seat in table.seats if seat.host), None)
    return host if table.opponents is Level.ADAPTIVE and host and host > 0 else None
