"""Keeping tournaments moving: after each result, at their times, and after a restart."""

from cogs.core.services import Services
from cogs.tournaments import channel
from cogs.tournaments.cards import Cards
from cogs.tournaments.opening import open_games
from data.jobs import Job
from data.models.tournaments import Status, Tournament
from play.refusal import RefusalError
from play.tables.events import TableChanged
from play.tasks import CoalescedRuns
from play.tournaments import entry
from play.tournaments.service import TournamentService, unopened
from rules.table import Pace

JOB = "tournament"
_CHECK_SECONDS = 20
"""Between looks at a tournament that nothing has woken, and between tries after a failure."""
_QUIET_CHECK_SECONDS = 600
"""The same for a sign-up or a league, which last for days."""


class Director:
    """What it does follows from the rows. An event only makes it act sooner, and may be lost."""

    def __init__(self, services: Services, tournaments: TournamentService, cards: Cards) -> None:
        self._services = services
        self._tournaments = tournaments
        self._cards = cards
        self._opening: set[int] = set()
        self.wake = CoalescedRuns(self._step, services.app.tasks.spawn).request

    def on_table_changed(self, event: TableChanged) -> None:
        if (event.ended or event.after.voided) and event.after.terms.tournament:
            self.wake(event.after.terms.tournament)

    async def on_job(self, job: Job) -> None:
        """The next look is stored first, so that no failure of this one can be the last."""
        now = self._services.app.clock.now()
        await self._services.app.jobs.schedule(job._replace(due=now + _CHECK_SECONDS))
        self.wake(job.subject)

    async def resume(self) -> None:
        for tournament_id in await self._tournaments.rows.unfinished():
            self.wake(tournament_id)

    async def _step(self, tournament_id: int) -> None:
        services = self._services
        try:
            tournament = await self._tournaments.catch_up(tournament_id)
        except RefusalError:  # It has been erased with its server.
            await services.app.jobs.cancel(JOB, tournament_id)
            return
        if tournament.live and channel.is_deleted(services, tournament.venue):
            await self._tournaments.stall(tournament_id, for_good=True)
            for thread in filter(None, (each.thread for each in tournament.undecided)):
                await services.app.games.abandon(thread)  # Discord reports only the channel.
        elif unopened(tournament) and tournament_id not in self._opening:
            self._opening.add(tournament_id)
            services.app.tasks.spawn(self._open_games(tournament))
        self._cards.refresh(tournament_id)
        await self._look_again(tournament)

    async def _look_again(self, tournament: Tournament) -> None:
        jobs, now = self._services.app.jobs, self._services.app.clock.now()
        behind = (await self._tournaments.rows.card(tournament.id)).shown < tournament.revision
        if not (tournament.live or behind):
            await jobs.cancel(JOB, tournament.id)
            return
        quiet = tournament.status is Status.SIGN_UP or tournament.pace is Pace.DAILY
        owing = behind or unopened(tournament)
        due = now + (_QUIET_CHECK_SECONDS if quiet and not owing else _CHECK_SECONDS)
        if tournament.status is Status.SIGN_UP:
            due = min(due, entry.sign_up_ends(tournament))
        await jobs.schedule(Job(JOB, tournament.id, tournament.venue.server, due))

    async def _open_games(self, tournament: Tournament) -> None:
        """After a failure the rest wait for the next look, so that Discord is not hammered."""
        try:
            if await open_games(self._services, self._tournaments, tournament):
                self.wake(tournament.id)  # More may have been paired meanwhile.
            else:
                await self._tournaments.stall(tournament.id)
        except RefusalError:  # It has been erased with its server.
            return
        finally:
            self._opening.discard(tournament.id)
