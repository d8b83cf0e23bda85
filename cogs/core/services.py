"""The long-lived objects that the cogs work with, wired together."""

from discord.ext.commands import AutoShardedBot

from cogs.core.dispatcher import Dispatcher
from cogs.core.link import LinkMonitor
from cogs.core.taps import Taps
from cogs.delivery.presenter import Presenter
from cogs.delivery.recovery import Recovery
from cogs.delivery.updater import Updater
from play.app import App


class Services:
    """One for each bot. Cogs reach everything through it, and never through each other."""

    def __init__(self, client: AutoShardedBot, app: App) -> None:
        self.client = client
        self.app = app
        self.taps = Taps()
        self.updater = Updater(client, app)
        self.presenter = Presenter(app, self.updater)
        self.recovery = Recovery(app, self.updater)
        self.messenger = self.updater.boards.messenger
        self.directory = self.messenger.directory
        self.dispatcher = Dispatcher(app, self.presenter, self.messenger, self.taps)
        self.link = LinkMonitor(client, app, self.recovery)
        self.dismissing: set[int] = set()
        """The private messages from which a game is being started."""
        app.forgetting.before_deleting.append(self.recovery.redraw)

    async def close(self) -> None:
        """Let the interactions in flight finish, then release every task, process and file."""
        await self.dispatcher.close()
        await self.link.stop()
        await self.app.close()
