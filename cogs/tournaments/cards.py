"""Keeping each tournament's card current, and posting its notices."""

import logging
from contextlib import suppress
from functools import partial
from typing import Any
from zlib import crc32

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from cogs.screens.screen import Plain, Screen
from cogs.tournaments import channel, notices, screens
from data.models.tournaments import Status, Tournament
from play.locks import Locks
from play.refusal import RefusalError
from play.tasks import CoalescedRuns
from play.tournaments.service import TournamentService

log = logging.getLogger(__name__)

_PRIORITY = Priority.REMINDER
"""Below every board: nobody's clock runs while a card is late."""


class Cards:
    """A card is drawn when its turn in the queue comes, so a burst of changes costs one edit."""

    def __init__(self, services: Services, tournaments: TournamentService) -> None:
        self._services = services
        self._messenger = services.messenger
        self._tournaments = tournaments
        self._rows = tournaments.rows
        self._locks = Locks()
        self._lost: set[int] = set()
        """Tournaments whose card cannot be edited, and has to be posted anew."""
        self.refresh = CoalescedRuns(self._refresh, services.app.tasks.spawn).request

    async def post(self, tournament_id: int, ctx: Context) -> None:
        """At the bottom of the channel, in place of the old card."""
        async with self._locks[tournament_id]:
            tournament = await self._tournaments.get(tournament_id)
            handle = await ctx.responder.post(await self._screen(tournament))
            await self._note_drawn(tournament, handle.message)

    async def redraw_tapped(self, tournament: Tournament, ctx: Context) -> None:
        """The tap's answer. It takes no lock, so that many taps do not wait for each other."""
        if ctx.tapped_privately:
            await ctx.responder.replace(screens.card(tournament, ctx.viewer))
            return
        await ctx.responder.replace(await self._screen(tournament))
        if (await self._tournaments.get(tournament.id)).revision > tournament.revision:
            await self._change(tournament.id, shown=0)  # This answer may have covered a newer card.
            self.refresh(tournament.id)

    async def _change(self, tournament_id: int, **fields: Any) -> None:
        """Of the card's row. With `shown=0` the next refresh draws it."""
        async with self._locks[tournament_id]:
            card = await self._rows.card(tournament_id)
            await self._rows.save_card(tournament_id, card._replace(**fields))

    async def _refresh(self, tournament_id: int) -> None:
        with suppress(RefusalError):  # It has been erased with its server.
            tournament = await self._tournaments.get(tournament_id)
            try:
                await self._bring_up_to_date(tournament)
            except DeliveryError as error:
                log.warning("The card of tournament %d was not shown: %s", tournament_id, error)
                if not error.passing:  # The next change tries again, and so does a command.
                    await self._change(tournament_id, shown=tournament.revision)

    async def _bring_up_to_date(self, tournament: Tournament) -> None:
        in_turn, card = self._messenger.in_turn, await self._rows.card(tournament.id)
        if (notice := notices.due(self._services, tournament)) and notice != card.told:
            await self._tell(tournament, notice)
        for _ in range(2):  # An edit and, if that finds the card gone, a new one.
            card = await self._rows.card(tournament.id)
            if card.shown < tournament.revision:
                kind = "send" if self._needs_new(tournament, card.message) else "edit"
                draw = partial(self._draw, tournament.id)
                await in_turn(tournament.venue, kind, _PRIORITY, draw)

    async def _draw(self, tournament_id: int) -> None:
        async with self._locks[tournament_id]:
            tournament = await self._tournaments.get(tournament_id)
            card = await self._rows.card(tournament_id)
            if card.shown >= tournament.revision:
                return
            old = None if tournament_id in self._lost else card.message
            screen, nonce = await self._screen(tournament), _nonce(tournament, card.message)
            if message := await self._messenger.put_now(tournament.venue, old, screen, nonce):
                await self._note_drawn(tournament, message)
            else:
                self._lost.add(tournament_id)

    def _needs_new(self, tournament: Tournament, message: int | None) -> bool:
        return not message or tournament.id in self._lost

    async def _note_drawn(self, tournament: Tournament, message: int) -> None:
        card = await self._rows.card(tournament.id)
        self._lost.discard(tournament.id)
        await self._rows.save_card(
            tournament.id, card._replace(message=message, shown=tournament.revision)
        )
        if card.message and card.message != message:
            self._services.app.tasks.spawn(self._messenger.delete(tournament.venue, card.message))

    async def _screen(self, tournament: Tournament) -> Screen:
        return screens.card(tournament, await channel.viewer(self._services, tournament))

    async def _tell(self, tournament: Tournament, notice: str) -> None:
        words = (await channel.viewer(self._services, tournament)).words
        said, user = notices.worded(self._services, tournament, words)
        try:
            await self._messenger.send(
                tournament.venue,
                Plain(said),
                [user] if user else [],
                priority=_PRIORITY,
                nonce=_nonce(tournament, notice),
            )
        except DeliveryError as error:
            if error.passing:
                raise
            log.warning("A notice of tournament %d was not posted: %s", tournament.id, error)
        else:
            if tournament.status is Status.FINISHED:  # The podium belongs below the games' threads.
                self._lost.add(tournament.id)
        await self._change(tournament.id, told=notice, shown=0)


def _nonce(tournament: Tournament, what: object) -> str:
    return f"{tournament.id:x}{crc32(str(what).encode()):x}"
