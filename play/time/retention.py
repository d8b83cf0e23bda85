"""Which places the bot still reaches, and erasing the data of those that it has long lost."""

import asyncio
import logging
from collections.abc import Callable, Iterable

from cachetools import TTLCache

from data.erasure import Place
from data.store import Store
from play.host.installation import Installation
from play.tables.tables import Tables
from play.time.units import DAY, MINUTE
from rules.venue import Venue, VenueKind

log = logging.getLogger(__name__)

GRACE = 30 * DAY
"""From the scheduling of an erasure. This and the next are in connected time."""
UNUSED_KEPT = 365 * DAY
_REVIEW_SECONDS = 10 * MINUTE
_FACT = "connected-seconds"


class Retention:
    """A server is kept while the bot is a member, and any other place while it is used.

    Its times are connected time, which follows the game clock and so ignores the date, but stops
    while any shard is cut off. A crash sets it back to the last `save`, which erases nothing early.
    """

    def __init__(self, store: Store, tables: Tables, installation: Installation) -> None:
        self._store = store
        self._erasure = store.erasure
        self._tables = tables
        self._installation = installation
        self._now = self._reviewed_at = 0.0
        self._ticked: float | None = None
        self._started = False
        self._turn = asyncio.Lock()
        self._members: set[int] = set()
        """The servers that have the bot user."""
        self._used = TTLCache[int, bool](1_000, DAY, lambda: self._now)
        self.on_reached: Callable[[int, list[int]], None] = lambda server, table_ids: None
        """Told of a server that is reached in a new way, and of its boards that can be redrawn."""

    async def load(self) -> None:
        self._now = float(await self._store.recall(_FACT) or 0)

    async def save(self) -> None:
        await self._store.remember(_FACT, repr(self._now))

    async def note_members(self, servers: Iterable[int]) -> None:
        """Discord has listed all of the bot's servers. Until then no time counts."""
        self._members, self._started = set(servers), True
        self._tick()
        await self._review()
        if self._installation.unconfirmed:
            log.warning(
                "This bot is not in most of the database's servers, so nothing will be erased, and"
                " games wait until it is used in their place. If DISCORD_TOKEN is the right one,"
                " stop the bot and run: purrnyard adopt %d",
                self._installation.application,
            )

    async def note_joined(self, server: int) -> None:
        if self._started and server not in self._members:
            self._members.add(server)
            self._used.pop(server, None)
            await self._review(server)

    async def note_left(self, server: int) -> None:
        self._members.discard(server)
        await self._review(server)

    async def note_use(self, venue: Venue) -> None:
        """Call it for every interaction, before a table is read."""
        server = venue.server
        if venue.external and server not in self._used:
            await self._keep_used(server)
        paused = self._tables.time.outages.is_open(("server", server))
        if paused and (server in self._members or not venue.in_server):
            self.on_reached(server, [])

    async def _keep_used(self, server: int) -> None:
        async with self._turn:
            if server in self._members or server in self._used:
                return
            for place in await self._erasure.places(server):
                _log_kept(place, "is in use")
            await self._erasure.keep(server, used=self._now)
            if server > 0:
                await self._change_kind(server, VenueKind.EXTERNAL)
            self._used[server] = True

    async def reachable(self, available: Iterable[int]) -> dict[int, bool]:
        """For each place with live games, whether its players can be heard.

        None can be relied on while this may be another application, which their taps never reach.
        """
        heard = {*available, *_used_servers(await self._erasure.places())}
        live = await self._store.games.live_servers()
        sure = not self._installation.unconfirmed
        return {server: sure and (server < 0 or server in heard) for server in live}

    async def run(self) -> bool:
        """Call it every few seconds. Returns whether an erasure may have more to do."""
        if not self._tick():
            return False
        now = self._now
        if now - self._reviewed_at >= _REVIEW_SECONDS:
            self._tables.time.outages.prune(await self._store.games.live_servers())
            await self.save()
            await self._review()
        server = await self._erasure.due(now - GRACE)
        if server is None:
            return False
        if server in self._members:  # Its return could not be written at the time.
            await self._review(server)
        elif await self._erasure.erase_some(server, now - GRACE):
            log.warning("The data of %s has been erased", _name(server))
        self._tables.clear_cache()
        self._store.clear_caches()
        return True

    def _tick(self) -> bool:
        """Count the time since the last call, if the bot was connected at both. Is it now?"""
        before, time = self._ticked, self._tables.time
        self._ticked = time.now() if self._started and not time.outages.cut_off else None
        if before is not None and self._ticked is not None:
            self._now += self._ticked - before
        return self._ticked is not None

    async def _review(self, server: int | None = None) -> None:
        """Bring the rows, of one place or of all, into line with what is known now."""
        async with self._turn:
            now, places = self._now, await self._erasure.places(server)
            if server is None:
                self._reviewed_at = now
            await self._installation.confirm(self._members | _used_servers(places))
            sure = self._started and not self._installation.unconfirmed
            for place in places:
                if place.id in self._members:
                    await self._keep_member(place)
                elif sure and (cause := _cause_to_erase(place, now)):
                    await self._erasure.schedule(place.id, now)
                    log.warning(
                        "The data of %s will be erased after %d more days online, as %s",
                        *(_name(place.id), GRACE // DAY, cause),
                    )

    async def _keep_member(self, place: Place) -> None:
        if (place.used, place.scheduled) != (None, None):
            self.on_reached(place.id, await self._change_kind(place.id, VenueKind.SERVER))
            await self._erasure.keep(place.id, used=None)
            self._used.pop(place.id, None)
            _log_kept(place, "has the bot again")

    async def _change_kind(self, server: int, kind: VenueKind) -> list[int]:
        """A live game's venue says whether its channel can be posted to. Returns the changed."""
        live = await self._store.games.live_on(server)
        if others := [table_id for table_id, venue in live if venue.kind is not kind]:
            async with self._tables.held(others):
                await self._store.games.set_venue_kind(server, kind)
        return others


def _used_servers(places: Iterable[Place]) -> set[int]:
    """Those that have the commands without the bot user."""
    return {place.id for place in places if place.id > 0 and place.used is not None}


def _cause_to_erase(place: Place, now: float) -> str | None:
    if place.scheduled is not None:
        return None
    if place.used is None:
        return "the bot is no longer in it"
    return "nobody uses it" if now - place.used >= UNUSED_KEPT - GRACE else None


def _log_kept(place: Place, why: str) -> None:
    if place.scheduled is not None:
        log.info("The data of %s is kept, as it %s", _name(place.id), why)


def _name(server: int) -> str:
    return f"the server {server}" if server > 0 else f"the conversation {-server}"
