"""Keeping each tournament's card current."""

import logging
from functools import partial
from zlib import crc32

import discord

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from cogs.screens.screen import Screen, Viewer
from cogs.tournaments import screens
from data.models.tournaments import Card, Tournament
from play.locks import Locks
from render.words import words_for
from rules.venue import Venue

log = logging.getLogger(__name__)

PRIORITY = Priority.REMINDER
"""Below every board: nobody's clock runs while a card is late."""


class Cards:
    """A card is drawn when its turn in the queue comes, so a burst of changes costs one edit."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._messenger = services.messenger
        self._director = services.app.director
        self._locks = Locks()
        self.to_repost: set[int] = set()
        """Tournaments whose card is next to be posted anew, and not edited."""

    async def viewer(self, tournament: Tournament) -> Viewer:
        """Its channel, when no interaction tells."""
        settings = await self._services.app.choices.settings(tournament.venue.server)
        attach = not lacking(self._services.client, tournament.venue, ("attach_files",))
        return Viewer(words_for(settings.language or tournament.locale), attach, look=settings.look)

    async def post(self, tournament_id: int, ctx: Context) -> None:
        """At the bottom of the channel, in place of the old card."""
        async with self._locks[tournament_id]:
            tournament, card = await self._director.card(tournament_id)
            handle = await ctx.responder.post(await self._screen(tournament))
            await self._note_drawn(tournament, card, handle.message)

    async def redraw_tapped(self, tournament: Tournament, ctx: Context) -> None:
        """The tap's answer. It takes no lock, so that many taps do not wait for each other."""
        if ctx.tapped_privately:
            await ctx.responder.replace(screens.card(tournament, ctx.viewer))
            return
        await ctx.responder.replace(await self._screen(tournament))
        latest, _ = await self._director.card(tournament.id)
        if latest.revision > tournament.revision:  # This answer may have covered a newer card.
            await self._note_shown(tournament.id, 0)
            self._director.wake(tournament.id)

    async def update(self, tournament: Tournament) -> None:
        _, card = await self._director.card(tournament.id)
        draw, new = partial(self._draw, tournament.id), not self._editable(tournament, card)
        try:
            await self._messenger.update(tournament.venue, PRIORITY, draw, new=new)
        except DeliveryError as error:
            log.warning("The card of tournament %d was not shown: %s", tournament.id, error)
            if not error.passing:  # The next change tries again, and so does a command.
                await self._note_shown(tournament.id, tournament.revision)

    async def _draw(self, tournament_id: int) -> bool:
        async with self._locks[tournament_id]:
            tournament, card = await self._director.card(tournament_id)
            if card.shown >= tournament.revision:
                return True
            screen, old = await self._screen(tournament), self._editable(tournament, card)
            once = nonce(tournament, card.message)
            if message := await self._messenger.put_now(tournament.venue, old, screen, once):
                await self._note_drawn(tournament, card, message)
            else:
                self.to_repost.add(tournament_id)
            return bool(message)

    def _editable(self, tournament: Tournament, card: Card) -> int | None:
        return None if tournament.id in self.to_repost else card.message

    async def _note_shown(self, tournament_id: int, revision: int) -> None:
        async with self._locks[tournament_id]:
            await self._director.note_card(tournament_id, None, revision)

    async def _note_drawn(self, tournament: Tournament, old: Card, message: int) -> None:
        self.to_repost.discard(tournament.id)
        await self._director.note_card(tournament.id, message, tournament.revision)
        if old.message and old.message != message:
            self._services.app.tasks.spawn(self._messenger.delete(tournament.venue, old.message))

    async def _screen(self, tournament: Tournament) -> Screen:
        return screens.card(tournament, await self.viewer(tournament))


def nonce(tournament: Tournament, what: object) -> str:
    return f"{tournament.id:x}{crc32(str(what).encode()):x}"


def text_channel(client: discord.Client, venue: Venue) -> discord.TextChannel | None:
    found = client.get_channel(venue.channel)
    return found if isinstance(found, discord.TextChannel) else None


def lacking(client: discord.Client, venue: Venue, wanted: tuple[str, ...]) -> list[str]:
    """Those of the permissions that the bot is known not to have."""
    if not ((channel := text_channel(client, venue)) and channel.guild.me):
        return []
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in wanted if not getattr(granted, name)]
