"""A tournament among its server's scheduled events."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TypeVar

import discord

from cogs.core import venues
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from data.models.tournaments import Status, Tournament
from render.text import lines
from render.text import tournaments as text
from render.words import Words
from rules.table import Pace
from rules.venue import Venue

_EVENING, _LEAGUE = timedelta(hours=3), timedelta(days=30)
"""Discord wants an end, at which it closes the event if the bot has not."""

T = TypeVar("T")


class Events:
    """Every method raises `DeliveryError`."""

    def __init__(self, services: Services) -> None:
        self._services = services

    async def update(self, tournament: Tournament, known: int | None, words: Words) -> int | None:
        venue, starts = tournament.venue, datetime.fromtimestamp(tournament.starts or 0, UTC)
        if not (guild := self._guild(venue)):
            return None
        place = text.address(tournament, venue.channel)
        events = await self._request(guild, guild.fetch_scheduled_events)
        event = discord.utils.get(events, id=known) or discord.utils.get(
            events, creator_id=guild.me.id, location=place, start_time=starts
        )  # The second was made just before a crash.
        waiting = event if event and event.status is discord.EventStatus.scheduled else None
        ahead = starts.timestamp() > self._services.app.clock.now()
        if tournament.status is not Status.SIGN_UP or not ahead:
            if waiting and ahead:  # At its time Discord starts it by itself.
                await self._request(guild, waiting.start)
            return event.id if event else None
        ends = starts + (_LEAGUE if tournament.pace is Pace.DAILY else _EVENING)
        if waiting:
            await self._request(guild, lambda: waiting.edit(start_time=starts, end_time=ends))
            return waiting.id
        if event:  # One that has begun cannot be put off.
            await self._request(guild, event.delete)
        about = words("tournament-event", channel=f"<#{venue.channel}>")
        create = partial(
            guild.create_scheduled_event,
            description=lines(text.terms(tournament, words), about),
            start_time=starts,
            end_time=ends,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=place,
        )
        created = await venues.under_any_name(
            lambda name: self._request(guild, lambda: create(name=f"🏆 {name}")),
            text.label(tournament, words),
            text.label(replace(tournament, name=""), words),
        )
        return created.id

    async def delete(self, venue: Venue, known: int) -> None:
        if guild := self._guild(venue):
            events = await self._request(guild, guild.fetch_scheduled_events)
            if event := discord.utils.get(events, id=known):
                await self._request(guild, event.delete)

    def _guild(self, venue: Venue) -> discord.Guild | None:
        guild = self._services.client.get_guild(venue.server)
        if guild and guild.unavailable:
            raise DeliveryError
        return guild

    async def _request(self, guild: discord.Guild, call: Callable[[], Awaitable[T]]) -> T:
        return await self._services.messenger.request(("event", guild.id), call, Priority.REMINDER)
