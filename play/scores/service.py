"""The use cases of `/leaderboard`, `/stats` and `/admin void`."""

from dataclasses import replace
from datetime import date
from typing import Literal, NamedTuple

from data.models.periods import Period
from data.models.rankings import GradeHistory, Measure, Query, Ranking, Stats, Tally
from data.store import Store
from play.caller import Caller
from play.refusal import RefusalError
from play.scores.voids import Voided
from play.tables.access import TableService
from play.tables.tables import Tables
from play.time.clock import Clock
from rules.level import Level
from rules.registry import GAMES
from rules.table import Table

PAGE = 10
TOP_PEOPLE = 5
TOP_OF_A_LEVEL = 3
"""Lines of a board in an overview."""
_MOST_PAGES = 10**6

Opponents = Literal["people", "computer"]


class Overview(NamedTuple):
    """The top lines of several boards."""

    boards: list[Ranking]
    dates: tuple[date, date] | None


class Page(NamedTuple):
    ranking: Ranking
    dates: tuple[date, date] | None


class GameStats(NamedTuple):
    record: Stats
    versus: Tally | None
    grades: GradeHistory | None
    """Of the account's current learner, who has this `badge`."""
    badge: str | None


class ScoreService(TableService):
    """A caller sees the scores of the server that they ask on, and of no other."""

    def __init__(self, tables: Tables, store: Store, clock: Clock) -> None:
        super().__init__(tables, store)
        self._clock = clock

    async def leaderboard(
        self,
        caller: Caller,
        game: str | None,
        by: Measure | None,
        period: Period,
        opponents: Opponents | None,
    ) -> Overview | Page:
        """A game that is asked for, and has one board to show, gets that board's first page.

        Unless an order is asked for, the computers' boards come after that of the grades beaten.
        """
        boards = []
        for name in [game] if game else GAMES:
            query = Query(name, None, by or Measure.POINTS, period)
            tops = await self._tops(caller, query, opponents)
            if opponents == "computer" and not by:
                grades = await self._tops(caller, replace(query, by=Measure.GRADE), opponents)
                boards += [board for board in grades if board.size]
            boards += tops
        if game and len(boards) == 1:
            return await self.page(caller, boards[0].query)
        return Overview(boards, await self._dates(caller.venue.server, period))

    async def page(self, caller: Caller, query: Query) -> Page:
        if query.game not in GAMES or not 0 <= query.page < _MOST_PAGES:
            raise RefusalError("unknown-button")
        server, lines = caller.venue.server, range(query.page * PAGE, (query.page + 1) * PAGE)
        ranking = await self._store.rankings.ranking(
            server, query, self._clock.now(), lines, caller.user
        )
        return Page(ranking, await self._dates(server, query.period))

    async def last_week(self, server: int) -> Overview:
        """By wins. A game that was played only against the computer has those boards."""
        boards = []
        for game in GAMES:
            people = await self._top(server, Query(game, None, Measure.WINS, Period.LAST_WEEK), 0)
            boards += [people] if people.size else await self._levels(server, people.query, 0)
        return Overview(boards, await self._dates(server, Period.LAST_WEEK))

    async def stats(self, caller: Caller, user: int, rival: int | None) -> list[GameStats]:
        """For each game. The grades are the same wherever the caller asks."""
        if rival == user:
            raise RefusalError("versus-self")
        rankings, server = self._store.rankings, caller.venue.server
        learners = await self._store.learners.of(user)
        return [
            GameStats(
                await rankings.stats(server, game, user),
                await rankings.head_to_head(server, game, user, rival) if rival else None,
                await self._store.strengths.history(learners.id, game),
                learners.badge,
            )
            for game in GAMES
        ]

    async def voidable(self, caller: Caller, number: int) -> Table:
        """The server's game of that number, if the caller may strike its result."""
        table_id = await self._store.games.numbered(caller.venue.server, number)
        return await self._voidable(caller, table_id or 0)

    async def void(self, caller: Caller, table_id: int) -> tuple[Table, Voided]:
        table = await self._voidable(caller, table_id)
        return table, await self._tables.void(table)

    async def _voidable(self, caller: Caller, table_id: int) -> Table:
        caller.require_moderator()
        table = await self.table(caller, table_id)
        if not table.voidable:
            raise RefusalError("nothing-to-void")
        return table

    async def _tops(self, caller: Caller, query: Query, against: Opponents | None) -> list[Ranking]:
        """One game's boards. By default, a caller who has played only computers sees those."""
        if query.game not in GAMES:
            raise RefusalError("unknown-choice")
        server, user = caller.venue.server, caller.user
        if query.by is Measure.GRADE and against != "people":
            return [await self._top(server, replace(query, opponents=Level.ADAPTIVE), user)]
        people = await self._top(server, query, user)
        if against == "people" or (not against and people.own):
            return [people]
        played = await self._levels(server, query, user)
        if against == "computer":
            easiest = replace(query, opponents=next(iter(Level)))
            return played or [await self._top(server, easiest, user)]
        if not people.size:
            return played or [people]
        return [people, *(board for board in played if board.own)]

    async def _levels(self, server: int, query: Query, user: int) -> list[Ranking]:
        """The boards of the computer's levels that have been played, the hardest first."""
        queries = (replace(query, opponents=level) for level in reversed(Level))
        return [board for each in queries if (board := await self._top(server, each, user)).size]

    async def _top(self, server: int, query: Query, user: int) -> Ranking:
        one_computer = query.opponents and query.measure is not Measure.GRADE
        lines = range(TOP_OF_A_LEVEL if one_computer else TOP_PEOPLE)
        return await self._store.rankings.ranking(server, query, self._clock.now(), lines, user)

    async def _dates(self, server: int, period: Period) -> tuple[date, date] | None:
        return period.dates(self._clock.now(), await self._store.scores.zones.of(server))
