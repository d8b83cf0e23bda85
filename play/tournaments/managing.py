"""What an organiser can do to a tournament that is open."""

from collections.abc import Callable
from functools import partial

from data.models.tournaments import Reason, Tournament
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.lobbies import LobbyService
from play.tournaments import entry, series
from play.tournaments.service import TournamentService, channel_of, require_organiser
from play.tournaments.tournaments import Tournaments


class ManagingService:
    """Every method is for the tournament's organiser, or a caller who is a `moderator`."""

    def __init__(
        self, tournaments: Tournaments, service: TournamentService, lobbies: LobbyService
    ) -> None:
        self._tournaments = tournaments
        self._service = service
        self._lobbies = lobbies

    async def get(self, caller: Caller, tournament_id: int) -> Tournament:
        """One that is live."""
        found = await self._own(caller, tournament_id)
        entry.require_live(found)
        return found

    async def here(self, caller: Caller) -> Tournament:
        found = await self._service.find(caller)
        if found.venue.channel != channel_of(caller):
            raise RefusalError("tournament-none")
        require_organiser(caller, found)
        return found

    async def move(
        self, caller: Caller, tournament_id: int, typed: str, language: str
    ) -> Tournament:
        """Raises `AmbiguousTimeError`."""
        entry.require_sign_up(await self._own(caller, tournament_id))
        starts = await self._service.read_start(caller, typed, language)
        return await self._tournaments.change(tournament_id, partial(series.move, starts=starts))

    async def keep_time(self, caller: Caller, tournament_id: int) -> Tournament:
        return await self._change(caller, tournament_id, series.keep_time)

    async def remove(self, caller: Caller, tournament_id: int, user: int) -> Tournament:
        """As if they had left."""

        def remove(old: Tournament) -> Tournament:
            if user not in old.remaining:
                raise RefusalError("tournament-player-gone")
            return entry.leave(old, user)

        return await self._change(caller, tournament_id, remove)

    async def cancel(self, caller: Caller, tournament_id: int) -> Tournament:
        """A series goes on with its next night."""
        return await self._change(caller, tournament_id, partial(entry.cancel, reason=Reason.ASKED))

    async def end_series(self, caller: Caller, tournament_id: int, *, cancel: bool) -> Tournament:
        return await self._change(caller, tournament_id, partial(series.end, cancel=cancel))

    async def resume_series(self, caller: Caller, tournament_id: int) -> Tournament:
        found = await self._own(caller, tournament_id)
        await self._lobbies.require_allowed(caller)
        series.resume(found)  # A second tap is told so, and not that the channel is taken.
        async with self._tournaments.free_channel(found.venue):
            return await self._tournaments.change(tournament_id, series.resume)

    async def _own(self, caller: Caller, tournament_id: int) -> Tournament:
        found = await self._service.get(caller, tournament_id)
        require_organiser(caller, found)
        return found

    async def _change(
        self, caller: Caller, tournament_id: int, change: Callable[[Tournament], Tournament]
    ) -> Tournament:
        await self._own(caller, tournament_id)
        return await self._tournaments.change(tournament_id, change)
