"""The use cases of tournaments. Each takes the tournament's lock, applies a change and commits."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from data.models.tournaments import Pairing, Reason, Status, Tournament
from data.store import Store
from data.tournaments import TournamentStore
from play.caller import Caller
from play.locks import Locks
from play.refusal import RefusalError
from play.tables.lobbies import LobbyService
from play.tables.tables import BusyChannelError, Tables
from play.time.clock import Clock
from play.time.units import DAY
from play.tournaments import entry, progress
from play.tournaments.games import TournamentGames
from rules.result import Rating
from rules.table import Pace, Table


class TournamentService:
    """A caller is a `moderator` here if they may organise.

    All that `catch_up` does follows from rows, so it is safe to call at any time, and as often as
    one likes: after a game, a restart or a failure.
    """

    def __init__(self, store: Store, tables: Tables, lobbies: LobbyService, clock: Clock) -> None:
        self.rows = TournamentStore(store.db)
        self._store = store
        self._clock = clock
        self._games = TournamentGames(self.rows, store, tables, lobbies)
        self._locks = Locks()
        self.on_change: Callable[[int], None] = lambda tournament_id: None
        """Called after each commit."""

    async def get(self, tournament_id: int) -> Tournament:
        async with self._held(tournament_id) as tournament:
            return tournament

    async def seen_by(self, caller: Caller, tournament_id: int) -> Tournament:
        return _visible(await self.get(tournament_id), caller)

    async def find(self, caller: Caller, *, or_ended: bool = False) -> Tournament:
        """The channel's own tournament, or else one that the caller is in, or else can see."""
        server, here = caller.venue.server, caller.venue.parent or caller.venue.channel
        live = await self.rows.live_on(server)
        own = await self.rows.naming(caller.user)
        ids = [each for each, venue in live if venue.channel == here]
        ids += [each for each, _ in live if each in own]
        if or_ended and (latest := await self.rows.latest_in(server, here)):
            ids.append(latest)
        ids += [each for each, venue in live if or_ended and caller.sees(venue)]
        if not ids:
            raise RefusalError("tournament-none")
        return await self.get(ids[0])

    async def create(self, caller: Caller, draft: Tournament) -> Tournament:
        require_organiser(caller)
        async with self._locks["channel", draft.venue.channel]:
            live = await self.rows.live_on(draft.venue.server)
            if any(venue == draft.venue for _, venue in live):
                raise RefusalError("tournament-here")
            new = replace(draft, organiser=caller.user, created=self._clock.now(), revision=1)
            new = await self.rows.create(new)
        await self._store.names.keep(draft.venue.server, [caller.user])
        return new

    async def join(self, caller: Caller, tournament_id: int) -> Tournament:
        async with self._held(tournament_id) as old:
            new = entry.join(_visible(old, caller), caller.user)
            await self._store.names.keep(old.venue.server, [caller.user])
            return await self._commit(old, new)

    async def leave(self, caller: Caller, tournament_id: int) -> Tournament:
        async with self._held(tournament_id) as old:
            _visible(old, caller)
            old = await self._catch_up(old)  # They may have won it a moment ago.
            return await self._catch_up(await self._commit(old, entry.leave(old, caller.user)))

    async def start_now(self, caller: Caller, tournament_id: int) -> Tournament:
        async with self._held(tournament_id) as old:
            require_organiser(caller, _visible(old, caller))
            return await self._advance(old, entry.start(old, await self._ratings(old)))

    async def cancel(self, caller: Caller, tournament_id: int) -> Tournament:
        async with self._held(tournament_id) as old:
            require_organiser(caller, _visible(old, caller))
            return await self._catch_up(await self._commit(old, entry.cancel(old, Reason.ASKED)))

    async def forget(self, user: int) -> None:
        for tournament_id in await self.rows.naming(user):
            with suppress(RefusalError):
                async with self._held(tournament_id) as old:
                    await self._catch_up(await self._commit(old, entry.forget(old, user)))

    async def catch_up(self, tournament_id: int) -> Tournament:
        """Start it if its time has come, enter what has been played, and pair what follows."""
        async with self._held(tournament_id) as old:
            if old.status is Status.SIGN_UP and self._clock.now() >= entry.sign_up_ends(old):
                return await self._advance(old, entry.close_sign_up(old, await self._ratings(old)))
            return await self._catch_up(old)

    async def open_game(self, tournament_id: int, pairing: Pairing, thread: int) -> Table | None:
        """Returns `None` if the game is no longer wanted, or if the thread has another by now."""
        async with self._held(tournament_id) as old:
            waiting = next((each for each in unopened(old) if each.key == pairing.key), None)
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

    async def stall(self, tournament_id: int, *, for_good: bool = False) -> None:
        """Its games cannot be opened. If that lasts, it is cancelled."""
        async with self._held(tournament_id) as old:
            now, patience = self._clock.now(), 7 * DAY if old.pace is Pace.DAILY else DAY
            if old.live and (for_good or now - (old.stalled or now) >= patience):
                await self._catch_up(await self._commit(old, entry.cancel(old, Reason.NO_THREADS)))
            elif unopened(old):
                await self._commit(old, replace(old, stalled=old.stalled or now))

    @asynccontextmanager
    async def _held(self, tournament_id: int) -> AsyncIterator[Tournament]:
        async with self._locks[tournament_id]:
            if not (tournament := await self.rows.load(tournament_id)):
                raise RefusalError("tournament-none")
            yield tournament

    async def _catch_up(self, old: Tournament) -> Tournament:
        old = await self._commit(old, await self._games.with_strays(old))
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
        stalled = new.stalled if unopened(new) else None
        new = replace(new, revision=old.revision + 1, ended=ended, stalled=stalled)
        await self.rows.save(old, new)
        self.on_change(new.id)
        return new

    async def _ratings(self, tournament: Tournament) -> dict[int, int]:
        rating, server = self._store.scores.rating, tournament.venue.server
        return {
            each.user: (await rating(server, tournament.game, each.user) or Rating()).value
            for each in tournament.entrants
            if each.user
        }


def unopened(tournament: Tournament) -> list[Pairing]:
    """The games that wait for a table."""
    return [
        each
        for each in tournament.undecided
        if tournament.live
        and not each.table_id
        and not any(tournament.entrant(number).withdrawn for number in each.players)
    ]


def require_organiser(caller: Caller, tournament: Tournament | None = None) -> None:
    if not (caller.moderator or (tournament and tournament.organiser == caller.user)):
        raise RefusalError("tournament-organisers-only")


def _visible(tournament: Tournament, caller: Caller) -> Tournament:
    own = tournament.venue.server == caller.venue.server and tournament.entrant_of(caller.user)
    if not (own or caller.sees(tournament.venue)):
        raise RefusalError("tournament-none")
    return tournament
