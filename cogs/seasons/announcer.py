"""The part of a server's daily job that needs Discord: pass on the role, and post what is due."""

import logging

import discord

from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from cogs.seasons import guards
from cogs.seasons.role import ChampionRole
from cogs.seasons.screens import post_screen
from data.models.seasons import Sending
from play.refusal import RefusalError
from play.seasons.announcements import Post
from render.words import words_for

log = logging.getLogger(__name__)

_NONCE_SECONDS = 120
"""Discord remembers a nonce for "a few minutes"."""


class Announcer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._messenger = services.messenger
        self._posts = services.app.announcements
        self._role = ChampionRole(services)

    async def run(self, server: int) -> bool:
        """Returns `False` if Discord failed in a way that may soon pass."""
        guild = self._services.client.get_guild(server)
        if not guild or guild.unavailable:
            return not guild
        done = role_passed = True
        try:
            role_passed = await self._role.pass_on(guild)
        except DeliveryError:  # It is tried again soon, so the post may say that it has passed.
            done = False
        async for post in self._posts.due(server):
            try:
                guards.require_channel(guild, post.venue.channel)
                await self._post_once(post, role_passed=role_passed)
            except (RefusalError, DeliveryError) as error:
                log.warning("An announcement could not be posted: %s", error)
                if isinstance(error, DeliveryError) and error.passing:
                    return False
        return done

    async def _post_once(self, post: Post, *, role_passed: bool) -> None:
        """The attempt is recorded only when its turn in the queue comes."""
        venue = post.venue
        screen = post_screen(post.news, words_for(post.language), role_passed=role_passed)
        await self._services.directory.fill(screen, venue.server, look_up=True)
        channel = await self._messenger.request(  # The cached one does not know its last message.
            ("channel", venue.channel), lambda: self._services.client.fetch_channel(venue.channel)
        )
        assert isinstance(channel, discord.TextChannel)

        async def send() -> None:
            await self._posts.begin(post, channel.last_message_id or 0)
            nonce = f"{post.kind[0]}{post.day.toordinal():x}{venue.server:x}"
            try:
                await self._messenger.send_now(venue, screen, nonce=nonce)
            except DeliveryError as error:
                if not error.may_land_late:
                    await self._posts.refused(post)
                raise

        if not post.earlier or await self._may_repeat(post.earlier, channel, screen.first_line):
            await self._messenger.in_turn(venue, "send", Priority.MESSAGE, send)
        await self._posts.arrived(post)

    async def _may_repeat(self, earlier: Sending, channel: discord.TextChannel, title: str) -> bool:
        """Whether sending again, after a crash or a lost answer, is sure to double nothing."""
        me = channel.guild.me

        async def is_missing() -> bool:
            after = channel.history(after=discord.Object(earlier.behind or 1))
            return not [each async for each in after if each.author == me and _has(each, title)]

        if (channel.last_message_id or 0) == earlier.behind:
            return True
        if channel.permissions_for(me).read_message_history:
            return await self._messenger.request(("history", channel.id), is_missing)
        return self._services.app.clock.now() - earlier.began < _NONCE_SECONDS


def _has(message: discord.Message, title: str) -> bool:
    parts = discord.ui.LayoutView.from_message(message).walk_children()
    return any(isinstance(each, discord.ui.TextDisplay) and title in each.content for each in parts)
