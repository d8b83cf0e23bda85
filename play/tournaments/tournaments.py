"""Changing a tournament: take its lock, apply the change and all that follows from it, commit."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from data.models.tournaments import Pairing, Reason, Status, Tournament
from data.store import Store
from play.locks import Locks
from play.refusal import RefusalError
from play.tables.tables import BusyChannelError, Tables
from play.time.clock import Clock
from play.time.downtime import Downtime
from play.time.units import DAY, MINUTE
from play.tournaments import entry, progress, series
from play.tournaments.games import TournamentGames
from rules.result import Rating
from rules.table import Pace, Table
from rules.venue import Venue

_DOUBT = 0.01
"""The part of its own size for which a leap of the date must last, before it closes a sign-up."""
_LONGEST_DOUBT = 2 * MINUTE
"""For a start within the last day, for which its players may still be waiting."""


class Tournaments:
    """It does not check who asks for a change: the service does."""

    def __init__(self, store: Store, tables: Tables, clock: Clock, downtime: Downtime) -> None:
        self._store = store
        self._clock = clock
        self._game_clock = tables.time
        self._games = TournamentGames(store, tables)
        self._locks = Locks()
        self._downtime = downtime
        self.on_change: Callable[[int], None] = lambda tournament_id: None
        """Called after each commit."""

    async def get(self, tournament_id: int) -> Tournament:
        async with self._held(tournament_id) as tournament:
            return tournament

    async def create(self, new: Tournament) -> Tournament:
        async with self.free_channel(new.venue):
            new = replace(new, created=self._clock.now(), waiting_since=self._game_clock.now())
            new = await self._store.tournaments.create(new)
        await self._store.names.keep(new.venue.server, [new.organiser] if new.organiser else [])
        self.on_change(new.id)
        return new

    @asynccontextmanager
    async def free_channel(self, venue: Venue) -> AsyncIterator[None]:
        """Refuses unless it has no live tournament. Only the block can then open one."""
        async with self._locks["channel", venue.channel]:
            if venue in (await self._store.tournaments.live_on(venue.server)).values():
                raise RefusalError("tournament-here")
            yield

    async def change(
        self, tournament_id: int, change: Callable[[Tournament], Tournament]
    ) -> Tournament:
        """Results are entered first: whoever leaves may have won it a moment ago."""
        async with self._held(tournament_id) as old:
            old = await self._catch_up(old)
            return await self._catch_up(await self._commit(old, change(old)))

    async def start(self, tournament_id: int) -> Tournament:
        async with self._held(tournament_id) as old:
            new = series.anchored(old, self._clock.now() // MINUTE * MINUTE)
            return await self._advance(old, entry.start(new, await self._ratings(old)))

    async def catch_up(self, tournament_id: int) -> Tournament:
        """Start it if its time has come, enter what has been played, and pair what follows.

        All of that follows from rows, so it is safe at any time, and as often as one likes.
        """
        async with self._held(tournament_id) as old:
            if old.status is Status.SIGN_UP and old.series:
                zone = await self._store.scores.zones.of(old.venue.server)
                old = await self._commit(old, series.rescheduled(old, self._clock.now(), zone))
            if old.status is Status.SIGN_UP and await self._sign_up_is_over(old):
                return await self._advance(old, entry.close_sign_up(old, await self._ratings(old)))
            return await self._catch_up(old)

    async def open_game(self, tournament_id: int, pairing: Pairing, thread: int) -> Table | None:
        """Returns `None` if the game is no longer wanted, or if the thread has another by now."""
        async with self._held(tournament_id) as old:
            old = await self._commit(old, await self._games.with_unlinked(old))
            waiting = next((each for each in old.unopened if each.key == pairing.key), None)
            if not waiting:
                return None
            # The thread is stored first: it is where a game is looked for after a crash.
            waiting = replace(waiting, thread=thread)
            old = await self._commit(old, old.with_pairings(waiting))
            try:
                table = await self._games.open(old, waiting, thread)
            except BusyChannelError:
                await self._commit(old, old.with_pairings(replace(waiting, thread=None)))
                return None
            new = old.with_pairings(replace(waiting, table_id=table.id))
            await self._commit(old, replace(new, stalled=None))
            return table

    async def stall(self, tournament_id: int) -> None:
        """Its games cannot be opened. If that lasts, and Discord is in reach, it is cancelled."""

        def stalled(old: Tournament) -> Tournament:
            patience = 7 * DAY if old.pace is Pace.DAILY else DAY
            if (
                old.stalled
                and self.waited(old) >= patience
                and not self._game_clock.outages.cut_off
            ):
                return entry.cancel(old, Reason.NO_THREADS)
            if old.stalled or not old.unopened:
                return old
            return replace(old, stalled=self._clock.now(), waiting_since=self._game_clock.now())

        await self.change(tournament_id, stalled)

    def waited(self, tournament: Tournament) -> float:
        """Seconds for which the bot has run since the sign-up or the stall began."""
        return self._game_clock.now() - tournament.waiting_since

    async def _sign_up_is_over(self, tournament: Tournament) -> bool:
        if tournament.starts is None:
            return self.waited(tournament) >= 7 * DAY
        overdue = self._clock.now() - tournament.starts
        longest = _LONGEST_DOUBT if overdue < DAY else DAY
        return overdue >= 0 and all(
            size <= overdue or age >= min(size * _DOUBT, longest)
            for size, age in await self._downtime.leaps()
        )

    @asynccontextmanager
    async def _held(self, tournament_id: int) -> AsyncIterator[Tournament]:
        async with self._locks[tournament_id]:
            if not (tournament := await self._store.tournaments.load(tournament_id)):
                raise RefusalError("tournament-none")
            yield tournament

    async def _catch_up(self, old: Tournament) -> Tournament:
        if not old.pairings:
            return old
        old = await self._commit(old, await self._games.with_unlinked(old))
        await self._games.close_unwanted(old)
        return await self._advance(old, await self._games.with_results(old))

    async def _advance(self, old: Tournament, new: Tournament) -> Tournament:
        if new.status is Status.RUNNING and not new.undecided:  # Pairing 128 takes a while.
            return await self._commit(old, await asyncio.to_thread(progress.advance, new))
        return await self._commit(old, progress.advance(new))

    async def _commit(self, old: Tournament, new: Tournament) -> Tournament:
        if new == old:
            return old
        ended = None if new.live else new.ended or self._clock.now()
        stalled = new.stalled if new.unopened else None
        new = replace(new, revision=old.revision + 1, ended=ended, stalled=stalled)
        following = None
        if new.series and not new.live:
            zone = await self._store.scores.zones.of(new.venue.server)
            new = series.concluded(new) if old.live else new
            new, following = series.followed(new, self._clock.now(), zone)
        await self._store.tournaments.save(old, new, following)
        self.on_change(new.id)
        return new

    async def _ratings(self, tournament: Tournament) -> dict[int, int]:
        rating, server = self._store.scores.rating, tournament.venue.server
        return {
            user: (await rating(server, tournament.game, user) or Rating()).value
            for user in tournament.users
        }
