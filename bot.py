"""The bot and its wiring. `python bot.py` serves."""

import asyncio
import logging
import pkgutil
import signal
import sys
from contextlib import suppress
from importlib.util import find_spec
from random import Random

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

import cogs
from ai.pool import EnginePool
from cogs.core import internals, link, memory, registration, startup
from cogs.core.base import BaseBot
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.translator import CommandTranslator
from cogs.delivery.attempt import rate_limit_trace
from data.file import DatabaseFileError
from data.models.errors import StorageError
from data.store import Store
from logs import start_logging
from play.app import App
from play.refusal import RefusalError
from play.time.clock import Clock, SystemClock
from render import pictures
from settings import ConfigError, Settings, load_settings

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

log = logging.getLogger(__name__)


class Bot(BaseBot):
    """Each feature's `cogs.<name>.cog` is an extension, and is loaded at login."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        rng: Random | None = None,
        engines: EnginePool | None = None,
    ) -> None:
        proxy, credentials = settings.discord_proxy or (None, None)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            proxy=proxy,
            proxy_auth=aiohttp.BasicAuth(*credentials, "utf-8") if credentials else None,
            http_trace=rate_limit_trace(),
            heartbeat_timeout=link.GIVE_UP_AFTER,
            guild_ready_timeout=0.25,  # Catching up waits for this, and needs no server's data.
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.settings = settings
        self.app = App(
            Store(settings.database_path), clock or SystemClock(), engines or EnginePool(), rng
        )
        self.services = Services(self, self.app)
        self.registered = False
        """Whether the commands, at login, reached the server of DEV_GUILD_ID or else any chat."""
        self._releasing: asyncio.Task[None] | None = None
        self.tree.error(self._on_unknown_command)

    async def setup_hook(self) -> None:
        """A login that the network cut short runs this again."""
        await self.app.store.db.open()
        assert self.application_id
        await self.app.installation.log_in(self.application_id)
        await self.tree.set_translator(CommandTranslator())
        for module in pkgutil.iter_modules(cogs.__path__, "cogs."):
            if find_spec(name := f"{module.name}.cog") and name not in self.extensions:
                await self.load_extension(name)
        guild = self.settings.dev_guild_id
        self.registered = await registration.register(self.tree, self.app.installation, guild)
        await self.app.start()

    async def warm_up(self) -> None:
        """The slow first-time work. Handlers wait for the pictures, but not for the computers."""
        self.services.dispatcher.warm.clear()
        try:
            await asyncio.to_thread(pictures.warm_up)
        finally:
            self.services.dispatcher.warm.set()
        await self.app.engines.warm_up()

    async def connect(self, *, reconnect: bool = True) -> None:
        """Also starts all that only a real Discord needs, and a simulator does not.

        Extensions start theirs in a listener, `on_serve(settings)`.
        """
        internals.mend_rate_limits(self)
        self.services.link.start()
        self.app.tasks.spawn(self.warm_up())
        self.app.backups.keep_daily(self.settings.daily_backups)
        self.dispatch("serve", self.settings)
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        """Let the moves in flight finish, release all that is the bot's own, and disconnect."""
        if self._releasing is None:
            self._releasing = asyncio.create_task(self.services.close())
        try:
            await self._releasing
        finally:
            await super().close()

    def dispatch(self, event: str, /, *args: object, **kwargs: object) -> None:
        """While closing, listeners would find the database gone. Interactions get a refusal."""
        if self._releasing is None or event == "interaction":
            super().dispatch(event, *args, **kwargs)

    async def on_error(self, event: str, /, *args: object, **kwargs: object) -> None:
        if isinstance(error := sys.exception(), StorageError):
            log.warning("The database refused a change after %s: %s", event, error)
        elif self._releasing:
            log.info("Closing cut short the work on %s: %r", event, error)
        else:
            await super().on_error(event, *args, **kwargs)

    async def _on_unknown_command(self, interaction: discord.Interaction, error: Exception) -> None:
        """Handlers catch their own errors, so this is a command that no longer fits the code."""

        async def refuse(ctx: Context) -> None:
            raise RefusalError("unknown-command")

        log.warning("A command could not be run: %s", type(error).__name__)
        await self.services.dispatcher.dispatch(interaction, refuse)


def serve(settings: Settings | None = None) -> None:
    """Run until SIGINT or SIGTERM. What the host must put right ends it with one sentence."""
    try:
        settings = settings or load_settings()
        start_logging(settings)
        memory.use_one_heap()
        with suppress(KeyboardInterrupt):
            run(_serve(settings))
    except (ConfigError, DatabaseFileError) as error:
        raise SystemExit(str(error)) from None


async def _serve(settings: Settings) -> None:
    token = settings.require_token()
    internals.configure(settings.discord_api_url)
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows raises KeyboardInterrupt instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async with Bot(settings) as bot:
        await bot.app.store.db.open()  # A bad path is reported before connecting.
        running = asyncio.create_task(_connect(bot, token))
        running.add_done_callback(lambda _: stop.set())
        try:
            await stop.wait()
        finally:
            await bot.services.dispatcher.close()
            running.cancel()
            await asyncio.wait([running])
        if not running.cancelled():
            running.result()


async def _connect(bot: Bot, token: str) -> None:
    bot.services.messenger.queue.paced = True  # Login starts the work that fell due meanwhile.
    bot.app.health.start()
    with startup.explained(bot.settings):
        await startup.when_reachable(lambda: internals.log_in_afresh(bot, token))
        assert bot.application
        lines = startup.instructions(bot.application, bot.registered, bot.settings.dev_guild_id)
        print(*lines, sep="\n", flush=True)
        await startup.find_gateway(bot, bot.settings.discord_gateway_url)
        memory.after_start_up()
        await bot.connect()


if __name__ == "__main__":
    serve()
