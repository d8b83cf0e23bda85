"""The buttons of replays and reviews."""

import asyncio
from typing import Any

from cogs.core import permissions
from cogs.core.base import BaseCog, extension
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import redraws, tap, tap_id
from cogs.delivery import sharing
from cogs.review import replays, screens
from cogs.review.games import game_cogs
from cogs.screens.screen import Screen
from cogs.tables import starting
from play.limits import Slots
from play.refusal import RefusalError
from play.review.service import AlreadyPlayingError
from play.tables import results
from render import pictures
from render.text import names
from rules.table import Table

ANIMATIONS_AT_ONCE = 2
ANIMATION_BYTES = 8 * 2**20


class Reviews(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._animations = Slots(ANIMATIONS_AT_ONCE)
        self._shares = sharing.OncePerMessage()

    @tap("replay")
    async def replay(
        self, ctx: Context, table_id: int | None, ply: int | None = None, seat: int | None = None
    ) -> None:
        if ctx.chose:  # Or the same game could not be chosen again.
            await ctx.responder.reset_menu()
        await replays.replay(self.services, ctx, table_id or ctx.choice(int), ply or 0, seat)

    @tap("step")
    async def step(
        self, ctx: Context, table_id: int, ply: int | None, _slot: str | None, seat: int | None
    ) -> None:
        table = await self.app.reviews.replay(ctx.caller, table_id)
        ply = ctx.choice(int) if ply is None else ply
        await ctx.responder.redraw(screens.replay_screen(table, ply, ctx.viewer, seat))

    @redraws("step")
    async def redraw(self, ctx: Context, table_id: int) -> None:
        """The menu's id has no step, but that of the button ◀ has the one before."""
        ids = [str(getattr(part, "custom_id", "")) for part in ctx.responder.tapped_parts]
        for each in ids:
            if each.startswith(tap_id("step", table_id)):
                _, (_, ply, slot, seat) = self.services.taps.resolve(each)
                if slot == "1":
                    await self.step(ctx, table_id, ply + 1, slot, seat)

    @tap("record")
    async def record(self, ctx: Context, table_id: int) -> None:
        table = await self.app.reviews.replay(ctx.caller, table_id)
        for part in screens.record_messages(table, ctx.words):
            await ctx.responder.tell(part)

    @tap("animation")
    async def animation(self, ctx: Context, table_id: int, shared: bool) -> None:
        table = await self.app.reviews.replay(ctx.caller, table_id)
        if ctx.uploads_limited:
            raise RefusalError("uploads-limited")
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
    async def from_here(
        self,
        ctx: Context,
        table_id: int,
        ply: int,
        where: str | None,
        seat: int | None,
        tried: str | None,
    ) -> None:
        """`tried` has the moves of a second try, with spaces between."""
        moves = (tried or "").split()
        try:
            async with self.app.reviews.playing_from(
                ctx.caller, table_id, ply, seat, moves
            ) as draft:
                again = tap_id("from-here", table_id, ply, "thread", seat, tried)
                await starting.open_table(self.services, ctx, draft, again, in_thread=bool(where))
        except AlreadyPlayingError as playing:
            link = await self.presenter.boards.link(playing.table)
            game = names.link(playing.table, link, ctx.words)
            await ctx.responder.tell(ctx.words("note-playing-from-here", game=game))


def _animated(table: Table, limit: int) -> bytes:
    views: list[Any] = [state.view(None) for state in table.record.states()]
    return pictures.animation(views, limit, winners=results.crowned(table))


setup, teardown = extension(Reviews, *game_cogs())
