"""Keeping tournaments moving: after each result, at their times, and after a restart."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial

from data.models.tournaments import Card, Pairing, Reason, SeriesState, Status, Tournament
from data.store import Store
from play.refusal import RefusalError
from play.tables.events import TableChanged
from play.tables.games import GameService
from play.tasks import CoalescedRuns, Spawn
from play.time.clock import Clock
from play.time.jobs import Jobs
from play.tournaments import entry
from play.tournaments.announcing import REMINDER, Announcing
from play.tournaments.channels import Channels, TryLaterError
from play.tournaments.tournaments import Tournaments
from rules.table import Pace
from rules.venue import Venue

_CHECK_SECONDS = 20
"""Between looks at a tournament that nothing has woken, and between tries after a failure."""
_QUIET_CHECK_SECONDS = 600
"""The same for a sign-up or a league, which last for days."""
_THREADS_AT_ONCE = 12
"""They may be made one at a time, and the last request must not time out."""


class Director:
    """What it does follows from the rows. An event only makes it act sooner, and may be lost.

    Results, threads and messages each have runs of their own, so that none waits for another.
    """

    def __init__(
        self, tournaments: Tournaments, store: Store, games: GameService, clock: Clock, spawn: Spawn
    ) -> None:
        self._tournaments = tournaments
        self._rows = store.tournaments
        self._games = games
        self._clock = clock
        self.channels: Channels | None = None
        """Without them it does nothing."""
        self.wake = Jobs(partial(self._run, self._step), _CHECK_SECONDS, clock, spawn).wake
        self._announcing = announcing = Announcing(tournaments, self._rows, clock)
        self._open_soon, *self._announce_soon = (
            CoalescedRuns(partial(self._run, work), spawn).request
            for work in (self._open_games, self._announce, announcing.sweep, announcing.list_event)
        )
        tournaments.on_change = self.wake

    async def resume(self, except_on: Iterable[int] = ()) -> None:
        waiting = {each for server in except_on for each in await self._rows.live_on(server)}
        for tournament_id in sorted(set(await self._rows.unfinished()) - waiting):
            self.wake(tournament_id)

    def on_table_changed(self, event: TableChanged) -> None:
        if (event.ended or event.after.voided) and event.after.terms.tournament:
            self.wake(event.after.terms.tournament)

    async def on_channel_changed(self, changed: Venue) -> None:
        for tournament_id, venue in (await self._rows.live_on(changed.server)).items():
            if venue == changed:
                self.wake(tournament_id)

    async def card(self, tournament_id: int) -> tuple[Tournament, Card]:
        """What to show in its channel, and what is there now."""
        return await self._announcing.card(tournament_id)

    async def note_card(self, tournament_id: int, message: int | None, shown: int) -> None:
        await self._rows.save_card(tournament_id, message, shown)

    async def is_unused(self, thread: int) -> bool:
        return await self._rows.is_unused(thread)

    async def _run(
        self, work: Callable[[Channels, int], Awaitable[float | None]], tournament_id: int
    ) -> float | None:
        with suppress(RefusalError, TryLaterError):  # The first, if it went with its server.
            if self.channels:
                return await work(self.channels, tournament_id)
        return None

    async def _step(self, channels: Channels, tournament_id: int) -> float | None:
        tournament = await self._tournaments.catch_up(tournament_id)
        if tournament.live and channels.is_deleted(tournament.venue):
            with suppress(RefusalError):  # It has just ended.
                cancel = partial(entry.cancel, reason=Reason.NO_THREADS)
                await self._tournaments.change(tournament_id, cancel)
            for thread in filter(None, (each.thread for each in tournament.undecided)):
                await self._games.abandon(thread)  # Only the channel's deletion is reported.
        elif tournament.unopened:
            self._open_soon(tournament_id)
        for request in self._announce_soon:
            request(tournament_id)
        return await self._next_look(channels, tournament)

    async def _next_look(self, channels: Channels, tournament: Tournament) -> float | None:
        waits: list[float] = []
        if tournament.unopened or await self._announcing.is_behind(channels, tournament):
            waits.append(_CHECK_SECONDS)
        if tournament.status is Status.SIGN_UP and tournament.starts:
            left = tournament.starts - self._clock.now()
            waits.append(
                left - REMINDER if left > REMINDER else left if left > 0 else _CHECK_SECONDS
            )
        if tournament.live:
            quiet = tournament.status is Status.SIGN_UP or tournament.pace is Pace.DAILY
            waits.append(_QUIET_CHECK_SECONDS if quiet else _CHECK_SECONDS)
        return min(waits, default=None)

    async def _open_games(self, channels: Channels, tournament_id: int) -> None:
        """After a refusal the rest wait for the next run, so that the chat is not hammered."""
        tournament = await self._tournaments.get(tournament_id)
        refused = bool(channels.missing_permissions(tournament.venue))
        room = asyncio.Semaphore(_THREADS_AT_ONCE)

        async def open_one(pairing: Pairing) -> None:
            nonlocal refused
            async with room:
                wanted = (await self._tournaments.get(tournament_id)).unopened
                if refused or pairing.key not in (each.key for each in wanted):
                    return
                thread = pairing.thread or await channels.find_thread(tournament, pairing)
                refused |= not thread
            if thread:
                opening = self._tournaments.open_game(tournament_id, pairing, thread)
                await channels.post_game(tournament, thread, opening)

        # All must have ended before the next run begins, even if one has failed.
        games = map(open_one, tournament.unopened)
        for error in filter(None, await asyncio.gather(*games, return_exceptions=True)):
            raise error
        if refused:
            await self._tournaments.stall(tournament_id)

    async def _announce(self, channels: Channels, tournament_id: int) -> None:
        """A series' latest night is woken only now, so that its card comes below the podium."""
        series = (await self._tournaments.get(tournament_id)).series
        with suppress(TryLaterError):
            await self._announcing.announce(channels, tournament_id)
        if series and series.state is SeriesState.FOLLOWED:
            self.wake(await self._rows.latest_night(series.id))
