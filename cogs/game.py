"""/game, and the buttons that every table has."""

from cogs.actions import lists, replays
from cogs.core.base import BaseCog, CommandGroup, HasServices, autocompleter, with_context
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.screens.confirm import confirm_screen
from cogs.screens.games import GAME_UIS
from cogs.screens.screen import Screen
from render.text import small
from rules.table import Phase, Proposal


class Game(BaseCog):
    group = CommandGroup(name="game")

    @group.command()
    @with_context
    async def show(self, ctx: Context) -> None:
        await self.presenter.post(await self.games.table_here(ctx.caller), ctx)

    @group.command()
    @with_context
    async def resign(self, ctx: Context) -> None:
        await self.ask_to_resign(ctx, await self.here(ctx))

    @group.command()
    @with_context
    async def draw(self, ctx: Context) -> None:
        await self.offer(ctx, await self.here(ctx), Proposal.DRAW, None)

    @group.command()
    @with_context
    async def undo(self, ctx: Context) -> None:
        await self.offer(ctx, await self.here(ctx), Proposal.UNDO, None)

    @group.command()
    @with_context
    async def claim(self, ctx: Context) -> None:
        table_id = await self.here(ctx)
        async with self.presenter.answering(ctx, table_id):
            await self.games.claim(ctx.caller, table_id)

    @group.command()
    @with_context
    async def hint(self, ctx: Context) -> None:
        await self.give_hint(ctx, await self.here(ctx))

    @group.command(name="list")
    @with_context
    async def live(self, ctx: Context) -> None:
        await lists.own_live(self.services, ctx)

    @group.command()
    @with_context
    async def history(self, ctx: Context) -> None:
        await lists.history(self.services, ctx, 0)

    @group.command()
    @with_context
    async def replay(self, ctx: Context, game: int | None = None) -> None:
        await replays.replay(self.services, ctx, await self.archive.find(ctx.caller, game))

    @group.command()
    @with_context
    async def review(self, ctx: Context, game: int | None = None) -> None:
        await replays.review(self.services, ctx, await self.archive.find(ctx.caller, game))

    @replay.autocomplete("game")
    @review.autocomplete("game")
    @autocompleter
    async def numbers(self, ctx: Context, so_far: str) -> dict[int, str]:
        return await lists.numbers(self.services, ctx, so_far)

    @tap("history")
    async def turn_history(self, ctx: Context, page: int) -> None:
        await lists.history(self.services, ctx, page)

    @tap("move")
    async def move(self, ctx: Context, table_id: int, moved: int, notation: str) -> None:
        """For any game whose moves hide nothing, and so may stand in a button's id."""
        async with self.presenter.answering(ctx, table_id):
            table = await self.games.on_turn(ctx.caller, table_id, moved)
            await self.games.move(ctx.caller, table_id, table.game.parse_move(notation), moved)

    @tap("panel")
    async def panel(self, ctx: Context, table_id: int) -> None:
        table = await self.games.table(ctx.caller, table_id)
        if table.game.hidden_cards and table.phase is Phase.PLAYING and not ctx.tapped_privately:
            await self.games.seated(ctx.caller, table_id)
        await self.presenter.panels.open(table_id, ctx, in_place=ctx.tapped_privately)

    @tap("resign")
    async def ask_to_resign(self, ctx: Context, table_id: int) -> None:
        await self.games.seated(ctx.caller, table_id)
        screen = confirm_screen("ask-resign", tap_id("resigned", table_id), ctx.words)
        await ctx.responder.tell(screen)

    @tap("resigned")
    async def resigned(self, ctx: Context, table_id: int) -> None:
        await self.games.resign(ctx.caller, table_id)
        await ctx.responder.replace(Screen(ctx.words("note-resigned")))

    @tap("never-mind")
    async def never_mind(self, ctx: Context) -> None:
        await ctx.responder.replace(Screen(ctx.words("note-nothing-changed")))

    @tap("offer")
    async def offer(
        self, ctx: Context, table_id: int, proposal: Proposal, moved: int | None
    ) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.games.offer(ctx.caller, table_id, proposal, moved)

    @tap("answer")
    async def answer(
        self, ctx: Context, table_id: int, proposal: Proposal, accept: bool, moved: int
    ) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.games.answer(ctx.caller, table_id, proposal, moved, accept=accept)

    @tap("hint")
    async def give_hint(self, ctx: Context, table_id: int) -> None:
        table, hint = await self.games.hint(ctx.caller, table_id)
        why = ctx.words(f"hint-{table.game.name}-{hint.reason}")
        screen = GAME_UIS[table.game.name].suggestion(table, hint.move, why, ctx.viewer)
        if table.terms.rated and not table.assisted:
            screen.text(small(ctx.words("end-assisted")))
        await ctx.responder.tell(screen)


async def setup(bot: HasServices) -> None:
    await bot.add_cog(Game(bot.services))
