"""Reaching Discord at start-up, and what the host is told about it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

from cogs.core import internals
from cogs.core.permissions import invite_link, user_install_link
from play.host.installation import OtherApplicationError
from settings import ConfigError, Settings

log = logging.getLogger(__name__)

_FIRST_WAIT, _LONGEST_WAIT = 1, 60
_SPARE_CONNECTIONS = 50
"""Of the thousand that Discord allows a day, these are kept for sessions that it ends itself."""
_UNREACHABLE = (
    aiohttp.ClientError,
    TimeoutError,
    discord.DiscordServerError,
    discord.GatewayNotFound,
)

T = TypeVar("T")


async def when_reachable(request: Callable[[], Awaitable[T]]) -> T:
    """Try until Discord answers, at growing intervals. The network may come up after the bot."""
    wait = _FIRST_WAIT
    while True:
        try:
            return await request()
        except _UNREACHABLE as error:
            if getattr(error, "status", None) == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
                raise
            # The error's own text may hold the headers of the request.
            cause = type(error).__name__
            log.warning("Discord cannot be reached (%s): trying again in %d s", cause, wait)
        await asyncio.sleep(wait)
        wait = min(2 * wait, _LONGEST_WAIT)


async def find_gateway(client: discord.Client, url: str | None) -> None:
    """Discord resets the token of a bot that connects too often, as one in a crash loop would."""
    shards, address, limit = await when_reachable(lambda: internals.fetch_gateway(client))
    client.shard_count = shards
    internals.use_gateway(url or address)
    if limit["remaining"] < shards + _SPARE_CONNECTIONS:
        seconds = limit["reset_after"] / 1000
        log.warning("Waiting %.0f minutes: today's connections are nearly used up", seconds / 60)
        await asyncio.sleep(seconds)


@contextmanager
def explained(settings: Settings) -> Iterator[None]:
    """Turn a refusal that no waiting would mend into a `ConfigError`."""
    try:
        yield
    except discord.LoginFailure:
        rejected = "Discord rejected DISCORD_TOKEN: reset the token in the Developer Portal."
        raise ConfigError(settings.token_mix_up() or rejected) from None
    except OtherApplicationError as error:
        owner, other = error.args
        raise ConfigError(
            f"The database {settings.database_path} belongs to the application {owner}, but"
            f" DISCORD_TOKEN is of {other}: correct the token or DATABASE_PATH or, to hand"
            f" the data over on purpose, run `purrnyard adopt {other}`."
        ) from None
    except discord.ConnectionClosed as closed:
        raise ConfigError(f"Discord closed the connection for good (code {closed.code}).") from None
    except (discord.HTTPException, aiohttp.ClientResponseError) as error:
        if error.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            raise ConfigError("The proxy refused the name and password in DISCORD_PROXY.") from None
        if isinstance(error, discord.HTTPException) and error.code:
            log.warning("Discord said: %s", error.text)
        raise ConfigError(f"Discord refused to start the bot (HTTP {error.status}).") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise ConfigError(f"Discord cannot be reached ({type(error).__name__}).") from None


def instructions(
    application: discord.AppInfo, registered: bool, guild: int | None
) -> Iterator[str]:
    """The links, and each setting in the Developer Portal that stands in the way."""
    portal = f"https://discord.com/developers/applications/{application.id}"
    if application.bot_require_code_grant:
        yield f'The invite fails until you switch off "Requires OAuth2 Code Grant": {portal}/bot'
    if application.interactions_endpoint_url:
        yield (
            'No command reaches the bot until you clear "Interactions Endpoint URL": '
            f"{portal}/information"
        )
    installs = application.guild_integration_config
    if installs and (own := installs.oauth2_install_params) and "bot" not in own.scopes:
        yield (
            '"Add App" gives a server no reminders, threads or tournaments until you add "bot" to'
            f' the scopes of "Guild Install": {portal}/installation'
        )
    yield f"Invite the bot to a server: {invite_link(application.id, guild)}"
    if guild and not registered:
        yield "The commands appear once it has joined the server of DEV_GUILD_ID."
    elif not guild and registered:
        yield f"Add it to your account, to play in any chat: {user_install_link(application.id)}"
    elif not guild:
        yield (
            f'To play in any chat, tick "User Install" and restart the bot: {portal}/installation'
        )
