"""A player's preferences, and a server's settings."""

from datetime import tzinfo
from typing import Any

from pydantic import TypeAdapter

from data.store import Store
from data.zones import zone_named
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.tables import Tables
from rules.choices import Preferences, ServerSettings


class ChoiceService:
    def __init__(self, store: Store, tables: Tables) -> None:
        self._store = store
        self._tables = tables

    async def settings(self, server: int) -> ServerSettings:
        return await self._store.choices.settings(server)

    async def change_settings(self, caller: Caller, **changes: Any) -> ServerSettings:
        caller.require_moderator()
        changes = _checked(ServerSettings, changes)
        return await self._store.choices.change_settings(caller.venue.server, **changes)

    async def preferences(self, user: int) -> Preferences:
        return await self._store.choices.preferences(user)

    async def zone(self, user: int) -> tzinfo:
        """Where the player's day turns, outside servers."""
        return zone_named((await self.preferences(user)).zone)

    async def change_preferences(self, caller: Caller, **changes: Any) -> Preferences:
        changes = _checked(Preferences, changes)
        chosen = await self._store.choices.change_preferences(caller.user, **changes)
        if "autoplay" in changes:  # A forced move may now be due.
            for table in await self._tables.readable(await self._store.games.live_of(caller.user)):
                await self._tables.change(table.id, lambda unchanged: unchanged)
        return chosen


def _checked(owner: type, changes: dict[str, Any]) -> dict[str, Any]:
    """Each value as the type of its field. It may be given as text."""
    try:
        parsed: Any = TypeAdapter(owner).validate_python(changes)
        return {name: getattr(parsed, name) for name in changes}
    except (ValueError, AttributeError):
        raise RefusalError("unknown-choice") from None
