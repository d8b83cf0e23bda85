"""The whole application, with each service built once."""

from random import Random

from ai.pool import EnginePool
from data.store import Store
from play.host.backups import Backups
from play.host.health import Health
from play.host.installation import Installation
from play.players.choices import ChoiceService
from play.players.forgetting import ForgettingService
from play.players.learners import LearnerService
from play.players.names import NameService
from play.puzzles.mistakes import Mistakes
from play.puzzles.service import FOR_CHILDREN, PuzzleService
from play.review.service import ReviewService
from play.scores.service import ScoreService
from play.seasons.announcements import AnnouncementService
from play.seasons.calendar import Calendar
from play.seasons.champions import ChampionService
from play.seasons.streaks import Streaks
from play.sums.service import SumsService
from play.tables.alerts import AlertService
from play.tables.archive import ArchiveService
from play.tables.games import GameService
from play.tables.hints import HintService
from play.tables.lobbies import LobbyService
from play.tables.postings import PostingService
from play.tables.tables import Tables
from play.tasks import BackgroundTasks
from play.time.clock import Clock
from play.time.downtime import Downtime
from play.time.housekeeping import Housekeeping
from play.time.retention import Retention
from play.time.scheduler import Scheduler
from play.tournaments.director import Director
from play.tournaments.managing import ManagingService
from play.tournaments.service import TournamentService
from play.tournaments.tournaments import Tournaments
from play.welcome.service import WelcomeService


class App:
    """A service's method is told who asks, checks that they may, and commits.

    A refusal raises `RefusalError`. What is committed is published to `events`.
    `store` and `tables` check nothing, and so are not for the cogs.
    """

    def __init__(
        self, store: Store, clock: Clock, engines: EnginePool, rng: Random | None = None
    ) -> None:
        self.store = store
        self.clock = clock
        self.engines = engines
        self.tasks = BackgroundTasks()

        self.tables = tables = Tables(store, clock, engines, rng)
        self.time, self.events = tables.time, tables.events
        self.lobbies = LobbyService(tables, store)
        self.games = GameService(tables, store)
        self.hints = HintService(tables, store, engines)
        self.alerts = AlertService(store.alerts, tables, clock)
        self.postings = PostingService(tables, store)
        self.archive = ArchiveService(tables, store)
        self.reviews = ReviewService(tables, store, self.archive, engines)
        self.scheduler = Scheduler(tables, store, clock, engines)

        self.choices = ChoiceService(store, tables)
        self.learners = LearnerService(store.learners, FOR_CHILDREN)
        self.names = NameService(store.names, tables.events)

        self.scores = ScoreService(tables, store, clock)
        self.streaks = Streaks(store, clock)
        self.downtime = Downtime(store, clock, tables.time)
        self.calendar = Calendar(tables, store, clock, self.downtime, self.tasks.spawn)
        self.champions = ChampionService(store, clock, self.calendar)
        self.announcements = AnnouncementService(
            store, clock, self.scores, self.streaks, self.champions
        )

        self.mistakes = Mistakes(tables, store.mistakes, self.streaks, clock, self.tasks.spawn)
        self.puzzles = PuzzleService(
            store.puzzles, self.learners, self.mistakes, self.streaks, clock
        )
        self.sums = SumsService(store.sums, self.learners, self.streaks, clock)

        tournaments = Tournaments(store, tables, clock, self.downtime)
        self.tournaments = TournamentService(tournaments, store, self.lobbies, clock)
        self.managing = ManagingService(tournaments, self.tournaments, self.lobbies)
        self.director = Director(tournaments, store, self.games, clock, self.tasks.spawn)
        tables.events.subscribe(self.director.on_table_changed)

        self.welcomes = WelcomeService(store, clock)
        self.installation = Installation(store)
        self.retention = Retention(store, tables, self.installation)
        self.housekeeping = Housekeeping(tables, store, clock, self.retention)
        self.backups = Backups(store, clock)
        self.health = Health(store.db.path, clock, tables.time.outages)
        self.backups.on_daily = self.health.note_backup
        self.forgetting = ForgettingService(
            tables, store, self.tournaments, self.champions, self.backups, self.tasks.spawn
        )

    async def start(self) -> None:
        """The calendar and the director resume later, when Discord is there to post to."""
        await self.scheduler.start()
        await self.retention.load()
        self.downtime.checks.start()
        self.housekeeping.start()
        self.backups.start()
        self.tasks.spawn(self.forgetting.withdraw_forgotten())
        self.mistakes.search()

    async def close(self) -> None:
        """Release every task, process and file."""
        await self.health.stop()
        await self.downtime.checks.stop()
        await self.scheduler.stop()
        await self.tables.events.close()
        await self.backups.stop()
        await self.tasks.close()
        await self.housekeeping.stop()
        await self.engines.close()
        await self.store.db.close()
