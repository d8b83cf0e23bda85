"""The buttons of replays and reviews."""

import asyncio
from typing import Any

from cogs.core import permissions
from cogs.core.base import BaseCog, extension
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap
from cogs.delivery import sharing
from cogs.review import replays, screens
from cogs.review.second_try import SecondTries
from cogs.screens.screen import Screen
from play.limits import Slots
from play.locks import Locks
from play.refusal import RefusalError
from play.tables import results
from render import pictures
from rules.table import Table

ANIMATIONS_AT_ONCE = 2
ANIMATION_BYTES = 8 * 2**20


class Replays(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._animations = Slots(ANIMATIONS_AT_ONCE)
        self._shares = sharing.OncePerMessage()
        self._starting = Locks()

    @tap("replay")
    async def replay(self, ctx: Context, table_id: int | None, ply: int | None = None) -> None:
        if ctx.chose:  # Or the same game could not be chosen again.
            await ctx.responder.reset_menu()
        await replays.replay(self.services, ctx, table_id or ctx.choice(int), ply or 0)

    @tap("step")
    async def step(self, ctx: Context, table_id: int, ply: int | None) -> None:
        table = await self.archive.finished(ctx.caller, table_id)
        ply = ctx.choice(int) if ply is None else ply
        await ctx.responder.replace(screens.replay_screen(table, ply, ctx.viewer))

    @tap("record")
    async def record(self, ctx: Context, table_id: int) -> None:
        table = await self.archive.finished(ctx.caller, table_id)
        for part in screens.record_messages(table, ctx.words):
            await ctx.responder.tell(part)

    @tap("animation")
    async def animation(self, ctx: Context, table_id: int, shared: bool) -> None:
        table = await self.archive.finished(ctx.caller, table_id)
        if not ctx.can_attach:
            missing = permissions.named(["attach_files"], ctx)
            raise RefusalError("needs-permission", permissions=missing)

        async def draw() -> Screen:
            limit = min(ANIMATION_BYTES, ctx.interaction.filesize_limit)
            with self._animations.taken_by(ctx.user):
                await ctx.responder.hold_on(thinking=not shared)
                gif = await asyncio.to_thread(_animated, table, limit)
            words = ctx.public.words if shared else ctx.words
            return screens.animation_screen(table, gif, words, shared=shared)

        if not shared:
            await ctx.responder.tell(await draw())
        elif await self._shares.post(ctx, draw):
            await ctx.reply(ctx.words("note-shared"))

    @tap("review")
    async def review(self, ctx: Context, table_id: int) -> None:
        await replays.review(self.services, ctx, table_id)

    @tap("from-here")
    async def from_here(self, ctx: Context, table_id: int, ply: int, where: str | None) -> None:
        async with self._starting[ctx.user]:  # So that a double tap finds the first one's game.
            await replays.play_from(self.services, ctx, table_id, ply, in_thread=bool(where))


def _animated(table: Table, limit: int) -> bytes:
    views: list[Any] = [state.view(None) for state in table.record.states()]
    return pictures.animation(views, limit, winners=results.crowned(table))


setup, teardown = extension(Replays, SecondTries)
