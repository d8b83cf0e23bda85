"""The bot and its wiring. `python bot.py` serves."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from random import Random

import aiohttp
import discord
import yarl
from discord import app_commands
from discord.ext import commands

from ai.pool import EnginePool
from cogs import registration
from cogs.admin import Admin
from cogs.boop import Boop
from cogs.delivery.gate import GlobalGate
from cogs.events import Events
from cogs.farm import Farm
from cogs.game import Game
from cogs.hindsight import Hindsight
from cogs.learning import Learning
from cogs.lists import Lists
from cogs.lobby import Lobby
from cogs.permissions import invite_link
from cogs.player import Player
from cogs.scores import Scores
from cogs.visit import Visit
from cogs.yard import Yard
from data.database import StorageError
from data.file import DatabaseFileError
from data.store import Store
from play.clock import Clock
from play.refusal import RefusalError
from play.tables import Tables
from render import pictures
from settings import ConfigError, Settings, load_settings, start_logging

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run  # It sends the many parts of an upload in one write.

log = logging.getLogger(__name__)

SPARE_CONNECTIONS = 50
"""Of the thousand that Discord allows a day, these are kept for sessions that it ends itself."""


class Bot(commands.AutoShardedBot):
    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        rng: Random | None = None,
        thinkers: EnginePool | None = None,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            guild_ready_timeout=0.25,  # Catching up waits for this, and needs no server's data.
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        clock, store = clock or Clock(), Store(settings.database_path)
        self.settings = settings
        self.yard = Yard(self, store, Tables(store, clock, rng), clock, thinkers or EnginePool())
        self.tree.error(self._on_unknown_command)

    async def setup_hook(self) -> None:
        yard = self.yard
        await yard.store.db.open()
        lists, hindsight = Lists(yard), Hindsight(yard)
        simple = (kind(yard) for kind in (Lobby, Boop, Farm, Scores, Learning, Player, Events))
        for cog in (*simple, lists, hindsight, Game(yard, lists, hindsight), Admin(yard, lists)):
            await self.add_cog(cog)
            yard.taps.add(cog)
        pictures.warm_up()
        await registration.register(self.tree, yard.store, self.settings.dev_guild_id)
        await yard.scheduler.start()

    async def put_away(self) -> None:
        """Let the moves in flight finish, then stop all that is the bot's own."""
        await self.yard.reception.close()
        await self.yard.scheduler.stop()
        await self.yard.thinkers.close()
        await self.yard.store.db.close()

    async def on_error(self, event: str, /, *args: object, **kwargs: object) -> None:
        if isinstance(error := sys.exception(), StorageError):
            log.warning("The database refused a change after %s: %s", event, error)
        else:
            await super().on_error(event, *args, **kwargs)

    async def _on_unknown_command(self, interaction: discord.Interaction, error: Exception) -> None:
        """Handlers catch their own errors, so this is a command that no longer fits the code."""

        async def refuse(visit: Visit) -> None:
            raise RefusalError("unknown-command")

        log.warning("A command could not be run: %s", type(error).__name__)
        await self.yard.reception.attend(interaction, refuse)


def serve(settings: Settings | None = None) -> None:
    """Run until SIGINT or SIGTERM. What the host must put right ends it with one sentence."""
    try:
        settings = settings or load_settings()
        start_logging(settings)
        with suppress(KeyboardInterrupt):
            run(_serve(settings))
    except (ConfigError, DatabaseFileError) as error:
        raise SystemExit(str(error)) from None


async def _serve(settings: Settings) -> None:
    token = settings.require_token()
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows raises KeyboardInterrupt instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async with Bot(settings) as bot:
        await bot.yard.store.db.open()  # A bad path is reported before Discord is troubled.
        running = asyncio.create_task(_connect(bot, token))
        running.add_done_callback(lambda _: stop.set())
        try:
            await stop.wait()
        finally:
            await bot.yard.reception.close()
            running.cancel()
            await asyncio.wait([running])
            await bot.put_away()
        if not running.cancelled():
            running.result()


async def _connect(bot: Bot, token: str) -> None:
    try:
        await bot.login(token)
        bot.http._global_over = GlobalGate()
        await _find_gateway(bot)
        gc.freeze()  # All that start-up made is here to stay, so no collection need walk it.
        print(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}", flush=True)
        await bot.connect()
    except discord.LoginFailure:
        raise ConfigError(
            "Discord rejected DISCORD_TOKEN: reset the token in the Developer Portal."
        ) from None
    except discord.ConnectionClosed as closed:
        raise ConfigError(f"Discord closed the connection for good (code {closed.code}).") from None
    except discord.HTTPException as error:
        absent = bot.settings.dev_guild_id and isinstance(error, discord.Forbidden)
        hint = ": is the bot in the server of DEV_GUILD_ID?" if absent else "."
        raise ConfigError(f"Discord refused to start the bot (HTTP {error.status}){hint}") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise ConfigError(f"Discord cannot be reached ({type(error).__name__}).") from None


async def _find_gateway(bot: Bot) -> None:
    """Discord resets the token of a bot that connects too often, as one in a crash loop would."""
    bot.shard_count, address, limit = await bot.http.get_bot_gateway()
    # Given a shard count, discord.py always connects to its default address.
    gateway = yarl.URL(bot.settings.discord_gateway_url or address)
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway
    if limit["remaining"] < bot.shard_count + SPARE_CONNECTIONS:
        seconds = limit["reset_after"] / 1000
        log.warning("Waiting %.0f minutes: today's connections are nearly used up", seconds / 60)
        await asyncio.sleep(seconds)


if __name__ == "__main__":
    serve()
