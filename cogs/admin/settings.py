"""The pages of /admin settings, and choosing a time zone, a channel and a role on them."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

import discord

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError, attempt
from cogs.screens.choices import settings_screen
from cogs.screens.screen import Screen
from cogs.seasons import guards
from cogs.seasons.announcer import wake
from cogs.seasons.role import ChampionRole
from cogs.seasons.screens import announcements_screen, zone_modal
from data.announcements import Announcements, Channel
from data.champions import RoleChoice, Roles
from play.refusal import RefusalError
from play.typed.zones import read_zone
from render.text import lines, seasons
from render.text.refusals import explain
from render.words import LANGUAGES


async def main_page(services: Services, ctx: Context) -> Screen:
    store, server, words = services.app.store, ctx.venue.server, ctx.words
    channel = await Announcements(store.db).channel(server)
    calendar = lines(
        seasons.zone(await store.scores.zones.of(server), services.app.clock.now(), words),
        words("announcements-in", channel=f"<#{channel.id}>")
        if channel
        else words("announcements-off"),
    )
    return settings_screen(
        replace(ctx.settings, channels=ctx.caller.allowed_channels(ctx.settings)), words, calendar
    )


async def ask_zone(ctx: Context) -> None:
    if ctx.interaction.response.is_done():  # Only a first response can be a form.
        raise RefusalError("form-late")
    await attempt(ctx.interaction.response.send_modal(zone_modal(ctx.words)))


async def set_zone(services: Services, ctx: Context) -> None:
    name = await asyncio.to_thread(read_zone, _typed(ctx), LANGUAGES, ctx.words.language)
    await services.app.tables.scorer.change_zone(ctx.venue.server, name)
    await wake(services, ctx.venue.server)
    await ctx.reply(await main_page(services, ctx))


async def announcements_page(
    services: Services, ctx: Context, refusal: RefusalError | None = None
) -> Screen:
    """It warns of whatever has gone wrong with the channel or the role since they were chosen."""
    guild, db = _moderator(ctx).guild, services.app.store.db
    channel, choice = await Announcements(db).channel(guild.id), await Roles(db).chosen(guild.id)
    refusals = [refusal] if refusal else []
    try:
        if channel:
            guards.require_channel(guild, channel.id)
    except RefusalError as problem:
        refusals.append(problem)
    try:
        with suppress(DeliveryError):
            if choice:
                await ChampionRole(services).require_usable(guild, choice)
    except RefusalError as problem:
        refusals.append(problem)
    return announcements_screen(
        channel.id if channel and guild.get_channel(channel.id) else None,
        choice.role if choice and guild.get_role(choice.role) else None,
        list(dict.fromkeys(explain(each.reason, each.facts, ctx.words) for each in refusals)),
        ctx.words,
    )


async def choose(services: Services, ctx: Context, name: Literal["channel", "role"]) -> None:
    """A refusal is shown on the page itself, whose menu goes back to the stored choice."""
    moderator, db = _moderator(ctx), services.app.store.db
    guild, chosen, refusal = moderator.guild, ctx.choice(int) if ctx.values else None, None
    try:
        if name == "channel":
            if chosen:
                guards.require_channel(guild, chosen, moderator)
            channel = (
                Channel(chosen, ctx.words.language, services.app.clock.now()) if chosen else None
            )
            await Announcements(db).choose(guild.id, channel)
        else:
            await _require_may_take(Roles(db), moderator)
            if chosen:
                guards.require_role(guild, chosen, moderator)
            await Roles(db).choose(guild.id, RoleChoice(chosen, ctx.user) if chosen else None)
        await wake(services, guild.id)
    except RefusalError as error:
        refusal = error
    await ctx.reply(await announcements_page(services, ctx, refusal))


async def _require_may_take(roles: Roles, moderator: discord.Member) -> None:
    """Another choice takes the present role from its holders."""
    present = await roles.chosen(moderator.guild.id)
    role = moderator.guild.get_role(present.role) if present else None
    if role and not guards.can_give(moderator, role):
        raise RefusalError("role-above-moderator")


def _moderator(ctx: Context) -> discord.Member:
    member = ctx.interaction.user
    if not (isinstance(member, discord.Member) and member.guild.channels and member.guild.me):
        raise RefusalError("server-unknown")
    return member


def _typed(ctx: Context) -> str:
    """The text of a form's one field, which a client sends in a label or in a row."""
    data: Any = ctx.interaction.data
    for part in data.get("components", ()):
        for field in part.get("components") or [part.get("component", {})]:
            return str(field.get("value") or "")
    return ""
