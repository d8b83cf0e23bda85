"""A table's one public message, and the interaction tokens by which it can be reached."""

import logging
from contextlib import suppress
from dataclasses import replace

from cogs.core.context import Context
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.drawing import Drawing
from cogs.delivery.handle import Handle
from cogs.delivery.responder import Responder
from cogs.screens.screen import Screen
from data.models.postings import Posting

log = logging.getLogger(__name__)


class Board:
    """Tokens are free of the rate limits, so they are tried before the channel's own routes."""

    def __init__(self, posting: Posting) -> None:
        self.posting = self.stored = posting
        self.shown: int | None = None
        """The revision on display, if it is known."""
        self.drawn = 0.0
        self.drawing: Drawing | None = None
        """The latest that was sent, or is on its way."""
        self.missing: list[str] = []
        """The permissions that the players have been told are missing."""
        self.lost = False
        """The message is gone, or a late edit could overwrite it: a new one must be posted."""
        self.clock_edit: int | None = None
        """The message to which a redraw of the clock is on its way, outside the table's turn."""
        self.pictures_refused = False
        self.ticks = (0, 0)
        """On a shared phone: a position's id, and the mover's `Viewer.ticks` in it."""
        self.handle: Handle | None = None
        self.reminder_handle: Handle | None = None
        self.replaced: list[tuple[int, Handle | None]] = []
        """Earlier boards, which are still to be deleted."""

    @property
    def needs_posting(self) -> bool:
        """An edit would miss the message, or could be covered by an older one."""
        return self.lost or bool(self.clock_edit and self.clock_edit == self.posting.board)

    @property
    def editable(self) -> int | None:
        """The id of its message, unless a new one must be posted."""
        return None if self.needs_posting else self.posting.board

    @property
    def is_private(self) -> bool:
        """Discord has shown it to its opener alone, as a server without the bot may."""
        return bool(self.handle and self.handle.private)

    @property
    def has_token(self) -> bool:
        return not self.needs_posting and self.handle is not None and self.handle.token.alive

    def learn_from(self, ctx: Context) -> None:
        """A table keeps its opener's language, unless the place has one of its own."""
        posting = self.posting
        locale = ctx.place_locale or (posting.locale if posting.board else ctx.locale)
        if (locale, ctx.can_attach) != (posting.locale, posting.attach):
            self.posting = replace(posting, locale=locale, attach=ctx.can_attach)

    async def edit(self, screen: Screen, tap: Responder | None) -> bool:
        """By the tap itself, or else by an earlier token. Returns whether either worked."""
        if tap and not self.needs_posting:
            try:
                handle = await tap.replace(screen)
            except DeliveryError as error:
                self._note_failure(error)
            else:
                self.now_in(handle.message, handle)
                return True
        if not (self.handle and self.has_token):
            return False
        try:
            await self.handle.edit(screen)
        except DeliveryError as error:
            self._note_failure(error)
            self.handle = self.handle if error.limited else None
            return False
        return True

    async def post(self, screen: Screen, responder: Responder) -> bool:
        """At the bottom of the channel, in place of the old message. Returns whether it worked."""
        with suppress(DeliveryError):
            handle = await responder.post(screen)
            self.now_in(handle.message, handle)
            return True
        return False

    def now_in(self, message: int, handle: Handle | None) -> None:
        if (old := self.posting.board) != message:
            self.posting = replace(self.posting, board=message)
            self.replaced += [(old, self.handle)] if old else []
        self.handle, self.lost = handle, False

    def _note_failure(self, error: DeliveryError) -> None:
        log.info("A board was not edited: %s", error)
        self.lost = self.lost or error.may_land_late
