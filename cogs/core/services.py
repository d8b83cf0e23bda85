"""The long-lived objects that the cogs work with, wired together."""

from collections.abc import Awaitable, Callable

import discord

from cogs.core.context import Context
from cogs.core.dispatcher import Dispatcher
from cogs.core.link import LinkMonitor
from cogs.core.taps import Taps
from cogs.delivery.presenter import Presenter
from cogs.screens.screen import Screen
from play.app import App
from play.tables.events import TableChanged

StatsSection = Callable[[Context, int, Screen], Awaitable[None]]
"""Adds what it knows of a user to a screen."""


class Services:
    """One for each bot. Cogs reach everything through it, and never through each other."""

    def __init__(self, client: discord.Client, app: App) -> None:
        store, tables, clock, engines = app.store, app.tables, app.clock, app.engines
        self.client = client
        self.app = app
        self.taps = Taps()
        self.presenter = Presenter(client, app)
        self.presenter.boards.is_awake = engines.is_ready
        self.messenger = self.presenter.boards.messenger
        self.directory = self.messenger.directory
        self.dispatcher = Dispatcher(store, clock, app.retention, self.presenter)
        self.link = LinkMonitor(
            client,
            store,
            tables,
            clock,
            self.presenter,
            app.scheduler,
            app.retention,
            app.tasks.spawn,
        )
        self.stats_sections: dict[str, StatsSection] = {}
        """What extensions add to `/stats`, by the name of each."""
        self.on_forget: dict[str, Callable[[int], Awaitable[None]]] = {}
        """What extensions do before a user's rows are erased, by the name of each."""
        tables.events.subscribe(self.presenter.on_change)
        tables.events.subscribe(self._reward_move)
        app.forgetting.before_deleting.append(self.presenter.catch_up)

    async def close(self) -> None:
        """Let the interactions in flight finish, then release every task, process and file."""
        await self.dispatcher.close()
        await self.link.stop()
        await self.app.close()

    def _reward_move(self, event: TableChanged) -> None:
        before = event.before
        if before and len(event.after.moves) > len(before.moves) and before.mover.user:
            self.dispatcher.rate.reward_move(before.mover.user)
