"""Answering one interaction, in whatever state of acknowledgement it is."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

import discord

from cogs.delivery.attempt import Code, DeliveryError, attempt
from cogs.delivery.handle import TOKEN_LIFE, Handle, Token
from cogs.delivery.messenger import Messenger
from cogs.delivery.redraws import Redraws
from cogs.screens.screen import Plain, Screen, pinging
from play.time.clock import Clock
from rules.venue import Venue

log = logging.getLogger(__name__)

_DONE = "👌"
_UPLOAD_SECONDS = 1.7
"""From the interaction's arrival. What is left of Discord's three is enough to defer."""
_SHORTEST_TRY = 0.2


class Responder:
    """Chooses between a first response, an edit of it and a follow-up.

    Every method but `hold_on`, `finish` and `reset_menu` raises `DeliveryError`.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        clock: Clock,
        venue: Venue,
        messenger: Messenger,
        redraws: Redraws,
    ) -> None:
        self._redraws = redraws
        self._arrival = next(redraws.arrivals)
        self._interaction = interaction
        self._response = interaction.response
        self._arrived = asyncio.get_running_loop().time()
        self._turn = asyncio.Lock()
        self._acknowledged = False
        self._thinking = False
        self._failure: DeliveryError | None = None
        self.replaced = False
        """The tapped message has been redrawn."""
        self.on_answer: Callable[[], None] = lambda: None
        """Called when an answer is ready to be sent."""
        expires = clock.now() + TOKEN_LIFE
        self.token = Token(
            interaction.followup, clock, expires, venue, messenger.directory, messenger.fallbacks
        )

    @property
    def tapped_parts(self) -> list[Any]:
        """Every component of the tapped message, at any depth."""
        message = self._interaction.message
        parts: list[Any] = list(message.components if message else ())
        for part in parts:
            parts += getattr(part, "children", ())
        return parts

    @property
    def on_picture(self) -> bool:
        """The tapped message has one."""
        return any(isinstance(part, discord.MediaGalleryComponent) for part in self.tapped_parts)

    @property
    def failed(self) -> bool:
        """Discord refused the first response, so no answer can reach the user."""
        return self._failure is not None

    @property
    def missed(self) -> bool:
        """The first response came too late for Discord, or did not get through."""
        failure = self._failure
        return bool(failure and (failure.code == Code.UNKNOWN_INTERACTION or failure.passing))

    async def tell(self, reply: str | Screen) -> Handle:
        """A message that only the user sees."""
        async with self._turn:
            return await self._send(Plain(reply) if isinstance(reply, str) else reply, private=True)

    async def post(self, screen: Screen, ping: Iterable[int] = ()) -> Handle:
        """A message for the whole channel."""
        async with self._turn:
            # A private "thinking…" message cannot be made public, and Discord would put the
            # first follow-up into it. So it gets a short text of its own first.
            if self._thinking:
                await self._send(Plain(_DONE), private=True)
            return await self._send(screen, private=False, ping=list(ping))

    async def replace(self, screen: Screen) -> Handle:
        """Redraw the message that was tapped."""
        assert self._interaction.message is not None
        self.on_answer()
        handle = Handle(self.token, self._interaction.message.id)
        await self.token.fill(screen)
        async with self._turn:
            if not self._is_open():
                await handle.edit(screen)
            elif not await self._first(
                screen, lambda: self._response.edit_message(**screen.to_edit())
            ):
                await self._defer(thinking=False)
                await handle.edit(screen)
        self.replaced = True
        return handle

    async def redraw(self, screen: Screen) -> Handle:
        """As `replace`, unless a later tap has redrawn the message."""
        assert self._interaction.message is not None
        message = self._interaction.message.id
        async with self._redraws.turn(message, self._arrival) as latest:
            return await self.replace(screen) if latest else Handle(self.token, message)

    async def edit_later(self, handle: Handle, screen: Screen) -> None:
        """Edit an answer, unless a tap on it has redrawn it since."""
        async with self._redraws.turn(handle.message, self._arrival) as latest:
            if latest:
                await handle.edit(screen)

    async def reset_menu(self) -> None:
        """Redraw the tapped message as it is, since a menu keeps its choice until an edit.

        One with a picture is left alone: Discord gives only an address for that, which expires.
        """
        message = self._interaction.message
        async with self._turn:
            with suppress(DeliveryError):
                if (
                    message
                    and message.flags.components_v2
                    and self._is_open()
                    and not self.on_picture
                ):
                    await attempt(self._response.edit_message(**_unchanged(message)))

    async def hold_on(self, *, thinking: bool = False) -> None:
        """Defer: acknowledge within Discord's three seconds, and answer later."""
        thinking = thinking or self._interaction.message is None
        async with self._turn:
            with suppress(DeliveryError):
                if self._is_open():
                    await self._defer(thinking=thinking)
                    self._thinking = thinking

    async def finish(self) -> None:
        """Acknowledge the interaction if nothing has, and fill a "thinking…" message."""
        if self._interaction.message:
            await self.hold_on()
        if self._thinking or not (self._acknowledged or self._response.is_done()):
            with suppress(DeliveryError):
                await self.tell(_DONE)

    async def _send(self, screen: Screen, *, private: bool, ping: Sequence[int] = ()) -> Handle:
        self.on_answer()
        if not self._thinking and not self._is_open():
            return await self.token.follow_up(screen, private=private, ping=ping)
        await self.token.fill(screen, ping)
        if not self._thinking:
            send = self._response.send_message
            if sent := await self._first(
                screen, lambda: send(**screen.to_send(ping), ephemeral=private)
            ):
                return Handle(self.token, sent.message_id, private=_is_private(sent))
            await self._defer(thinking=True, private=private)
        self._thinking = False
        fill = self._interaction.edit_original_response
        filled = await self.token.send(screen, lambda: fill(**screen.to_edit()))
        return Handle(self.token, filled.id, private=filled.flags.ephemeral)

    def _is_open(self) -> bool:
        """Whether the first response is still to be made. There is one try at it."""
        if self._failure:
            raise DeliveryError(self._failure.status, self._failure.code)
        return not (self._acknowledged or self._response.is_done())

    async def _first(self, screen: Screen, respond: Callable[[], Awaitable[Any]]) -> Any:
        """Returns nothing if an upload was given up as too slow: the caller must then defer."""
        left = self._arrived + _UPLOAD_SECONDS - asyncio.get_running_loop().time()
        if screen.has_files and left < _SHORTEST_TRY:
            return None
        try:
            async with asyncio.timeout(left if screen.has_files else None):
                return await self.token.send(screen, respond) or True
        except TimeoutError:
            log.info("An upload is slow, so its interaction is deferred")
            return None
        except DeliveryError as failure:
            self._failure = failure
            raise

    async def _defer(self, *, thinking: bool, private: bool = True) -> None:
        try:
            await attempt(self._response.defer(ephemeral=private, thinking=thinking))
        except DeliveryError as failure:
            if failure.code != Code.ALREADY_ACKNOWLEDGED:  # By the upload that was given up.
                self._failure = failure
                raise
        self._acknowledged = True


def _unchanged(message: discord.Message) -> dict[str, Any]:
    """An edit that changes nothing."""
    view = discord.ui.LayoutView.from_message(message, timeout=None)
    view.stop()
    return {"view": view, "allowed_mentions": pinging(())}


def _is_private(sent: discord.InteractionCallbackResponse[Any]) -> bool:
    message = sent.resource
    flagged = isinstance(message, discord.InteractionMessage) and message.flags.ephemeral
    return flagged or sent.is_ephemeral()
