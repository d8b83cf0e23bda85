"""The base of every cog, and the decorators that give its commands a `Context`."""

import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.admission import is_urgent
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.translator import describe
from cogs.screens.screen import Screen
from play.refusal import RefusalError
from play.tables.access import ElsewhereError
from render.text import names


class CommandGroup(app_commands.Group):
    """A group of slash commands, whose description comes from the translations."""


class BaseBot(commands.AutoShardedBot):
    """The bot, as an extension's `setup` sees it."""

    services: Services


class BaseCog(commands.Cog):
    """While it is loaded, its `@tap` methods are routed and its commands have their words."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.app = services.app
        self.presenter = services.presenter

    async def cog_load(self) -> None:
        for command in self.get_app_commands():
            describe(command)
        self.services.taps.add(self)

    async def cog_unload(self) -> None:
        self.services.taps.remove(self)

    async def add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        """Add what the feature knows of a user to `/stats`."""

    async def here(self, ctx: Context, game: str | None = None) -> int:
        """The id of the channel's live table, which must be of `game` if that is given."""
        try:
            ctx.table_id = (await self.app.games.played_here(ctx.caller, game)).id
        except ElsewhereError as own:
            link = names.link(own.table, await self.presenter.boards.link(own.table), ctx.words)
            raise RefusalError("game-is-elsewhere", link=link) from None
        return ctx.table_id


Cog = TypeVar("Cog", bound=BaseCog)
P = ParamSpec("P")
_Hook = Callable[[BaseBot], Awaitable[None]]


def extension(*cogs: type[BaseCog]) -> tuple[_Hook, _Hook]:
    """The `setup` and `teardown` by which discord.py loads and unloads a feature's cogs."""

    async def setup(bot: BaseBot) -> None:
        for cog in cogs:
            await bot.add_cog(cog(bot.services))

    async def teardown(bot: BaseBot) -> None:
        for cog in cogs:
            await bot.remove_cog(cog.__name__)

    return setup, teardown


def with_context(
    handler: Callable[Concatenate[Cog, Context, P], Awaitable[None]],
) -> Callable[Concatenate[Cog, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Run a slash command through the dispatcher, with a `Context` in place of the interaction."""

    @functools.wraps(handler)
    async def command(
        cog: Cog, interaction: discord.Interaction, /, *args: P.args, **options: P.kwargs
    ) -> None:
        await cog.services.dispatcher.dispatch(
            interaction, lambda ctx: handler(cog, ctx, *args, **options), urgent=is_urgent(handler)
        )

    return command


def autocompleter(
    handler: Callable[[Cog, Context, str], Awaitable[dict[Any, str]]],
) -> Callable[[Cog, discord.Interaction, Any], Coroutine[Any, Any, list[Any]]]:
    """Let an autocomplete take a `Context` and the text so far, and return each value's label."""

    @functools.wraps(handler)
    async def complete(cog: Cog, interaction: discord.Interaction, typed: object) -> list[Any]:
        return await cog.services.dispatcher.suggest(
            interaction, lambda ctx: handler(cog, ctx, str(typed))
        )

    return complete
