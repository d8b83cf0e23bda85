"""What a player or a moderator can do in a running game."""

from contextlib import suppress

from data.models.errors import UnreadableGameError
from play.caller import Caller
from play.refusal import RefusalError, UnconfirmedError
from play.tables import arithmetic, offers, pace, turns
from play.tables.access import TableService
from rules.game import Move
from rules.table import Ending, Proposal, Table


class GameService(TableService):
    """`position_id` is the position that a tap was made on. Any other raises `StaleError`."""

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
        seen = await self.on_turn(caller, table_id, position_id)

        def play(table: Table) -> Table:
            turns.seat_on_turn(table, caller.user, position_id)
            return (arithmetic.move if table.terms.arithmetic else turns.move)(table, move)

        def slip(table: Table) -> Table:
            return arithmetic.slip(table, caller.user, seen.position_id)

        try:
            return (await self._tables.change(table_id, play)).seen_by(caller.user)
        except RefusalError as refusal:
            if seen.terms.arithmetic and refusal.reason in arithmetic.SLIPS:
                with suppress(RefusalError):
                    await self._tables.change(table_id, slip, quietly=True)
            raise

    async def set_mode(self, caller: Caller, table_id: int, mode: str, position_id: int) -> Table:
        """The mover switches to another set of controls, which their seat keeps."""

        def switch(table: Table) -> Table:
            return turns.with_mode(table, turns.seat_on_turn(table, caller.user, position_id), mode)

        return await self._change(caller, table_id, switch)

    async def offer(
        self,
        caller: Caller,
        table_id: int,
        proposal: Proposal,
        position_id: int | None,
        *,
        confirmed: bool = False,
    ) -> Table:
        """A takeback that would take a win off the leaderboard raises `UnconfirmedError`."""

        def propose(table: Table) -> Table:
            turns.seat_of(table, caller.user, position_id)
            undoing = proposal is Proposal.UNDO and offers.can_take_back(table, caller.user)
            if undoing and turns.help_has_a_price(table) and not confirmed:
                raise UnconfirmedError(table.position_id)
            return offers.propose(table, caller.user, proposal)

        return await self._change(caller, table_id, propose)

    async def answer(
        self,
        caller: Caller,
        table_id: int,
        proposal: Proposal,
        position_id: int,
        *,
        accept: bool,
    ) -> Table:
        def answer(table: Table) -> Table:
            turns.seat_of(table, caller.user, position_id)
            return offers.answer(table, caller.user, proposal, accept=accept)

        return await self._change(caller, table_id, answer)

    async def resign(self, caller: Caller, table_id: int, side: int | None = None) -> Table:
        return await self._change(caller, table_id, lambda t: turns.resign(t, caller.user, side))

    async def claim(self, caller: Caller, table_id: int) -> Table:
        time = self._tables.time
        return await self._change(
            caller, table_id, lambda table: pace.claim(table, caller.user, time.now_at(table))
        )

    async def stop_here(self, caller: Caller) -> Table | None:
        """A moderator ends the channel's game. Returns `None` if its record was unreadable."""
        caller.require_moderator()
        try:
            table = await self._tables.in_channel(caller.venue.channel)
        except UnreadableGameError as unreadable:
            await self._store.games.set_aside(unreadable.table_id)
            return None
        return await self._tables.change(table.id, lambda t: turns.stop(t, Ending.STOPPED))

    async def abandon(self, channel: int) -> None:
        """End the games of a channel that has been deleted, where there is nothing to redraw."""
        for table_id in await self._store.games.live_in(channel):
            with suppress(RefusalError):
                await self._tables.change(
                    table_id, lambda t: turns.stop(t, Ending.ABANDONED), quietly=True
                )
