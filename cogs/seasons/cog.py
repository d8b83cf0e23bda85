"""The daily job, the time zone and announcements of /admin settings, and a part of /stats."""

from contextlib import suppress
from typing import Literal

import discord
from discord.ext.commands import Cog

from cogs.admin.settings import main_page
from cogs.core import venues
from cogs.core.base import BaseCog, extension
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import Screen
from cogs.seasons import guards
from cogs.seasons.announcer import Announcer
from cogs.seasons.role import ChampionRole
from cogs.seasons.screens import announcements_screen
from cogs.zones.chooser import ZoneChooser
from play.refusal import RefusalError
from render.text import seasons
from render.text.refusals import explain

_ZONE = ZoneChooser("zone-form", "ask-zone", "zone", back=tap_id("settings"))


class Seasons(BaseCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.app.calendar.work = Announcer(self.services).run

    @Cog.listener()
    async def on_ready(self) -> None:
        await self.app.calendar.resume()

    @tap("ask-zone")
    async def ask_zone(self, ctx: Context) -> None:
        ctx.caller.require_moderator()
        await _ZONE.ask(ctx)

    @tap("zone")
    async def set_zone(self, ctx: Context) -> None:
        ctx.caller.require_moderator()
        if name := await _ZONE.read(ctx, self.app.clock.now()):
            await self.app.calendar.choose_zone(ctx.caller, name)
            await ctx.reply(await main_page(self.app, ctx))

    @tap("announcements")
    async def announcements(self, ctx: Context, name: Literal["channel", "role"] | None) -> None:
        """A refusal is shown on the page itself, whose menu goes back to the stored choice."""
        calendar = self.app.calendar
        present = (await calendar.choices(ctx.caller)).role
        venues.require_bot_user(ctx)
        moderator = _moderator(ctx)
        guild, chosen, refusals = moderator.guild, ctx.choice(int) if ctx.values else None, []
        try:
            if name == "channel":
                if chosen:
                    guards.require_channel(guild, chosen, moderator)
                await calendar.choose_channel(ctx.caller, chosen, ctx.words.language)
            elif name == "role":
                if present:
                    guards.require_may_take(moderator, present.role)
                if chosen:
                    guards.require_role(guild, chosen, moderator)
                await calendar.choose_role(ctx.caller, chosen)
        except RefusalError as refusal:
            refusals.append(refusal)
        await ctx.reply(await self._announcements_page(ctx, guild, refusals))

    async def _announcements_page(
        self, ctx: Context, guild: discord.Guild, refusals: list[RefusalError]
    ) -> Screen:
        """It warns of whatever has gone wrong with the channel or the role since their choice."""
        _, channel, choice = await self.app.calendar.choices(ctx.caller)
        try:
            if channel:
                guards.require_channel(guild, channel.id)
        except RefusalError as problem:
            refusals.append(problem)
        try:
            with suppress(DeliveryError):
                if choice:
                    await ChampionRole(self.services).require_usable(guild, choice)
        except RefusalError as problem:
            refusals.append(problem)
        return announcements_screen(
            channel.id if channel and guild.get_channel(channel.id) else None,
            choice.role if choice and guild.get_role(choice.role) else None,
            list(dict.fromkeys(explain(each.reason, each.facts, ctx.words) for each in refusals)),
            ctx.words,
        )

    async def add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        titles, words = await self.app.champions.titles(ctx.caller, user), ctx.public.words
        rows = [seasons.titles(game, months, words) for game, months in titles.items()]
        rows += [
            words(f"streak-of.{name}", streak=seasons.streak(streak, words))
            for name, streak in (await self.app.streaks.all_of(user, ctx.venue)).items()
            if streak.best
        ]
        screen.text(*rows)


def _moderator(ctx: Context) -> discord.Member:
    member = ctx.interaction.user
    if not (isinstance(member, discord.Member) and member.guild.channels and member.guild.me):
        raise RefusalError("server-unknown")
    return member


setup, teardown = extension(Seasons)
