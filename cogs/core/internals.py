"""Every reach into discord.py beyond its documented API. Check them all when it is upgraded."""

import asyncio
from contextlib import suppress
from typing import Any, cast

import aiohttp
import discord
import yarl
from discord import app_commands

_GATE_SECONDS = 12
_LONGEST_SLEEP = 0.5
"""A longer wait for a route's limit raises `RateLimited`, and is left to our queue."""
_SAME_WINDOW = 0.05
"""Seconds by which two answers may differ about the end of one window."""

Payload = dict[str, Any]


class GlobalGate(asyncio.Event):
    """Takes the place of the event on which requests wait during a global rate limit.

    discord.py leaves it to the request that met the limit to set the event again. If that request
    is cancelled meanwhile, the bot never sends to a channel again. This one sets itself.
    """

    _timer: asyncio.TimerHandle | None = None

    def clear(self) -> None:
        super().clear()
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_GATE_SECONDS, self.set)


class _Original:
    def __format__(self, spec: str) -> str:
        return "@original"


ORIGINAL_MESSAGE = cast(int, _Original())
"""As a webhook's message id, the interaction's own response. A `str` would have its @ escaped."""


def configure(api_url: str | None) -> None:
    discord.http.Route.BASE = (api_url or discord.http.Route.BASE).rstrip("/")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def use_gateway(url: str) -> None:
    """Given a shard count, discord.py connects to its default address and never asks for one."""
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)


async def log_in_afresh(client: discord.Client, token: str) -> None:
    """Every login opens a session, so that of a failed one is closed, with its connector."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING
    await client.login(token)


async def fetch_gateway(client: discord.Client) -> tuple[int, str, Any]:
    """The number of shards, the address, and the day's limit on connections."""
    return await client.http.get_bot_gateway()


async def command_payloads(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[Payload]:
    """What `tree.sync()` would send."""
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def get_commands(client: discord.Client, guild: int | None) -> list[Payload]:
    """As Discord has them. `tree.fetch_commands()` asks for no translations."""
    place = f"/guilds/{guild}" if guild else ""
    route = discord.http.Route("GET", f"/applications/{client.application_id}{place}/commands")
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def put_commands(client: discord.Client, guild: int | None, commands: list[Any]) -> None:
    application = client.application_id or 0
    if guild:
        await client.http.bulk_upsert_guild_commands(application, guild, commands)
    else:
        await client.http.bulk_upsert_global_commands(application, commands)


async def edit_thread(client: discord.Client, thread: int, **changes: Any) -> None:
    """By its id, since an archived thread is not in the cache."""
    await client.http.edit_channel(thread, **changes)


async def delete_thread(client: discord.Client, thread: int) -> None:
    await client.http.delete_channel(thread)


async def change_role(
    client: discord.Client, server: int, user: int, role: int, reason: str, *, give: bool
) -> None:
    """By ids, since no member is in the cache."""
    change = client.http.add_role if give else client.http.remove_role
    await change(server, user, role, reason=reason)


def mend_rate_limits(client: discord.Client) -> None:
    """After login, which makes the event that the gate replaces."""
    client.http._global_over = GlobalGate()
    client.http._global_over.set()
    client.http.max_ratelimit_timeout = _LONGEST_SLEEP  # The constructor takes no less than 30.
    discord.http.Ratelimit = _Bucket  # type: ignore[misc]


class _Bucket(discord.http.Ratelimit):
    """One route's limit. Here `remaining` is what Discord last said, whatever is on its way.

    Where it may not sleep, discord.py's own refuses requests that are left, and forgets a window
    that is spent.
    """

    def __init__(self, max_ratelimit_timeout: float | None) -> None:
        super().__init__(max_ratelimit_timeout)
        self._window = 0.0
        """When it ends, by Discord's clock."""
        self._answered = asyncio.Event()

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        """Answers overtake each other, so the latest window counts, and in it the lowest number."""
        window, known = float(response.headers.get("X-RateLimit-Reset", 0)), self.remaining
        if window < self._window - _SAME_WINDOW:
            return
        same = self.expires is not None and window <= self._window + _SAME_WINDOW
        self._window, self.dirty = window, False
        super().update(response, use_clock=use_clock)
        if same:
            self.remaining = min(self.remaining, known)

    async def acquire(self) -> None:
        self._last_request = self._loop.time()
        while True:
            if self.is_expired():
                self.remaining, self.expires, self._window = self.limit, None, 0
            if self.remaining > self.outgoing:
                break
            left = None if self.expires is None else self.expires - self._loop.time()
            if left and left > _LONGEST_SLEEP and not self.remaining:
                raise discord.RateLimited(left)
            self._answered.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._answered.wait()
        self.outgoing += 1

    async def __aexit__(self, *_: object) -> None:
        self.outgoing -= 1
        self._answered.set()


def last_heard(shard: discord.ShardInfo) -> float | None:
    """A value that changes with every frame that the shard's connection receives."""
    keep_alive = shard._parent.ws._keep_alive
    return keep_alive._last_recv if keep_alive else None


async def send_heartbeat(shard: discord.ShardInfo) -> None:
    """An extra one, which Discord acknowledges at once."""
    socket = shard._parent.ws
    if socket.open and socket._keep_alive:
        with suppress(discord.ConnectionClosed, ConnectionError):
            await socket.send_heartbeat(socket._keep_alive.beat())


def is_user_install_only(interaction: discord.Interaction) -> bool:
    """`is_user_integration` is true only for the installer, and not for a friend who taps."""
    return 1 in interaction._integration_owners and not interaction.is_guild_integration()


def chosen_user(interaction: discord.Interaction) -> discord.User | discord.Member | None:
    """From a menu of one user, as an option of a command would give them."""
    data: Any = interaction.data
    found = app_commands.Namespace._get_resolved_items(interaction, data.get("resolved", {}))
    return next(iter(found.values()), None)
