"""What is checked and read before a sign-up opens."""

from dataclasses import replace

import discord

from cogs.core import venues
from cogs.core.context import Context
from cogs.core.services import Services
from play.caller import Caller
from play.refusal import RefusalError
from play.tournaments import starts
from render.text import seasons
from render.words import DEFAULT, LANGUAGES, words_for


def caller(ctx: Context) -> Caller:
    """For tournaments, Manage Events makes a moderator too."""
    may_organise = ctx.caller.moderator or ctx.interaction.permissions.manage_events
    return replace(ctx.caller, moderator=may_organise)


def require_suitable_channel(ctx: Context) -> None:
    venues.require_bot_user(ctx)
    if not (ctx.venue.in_server and isinstance(ctx.interaction.channel, discord.TextChannel)):
        raise RefusalError("tournament-needs-channel")
    venues.require_permissions(ctx, ("send_messages", *venues.FOR_THREADS))


def time_words(own: str) -> dict[str, str]:
    """The words of every language. Where they clash, the reader's `own` wins, and then English."""
    return {
        word: meaning
        for language in reversed((own, DEFAULT, *LANGUAGES))
        for meaning in starts.MEANINGS
        for word in words_for(language)(f"tournament-typed.{meaning}").split()
    }


async def read_time(services: Services, ctx: Context, typed: str) -> float:
    """In the server's time zone, and in any of the bot's languages."""
    vocabulary = time_words(ctx.words.language)
    zone, now = await services.app.store.scores.zones.of(ctx.venue.server), services.app.clock.now()
    return starts.read(typed, now, zone, vocabulary, seasons.zone(zone, now, ctx.words))
