"""The names under which people are shown."""

from collections.abc import Iterable
from contextlib import suppress

from data.models.errors import StorageError
from data.names import Names
from play.tables.events import EventBus, TableChanged
from play.tasks import Work


class NameService:
    """Anybody's name is remembered for a while. It is stored when they sit down at a table."""

    def __init__(self, names: Names, events: EventBus) -> None:
        self._names = names
        events.subscribe(self._on_change)

    async def note(self, server: int, user: int, name: str) -> None:
        with suppress(StorageError):  # It is remembered all the same.
            await self._names.note(server, user, name)

    async def note_looked_up(self, server: int, user: int, name: str) -> None:
        """A past player's is stored, so that it need not be looked up again."""
        with suppress(StorageError):
            await self._names.note(server, user, name)
            if await self._names.has_played(server, user):
                await self._names.keep(server, [user])

    async def of(self, server: int, users: Iterable[int]) -> dict[int, str]:
        """Those of the names that are known."""
        return await self._names.of(server, users)

    def _on_change(self, event: TableChanged) -> Work | None:
        before = event.before.seats if event.before else ()
        if event.after.seats is before or event.ended:
            return None
        seated = {(seat.user, seat.joined) for seat in before}
        new = [s.user for s in event.after.seats if s.user and (s.user, s.joined) not in seated]
        return self._names.keep(event.after.venue.server, new) if new else None
