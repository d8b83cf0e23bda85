"""One command or tap: who made it, where, and how to speak to them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import discord

from cogs.delivery.responder import Responder
from cogs.screens.screen import Viewer
from play.service import Caller
from render.words import Words, words_for
from rules.choices import Preferences, ServerSettings
from rules.table import Venue


@dataclass
class Context:
    """What a command or a tap handler is given in place of the bare interaction."""

    interaction: discord.Interaction
    responder: Responder
    settings: ServerSettings
    preferences: Preferences
    table_id: int | None = None
    """The game that it turned out to be about, for the log."""

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def description(self) -> str:
        """For the log, and so without what was typed or chosen, which may be a card."""
        command = self.interaction.command
        return f"/{command.qualified_name}" if command else "a tap"

    @cached_property
    def venue(self) -> Venue:
        channel = self.interaction.channel_id or 0
        return Venue(self.interaction.guild_id or -channel, channel)

    @cached_property
    def caller(self) -> Caller:
        granted = self.interaction.permissions
        moderator = not self.venue.direct and (granted.manage_guild or granted.administrator)
        return Caller(self.user, self.venue, moderator)

    @property
    def words(self) -> Words:
        """For private replies."""
        return words_for(self.preferences.language or self.interaction.locale.value)

    @property
    def locale(self) -> str:
        """Of the place: the server's own, or in a direct conversation the user's."""
        locale = self.interaction.guild_locale
        return locale.value if locale and not self.venue.direct else self.words.language

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.words, self.can_attach, self.user, self.preferences.look)

    @property
    def public(self) -> Viewer:
        return Viewer(words_for(self.settings.language or self.locale), self.can_attach)

    @property
    def can_attach(self) -> bool:
        return self.venue.direct or self.interaction.app_permissions.attach_files

    @property
    def tapped(self) -> discord.Message | None:
        return self.interaction.message

    @property
    def tapped_privately(self) -> bool:
        return bool(self.tapped and self.tapped.flags.ephemeral)

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def thread(self) -> discord.Thread | None:
        channel = self.interaction.channel
        return channel if isinstance(channel, discord.Thread) else None

    @property
    def allowed_channels(self) -> tuple[int, ...]:
        """Where games may start. A channel that has been deleted no longer counts."""
        guild = self.interaction.guild
        if not guild or not guild.channels:  # Nothing is known of the server yet.
            return self.settings.channels
        return tuple(filter(guild.get_channel, self.settings.channels))
