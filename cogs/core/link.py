"""Stopping the clocks of players who cannot be heard, or cannot see their boards."""

import logging
import math
from dataclasses import dataclass

import discord

from cogs.core import internals
from cogs.delivery.recovery import Recovery
from play.app import App
from play.tasks import Periodic
from play.time.clock import SystemClock
from play.time.outages import Scope
from rules.venue import Venue

log = logging.getLogger(__name__)

_CHECK_SECONDS = 1
_QUIET_IN_TIMED_PLAY = 4
"""Seconds without a frame before a shard is asked for one, while a countdown runs anywhere."""
_QUIET = 8
GIVE_UP_AFTER = 16
"""Seconds without a frame, though one was asked for, after which discord.py resumes anew."""
_BETWEEN_HEARTBEATS = 1
"""Discord closes a connection that sends more than 120 frames a minute."""
_ANSWER_SECONDS = 2.5
_RETRY_SECONDS = 300
"""Between tries at the tables whose own retries have all failed."""
_SETTLE_SECONDS = 0.2
"""For the moves that arrived just before an answer to be committed."""
_NOTICEABLE = 3
"""Seconds by which a countdown may be off before its board is redrawn."""


@dataclass(slots=True)
class _Shard:
    heard_at: float
    """On the game clock, as is `asked_at`."""
    quiet_since: float
    """In elapsed time, as is `sent_at`: heartbeats must go on while the game clock is held."""
    frame: float | None = None
    asked_at: float | None = None
    connected: bool = True
    sent_at: float = -math.inf


class LinkMonitor:
    """Records outages. Discord's own heartbeats are too far apart for that, so this sends more."""

    def __init__(self, client: discord.AutoShardedClient, app: App, recovery: Recovery) -> None:
        self._client = client
        self._app = app
        self._time = app.time
        self._clock = clock = app.clock
        self._recovery = recovery
        self._scheduler = app.scheduler
        app.retention.on_reached = self._on_reached
        self._shards: dict[int, _Shard] = {}
        self._offset = 0.0
        self._checks = Periodic(clock, _CHECK_SECONDS, self._check)
        self._retries = Periodic(clock, _RETRY_SECONDS, recovery.retry_given_up)

    def start(self) -> None:
        """Only for a real gateway."""
        if isinstance(self._clock, SystemClock):
            self._clock.watch_for_stalls()
        self._scheduler.link = self
        self._offset = self._clock.now() - self._time.now()
        self._checks.start()
        self._retries.start()

    async def stop(self) -> None:
        if isinstance(self._clock, SystemClock):
            self._clock.stop_watching()
        await self._checks.stop()
        await self._retries.stop()

    async def on_ready(self) -> None:
        """Stop the clocks of the servers that are not there, and of the boards that are behind."""
        available = [guild.id for guild in self._client.guilds if not guild.unavailable]
        for server, heard in (await self._app.retention.reachable(available)).items():
            if not heard:
                self.server_lost(server)
            else:
                self._time.outages.end(("server", server), self._time.now())
        await self._recovery.after_start()
        self._offset = self._clock.now() - self._time.now()

    def shard_lost(self, index: int) -> None:
        shard = self._shard(index)
        shard.connected = False
        since = shard.heard_at if self._checks.running else self._time.now()
        self._time.outages.begin(self._scope(index), since)

    async def shard_back(self, index: int) -> None:
        self._app.health.note_heard()
        self._shards[index] = _Shard(self._time.now(), self._clock.elapsed())
        await self._end(self._scope(index))

    def server_lost(self, server: int) -> None:
        self._time.outages.begin(("server", server), self._time.now())

    async def server_back(self, server: int) -> None:
        await self._end(("server", server))
        self._recovery.server_back(server)

    def _on_reached(self, server: int, table_ids: list[int]) -> None:
        self._app.tasks.spawn(self.server_back(server))
        self._recovery.redraw_soon(table_ids)

    async def is_up(self, venue: Venue) -> bool:
        index = venue.shard(self._count)
        await self._listen(index)
        asked, shard = self._time.now(), self._shard(index)
        while shard.heard_at <= asked and not self._time.outages.is_open(self._scope(index)):
            if self._time.held:
                return False
            await self._ask(index)
            await self._clock.sleep(_SETTLE_SECONDS)
            await self._listen(index)
            shard = self._shard(index)
        await self._clock.sleep(_SETTLE_SECONDS)
        return not self._time.outages.is_open(self._scope(index))

    async def _check(self) -> None:
        for index in range(self._count):
            await self._listen(index)
            quiet = self._clock.elapsed() - self._shard(index).quiet_since
            if quiet >= _QUIET or (quiet >= _QUIET_IN_TIMED_PLAY and self._scheduler.any_timed()):
                await self._ask(index)
        # The two clocks drift apart in a stall, a storage failure or a step of the system clock.
        offset = self._clock.now() - self._time.now()
        if not self._time.held and abs(offset - self._offset) > _NOTICEABLE:
            self._offset = offset
            self._recovery.redraw_soon([each for each, _ in await self._scheduler.countdowns()])

    async def _ask(self, index: int) -> None:
        shard, connection = self._shard(index), self._client.get_shard(index)
        now, first = self._clock.elapsed(), shard.asked_at is None
        if now - shard.sent_at >= (_BETWEEN_HEARTBEATS if first else _ANSWER_SECONDS):
            shard.asked_at, shard.sent_at = self._time.now() if first else shard.asked_at, now
            if connection and shard.connected:
                await internals.send_heartbeat(connection)

    async def _listen(self, index: int) -> None:
        shard, connection, now = self._shard(index), self._client.get_shard(index), self._time.now()
        frame = internals.last_heard(connection) if connection and shard.connected else shard.frame
        if frame != shard.frame:
            shard.frame, shard.heard_at, shard.asked_at = frame, now, None
            shard.quiet_since = self._clock.elapsed()
            self._app.health.note_heard()
            await self._end(self._scope(index))
        elif shard.asked_at is not None and now - shard.asked_at > _ANSWER_SECONDS:
            if not self._time.outages.is_open(self._scope(index)):
                log.warning("Shard %d is silent, so its games' clocks are stopped", index)
            self._time.outages.begin(self._scope(index), shard.heard_at - 1)

    async def _end(self, scope: Scope) -> None:
        outages = self._time.outages
        if not outages.is_open(scope):
            return
        timed = [
            table_id
            for table_id, venue in await self._scheduler.countdowns()
            if scope in (("server", venue.server), self._scope(venue.shard(self._count)))
        ]
        if outages.end(scope, self._time.now()) > _NOTICEABLE:
            self._recovery.redraw_soon(timed)
        self._scheduler.wake()

    @property
    def _count(self) -> int:
        return self._client.shard_count or 1

    def _scope(self, index: int) -> Scope:
        return "shard", index, self._count

    def _shard(self, index: int) -> _Shard:
        return self._shards.setdefault(index, _Shard(self._time.now(), self._clock.elapsed()))
