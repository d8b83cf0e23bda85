"""The part of a server's daily job that needs Discord: pass on the role, and post what is due."""

import logging

import discord

from cogs.core.services import Services
from cogs.core.venues import is_public
from cogs.delivery.attempt import DeliveryError
from cogs.seasons import guards
from cogs.seasons.role import ChampionRole
from cogs.seasons.screens import post_screen
from play.refusal import RefusalError
from play.seasons.announcements import Post
from render.words import words_for

log = logging.getLogger(__name__)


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
        venue = post.venue
        agenda = await self._services.app.tournaments.agenda(
            venue.server, lambda each: each == venue or is_public(self._services.client, each)
        )
        screen = post_screen(post.news, agenda, words_for(post.language), role_passed=role_passed)
        await self._services.directory.fill(screen, venue.server, look_up=True)
        channel = await self._messenger.request(  # The cached one does not know its last message.
            ("channel", venue.channel), lambda: self._services.client.fetch_channel(venue.channel)
        )
        assert isinstance(channel, discord.TextChannel)
        if post.behind is None:
            await self._posts.note(post, channel.last_message_id or 0)
        if post.behind is None or not await self._is_in(channel, post.behind, screen.first_line):
            nonce = f"{post.kind[0]}{post.day.toordinal():x}{venue.server:x}"
            await self._messenger.send(venue, screen, nonce=nonce)
        await self._posts.note(post, None)

    async def _is_in(self, channel: discord.TextChannel, behind: int, title: str) -> bool:
        """Where that cannot be seen, a post is rather repeated than lost."""
        me = channel.guild.me

        async def look() -> bool:
            after = channel.history(after=discord.Object(behind or 1))
            return any([each.author == me and _has(each, title) async for each in after])

        try:
            written_since = (channel.last_message_id or 0) != behind
            return written_since and await self._messenger.request(("history", channel.id), look)
        except DeliveryError as error:
            if error.passing:
                raise
            return False


def _has(message: discord.Message, title: str) -> bool:
    parts = discord.ui.LayoutView.from_message(message).walk_children()
    return any(isinstance(each, discord.ui.TextDisplay) and title in each.content for each in parts)
