"""Display names. Everybody's is remembered for a while, and only a player's is stored."""

from collections.abc import Iterable

from cachetools import LRUCache

from data.database import Database

_Key = tuple[int, int]


class Names:
    """By server and user, since a nickname belongs to one server."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._seen = LRUCache[_Key, str](10_000)
        self._stored = LRUCache[_Key, str | None](10_000)

    async def note(self, server: int, user: int, name: str) -> None:
        """The name that somebody has now. It replaces a stored one."""
        self._seen[server, user] = name
        if await self._load(server, user) not in (None, name):
            await self.keep(server, [user])

    async def keep(self, server: int, users: Iterable[int]) -> None:
        """Store the last noted names of people whom a game or a list will show."""
        for user in users:
            stored, name = await self._load(server, user), self._seen.get((server, user))
            if name and name != stored:
                await self._db.write("REPLACE INTO names VALUES (?, ?, ?)", (server, user, name))
                self._stored[server, user] = name

    async def of(self, server: int, users: Iterable[int]) -> dict[int, str]:
        """Those of the names that are known."""
        return {
            user: name
            for user in users
            if (name := self._seen.get((server, user)) or await self._load(server, user))
        }

    async def has_played(self, server: int, user: int) -> bool:
        sql = "SELECT 1 FROM results INDEXED BY results_user WHERE user = ? AND server = ? LIMIT 1"
        return bool(await self._db.value(sql, (user, server)))

    def clear_cache(self) -> None:
        self._seen.clear()
        self._stored.clear()

    async def _load(self, server: int, user: int) -> str | None:
        if (server, user) not in self._stored:
            sql = "SELECT name FROM names WHERE server = ? AND user = ?"
            row = await self._db.row(sql, (server, user))
            return self._stored.setdefault((server, user), row["name"] if row else None)
        return self._stored[server, user]
