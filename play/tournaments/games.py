"""Keeping a tournament's pairings and its tables in step."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from data.models.errors import UnreadableGameError
from data.models.tournaments import Pairing, Status, Tournament
from data.store import Store
from play.refusal import RefusalError
from play.tables import drafts, lobby, turns
from play.tables.drafts import TableOptions
from play.tables.tables import Tables
from play.tournaments import progress
from rules.table import Ending, Phase, Table
from rules.venue import Venue


class TournamentGames:
    """The caller holds the tournament's lock."""

    def __init__(self, store: Store, tables: Tables) -> None:
        self._rows = store.tournaments
        self._store = store
        self._tables = tables

    async def open(self, tournament: Tournament, pairing: Pairing, thread: int) -> Table:
        """Raises `BusyChannelError`."""
        users = [user for number in pairing.players if (user := tournament.entrant(number).user)]
        venue = Venue(tournament.venue.server, thread, parent=tournament.venue.channel)
        options = TableOptions(tournament.game, pace=tournament.pace)
        settings = await self._store.choices.settings(venue.server)
        draft = drafts.for_players(options, users, venue, settings, tournament.id)
        return await self._tables.open(draft)

    async def with_unlinked(self, tournament: Tournament) -> Tournament:
        """Take in the games that were opened just before a crash, and never noted."""
        for each in tournament.undecided:
            if each.thread and not each.table_id:
                found = await self._rows.games_in(each.thread, tournament.id)
                unlinked = min({*found} - {p.table_id for p in tournament.pairings}, default=None)
                tournament = tournament.with_pairings(replace(each, table_id=unlinked))
        return tournament

    async def close_unwanted(self, tournament: Tournament) -> None:
        """Those who have withdrawn give their games up. Cancelling closes only the lobbies."""
        for pairing in tournament.undecided:
            gone = [tournament.entrant(number).withdrawn for number in pairing.players]
            with suppress(RefusalError, UnreadableGameError):
                if pairing.table_id and tournament.status is Status.CANCELLED:
                    await self._tables.change(pairing.table_id, _cancel_lobby)
                elif pairing.table_id and any(gone):
                    await self._tables.change(pairing.table_id, partial(_give_up, gone.index(True)))

    async def with_results(self, tournament: Tournament) -> Tournament:
        unrecorded = await self._rows.unrecorded(tournament.id)
        for pairing in tournament.pairings:
            if pairing.table_id and pairing.table_id in unrecorded:
                tournament = await self._record(tournament, pairing, pairing.table_id)
        return tournament

    async def _record(self, tournament: Tournament, pairing: Pairing, table_id: int) -> Tournament:
        try:
            table = await self._tables.get(table_id)
        except (RefusalError, UnreadableGameError):
            return progress.void(tournament, pairing)
        if table.phase is not Phase.OVER:  # Its end is committed, and its event is yet to come.
            return tournament
        board = (await self._store.postings.load(table_id)).board
        posted = bool(board) or any(seat.joined for seat in table.seats)
        return progress.record(tournament, pairing, table, posted=posted)


def _cancel_lobby(table: Table) -> Table:
    return turns.stop(table, Ending.CANCELLED) if table.phase is Phase.LOBBY else table


def _give_up(seat: int, table: Table) -> Table:
    user = table.seats[seat].user or 0
    return (lobby.leave if table.phase is Phase.LOBBY else turns.resign)(table, user)
