"""/puzzle, and the taps on its board."""

from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import redraws, tap
from cogs.delivery import sharing
from cogs.puzzles import results, screens
from cogs.puzzles.board import Mode, mode_after, parsed, show_in_turn, viewer_of
from cogs.puzzles.screens import puzzle_screen
from cogs.screens.screen import Screen
from cogs.tables import moving
from play.puzzles.service import FOR_CHILDREN
from play.refusal import UnconfirmedError


class Puzzles(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._puzzles = services.app.puzzles

    @app_commands.command()
    @with_context
    async def puzzle(self, ctx: Context) -> None:
        await self.today(ctx)

    @tap("puzzle")
    async def today(self, ctx: Context) -> None:
        puzzle = await self._puzzles.today(ctx.caller)
        await ctx.responder.tell(puzzle_screen(puzzle, viewer_of(ctx)))

    @tap("puzzle-another")
    async def another(self, ctx: Context, rules: str) -> None:
        puzzle = await self._puzzles.another(ctx.caller, rules)
        await ctx.reply(puzzle_screen(puzzle, viewer_of(ctx)))

    @tap("puzzle-as")
    async def switch(self, ctx: Context, learner: int) -> None:
        await self.app.learners.switch(ctx.caller, learner)
        await self.another(ctx, FOR_CHILDREN)

    @tap("puzzle-mistake")
    async def mistake(self, ctx: Context) -> None:
        await ctx.reply(puzzle_screen(await self._puzzles.mistake(ctx.caller), viewer_of(ctx)))

    @tap("puzzle-move")
    async def move(self, ctx: Context, token: str, in_id: str | None) -> None:
        notation = moving.notation(ctx, in_id)
        if ctx.preferences.confirm:
            puzzle, move = await self._puzzles.play(ctx.caller, token), parsed(notation)
            if move in puzzle.state.legal_moves():
                viewer = viewer_of(ctx, mode_after(puzzle.start, (*puzzle.log, move)))
                await ctx.reply(screens.confirm_screen(puzzle, move, viewer))
                return
        await self.confirmed(ctx, token, notation)

    @tap("puzzle-sure")
    async def confirmed(self, ctx: Context, token: str, notation: str) -> None:
        puzzle = await self._puzzles.play(ctx.caller, token, parsed(notation))
        viewer = viewer_of(ctx, mode_after(puzzle.start, puzzle.log))
        own = screens.own_turn_screen(puzzle, viewer) if puzzle.reply else None
        await show_in_turn(ctx, self.app.clock, own, puzzle_screen(puzzle, viewer))

    @redraws("puzzle-move")
    async def redraw(self, ctx: Context, token: str) -> None:
        await self.show(ctx, token, 0, None)

    @tap("puzzle-show")
    async def show(self, ctx: Context, token: str, step: int, mode: Mode) -> None:
        """The position of a token, with that step of its hint unless `step` is 0."""
        if not step:
            puzzle = await self._puzzles.play(ctx.caller, token)
            await ctx.reply(puzzle_screen(puzzle, viewer_of(ctx, mode)))
            return
        puzzle, hint = await self._puzzles.hint(ctx.caller, token, step)
        viewer = viewer_of(ctx, mode or ("cat" if hint.cat else "kitten"))
        await ctx.reply(puzzle_screen(puzzle, viewer, hint, step))

    @tap("puzzle-solution")
    async def solution(self, ctx: Context, token: str, ply: int | None, sure: bool | None) -> None:
        try:
            puzzle, seen = await self._puzzles.solution(ctx.caller, token, confirmed=bool(sure))
        except UnconfirmedError:
            await ctx.reply(screens.ask_solution_screen(token, ctx.words))
        else:
            await ctx.reply(screens.solution_screen(puzzle, token, ply or seen + 1, viewer_of(ctx)))

    @tap("puzzle-share")
    async def share(self, ctx: Context, puzzle_id: int, token: str | None) -> None:
        """`token` is that of the solved board, which older buttons lack."""
        puzzle = await self._puzzles.share(ctx.caller, puzzle_id)
        screen = results.shared_screen(puzzle, ctx.user, ctx.public.words)
        if await sharing.post(ctx, screen, lambda: self._puzzles.unshare(ctx.caller, puzzle_id)):
            solved, _ = await self._puzzles.solution(
                ctx.caller, token or puzzle.token, confirmed=True
            )
            await ctx.reply(puzzle_screen(solved, viewer_of(ctx)))

    async def add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        badge = (await self.app.learners.of(user)).badge
        results.add_stats(screen, await self._puzzles.stats(user), badge, ctx.public.words)


setup, teardown = extension(Puzzles)
