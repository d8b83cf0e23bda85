"""The long-lived objects that the cogs work with, wired together."""

from collections.abc import Awaitable, Callable

import discord

from cogs.core.context import Context
from cogs.core.dispatcher import Dispatcher
from cogs.core.link import LinkMonitor
from cogs.core.taps import Taps
from cogs.delivery.presenter import Presenter
from cogs.delivery.recovery import Recovery
from cogs.delivery.updater import Updater
from cogs.screens.screen import Screen
from play.app import App

StatsSection = Callable[[Context, int, Screen], Awaitable[None]]
"""Adds what it knows of a user to a screen."""


class Services:
    """One for each bot. Cogs reach everything through it, and never through each other."""

    def __init__(self, client: discord.Client, app: App) -> None:
        self.client = client
        self.app = app
        self.taps = Taps()
        self.updater = Updater(client, app)
        self.presenter = Presenter(app, self.updater)
        self.recovery = Recovery(app, self.updater)
        self.messenger = self.updater.boards.messenger
        self.directory = self.messenger.directory
        self.dispatcher = Dispatcher(app, self.presenter, self.directory)
        self.link = LinkMonitor(client, app, self.recovery)
        self.stats_sections: dict[str, StatsSection] = {}
        """What extensions add to `/stats`, by the name of each."""
        app.forgetting.before_deleting.append(self.recovery.redraw)

    async def close(self) -> None:
        """Let the interactions in flight finish, then release every task, process and file."""
        await self.dispatcher.close()
        await self.link.stop()
        await self.app.close()
