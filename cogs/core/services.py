"""The long-lived objects that the cogs work with, wired together."""

from collections.abc import Awaitable, Callable

import discord

from ai.pool import EnginePool
from cogs.core.context import Context
from cogs.core.dispatcher import Dispatcher
from cogs.core.link import LinkMonitor
from cogs.core.taps import Taps
from cogs.delivery.presenter import Presenter
from cogs.screens.screen import Screen
from data.store import Store
from play.clock import Clock
from play.events import TableChanged
from play.housekeeping import Housekeeping
from play.jobs import Jobs
from play.scheduler import Scheduler
from play.service import ArchiveService, GameService, LobbyService
from play.tables import Tables
from play.tasks import BackgroundTasks

StatsSection = Callable[[Context, int, Screen], Awaitable[None]]
"""Adds what it knows of a user to a screen."""


class Services:
    """One for each bot. Cogs reach everything through it, and never through each other."""

    def __init__(
        self,
        client: discord.Client,
        store: Store,
        tables: Tables,
        clock: Clock,
        engines: EnginePool,
    ) -> None:
        self.client = client
        self.store = store
        self.tables = tables
        self.clock = clock
        self.engines = engines
        self.tasks = BackgroundTasks()
        self.lobbies = LobbyService(tables, store)
        self.games = GameService(tables, store, engines)
        self.archive = ArchiveService(tables, store, engines)
        self.scheduler = Scheduler(tables, store, clock, engines)
        self.jobs = Jobs(store.jobs, clock)
        self.housekeeping = Housekeeping(tables, store, clock)
        self.taps = Taps()
        self.presenter = Presenter(client, store, tables, clock, self.tasks.spawn)
        self.presenter.boards.is_awake = engines.is_ready
        self.messenger = self.presenter.boards.messenger
        self.directory = self.messenger.directory
        self.dispatcher = Dispatcher(store, clock, self.presenter)
        self.link = LinkMonitor(
            client, store, tables, clock, self.presenter, self.scheduler, self.tasks.spawn
        )
        self.stats_sections: dict[str, StatsSection] = {}
        """What extensions add to `/stats`, by the name of each."""
        self.on_forget: dict[str, Callable[[int], Awaitable[None]]] = {}
        """What extensions do before a user's rows are erased, by the name of each."""
        tables.events.subscribe(self.directory.on_change)
        tables.events.subscribe(self.presenter.on_change)
        tables.events.subscribe(self._reward_move)

    async def start(self) -> None:
        """Jobs start later, when Discord is there for them to post to."""
        await self.scheduler.start()
        self.housekeeping.start()

    async def close(self) -> None:
        """Let the interactions in flight finish, then release every task, process and file."""
        await self.dispatcher.close()
        await self.link.stop()
        await self.jobs.stop()
        await self.scheduler.stop()
        await self.tables.events.close()
        await self.tasks.close()
        await self.housekeeping.stop()
        await self.engines.close()
        await self.store.db.close()

    def _reward_move(self, event: TableChanged) -> None:
        before = event.before
        if before and len(event.after.moves) > len(before.moves) and before.mover.user:
            self.dispatcher.rate.reward_move(before.mover.user)
