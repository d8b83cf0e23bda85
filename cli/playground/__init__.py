"""The real cogs in a browser: a simulated server with four players, on a throwaway database."""

import asyncio
import os
import signal
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import discord
import simcord

from bot import Bot
from cli.playground._env import LiveEnv
from cli.playground._opening import start_games
from cli.playground._preview import LivePreview
from cli.simulator import speaking
from logs import start_logging
from render.words import LANGUAGES, words_for
from settings import ConfigError, Settings

PLAYERS = ("Mittens", "Biscuit", "Clover", "Pepper")
"""The first is a moderator."""
START_SECONDS = 120
"""Seconds that the simulator waits for the bot to start."""
REFRESH_SECONDS = 0.5
"""The longest that the simulated clock stands still."""


def run(port: int, language: str, *, empty: bool = False) -> None:
    if language not in LANGUAGES:
        raise ConfigError(f"The languages are {', '.join(LANGUAGES)}.")
    if not 0 <= port <= 65535:
        raise ConfigError("A port is a number up to 65535.")
    locale = {"en": "en-US", "es": "es-ES"}.get(language, language)
    with tempfile.TemporaryDirectory() as folder, speaking(lambda user: locale, lambda: locale):
        settings = Settings(database_path=Path(folder, "playground.sqlite3"), log_level="ERROR")
        start_logging(settings)
        asyncio.run(_play(settings, port, locale, empty=empty))


async def _play(settings: Settings, port: int, locale: str, *, empty: bool) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    bot = Bot(settings)
    try:
        async with LiveEnv(bot, START_SECONDS).running() as env:
            bot.app.tasks.spawn(bot.warm_up())
            await _show(env, port, locale, stop, empty=empty)
    finally:
        await bot.close()


async def _show(env: LiveEnv, port: int, locale: str, stop: asyncio.Event, *, empty: bool) -> None:
    guild = env.create_guild("Purrnyard")
    moderator = guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
    players = [
        guild.add_member(env.create_user(name), roles=[] if index else [moderator])
        for index, name in enumerate(PLAYERS)
    ]
    if empty:
        channel = guild.create_text_channel("playground")
    else:
        channel = await start_games(env, guild, players[0], words_for(locale))
    try:
        async with LivePreview(env, channel, players, locale, port) as preview:
            print(f"The playground is at {preview.url}")
            print("Type / for commands, and switch players at the top. Ctrl+C stops.", flush=True)
            _open_in_browser(preview.url)
            while not stop.is_set():
                await asyncio.sleep(REFRESH_SECONDS)
                env.sync_clock()
    except simcord.SetupError as error:
        if not isinstance(error.__cause__, OSError):
            raise
        cause = os.strerror(error.__cause__.errno or 0)
        raise ConfigError(f"The playground cannot listen on port {port}: {cause}.") from None


def _open_in_browser(url: str) -> None:
    """For somebody at a desktop. Without one, a text browser would take over the terminal."""
    desktop = sys.platform != "linux" or os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    if desktop and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
