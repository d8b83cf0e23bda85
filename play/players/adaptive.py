"""The adaptive computer's grade against each learner: set before a game, and moved after it."""

from contextlib import suppress
from dataclasses import replace

from ai.pool import EnginePool
from data.models.errors import UnreadableGameError
from data.models.learners import LearnerId
from data.store import Store
from play.locks import Locks
from play.players.strength import Strength
from play.players.unfinished import is_lost
from play.tables import results
from rules.game import RulesError
from rules.grade import GradeChange, grade_of, strength_of
from rules.level import Level
from rules.result import Finish
from rules.table import Phase, Table


class Adaptation:
    """A game has one step in its learner's history, which a later word on that game replaces.

    So a step is stored before its game is, and a crash between the two counts nothing twice.
    """

    def __init__(self, store: Store, engines: EnginePool) -> None:
        self._store = store
        self._engines = engines
        self._locks = Locks()

    async def at_start(self, table: Table) -> Table:
        """For a table that has just begun. It stays the game of the host's current learner."""
        if table.phase is not Phase.PLAYING or not (host := _adapted_to(table)):
            return table
        who = (await self._store.learners.of(host)).id
        async with self._locks[who]:
            before = (await strength_against(who, table, self._store)).grade
            await self._count_lost_games(who, table)
            grade = (await strength_against(who, table, self._store)).grade
        change = GradeChange(before, grade) if grade != before else None
        terms = replace(table.terms, strength=strength_of(grade), learner=who.number)
        return replace(table, terms=replace(terms, grade_change=change))

    async def after_change(self, old: Table, new: Table) -> Table:
        """`new`, with what its end or a takeback means for the grade."""
        if not (new.dealt and _adapted_to(new)):
            return new
        if new.phase is Phase.OVER:
            return replace(new, terms=replace(new.terms, grade_change=await self._at_end(new)))
        if len(new.moves) < len(old.moves) and await self._host_is_losing(old):
            return replace(new, terms=replace(new.terms, lost_before_takeback=True))
        return new

    async def _at_end(self, table: Table) -> GradeChange | None:
        """`None` if the learner has been removed. A win with help changes nothing."""
        who = LearnerId(_adapted_to(table), table.terms.learner)
        finish = await self._finish_of(table)
        async with self._locks[who]:
            if who.number not in (await self._store.learners.of(who.user)).mascots:
                return None
            if table.assisted and finish is Finish.WIN:
                grade = (await strength_against(who, table, self._store)).grade
                return GradeChange(grade, grade)
            return await self._step(who, table, finish)

    async def _finish_of(self, table: Table) -> Finish | None:
        """The host's, or `None` if the game was left with everything to play for."""
        host = _adapted_to(table)
        own = next((each for each in results.results(table, 0) if each.user == host), None)
        if own:
            return own.finish
        return Finish.LOSS if await self._host_is_losing(table) else None

    async def _host_is_losing(self, table: Table) -> bool:
        """They do not answer for a game that waits for another person."""
        host = _adapted_to(table)
        seat = next(index for index, each in enumerate(table.seats) if each.host)
        if table.seats[seat].left:
            return table.under_way
        held_up = table.mover.present and table.mover.user != host
        return not held_up and await is_lost(table, seat, self._engines)

    async def _count_lost_games(self, who: LearnerId, beginning: Table) -> None:
        """Count each lost game that the learner leaves standing elsewhere, until it ends."""
        for table_id in await self._store.strengths.uncounted_games(who, beginning.game.name):
            with suppress(UnreadableGameError, RulesError):
                table = await self._store.games.load(table_id)
                if table and await self._host_is_losing(table):
                    await self._step(who, table, Finish.LOSS)

    async def _step(self, who: LearnerId, table: Table, finish: Finish | None) -> GradeChange:
        strengths = self._store.strengths
        new = old = await strength_against(who, table, self._store)
        if counted := await strengths.step_of(who, table.id):
            before, after = counted
            if finish is Finish.LOSS and after < before:
                return GradeChange(grade_of(before), grade_of(after))
            new = old.moved(before - after, games=-1)
        step = None
        if finish:
            played = old.value if table.terms.strength is None else table.terms.strength
            start, new = new, new.after(finish, len(table.seats), played)
            step = start.value, new.value
        if step or counted:
            await strengths.save(who, table, new, step)
        return GradeChange(old.grade, new.grade)


async def strength_against(who: LearnerId, table: Table, store: Store) -> Strength:
    found = await store.strengths.load(who, table.game.name)
    return Strength(*found) if found else Strength()


def _adapted_to(table: Table) -> int:
    """The host, whom the computers follow at a table of several people. 0 is nobody."""
    host = table.host.user if table.host else None
    return host if table.opponents is Level.ADAPTIVE and host and host > 0 else 0
