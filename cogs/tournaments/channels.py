"""Discord's part in running a tournament: its threads and notices, and what its channel allows."""

import logging
from collections.abc import Awaitable

from cogs.core import venues
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from cogs.screens.screen import Plain
from cogs.tournaments import cards
from data.models.tournaments import Pairing, Status, Tournament
from play.tournaments import progress, standings
from render.text import dotted
from render.text import tournaments as text
from rules.table import Table, Venue

log = logging.getLogger(__name__)


class DiscordChannels:
    """The `Channels` through which the director reaches the players."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._client = services.client
        self.cards = cards.Cards(services)
        self.update_card = self.cards.update

    def is_deleted(self, venue: Venue) -> bool:
        guild = self._client.get_guild(venue.server)
        return bool(guild and not guild.unavailable and not guild.get_channel(venue.channel))

    def is_public(self, venue: Venue) -> bool:
        found = cards.text_channel(self._client, venue)
        return bool(found and found.permissions_for(found.guild.default_role).view_channel)

    def missing_permissions(self, venue: Venue) -> list[str]:
        return cards.lacking(self._client, venue, venues.FOR_THREADS)

    async def make_thread(self, tournament: Tournament, pairing: Pairing) -> int | None:
        services = self._services
        if not (parent := cards.text_channel(self._client, tournament.venue)):
            return None
        words, rounds = (await self.cards.viewer(tournament)).words, progress.rounds(tournament)
        name = text.thread_name(tournament, pairing, rounds, words)
        round_name = text.round_name(tournament, pairing.round, rounds, words)
        nameless = dotted(round_name, str(pairing.slot + 1))
        named = await services.messenger.thread_name(name, parent.guild.id)
        for thread in parent.threads:  # One may have been made just before a crash.
            own = thread.owner_id == parent.guild.me.id and thread.name in (named, nameless)
            if own and await services.app.director.is_unused(thread.id):
                return thread.id
        try:
            return (await venues.create_thread(services, parent, name, nameless)).channel
        except DeliveryError as error:
            log.warning("Tournament %d cannot make a thread: %s", tournament.id, error)
            return None

    async def post_game(self, tournament: Tournament, opening: Awaitable[Table | None]) -> None:
        """Behind the boards of games under way, which a round of 64 would otherwise delay."""
        attach = (await self.cards.viewer(tournament)).attach
        await self._services.presenter.post_elsewhere(
            opening, tournament.locale, attach=attach, priority=Priority.MESSAGE
        )

    async def post_notice(self, tournament: Tournament, key: str) -> bool:
        words = (await self.cards.viewer(tournament)).words
        missing = self.missing_permissions(tournament.venue)
        said, users = text.notice(tournament, standings.podium(tournament), missing, words)
        try:
            await self._services.messenger.send(
                tournament.venue,
                Plain(said),
                users,
                priority=cards.PRIORITY,
                nonce=cards.nonce(tournament, key),
            )
        except DeliveryError as error:
            log.warning("A notice of tournament %d was not posted: %s", tournament.id, error)
            return not error.passing
        if tournament.status is Status.FINISHED:  # The podium belongs below the games' threads.
            self.cards.to_repost.add(tournament.id)
        return True
