"""The real cogs in a browser: a simulated channel with four players, on a throwaway database."""

import asyncio
import contextvars
import os
import signal
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview
from simcord.types import HttpLogEntry

from bot import Bot
from cli.simulator import speaking
from play.clock import Clock, Timer
from render.words import LANGUAGES
from settings import ConfigError, Settings, start_logging

PLAYERS = ("Mittens", "Biscuit", "Clover", "Pepper")
"""The first is a moderator."""
PATIENCE = 120
"""Seconds that the simulator waits for the bot. A computer's first move may have to compile."""
REFRESH_SECONDS = 0.5
_BY_TIMER = contextvars.ContextVar("by_timer", default=False)


class _Backstage(Clock):
    """Timers that the simulator does not see. It would hold each tap until they had run."""

    def __init__(self) -> None:
        self._call_later = asyncio.get_running_loop().call_later  # Before simcord replaces it.

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        # The callback gets the bot's context back, and with it the simulated Discord.
        inside, outside = contextvars.copy_context(), contextvars.Context()
        inside.run(_BY_TIMER.set, True)
        return outside.run(self._call_later, seconds, lambda: inside.run(callback))


class _News(list[HttpLogEntry]):
    """Stands in for the simulator's log of requests, and keeps only those that a timer made."""

    def append(self, request: HttpLogEntry) -> None:
        if _BY_TIMER.get():
            super().append(request)


def run(port: int, language: str) -> None:
    if language not in LANGUAGES:
        raise ConfigError(f"The languages are {', '.join(LANGUAGES)}.")
    if not 0 <= port <= 65535:
        raise ConfigError("A port is a number up to 65535.")
    locale = "en-US" if language == "en" else language
    with tempfile.TemporaryDirectory() as folder, speaking(lambda user: locale, lambda: locale):
        settings = Settings(database_path=Path(folder, "playground.sqlite3"), log_level="ERROR")
        start_logging(settings)
        asyncio.run(_play(settings, port))


async def _play(settings: Settings, port: int) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows raises KeyboardInterrupt instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    bot = Bot(settings, _Backstage())
    try:
        async with simcord.run(bot, shard_count=1, settle_timeout=PATIENCE) as env:
            await _show(env, port, stop)
    finally:
        await bot.put_away()


async def _show(env: simcord.Env, port: int, stop: asyncio.Event) -> None:
    _keep_time(env)
    env.backend.bot_user.name = "Purrnyard"
    guild = env.create_guild("Purrnyard")
    channel = guild.create_text_channel("playground")
    moderator = guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
    players = [
        guild.add_member(env.create_user(name), roles=[] if index else [moderator])
        for index, name in enumerate(PLAYERS)
    ]
    await players[0].slash(channel, "help")
    try:
        async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
            print(f"The playground is at {preview.url}")
            print("Type / for commands, and switch players at the top. Ctrl+C stops.", flush=True)
            _open_in_browser(preview.url)
            await _follow(env, preview, stop)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise ConfigError(f"The playground cannot listen on port {port}: {cause}.") from None


async def _follow(env: simcord.Env, preview: Preview, stop: asyncio.Event) -> None:
    """Show what timers send, which the page does not notice. A refresh closes an open menu."""
    news = env.backend.http_requests = _News()
    while not stop.is_set():
        await asyncio.sleep(REFRESH_SECONDS)
        preview.capture_time = _keep_time(env)
        if shown := len(news):
            with suppress(simcord.SetupError):  # A tap is under way.
                await preview.refresh()
                del news[:shown]


def _open_in_browser(url: str) -> None:
    """For somebody at a desktop. Without one, a text browser would take over the terminal."""
    desktop = sys.platform != "linux" or os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    if desktop and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _keep_time(env: simcord.Env) -> datetime:
    """The simulator's clock stands still, and countdowns are drawn by it."""
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))
    return env.now()
