"""What a player or a moderator can do in a running game."""

from contextlib import suppress

from cachetools import LRUCache

from ai.pool import EnginePool
from ai.thought import Hint
from data.models.errors import UnreadableGameError
from data.store import Store
from play.caller import Caller
from play.limits import Slots
from play.refusal import RefusalError
from play.tables import arithmetic, offers, pace, turns
from play.tables.access import TableService
from play.tables.tables import CACHED_TABLES, Tables
from rules.game import Move
from rules.table import Ending, Proposal, Table

HINTS_AT_ONCE = 20


class GameService(TableService):
    """`position_id` is the position that a tap was made on. Any other raises `StaleError`."""

    def __init__(self, tables: Tables, store: Store, engines: EnginePool) -> None:
        super().__init__(tables, store)
        self._engines = engines
        self.hints = Slots(HINTS_AT_ONCE)
        self._steps = LRUCache[tuple[int, int], tuple[Hint, int]](CACHED_TABLES)
        """By table and position: the hint, and how many of its steps have been shown."""

    async def seated(self, caller: Caller, table_id: int) -> Table:
        """The table, if the caller is playing at it."""
        table = await self.table(caller, table_id)
        turns.seat_of(table, caller.user)
        return table

    async def on_turn(self, caller: Caller, table_id: int, position_id: int | None = None) -> Table:
        """The table, if the caller is to move: what their input is read against."""
        table = await self.table(caller, table_id)
        turns.seat_on_turn(table, caller.user, position_id)
        return table

    async def move(
        self, caller: Caller, table_id: int, move: Move, position_id: int | None = None
    ) -> Table:
        """In arithmetic mode, a move that is refused for its sum is recorded as a wrong sum."""

        def play(table: Table) -> Table:
            turns.seat_on_turn(table, caller.user, position_id)
            return arithmetic.play(table, move)

        seen = await self.table(caller, table_id)
        try:
            return await self._tables.change(table_id, play)
        except RefusalError as refusal:
            if arithmetic.is_slip(seen, refusal):
                with suppress(RefusalError):
                    await self.wrong_sum(caller, table_id, seen.position_id, move)
            raise

    async def wrong_sum(
        self, caller: Caller, table_id: int, position_id: int, move: Move | None = None
    ) -> Table:
        return await self._change(
            caller,
            table_id,
            lambda table: arithmetic.slip(table, caller.user, position_id, move),
            quietly=True,
        )

    async def offer(
        self, caller: Caller, table_id: int, proposal: Proposal, position_id: int | None = None
    ) -> Table:
        def propose(table: Table) -> Table:
            turns.seat_of(table, caller.user, position_id)
            return offers.propose(table, caller.user, proposal)

        return await self._change(caller, table_id, propose)

    async def answer(
        self,
        caller: Caller,
        table_id: int,
        proposal: Proposal,
        position_id: int | None = None,
        *,
        accept: bool,
    ) -> Table:
        def answer(table: Table) -> Table:
            turns.seat_of(table, caller.user, position_id)
            return offers.answer(table, caller.user, proposal, accept=accept)

        return await self._change(caller, table_id, answer)

    async def resign(self, caller: Caller, table_id: int) -> Table:
        return await self._change(caller, table_id, lambda t: turns.resign(t, caller.user))

    async def claim(self, caller: Caller, table_id: int) -> Table:
        time = self._tables.time
        return await self._change(
            caller, table_id, lambda table: pace.claim(table, caller.user, time.now_at(table))
        )

    async def hint(self, caller: Caller, table_id: int) -> tuple[Table, Hint, int | None]:
        """The table before it was marked as assisted, a good move, and the step of it to show.

        Only arithmetic mode has steps, from 1: each call for a position gives away more of one
        move. A step of `None` is the whole move.
        """
        seen = await self.table(caller, table_id)
        turns.take_hint(seen, caller.user)  # Refuses before a worker is kept busy.
        stepwise, position = seen.terms.arithmetic, (table_id, seen.position_id)
        with self.hints.taken_by(caller.user):
            known = self._steps.get(position) if stepwise else None
            hint, shown = known or (await self._engines.hint(seen.state.view(seen.turn)), 0)
            step = shown + 1 if stepwise and shown + 1 < arithmetic.hint_steps(hint.move) else None

            def take(table: Table) -> Table:
                table = turns.take_hint(table, caller.user, seen.position_id)
                return (
                    table
                    if step
                    else arithmetic.reveal(table, caller.user, seen.position_id, hint.move)
                )

            await self._tables.change(table_id, take, quietly=True)
            if stepwise:
                self._steps[position] = hint, shown + 1
        return seen, hint, step

    async def stop_here(self, caller: Caller) -> Table | None:
        """A moderator ends the channel's game. Returns `None` if its record was unreadable."""
        caller.require_moderator()
        try:
            table = await self.table_here(caller)
        except UnreadableGameError as unreadable:
            await self._store.games.set_aside(unreadable.table_id)
            return None
        return await self._tables.change(table.id, lambda t: turns.stop(t, Ending.STOPPED))
