"""Replays and reviews of finished games."""

import asyncio
from contextlib import suppress
from typing import Any

from cogs import permissions
from cogs.delivery.attempt import DeliveryError
from cogs.screens import hindsight as screens
from cogs.taps import tap
from cogs.visit import Visit
from cogs.yard import Yard, YardCog
from play.limits import Slots
from play.refusal import RefusalError
from play.review import turning_points
from render import pictures
from render.text import archive
from rules.boop import BoopState
from rules.table import Phase, Table

ANIMATIONS_AT_ONCE = 2
REVIEWS_AT_ONCE = 4
ANIMATION_BYTES = 8 * 2**20


class Hindsight(YardCog):
    def __init__(self, yard: Yard) -> None:
        super().__init__(yard)
        self._animations = Slots(ANIMATIONS_AT_ONCE)
        self._reviews = Slots(REVIEWS_AT_ONCE)

    @tap("replay")
    async def replay(self, visit: Visit, table_id: int | None) -> None:
        table = await self._finished(visit, table_id or int(visit.values[0]))
        await visit.answer.tell(screens.replay_screen(table, 0, visit.viewer))

    @tap("step")
    async def step(self, visit: Visit, table_id: int, ply: int | None) -> None:
        table = await self._finished(visit, table_id)
        ply = int(visit.values[0]) if ply is None else ply
        await visit.answer.replace(screens.replay_screen(table, ply, visit.viewer))

    @tap("record")
    async def record(self, visit: Visit, table_id: int) -> None:
        for part in archive.record(await self._finished(visit, table_id), visit.words):
            await visit.answer.tell(part)

    @tap("animation")
    async def animation(self, visit: Visit, table_id: int, shared: bool) -> None:
        table = await self._finished(visit, table_id)
        if not visit.can_attach:
            missing = permissions.named(["attach_files"], visit)
            raise RefusalError("needs-permission", permissions=missing)
        limit = min(ANIMATION_BYTES, visit.interaction.filesize_limit)
        with self._animations.taken_by(visit.user):
            await visit.answer.hold_on(thinking=not shared)
            gif = await asyncio.to_thread(_animated, table, limit)
        words = visit.public.words if shared else visit.words
        screen = screens.animation_screen(table, gif, words, shared=shared)
        await (visit.answer.post if shared else visit.answer.tell)(screen)

    @tap("review")
    async def review(self, visit: Visit, table_id: int) -> None:
        table = await self._finished(visit, table_id)
        views = [state for state in table.record.states() if isinstance(state, BoopState)]
        if len(views) < 2:
            raise RefusalError("nothing-to-review")
        with self._reviews.taken_by(visit.user):
            message = await visit.answer.tell(screens.progress_screen(0, len(views), visit.words))

            async def progress(done: int) -> None:
                with suppress(DeliveryError):
                    await message.edit(screens.progress_screen(done, len(views), visit.words))

            verdicts = await self.yard.thinkers.review(views, progress)
        moments = turning_points(table.record, verdicts)
        await message.edit(screens.review_screen(table, views, verdicts, moments, visit.viewer))

    async def _finished(self, visit: Visit, table_id: int) -> Table:
        table = await self.yard.table(visit, table_id)
        if table.phase is not Phase.OVER:
            raise RefusalError("not-over-yet")
        if not table.dealt:
            raise RefusalError("never-began")
        return table


def _animated(table: Table, limit: int) -> bytes:
    views: list[Any] = [state.view(None) for state in table.record.states()]
    return pictures.animation(views, limit)
