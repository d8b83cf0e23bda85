"""All that running a tournament needs from the chat in which it is played."""

from collections.abc import Awaitable
from typing import Protocol

from data.models.tournaments import Pairing, Tournament
from rules.table import Table, Venue


class Channels(Protocol):
    def is_deleted(self, venue: Venue) -> bool: ...

    def missing_permissions(self, venue: Venue) -> list[str]:
        """Those that the bot needs for threads, and is known to lack."""

    async def make_thread(self, tournament: Tournament, pairing: Pairing) -> int | None:
        """Returns `None` if there is none to be had now."""

    async def post_game(self, tournament: Tournament, opening: Awaitable[Table | None]) -> None:
        """Await `opening`, and show its table to the players."""

    async def post_notice(self, tournament: Tournament, key: str) -> bool:
        """Say that it has ended or stalled, once for each `key`. `False` asks for another try."""

    async def update_card(self, tournament: Tournament) -> None:
        """Show its latest revision, and report that to `Director.note_card`."""
