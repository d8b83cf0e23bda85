"""Discord's part in running a tournament: its threads and notices, and what its channel allows."""

import logging
from collections.abc import Awaitable, Collection, Iterator
from contextlib import contextmanager

from cogs.core import venues
from cogs.core.services import Services
from cogs.delivery.attempt import Code, DeliveryError
from cogs.delivery.queue import Priority
from cogs.screens.screen import Plain
from cogs.tournaments import cards
from cogs.tournaments.events import Events
from cogs.tournaments.threads import TableThreads
from data.models.tournaments import Pairing, Status, Tournament
from play.tournaments import standings
from play.tournaments.channels import TryLaterError
from render.text import tournament_news as news
from rules.table import Table
from rules.venue import Venue

log = logging.getLogger(__name__)


class DiscordChannels:
    """The `Channels` through which the director reaches the players."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._client = services.client
        self._messenger = services.messenger
        self._threads = TableThreads(services)
        self._events = Events(services)
        self.cards = cards.Cards(services)
        self.update_card = self.cards.update

    def is_deleted(self, venue: Venue) -> bool:
        guild = self._client.get_guild(venue.server)
        return bool(guild and not guild.unavailable and not guild.get_channel(venue.channel))

    def is_public(self, venue: Venue) -> bool:
        return venues.is_public(self._client, venue)

    def missing_permissions(self, venue: Venue) -> list[str]:
        return cards.lacking(self._client, venue, venues.FOR_THREADS)

    def allows_event(self, venue: Venue) -> bool:
        """The whole server sees an event, so a hidden channel's tournament gets none."""
        guild = self._client.get_guild(venue.server)
        may = guild and guild.me and guild.me.guild_permissions.create_events
        return bool(may) and self.is_public(venue)

    async def find_thread(self, tournament: Tournament, pairing: Pairing) -> int | None:
        if not (parent := cards.text_channel(self._client, tournament.venue)):
            return None
        words = (await self.cards.viewer(tournament)).words
        try:
            return await self._threads.find(parent, tournament, pairing, words)
        except DeliveryError as error:
            log.warning("Tournament %d cannot make a thread: %s", tournament.id, error)
            return None

    async def post_game(
        self, tournament: Tournament, thread: int, opening: Awaitable[Table | None]
    ) -> None:
        """Behind the boards of games under way, which a round of 64 would otherwise delay."""
        attach, venue = (await self.cards.viewer(tournament)).attach, tournament.venue
        table = await self._services.presenter.post_elsewhere(
            opening, tournament.locale, attach=attach, priority=Priority.MESSAGE
        )
        if not table and await self._services.app.director.is_unused(thread):
            with _trying("put a needless thread away"):
                await self._messenger.put_thread_away(Venue(venue.server, thread))
            await self.delete_thread_notices(venue, [thread])

    async def post_notice(self, tournament: Tournament, key: str) -> list[int]:
        words, venue = (await self.cards.viewer(tournament)).words, tournament.venue
        if tournament.status is Status.SIGN_UP:
            parts = news.reminders(tournament, words)
        else:
            missing = self.missing_permissions(venue)
            parts = [news.notice(tournament, standings.podium(tournament), missing, words)]
        posted = []
        with _trying("post a notice"):
            for number, (said, users) in enumerate(parts):
                nonce = cards.nonce(tournament, (key, number))
                posted.append(
                    await self._messenger.send(
                        venue, Plain(said), users, priority=cards.PRIORITY, nonce=nonce
                    )
                )
            # The podium belongs below the night's talk, but no correction buries the next sign-up.
            if tournament.status is Status.FINISHED and not tournament.corrections:
                self.cards.to_repost.add(tournament.id)
        return posted

    async def delete_messages(self, venue: Venue, messages: Collection[int]) -> None:
        channel = self._client.get_partial_messageable(venue.channel)
        with _trying("delete a notice"):
            for message in map(channel.get_partial_message, messages):
                try:
                    route = ("delete", venue.channel)
                    await self._messenger.request(route, message.delete, cards.PRIORITY)
                except DeliveryError as error:
                    if error.code != Code.UNKNOWN_MESSAGE:
                        raise

    async def delete_thread_notices(self, venue: Venue, threads: Collection[int]) -> None:
        if parent := cards.text_channel(self._client, venue):
            with _trying("find its threads' notices"):
                await self.delete_messages(venue, await self._threads.notices(parent, threads))

    async def update_event(self, tournament: Tournament, event: int | None) -> int | None:
        words = (await self.cards.viewer(tournament)).words
        with _trying("update its event"):
            return await self._events.update(tournament, event, words)
        return event

    async def delete_event(self, venue: Venue, event: int) -> None:
        with _trying("delete its event"):
            await self._events.delete(venue, event)


@contextmanager
def _trying(what: str) -> Iterator[None]:
    try:
        yield
    except DeliveryError as error:
        log.warning("A tournament could not %s: %s", what, error)
        if error.passing:
            raise TryLaterError from None
