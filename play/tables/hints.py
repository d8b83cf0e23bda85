"""Hints in a running game."""

from cachetools import LRUCache

from ai.pool import EnginePool
from ai.thought import Hint
from data.store import Store
from play.caller import Caller
from play.limits import Slots
from play.refusal import UnconfirmedError
from play.tables import arithmetic, turns
from play.tables.access import TableService
from play.tables.tables import CACHED_TABLES, Tables
from rules.table import Table

HINTS_AT_ONCE = 20


class HintService(TableService):
    def __init__(self, tables: Tables, store: Store, engines: EnginePool) -> None:
        super().__init__(tables, store)
        self._engines = engines
        self._slots = Slots(HINTS_AT_ONCE)
        self._steps = LRUCache[tuple[int, int], tuple[Hint, int]](CACHED_TABLES)
        """By table and position: the hint, and how many of its steps have been shown."""

    async def give(
        self,
        caller: Caller,
        table_id: int,
        position_id: int | None = None,
        *,
        confirmed: bool | None,
    ) -> tuple[Table, Hint, int | None]:
        """The number is arithmetic mode's step, from 1, and `None` for the whole move.

        A hint that would take a win off the leaderboard raises `UnconfirmedError`.
        """
        seen = await self.table(caller, table_id)
        # This refuses before a worker is busy.
        turns.take_hint(seen, caller.user, position_id or seen.position_id)
        if turns.help_has_a_price(seen) and not confirmed:
            raise UnconfirmedError(seen.position_id)
        stepwise, position = seen.terms.arithmetic, (table_id, seen.position_id)
        with self._slots.taken_by(caller.user):
            known = self._steps.get(position) if stepwise else None
            hint, shown = known or (await self._engines.hint(seen.state.view(seen.turn)), 0)
            step = shown + 1 if stepwise and shown + 1 < arithmetic.hint_steps(hint.move) else None

            def take(table: Table) -> Table:
                table = turns.take_hint(table, caller.user, seen.position_id)
                if stepwise and not step:
                    return arithmetic.reveal(table, caller.user, seen.position_id, hint.move)
                return table

            await self._tables.change(table_id, take, quietly=True)
            if stepwise:
                self._steps[position] = hint, shown + 1
        return seen, hint, step
