"""Everything that is stored, behind one object."""

from pathlib import Path

from data.alerts import SeatAlerts
from data.announcements import Announcements
from data.champions import Roles, Titles
from data.choices import Choices
from data.database import Database
from data.erasure import Erasure
from data.forgetting import Forgetting
from data.games import Games
from data.learners import LearnerStore
from data.mistakes import MistakeStore
from data.names import Names
from data.postings import Postings
from data.puzzles import PuzzleStore
from data.rankings import Rankings
from data.scores import Scores
from data.streaks import StreakStore
from data.strengths import Strengths
from data.sums import SumsStore
from data.tournaments import TournamentStore
from data.welcomes import WelcomeStore


class Store:
    """The database, with one repository for each kind of thing in it."""

    def __init__(self, path: Path) -> None:
        self.db = Database(path)
        self.games = Games(self.db)
        self.scores = Scores(self.db)
        self.rankings = Rankings(self.db)
        self.streaks = StreakStore(self.db)
        self.announcements = Announcements(self.db)
        self.titles = Titles(self.db)
        self.roles = Roles(self.db)
        self.choices = Choices(self.db)
        self.postings = Postings(self.db)
        self.names = Names(self.db)
        self.learners = LearnerStore(self.db)
        self.strengths = Strengths(self.db)
        self.alerts = SeatAlerts(self.db)
        self.tournaments = TournamentStore(self.db)
        self.puzzles = PuzzleStore(self.db)
        self.mistakes = MistakeStore(self.db)
        self.sums = SumsStore(self.db)
        self.welcomes = WelcomeStore(self.db)
        self.erasure = Erasure(self.db)
        self.forgetting = Forgetting(self.db)

    def clear_caches(self) -> None:
        self.choices.clear_cache()
        self.names.clear_cache()

    async def recall(self, name: str) -> str | None:
        """A fact that the bot keeps about itself."""
        value: str | None = await self.db.value("SELECT value FROM facts WHERE name = ?", (name,))
        return value

    async def recall_names(self, prefix: str) -> list[str]:
        """What follows the prefix, in the name of each fact that has it."""
        names = await self.db.column("SELECT name FROM facts WHERE name GLOB ?", (f"{prefix}*",))
        return [name.removeprefix(prefix) for name in names]

    async def remember(self, name: str, value: str | None) -> None:
        """`None` deletes the fact."""
        if value is None:
            await self.db.write("DELETE FROM facts WHERE name = ?", (name,))
        else:
            await self.db.write("REPLACE INTO facts VALUES (?, ?)", (name, value))
