"""Forgetting a person: in the database, in their live games, and in the backups."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from data.models.errors import UnreadableGameError
from data.store import Store
from play.host.backups import Backups
from play.refusal import RefusalError
from play.seasons.champions import ChampionService
from play.tables import lobby, turns
from play.tables.tables import Tables
from play.tasks import Spawn
from play.tournaments.service import TournamentService
from rules.table import Phase, Table

_BACKUPS_SECONDS = 10
"""How long the answer waits for the backups. Their cleaning goes on after that."""


class Forgotten(NamedTuple):
    clean: bool
    """The rows have left every file too, which a copy in progress can delay."""
    has_role: bool
    """The id is kept with a champion's role, until that has been taken back."""


class ForgettingService:
    def __init__(
        self,
        tables: Tables,
        store: Store,
        tournaments: TournamentService,
        champions: ChampionService,
        backups: Backups,
        spawn: Spawn,
    ) -> None:
        self._tables = tables
        self._store = store
        self._tournaments = tournaments
        self._champions = champions
        self._backups = backups
        self._spawn = spawn
        self.before_deleting: list[Callable[[list[int]], Awaitable[None]]] = []
        """Subscribers that are awaited with the ids of tables just ended, before their rows go."""

    async def forget(self, user: int) -> Forgotten:
        await self._tournaments.forget(user)
        await self._close_own_games(user)
        async with self._champions.forgetting(user) as has_role:
            await self._erase(user)
        cleaned = asyncio.get_running_loop().create_future()

        async def clean() -> None:
            cleaned.set_result(await self._backups.clean())

        self._spawn(clean())
        await self.withdraw_forgotten()
        await asyncio.wait([cleaned], timeout=_BACKUPS_SECONDS)
        scrubbed = await self._store.db.scrub()  # By now no backup of ours is reading the log.
        return Forgotten(scrubbed and cleaned.done() and bool(cleaned.result()), has_role)

    async def withdraw_forgotten(self) -> None:
        """Have the forgotten leave their games and tournaments, under their aliases.

        It follows from rows, and so also finishes after a crash, and in a restored backup.
        """
        for alias in await self._store.forgetting.aliases_in_play():
            await self._tournaments.forget(alias)
            for table_id in await self._store.forgetting.live_tables_naming(alias):
                await self._leave(table_id, alias)

    async def _close_own_games(self, user: int) -> None:
        """Games that are nobody else's are deleted with the person, so they end beforehand."""
        table_ids = await self._store.forgetting.live_tables_alone(user)
        for table_id in table_ids:
            await self._leave(table_id, user)
        for subscriber in self.before_deleting:
            await subscriber(table_ids)

    async def _erase(self, user: int) -> None:
        rows = self._store.forgetting
        async with self._tables.held(await rows.live_tables_naming(user)), AsyncExitStack() as held:
            for server in await rows.servers_naming(user):
                await held.enter_async_context(self._tables.scorer.locks[server])
            await rows.forget(user)
            self._store.clear_caches()

    async def _leave(self, table_id: int, user: int) -> None:
        def leave(table: Table) -> Table:
            return (lobby.leave if table.phase is Phase.LOBBY else turns.resign)(table, user)

        with suppress(RefusalError, UnreadableGameError):
            await self._tables.change(table_id, leave)
