"""All that running a tournament needs from the chat in which it is played."""

from collections.abc import Awaitable, Collection
from typing import Protocol

from data.models.tournaments import Pairing, Tournament
from rules.table import Table
from rules.venue import Venue


class TryLaterError(Exception):
    """The chat has failed in a way that may soon pass."""


class Channels(Protocol):
    """The methods from `post_notice` on raise `TryLaterError`, and pass over other failures."""

    def is_deleted(self, venue: Venue) -> bool: ...

    def missing_permissions(self, venue: Venue) -> list[str]:
        """Those that the bot needs for threads, and is known to lack."""

    def allows_event(self, venue: Venue) -> bool:
        """Whether a tournament there may be listed among the server's events."""

    async def find_thread(self, tournament: Tournament, pairing: Pairing) -> int | None:
        """A free one from an earlier round, or a new one. `None` if there is none to be had now."""

    async def post_game(
        self, tournament: Tournament, thread: int, opening: Awaitable[Table | None]
    ) -> None:
        """Await `opening`, and show its table to the players."""

    async def update_card(self, tournament: Tournament) -> None:
        """Show its latest revision, and report that to `Director.note_card`."""

    async def post_notice(self, tournament: Tournament, key: str) -> list[int]:
        """Say that it is near, stalled or over, once for each `key`. Returns the messages."""

    async def delete_messages(self, venue: Venue, messages: Collection[int]) -> None: ...

    async def delete_thread_notices(self, venue: Venue, threads: Collection[int]) -> None:
        """The lines in which the chat itself says that these were started."""

    async def update_event(self, tournament: Tournament, event: int | None) -> int | None:
        """Create or change its scheduled event, and return that."""

    async def delete_event(self, venue: Venue, event: int) -> None: ...
