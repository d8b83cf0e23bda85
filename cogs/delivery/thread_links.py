"""For a game in a thread of its own: the thread's name, and its line in the parent channel."""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from cogs.delivery.attempt import DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.queue import Priority
from cogs.screens.lobby import join_button
from cogs.screens.screen import Plain
from cogs.screens.table import rematch_and_replay
from play.app import App
from play.tables import lobby, results
from play.tables.tables import CACHED_TABLES
from play.tasks import CoalescedRuns
from render.text import archive, dotted, names, status
from render.words import Words
from rules.table import Phase, Table
from rules.venue import Venue

log = logging.getLogger(__name__)


class _Summary(NamedTuple):
    """All that a line says of a table."""

    table_id: int
    phase: Phase
    voided: bool
    free_seats: int
    seats: list[tuple[int | None, bool]]


class ThreadLinks:
    """The line is stored with the thread's first game, and shows its latest."""

    def __init__(self, app: App, boards: Boards) -> None:
        self._postings = app.postings
        self._boards = boards
        self.request = CoalescedRuns(self._update, app.tasks.spawn).request
        """Has a thread's line brought up to date."""
        self._said = LRUCache[int, _Summary](CACHED_TABLES)
        """By thread."""

    async def screen(self, table: Table) -> Plain:
        words = await self._boards.words(table)
        return _line(table, await self._boards.link(table), words)

    async def keep(self, table: Table, message: int) -> None:
        """The line has been posted, showing the table as it is given."""
        board = await self._boards.of(table)
        board.posting = replace(board.posting, thread_link=message)
        self._said[table.venue.channel] = _summary(table)
        await self._boards.save(table.id, board)
        self.request(table.venue.channel)

    def refresh(self, table: Table) -> None:
        """After a change to any table."""
        venue = table.venue
        in_thread = venue.parent and not table.terms.hotseat and not table.terms.tournament
        if in_thread and self._said.get(venue.channel) != _summary(table):
            self.request(venue.channel)

    async def _update(self, thread: int) -> None:
        first, table = await self._postings.first_in(thread), await self._postings.latest_in(thread)
        table = table or first
        if not (first and table and table.venue.parent):
            return
        messenger = self._boards.messenger
        message = (await self._boards.of(first)).posting.thread_link
        said, self._said[thread] = self._said.get(thread), _summary(table)
        if not message or said == _summary(table):
            return
        parent, line = Venue(table.venue.server, table.venue.parent), await self.screen(table)
        try:
            await messenger.edit(parent, message, line, priority=Priority.REMINDER)
        except DeliveryError as error:
            log.info("The line of game %d was not updated: %s", table.id, error)
            if error.passing:  # The next refresh tries again.
                self._said.pop(thread, None)
            return
        just_begun = not table.moves or (said and said.phase is Phase.LOBBY)
        between_people = table.phase is Phase.PLAYING and len(table.people) > 1
        if table.id == first.id and just_begun and between_people:
            with suppress(DeliveryError):
                name = thread_name(table, await self._boards.words(table))
                await messenger.rename_thread(table.venue, name)


def _summary(table: Table) -> _Summary:
    seats = [(seat.user, seat.joined) for seat in table.seats]
    return _Summary(table.id, table.phase, table.voided, table.free_seats, seats)


def thread_name(table: Table, words: Words) -> str:
    players = ", ".join(names.who(seat, words, table) for seat in table.seats)
    return dotted(names.title(table, words), players)


def _line(table: Table, link: str, words: Words) -> Plain:
    """The line in a channel that stands for a game in one of its threads."""
    line = archive.open_game(table, link, words)
    if table.phase is Phase.LOBBY:
        return Plain(line).buttons(
            join_button(table, words) if lobby.can_be_joined(table) else None
        )
    if table.phase is Phase.PLAYING:
        return Plain(dotted(line, words("live-playing")))
    if not table.dealt and not table.terms.tournament:
        return Plain(dotted(line, words(f"ending-{table.ending}")))
    result = status.headline(table, results.winners(table), words)
    screen = Plain(dotted(line, words("end-voided") if table.voided else result))
    return screen.buttons(*rematch_and_replay(table, words))  # Its thread is soon archived.
