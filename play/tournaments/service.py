"""What players and organisers can ask of a tournament."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from math import inf

from data.models.tournaments import NAME_SIZE, Agenda, Format, Repeat, Series, Status, Tournament
from data.store import Store
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.lobbies import LobbyService
from play.time.clock import Clock
from play.tournaments import entry, progress
from play.tournaments.tournaments import Tournaments
from play.typed.times import read_time
from rules.registry import GAMES
from rules.table import Pace, Table
from rules.venue import Venue


@dataclass(frozen=True, slots=True)
class TournamentOptions:
    """The tournament that an organiser asks for."""

    game: str
    format: Format | None = None
    pace: Pace = Pace.RAPID
    name: str | None = None
    starts: str | None = None
    """As it was typed, in the server's time zone."""
    language: str = "en"
    """The organiser's own, in which `starts` is read first."""
    locale: str = "en-US"
    repeat: Repeat | None = None


class TournamentService:
    """A caller is a `moderator` here if they may organise."""

    def __init__(
        self, tournaments: Tournaments, store: Store, lobbies: LobbyService, clock: Clock
    ) -> None:
        self._tournaments = tournaments
        self._store = store
        self._lobbies = lobbies
        self._clock = clock

    async def get(self, caller: Caller, tournament_id: int) -> Tournament:
        found = await self._tournaments.get(tournament_id)
        own = found.venue.server == caller.venue.server and found.entrant_of(caller.user)
        if not (own or caller.sees(found.venue)):
            raise RefusalError("tournament-none")
        return found

    async def get_own(self, caller: Caller, tournament_id: int) -> Tournament:
        """One that the caller still plays in."""
        found = await self.get(caller, tournament_id)
        entry.require_entrant(found, caller.user)
        return found

    async def find(self, caller: Caller, *, or_ended: bool = False) -> Tournament:
        """The channel's own tournament, or else one that the caller is in, or else can see."""
        rows, here = self._store.tournaments, channel_of(caller)
        live, own = await rows.live_on(caller.venue.server), await rows.naming(caller.user)
        ids = [each for each, venue in live.items() if venue.channel == here]
        ids += [each for each in live if each in own]
        if or_ended and (latest := await rows.latest_in(caller.venue.server, here)):
            ids.append(latest)
        ids += [each for each, venue in live.items() if or_ended and caller.sees(venue)]
        if not ids:
            raise RefusalError("tournament-none")
        return await self._tournaments.get(ids[0])

    async def find_own(self, caller: Caller) -> Tournament:
        """One that the caller still plays in: this channel's before any other."""
        live = await self._store.tournaments.live_on(caller.venue.server)
        for each in sorted(live, key=lambda each: live[each].channel != channel_of(caller)):
            if caller.user in (found := await self._tournaments.get(each)).remaining:
                return found
        await self.find(caller)
        raise RefusalError("tournament-not-joined")

    async def agenda(self, server: int, visible: Callable[[Venue], bool]) -> Agenda:
        rows, get = self._store.tournaments, self._tournaments.get
        ids = [each for each, venue in (await rows.live_on(server)).items() if visible(venue)]
        live = [await get(each) for each in ids]
        live.sort(key=lambda each: (each.status is Status.SIGN_UP, each.starts or inf))
        won = next((each for each, venue in await rows.won_on(server) if visible(venue)), None)
        return Agenda(live, await get(won) if won else None)

    async def trophies(
        self, caller: Caller, user: int, is_public: Callable[[Venue], bool]
    ) -> list[Tournament]:
        """To be shown in the caller's channel, so those of other hidden channels have no name."""
        return [
            each
            if each.venue.channel == channel_of(caller) or is_public(each.venue)
            else replace(each, name=None)
            for each in await self._store.tournaments.won_by(caller.venue.server, user)
        ]

    async def if_voided(self, caller: Caller, table: Table) -> tuple[Tournament, Tournament] | None:
        """The tournament in which a game counts, as it is and as a void would leave it."""
        caller.require_moderator()
        if not table.terms.tournament:
            return None
        now = await self._tournaments.catch_up(table.terms.tournament)
        pairing = next((each for each in now.pairings if each.table_id == table.id), None)
        counts = now.status is not Status.CANCELLED
        return (now, progress.void(now, pairing)) if pairing and counts else None

    async def require_may_create(self, caller: Caller) -> None:
        require_organiser(caller)
        if not caller.venue.in_server or caller.venue.parent:
            raise RefusalError("tournament-needs-channel")
        await self._lobbies.require_allowed(caller)

    async def local_time(self, caller: Caller) -> datetime:
        """Now, in the zone in which the caller's times are read."""
        zone = await self._store.scores.zones.of(caller.venue.server)
        return datetime.fromtimestamp(self._clock.now(), zone)

    async def read_start(self, caller: Caller, typed: str, language: str) -> int:
        """Raises `AmbiguousTimeError`."""
        return await asyncio.to_thread(read_time, typed, await self.local_time(caller), language)

    async def latest_here(self, caller: Caller) -> int:
        """The id of the channel's latest tournament, or 0."""
        server, channel = caller.venue.server, channel_of(caller)
        return await self._store.tournaments.latest_in(server, channel) or 0

    async def create(
        self, caller: Caller, options: TournamentOptions, *, after: int | None = None
    ) -> Tournament:
        """Raises `AmbiguousTimeError`. Its answer gives the `latest_here` of then as `after`."""
        await self.require_may_create(caller)
        if after is not None and after != await self.latest_here(caller):
            raise RefusalError("time-answered")
        game, name = GAMES.get(options.game), " ".join((options.name or "").split())
        known = options.format in (None, *Format) and options.pace in tuple(Pace)
        known &= options.repeat in (None, *Repeat)
        if not (known and game and 2 in game.players and len(name) <= NAME_SIZE):
            raise RefusalError("unknown-choice")
        starts = None
        if options.starts is not None:
            starts = await self.read_start(caller, options.starts, options.language)
        terms = options.game, Pace(options.pace), options.format and Format(options.format)
        new = Tournament(caller.venue, *terms, name or None, starts, caller.user, options.locale)
        if options.repeat:
            new = replace(new, series=Series(Repeat(options.repeat), new.format, starts))
        return await self._tournaments.create(new)

    async def join(self, caller: Caller, tournament_id: int) -> Tournament:
        entry.join(await self.get(caller, tournament_id), caller.user)  # Before a name is kept.
        await self._store.names.keep(caller.venue.server, [caller.user])
        return await self._tournaments.change(tournament_id, partial(entry.join, user=caller.user))

    async def leave(self, caller: Caller, tournament_id: int, *, sure: bool = True) -> Tournament:
        """Once it is running, only an entrant who is `sure` is withdrawn."""

        def leave(old: Tournament) -> Tournament:
            left = entry.leave(old, caller.user)
            return left if sure or old.status is Status.SIGN_UP else old

        await self.get(caller, tournament_id)
        return await self._tournaments.change(tournament_id, leave)

    async def start_now(self, caller: Caller, tournament_id: int) -> Tournament:
        require_organiser(caller, await self.get(caller, tournament_id))
        return await self._tournaments.start(tournament_id)

    async def forget(self, user: int) -> None:
        for tournament_id in await self._store.tournaments.naming(user):
            with suppress(RefusalError):
                await self._tournaments.change(tournament_id, partial(entry.forget, user=user))


def channel_of(caller: Caller) -> int:
    return caller.venue.parent or caller.venue.channel


def require_organiser(caller: Caller, tournament: Tournament | None = None) -> None:
    if not (caller.moderator or (tournament and tournament.organiser == caller.user)):
        raise RefusalError("tournament-organisers-only")
