"""The front door: every interaction is counted, watched and answered, whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import Choice

from cogs.delivery.answer import Answer
from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import MENU_SIZE
from cogs.visit import Visit
from data.database import StorageError
from data.games import UnreadableGameError
from data.store import Store
from play.clock import Clock
from play.limits import CommandRate
from play.refusal import RefusalError
from render.text.refusals import explain
from rules.choices import Preferences, ServerSettings

log = logging.getLogger(__name__)

HOLD_ON_AFTER = 1.5
"""Seconds without an answer before Discord is told that one is coming."""
DRAIN_SECONDS = 8


class Reception:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._closed = False
        self.rate = CommandRate(clock)

    async def attend(
        self, interaction: discord.Interaction, work: Callable[[Visit], Awaitable[None]]
    ) -> None:
        visit, arrived = self._greet(interaction), self._clock.now()
        watchdog = self._clock.call_later(
            HOLD_ON_AFTER, lambda: self._track(asyncio.create_task(visit.answer.hold_on()))
        )
        self._track(asyncio.current_task())
        try:
            if self._closed:
                raise RefusalError("restarting")
            await self._recognise(visit)
            self.rate.spend(visit.user)
            await work(visit)
        except DeliveryError as error:
            log.warning("An answer did not reach Discord (game %s): %s", visit.table_id, error)
        except Exception as error:
            with suppress(DeliveryError):
                await visit.answer.tell(_apology(visit, error))
        finally:
            watchdog.cancel()
        await visit.answer.finish()
        seconds = self._clock.now() - arrived
        log.debug("Attended to %s (game %s) in %.3f s", visit.errand, visit.table_id, seconds)

    async def suggest(
        self, interaction: discord.Interaction, work: Callable[[Visit], Awaitable[dict[Any, str]]]
    ) -> list[Choice[Any]]:
        """Autocomplete from a label for each value. What would be refused gets no suggestions."""
        visit = self._greet(interaction)
        try:
            await self._recognise(visit)
            labels = {} if self._closed else await work(visit)
        except Exception as error:
            _apology(visit, error)
            return []
        return [Choice(name=label, value=value) for value, label in labels.items()][:MENU_SIZE]

    async def close(self) -> None:
        """Turn newcomers away, and let those inside finish."""
        self._closed = True
        if self._in_flight:
            _, late = await asyncio.wait(self._in_flight, timeout=DRAIN_SECONDS)
            for task in late:
                task.cancel()

    def _greet(self, interaction: discord.Interaction) -> Visit:
        answer = Answer(interaction, self._clock.now())
        return Visit(interaction, answer, ServerSettings(), Preferences())

    async def _recognise(self, visit: Visit) -> None:
        visit.settings = await self._store.choices.settings(visit.venue.server)
        visit.preferences = await self._store.choices.preferences(visit.user)

    def _track(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._in_flight.add(task)
            task.add_done_callback(self._in_flight.discard)


def _apology(visit: Visit, error: Exception) -> str:
    """The sentence for the user. What is not their doing is logged too."""
    if isinstance(error, RefusalError):
        return explain(error.reason, error.facts, visit.words)
    if isinstance(error, StorageError):
        log.warning("The database refused a change (game %s): %s", visit.table_id, error)
        return visit.words("sorry-storage")
    if isinstance(error, UnreadableGameError):
        log.error("Game %d cannot be read", error.table_id, exc_info=error)
        return visit.words("sorry-unreadable")
    log.error("Unexpected error in game %s", visit.table_id, exc_info=error)
    return visit.words("sorry-unexpected")
