"""/puzzle, and the taps on its board."""

from typing import Literal

from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap
from cogs.delivery import sharing
from cogs.puzzles import results
from cogs.puzzles.screens import own_turn_screen, puzzle_screen, solution_screen
from cogs.puzzles.solving import mode_after, parsed, show_in_turn, solver
from cogs.screens.screen import Screen

_SECTION = "puzzles"


class Puzzles(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._puzzles = services.app.puzzles

    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.stats_sections[_SECTION] = self._add_stats

    async def cog_unload(self) -> None:
        await super().cog_unload()
        del self.services.stats_sections[_SECTION]

    @app_commands.command()
    @with_context
    async def puzzle(self, ctx: Context) -> None:
        await self.today(ctx)

    @tap("puzzle")
    async def today(self, ctx: Context) -> None:
        await ctx.responder.tell(puzzle_screen(await self._puzzles.today(ctx.caller), solver(ctx)))

    @tap("puzzle-another")
    async def another(self, ctx: Context, rules: Literal["standard", "kittens"]) -> None:
        await ctx.reply(puzzle_screen(await self._puzzles.another(ctx.caller, rules), solver(ctx)))

    @tap("puzzle-move")
    async def move(self, ctx: Context, token: str) -> None:
        move = parsed(ctx.choice(str))
        scored = await self._puzzles.move(ctx.caller, token, move)
        player = solver(ctx, mode_after(move))
        screen = puzzle_screen(scored, player)
        if scored.attempt.reply:
            await show_in_turn(self.services, ctx, own_turn_screen(scored, player), screen)
        else:
            await ctx.reply(screen)

    @tap("puzzle-show")
    async def show(
        self, ctx: Context, token: str, step: int, mode: Literal["kitten", "cat"] | None
    ) -> None:
        """The position of a token, with that step of its hint unless `step` is 0."""
        if not step:
            scored = await self._puzzles.show(ctx.caller, token)
            await ctx.reply(puzzle_screen(scored, solver(ctx, mode)))
            return
        scored, hint = await self._puzzles.hint(ctx.caller, token, step)
        player = solver(ctx, mode or ("cat" if hint.cat else "kitten"))
        await ctx.reply(puzzle_screen(scored, player, hint, step))

    @tap("puzzle-solution")
    async def solution(self, ctx: Context, token: str, ply: int | None) -> None:
        scored, found = await self._puzzles.solution(ctx.caller, token)
        await ctx.reply(solution_screen(scored, token, ply or found + 1, solver(ctx)))

    @tap("puzzle-share")
    async def share(self, ctx: Context, puzzle_id: int) -> None:
        scored = await self._puzzles.share(ctx.caller, puzzle_id)
        screen = results.shared_screen(scored, ctx.user, ctx.public.words)
        await sharing.post(ctx, screen, lambda: self._puzzles.unshare(ctx.caller, puzzle_id))

    async def _add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        screen.text(results.stats_text(await self._puzzles.stats(user), ctx.public.words))


setup, teardown = extension(Puzzles)
