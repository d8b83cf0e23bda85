"""A player's preferences, and a server's settings."""

from typing import Any

from data.store import Store
from play.caller import Caller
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
        return await self._store.choices.change_settings(caller.venue.server, **changes)

    async def preferences(self, user: int) -> Preferences:
        return await self._store.choices.preferences(user)

    async def change_preferences(self, caller: Caller, **changes: Any) -> Preferences:
        chosen = await self._store.choices.change_preferences(caller.user, **changes)
        if "autoplay" in changes:  # A forced move may now be due.
            for table in await self._tables.readable(await self._store.games.live_of(caller.user)):
                await self._tables.change(table.id, lambda unchanged: unchanged)
        return chosen
