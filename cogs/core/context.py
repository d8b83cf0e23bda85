"""One command or tap: who made it, where, and how to speak to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, TypeVar, cast

import discord

from cogs.core import places, taps
from cogs.delivery.handle import Handle
from cogs.delivery.responder import Responder
from cogs.screens.screen import Screen, Viewer
from play.caller import Caller
from play.refusal import RefusalError
from play.typed.vocabulary import Vocabulary, vocabulary_for
from render.words import Words, words_for
from rules.choices import Preferences, ServerSettings
from rules.venue import Venue

T = TypeVar("T")


@dataclass
class Context:
    """What a command or a tap handler is given in place of the bare interaction."""

    interaction: discord.Interaction
    responder: Responder
    settings: ServerSettings
    preferences: Preferences
    visits: places.Visits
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

    @property
    def venue(self) -> Venue:
        return self.responder.token.venue

    @cached_property
    def caller(self) -> Caller:
        member, granted = self.interaction.user, self.interaction.permissions
        if not (self.venue.server > 0 and isinstance(member, discord.Member)):
            return Caller(self.user, self.venue)
        moderator = granted.manage_guild or granted.administrator
        if self.venue.external:  # Without the bot user, nothing is known of the other channels.
            return Caller(self.user, self.venue, moderator, lambda venue: moderator)
        sees, exists = partial(self.visits.can_see, member), partial(places.exists, member.guild)
        return Caller(self.user, self.venue, moderator, sees, exists)

    @property
    def words(self) -> Words:
        """For private replies."""
        return words_for(self.preferences.language or self.interaction.locale.value)

    @property
    def vocabulary(self) -> Vocabulary:
        """The words that the user may type: their own language's, and the channel's."""
        return vocabulary_for(self.words.language, self.public.words.language)

    @property
    def locale(self) -> str:
        """For public messages: the place's own language, or else the user's."""
        return self.place_locale or self.words.language

    @property
    def place_locale(self) -> str | None:
        """Only a Community server can choose a language in Discord. Any other reports English."""
        guild, locale = self.interaction.guild, self.interaction.guild_locale
        if self.venue.direct:
            return self.words.language
        if not (guild and locale):
            return None
        chosen = locale is not discord.Locale.american_english or "COMMUNITY" in guild.features
        return locale.value if chosen else None

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.words, self.can_attach, self.user, self.preferences.look)

    def own_viewer(self, mode: str | None = None) -> Viewer:
        """For a screen with no table, where the look that stands in is the server's."""
        return replace(self.viewer, look=self.preferences.look or self.settings.look, mode=mode)

    @property
    def public(self) -> Viewer:
        return Viewer(words_for(self.settings.language or self.locale), self.can_attach)

    @property
    def can_attach(self) -> bool:
        allowed = not self.interaction.guild_id or self.interaction.app_permissions.attach_files
        return allowed and not self.uploads_limited

    @property
    def uploads_limited(self) -> bool:
        """Discord takes no files on this server for now."""
        return self.responder.token.fallbacks.uploads_limited(self.venue)

    @property
    def custom_id(self) -> str:
        return str(dict(self.interaction.data or {}).get("custom_id", ""))

    @property
    def tapped(self) -> discord.Message | None:
        return self.interaction.message

    @property
    def tapped_screen(self) -> bool:
        """The tap was on a message that a screen can replace, and not on a plain one."""
        return bool(self.tapped and not self.tapped.content)

    @property
    def tapped_privately(self) -> bool:
        return bool(self.tapped and self.tapped.flags.ephemeral)

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def chose(self) -> bool:
        """It is a choice in a menu."""
        return "values" in (self.interaction.data or {})

    @property
    def typed(self) -> str:
        """The text of a form's one field, which a client sends in a label or in a row."""
        data: Any = self.interaction.data
        for part in data.get("components", ()):
            for field in part.get("components") or [part.get("component", {})]:
                return str(field.get("value") or "")
        return ""

    async def reply(self, reply: str | Screen) -> Handle:
        """Answer privately: in place of the tapped message if that is private, or else anew."""
        if self.tapped_privately and self.tapped_screen:
            return await self.responder.redraw(Screen(reply) if isinstance(reply, str) else reply)
        return await self.responder.tell(reply)

    def choice(self, kind: type[T]) -> T:
        """The one value that was chosen. A client can send any, so it is checked."""
        try:
            [value] = self.values
            return cast(T, taps.parse(kind, value))
        except ValueError:
            raise RefusalError("unknown-choice") from None

    def chosen_among(self, options: Sequence[T]) -> list[T]:
        """What was chosen in a menu whose values are places in this list."""
        by_place = {str(place): option for place, option in enumerate(options)}
        if len(set(self.values) & by_place.keys()) != len(self.values):
            raise RefusalError("unknown-choice")
        return [by_place[value] for value in self.values]

    @property
    def thread(self) -> discord.Thread | None:
        channel = self.interaction.channel
        return channel if isinstance(channel, discord.Thread) else None
