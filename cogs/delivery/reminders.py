"""Telling a player that it is their turn. An edit notifies nobody, so this is a new message."""

import logging
from dataclasses import replace

from cogs.delivery.attempt import DeliveryError, attempt
from cogs.delivery.board import Board
from cogs.delivery.boards import Boards
from cogs.screens.screen import pinging
from data.store import Store
from render.text import names
from rules.table import Phase, Table

log = logging.getLogger(__name__)


class Reminders:
    def __init__(self, store: Store, boards: Boards) -> None:
        self._store = store
        self._boards = boards

    async def send(self, table_id: int) -> None:
        async with self._boards.turn_at(table_id) as (table, board):
            await _clear_if_outdated(table, board)
            if table.phase is not Phase.PLAYING or not table.reminded or board.posting.reminder:
                return
            user = table.mover.user
            if user is None or not table.mover.present:
                return
            if not (await self._store.choices.preferences(user)).reminders:
                return
            words = (await self._boards.viewer(table, board)).words
            game = names.link(table.view(), await self._boards.link(table), words)
            text = words("reminder", player=names.mention(user), game=game)
            try:
                sent = await attempt(board.channel.send(text, allowed_mentions=pinging([user])))
            except DeliveryError as error:
                log.info("No reminder was sent in game %d: %s", table_id, error)
            else:
                board.posting = replace(board.posting, reminder=sent.id, reminder_moved=table.moved)

    async def clear(self, table: Table) -> None:
        if (await self._boards.of(table)).posting.reminder:
            async with self._boards.turn_at(table.id) as (table, board):
                await _clear_if_outdated(table, board)


async def _clear_if_outdated(table: Table, board: Board) -> None:
    waiting = table.phase is Phase.PLAYING and table.mover.present
    if (message := board.posting.reminder) and not (
        waiting and board.posting.reminder_moved == table.moved
    ):
        board.posting = replace(board.posting, reminder=None)
        await board.delete(message)
