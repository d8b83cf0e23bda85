"""Running a handler for each interaction, and answering it whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.app_commands import Choice

from cogs.core import places
from cogs.core.admission import Admission
from cogs.core.context import Context
from cogs.core.taps import Taps
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.messenger import Messenger
from cogs.delivery.presenter import Presenter
from cogs.delivery.redraws import Redraws
from cogs.delivery.responder import Responder
from cogs.screens.screen import MENU_SIZE
from data.models.errors import StorageError, UnreadableGameError
from play.app import App
from play.limits import CommandRate
from play.refusal import RefusalError
from play.tables.events import TableChanged
from render.text.refusals import explain
from rules.choices import Preferences, ServerSettings

log = logging.getLogger(__name__)

HOLD_ON_AFTER = 1.5
"""Seconds without an answer before Discord is told that one is coming."""
DRAIN_SECONDS = 8

Work = Callable[[Context], Awaitable[None]]


class Dispatcher:
    """Limits users' rates and crowds, defers a slow answer, and turns errors into sentences."""

    def __init__(self, app: App, presenter: Presenter, messenger: Messenger, taps: Taps) -> None:
        self._app = app
        self._clock = app.clock
        self._presenter = presenter
        self._messenger = messenger
        self._taps = taps
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._closed = False
        self.visits = places.Visits(app.clock)
        self._redraws = Redraws()
        self._rate = CommandRate(app.clock)
        self._admission = Admission()
        self.warm = asyncio.Event()
        """Clear while the pictures warm up, when drawing one would stall the event loop."""
        self.warm.set()
        app.events.subscribe(self._reward_move)

    async def dispatch(
        self, interaction: discord.Interaction, work: Work, *, urgent: bool = False
    ) -> None:
        """Unless it is `urgent` it waits in line. If that is full, `work` is never begun."""
        message = interaction.message
        newcomer = not (message and message.flags.ephemeral)

        async def in_turn(ctx: Context) -> None:
            ctx.responder.on_answer = leave = await self._admission.enter(newcomer=newcomer)
            try:
                if not ctx.responder.failed:
                    await self._checked(work, ctx)
            finally:
                leave()

        if urgent:
            await self._answer(interaction, partial(self._checked, work))
        elif self._admission.has_room(newcomer=newcomer):
            await self._answer(interaction, in_turn)
        elif not await self._admission.turn_away(lambda: self._answer(interaction, self._say_busy)):
            self._app.health.note_missed()

    async def suggest(
        self, interaction: discord.Interaction, work: Callable[[Context], Awaitable[dict[Any, str]]]
    ) -> list[Choice[Any]]:
        """Autocomplete from a label for each value. What would be refused gets no suggestions."""
        ctx = self._context(interaction)
        try:
            await self._prepare(ctx)
            labels = {} if self._closed else await work(ctx)
        except Exception as error:
            _explain(ctx, error)
            return []
        return [Choice(name=label, value=value) for value, label in labels.items()][:MENU_SIZE]

    async def close(self) -> None:
        """Refuse new interactions, and let those in flight finish."""
        self._closed = True
        if self._in_flight:
            _, late = await asyncio.wait(self._in_flight, timeout=DRAIN_SECONDS)
            for task in late:
                task.cancel()

    async def _checked(self, work: Work, ctx: Context) -> None:
        await self._prepare(ctx)
        self._rate.spend(ctx.user)
        _require_offered(ctx)
        await self.warm.wait()
        await work(ctx)

    async def _say_busy(self, ctx: Context) -> None:
        await self._prepare(ctx)
        raise RefusalError("too-busy")

    async def _answer(self, interaction: discord.Interaction, work: Work) -> None:
        ctx, arrived = self._context(interaction), self._clock.now()
        watchdog = self._clock.call_later(
            HOLD_ON_AFTER, lambda: self._track(asyncio.create_task(ctx.responder.hold_on()))
        )
        self._track(asyncio.current_task())
        try:
            if self._closed:
                raise RefusalError("restarting")
            await work(ctx)
        except DeliveryError as error:
            log.warning("An answer did not reach Discord (game %s): %s", ctx.table_id, error)
        except Exception as error:
            why = _explain(ctx, error)
            if ctx.chose and not ctx.responder.replaced:
                await self._reset_menu(ctx)
            with suppress(DeliveryError):
                await ctx.responder.tell(why)
        finally:
            watchdog.cancel()
        await ctx.responder.finish()
        if ctx.responder.missed:
            self._app.health.note_missed()
        seconds = self._clock.now() - arrived
        log.debug("Handled %s (game %s) in %.3f s", ctx.description, ctx.table_id, seconds)

    def _context(self, interaction: discord.Interaction) -> Context:
        venue = places.venue_of(interaction)
        self.visits.note(interaction, venue)
        responder = Responder(interaction, self._clock, venue, self._messenger, self._redraws)
        return Context(interaction, responder, ServerSettings(), Preferences(), self.visits)

    async def _prepare(self, ctx: Context) -> None:
        ctx.settings = await self._app.choices.settings(ctx.venue.server)
        ctx.preferences = await self._app.choices.preferences(ctx.user)
        await self._messenger.directory.note(ctx.venue.server, ctx.interaction.user)
        await self._app.retention.note_use(ctx.venue)

    async def _reset_menu(self, ctx: Context) -> None:
        redraw = self._taps.redraw_for(ctx.custom_id) if ctx.responder.on_picture else None
        if redraw and not self._closed:
            with suppress(RefusalError, StorageError, DeliveryError, UnreadableGameError):
                return await redraw(ctx)
        return await self._presenter.reset_menu(ctx)

    def _reward_move(self, event: TableChanged) -> None:
        before = event.before
        if before and len(event.after.moves) > len(before.moves) and before.mover.user:
            self._rate.reward_move(before.mover.user)

    def _track(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._in_flight.add(task)
            task.add_done_callback(self._in_flight.discard)


def _require_offered(ctx: Context) -> None:
    """A client can send any value for a menu. One that has left its message is checked later."""
    if not (ctx.chose and ctx.tapped):
        return
    custom_id = ctx.custom_id
    for part in ctx.responder.tapped_parts:
        if isinstance(part, discord.SelectMenu) and part.custom_id == custom_id and part.options:
            offered = {option.value for option in part.options}
            counted = part.min_values <= len(ctx.values) <= part.max_values
            if not (counted and offered.issuperset(ctx.values)):
                raise RefusalError("unknown-choice")


def _explain(ctx: Context, error: Exception) -> str:
    """The sentence for the user. What is not their doing is logged too."""
    if isinstance(error, RefusalError):
        return explain(error.reason, error.facts, ctx.words)
    if isinstance(error, StorageError):
        log.warning("The database refused a change (game %s): %s", ctx.table_id, error)
        return ctx.words("sorry-storage")
    if isinstance(error, UnreadableGameError):
        log.error("Game %d cannot be read", error.table_id, exc_info=error)
        return ctx.words("sorry-unreadable")
    log.error("Unexpected error in game %s", ctx.table_id, exc_info=error)
    return ctx.words("sorry-unexpected")
