"""The taps of a course. Their ids say where the learner is, so it needs no state."""

from cogs.core.base import BaseCog, extension
from cogs.core.context import Context
from cogs.core.taps import redraws, tap
from cogs.course import screens
from cogs.tables import moving
from play.course.steps import course_of
from rules.registry import GAMES


class Course(BaseCog):
    @tap("learn")
    async def learn(self, ctx: Context) -> None:
        """For a button on any message, which stays as it is."""
        await ctx.responder.tell(screens.choice_screen(ctx.words))

    @tap("learn-step")
    async def step(
        self, ctx: Context, game: str, name: str, hinted: bool | None, mode: str | None
    ) -> None:
        step = course_of(game).step(name)
        viewer = ctx.own_viewer(mode or step.mode)
        await ctx.reply(screens.step_screen(game, step, viewer, hinted=bool(hinted)))

    @tap("learn-move")
    async def move(
        self, ctx: Context, game: str, name: str, mode: str | None, in_id: str | None
    ) -> None:
        step = course_of(game).step(name)
        after, right = step.play(moving.parsed(GAMES[game].parse_move, moving.notation(ctx, in_id)))
        await ctx.reply(screens.result_screen(game, step, after, ctx.own_viewer(mode), right=right))

    @redraws("learn-move")
    async def redraw(self, ctx: Context, game: str, name: str, mode: str | None) -> None:
        await self.step(ctx, game, name, None, mode)


setup, teardown = extension(Course)
