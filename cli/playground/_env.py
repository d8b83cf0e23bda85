"""simcord's Discord in real time, where simcord's own is made for tests."""

import asyncio
import base64
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any, Self

import discord
import simcord
from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import GuildEmoji

_ANSWER_SECONDS = 3
"""As long as Discord waits for the answer to a command or a tap."""


class LiveEnv(simcord.Env):
    """Leaves the bot's tasks and timers to the event loop.

    simcord would put the timers on a virtual clock, and hold each tap until every task had ended:
    a computer's thinking, an upload of emojis, half a minute of compiling.
    """

    def __init__(self, bot: discord.Client, start_seconds: float) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=start_seconds)
        self.backend = _Backend()
        self.backend.bot_user.name = "Purrnyard"
        self.backend.bot_user.avatar = "icon"
        self._earlier_tasks: set[asyncio.Task[Any]] = set()
        self._register_dispatch_observer(self._before_interaction)
        self.sync_clock()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        await self.start()
        try:
            with self.time_context():
                await asyncio.wait_for(self.bot.wait_until_ready(), self.settle_timeout)
                yield self
        finally:
            await self.shutdown()

    def sync_clock(self) -> None:
        """The simulator's clock stands still, and countdowns are drawn by it."""
        self.backend.advance_clock(max(0, time.time() - self.now().timestamp()))

    def take_activity(self) -> bool:
        """Whether there has been a request or an event since the last call."""
        active = bool(self.backend.transcript)
        self.backend.transcript.clear()
        self.backend.http_requests.clear()
        return active

    @contextmanager
    def _bot_scope(self) -> Iterator[None]:
        with self.time_context():
            yield

    def _before_interaction(self, interaction: object) -> None:
        self._earlier_tasks = asyncio.all_tasks()

    async def _settle_internal(self, *, dispatch: str | None = None, **_: Any) -> None:
        """Wait for an interaction's own handlers, and for nothing that they leave running."""
        if dispatch == "INTERACTION_CREATE":
            handlers, self._earlier_tasks = asyncio.all_tasks() - self._earlier_tasks, set()
            if handlers:
                await asyncio.wait(handlers, timeout=_ANSWER_SECONDS)


class _Backend(Backend):
    def create_application_emoji(self, name: str, *, animated: bool = False) -> GuildEmoji:
        """Keep the picture, which simcord discards. The request is the last in the log."""
        request: Any = self.http_requests[-1].json
        header, _, picture = request["image"].partition(",")
        emoji = super().create_application_emoji(name, animated="image/gif" in header)
        address = f"{CDN_BASE}/emojis/{emoji.id}.{'gif' if emoji.animated else 'png'}"
        self.cdn._blobs[address] = base64.b64decode(picture)
        return emoji
