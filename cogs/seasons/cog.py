"""The daily job, the time zone and announcements of /admin settings, and a part of /stats."""

from contextlib import suppress
from typing import Literal

import discord
from discord.ext.commands import Cog

from cogs.admin.settings import main_page
from cogs.core import venues
from cogs.core.base import BaseCog, extension
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap, tap_id
from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import Screen
from cogs.seasons import guards
from cogs.seasons.announcer import Announcer
from cogs.seasons.role import ChampionRole
from cogs.seasons.screens import announcements_screen
from cogs.zones.chooser import ZoneChooser
from play.refusal import RefusalError
from render.text import dotted, seasons
from render.text.refusals import explain

_ZONE = ZoneChooser("zone-form", "ask-zone", "zone", back=tap_id("settings"))


class Seasons(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._making_role: set[int] = set()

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
    async def announcements(
        self, ctx: Context, name: Literal["channel", "role"] | None, sure: int | None
    ) -> None:
        """A refusal is shown on the page itself, whose menu goes back to the stored choice.

        `sure` is a role that the moderator has been warned of, and takes all the same.
        """
        calendar = self.app.calendar
        present = (await calendar.choices(ctx.caller)).role
        venues.require_bot_user(ctx)
        moderator = guards.member_of(ctx)
        guild, chosen, refusals = moderator.guild, ctx.choice(int) if ctx.values else sure, []
        try:
            if name == "channel":
                if chosen:
                    guards.require_channel(guild, chosen, moderator)
                await calendar.choose_channel(ctx.caller, chosen, ctx.words.language)
            elif name == "role":
                if present:
                    guards.require_may_take(moderator, present.role)
                if chosen:
                    guards.require_role(guild, chosen, moderator, confirmed=bool(sure))
                await calendar.choose_role(ctx.caller, chosen, confirmed=bool(sure))
        except RefusalError as refusal:
            refusals.append(refusal)
        await ctx.reply(await self._announcements_page(ctx, guild, refusals))

    @tap("new-role")
    async def new_role(self, ctx: Context, replacing: int | None) -> None:
        """`replacing` is the role that the page showed, so that a second tap makes no other."""
        calendar = self.app.calendar
        ctx.caller.require_moderator()
        venues.require_bot_user(ctx)
        moderator, refusals = guards.member_of(ctx), []
        guild = moderator.guild
        if guild.id in self._making_role:
            return
        self._making_role.add(guild.id)
        try:
            present = (await calendar.choices(ctx.caller)).role
            if not present or present.role == replacing:
                if present:
                    guards.require_may_take(moderator, present.role)
                name = ctx.public.words("announcements-role.name")
                role = await ChampionRole(self.services).make(moderator, name)
                await calendar.choose_role(ctx.caller, role, confirmed=True)
        except RefusalError as refusal:
            refusals.append(refusal)
        finally:
            self._making_role.discard(guild.id)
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
        role = choice.role if choice and guild.get_role(choice.role) else None
        doubts = [each for each in refusals if isinstance(each, guards.UncheckedRoleError)]
        refusals = [each for each in refusals if each not in doubts[1:]]
        return announcements_screen(
            channel.id if channel and guild.get_channel(channel.id) else None,
            role,
            list(dict.fromkeys(explain(each.reason, each.facts, ctx.words) for each in refusals)),
            ctx.words,
            stored_role=choice.role if choice else None,
            unchecked=doubts[0].role if doubts else None,
        )

    async def add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        titles, words = await self.app.champions.titles(ctx.caller, user), ctx.public.words
        rows = [seasons.titles(game, months, words) for game, months in titles.items()]
        whose = {"sums": (await self.app.learners.of(user)).badge}
        rows += [
            dotted(
                words(f"streak-of.{name}", streak=seasons.streak(streak, words)), whose.get(name)
            )
            for name, streak in (await self.app.streaks.all_of(user, ctx.venue)).items()
            if streak.best
        ]
        screen.text(*rows)


setup, teardown = extension(Seasons)
