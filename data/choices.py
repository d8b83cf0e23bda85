"""Servers' settings and players' preferences. Every interaction reads them, so they are cached."""

import asyncio
import json
from dataclasses import asdict, replace
from typing import Any

from cachetools import LRUCache
from pydantic import TypeAdapter

from data import rows
from data.database import Database
from rules.choices import Preferences, ServerSettings

_SETTINGS, _PREFERENCES = TypeAdapter(ServerSettings), TypeAdapter(Preferences)


class Choices:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._servers = LRUCache[int, ServerSettings](5_000)
        self._users = LRUCache[int, Preferences](10_000)
        self._changing = asyncio.Lock()

    async def settings(self, server: int) -> ServerSettings:
        if server in self._servers:
            return self._servers[server]
        settings = ServerSettings()
        if row := await self._db.row("SELECT * FROM servers WHERE id = ?", (server,)):
            settings = _SETTINGS.validate_python(dict(row, channels=json.loads(row["channels"])))
        return self._servers.setdefault(server, settings)

    async def change_settings(self, server: int, **changes: Any) -> ServerSettings:
        async with self._changing:
            settings = replace(await self.settings(server), **changes)
            columns = asdict(settings) | {"id": server, "channels": json.dumps(settings.channels)}
            await self._db.write(
                f"""INSERT {rows.insert("servers", columns)} ON CONFLICT DO UPDATE
                    SET language = :language, look = :look, pace = :pace, channels = :channels""",
                columns,
            )
            self._servers[server] = settings
        return settings

    async def preferences(self, user: int) -> Preferences:
        if user in self._users:
            return self._users[user]
        chosen = Preferences()
        if row := await self._db.row("SELECT * FROM preferences WHERE user = ?", (user,)):
            chosen = _PREFERENCES.validate_python(dict(row))
        return self._users.setdefault(user, chosen)

    async def change_preferences(self, user: int, **changes: Any) -> Preferences:
        async with self._changing:
            chosen = replace(await self.preferences(user), **changes)
            columns = asdict(chosen) | {"user": user}
            await self._db.write(f"REPLACE {rows.insert('preferences', columns)}", columns)
            self._users[user] = chosen
        return chosen

    def clear_cache(self) -> None:
        self._servers.clear()
        self._users.clear()
