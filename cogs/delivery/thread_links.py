"""For a game in a thread of its own: the thread's name, and its line in the parent channel."""

import logging
from dataclasses import replace

from cogs.delivery.attempt import DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.queue import Priority
from cogs.screens.lobby import join_button
from cogs.screens.screen import Plain
from cogs.screens.table import rematch_and_replay
from play.app import App
from play.refusal import RefusalError
from play.tables import lobby, results
from play.tasks import CoalescedRuns
from render.text import archive, dotted, names, status
from render.words import Words
from rules.table import Phase, Table, Venue

log = logging.getLogger(__name__)


class ThreadLinks:
    def __init__(self, app: App, boards: Boards) -> None:
        self._postings = app.postings
        self._boards = boards
        self._runs = CoalescedRuns(self._update, app.tasks.spawn)

    async def screen(self, table: Table) -> Plain:
        words = await self._boards.words(table)
        return _line(table, await self._boards.link(table), words)

    async def keep(self, table: Table, message: int) -> None:
        """The line has been posted, showing the table as it is given."""
        board = await self._boards.of(table)
        board.posting = replace(board.posting, thread_link=message)
        board.link_summary = _summary(table)
        await self._boards.save(table.id, board)
        self._runs.request(table.id)

    async def refresh(self, table: Table) -> None:
        board = await self._boards.of(table)
        if board.posting.thread_link and board.link_summary != _summary(table):
            self._runs.request(table.id)

    async def _update(self, table_id: int) -> None:
        try:
            await self._edit(await self._postings.table(table_id))
        except (DeliveryError, RefusalError) as error:  # The second, if it has been erased.
            log.info("The line of game %d was not updated: %s", table_id, error)

    async def _edit(self, table: Table) -> None:
        board, messenger = await self._boards.of(table), self._boards.messenger
        said, board.link_summary = board.link_summary, _summary(table)
        if said == board.link_summary:
            return
        if table.venue.parent and (message := board.posting.thread_link):
            parent, line = Venue(table.venue.server, table.venue.parent), await self.screen(table)
            try:
                await messenger.edit(parent, message, line, priority=Priority.REMINDER)
            except DeliveryError as error:
                if error.passing:  # The next refresh tries again.
                    board.link_summary = said
                raise
        just_begun = not table.moves or (said and said[0] is Phase.LOBBY)
        if table.phase is Phase.PLAYING and just_begun and len(table.people) > 1:
            name = thread_name(table, await self._boards.words(table))
            await messenger.rename_thread(table.venue, name)


def _summary(table: Table) -> tuple[object, ...]:
    seats = ((seat.user, seat.joined) for seat in table.seats)
    return table.phase, table.voided, table.free_seats, *seats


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
