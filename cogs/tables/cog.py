"""/game, and the buttons that every table has."""

from cogs.core.admission import urgent
from cogs.core.base import BaseCog, CommandGroup, autocompleter, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.review import replays
from cogs.screens.confirm import confirm_screen
from cogs.screens.games import GAME_UIS
from cogs.screens.screen import Screen
from cogs.tables import lists, moving
from cogs.tables.alerts import Alerts
from cogs.tables.lobby import Lobby
from cogs.tables.more import more_screen, resign_screen
from cogs.tables.play import Play
from cogs.tables.threads import ThreadArchiver
from play.refusal import StaleError, UnconfirmedError
from rules.table import Phase, Proposal, Table

_SURE = "sure"


class Game(BaseCog):
    group = CommandGroup(name="game")

    @group.command()
    @with_context
    @urgent
    async def show(self, ctx: Context) -> None:
        await self.presenter.post(await self.app.games.table_here(ctx.caller), ctx)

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
        await self.claim_tapped(ctx, await self.here(ctx))

    @group.command()
    @with_context
    async def hint(self, ctx: Context) -> None:
        await self.give_hint(ctx, await self.here(ctx))

    @group.command(name="list")
    @with_context
    async def live(self, ctx: Context) -> None:
        await lists.own_live(self.services, ctx)

    @group.command(name="live")
    @with_context
    async def live_here(self, ctx: Context) -> None:
        await lists.live_here(self.services, ctx)

    @group.command()
    @with_context
    async def history(self, ctx: Context) -> None:
        await lists.history(self.services, ctx, 0)

    @group.command()
    @with_context
    async def replay(self, ctx: Context, game: int | None = None) -> None:
        await replays.replay(self.services, ctx, await self.app.archive.find(ctx.caller, game))

    @group.command()
    @with_context
    async def review(self, ctx: Context, game: int | None = None) -> None:
        await replays.review(self.services, ctx, await self.app.archive.find(ctx.caller, game))

    @replay.autocomplete("game")
    @review.autocomplete("game")
    @autocompleter
    async def numbers(self, ctx: Context, so_far: str) -> dict[int, str]:
        return await lists.numbers(self.services, ctx, so_far)

    @tap("history")
    async def turn_history(self, ctx: Context, page: int) -> None:
        await lists.history(self.services, ctx, page)

    @tap("move")
    @urgent
    async def move(self, ctx: Context, table_id: int, position_id: int, notation: str) -> None:
        """For any game whose moves hide nothing, and so may stand in a button's id."""
        if table := await moving.on_turn_or_refuse(self.services, ctx, table_id, position_id):
            move = moving.parsed(table.game.parse_move, notation)
            await moving.play(self.services, ctx, table_id, move, position_id)

    @tap("more")
    async def more(self, ctx: Context, table_id: int) -> None:
        table = await self._caught_up(ctx, table_id)
        await ctx.responder.tell(more_screen(table, ctx.user, ctx.preferences.confirm, ctx.words))

    @tap("show")
    @urgent
    async def bring_down(self, ctx: Context, table_id: int) -> None:
        await self.presenter.post(await self.app.games.table(ctx.caller, table_id), ctx)

    @tap("watch")
    async def watch(self, ctx: Context, table_id: int | None) -> None:
        table = await self.app.games.table(ctx.caller, table_id or ctx.choice(int))
        await self.presenter.panels.open(table.id, ctx, in_place=ctx.tapped_privately)

    @tap("claim")
    async def claim_tapped(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.app.games.claim(ctx.caller, table_id)

    @tap("panel")
    @urgent
    async def panel(self, ctx: Context, table_id: int) -> None:
        table = await self._caught_up(ctx, table_id)
        if table.private_hands and table.phase is Phase.PLAYING and not ctx.tapped_privately:
            await self.app.games.seated(ctx.caller, table_id)
        await self.presenter.panels.open(table_id, ctx, in_place=ctx.tapped_privately)

    @tap("resign")
    async def ask_to_resign(self, ctx: Context, table_id: int) -> None:
        await ctx.reply(resign_screen(await self.app.games.seated(ctx.caller, table_id), ctx.words))

    @tap("resigned")
    async def resigned(self, ctx: Context, table_id: int, side: int | None) -> None:
        async with self.presenter.answering_question(ctx, table_id):
            await self.app.games.resign(ctx.caller, table_id, side)
            await ctx.reply(ctx.words("note-resigned" if side is None else "note-done"))

    @tap("never-mind")
    async def never_mind(self, ctx: Context) -> None:
        await ctx.responder.replace(Screen(ctx.words("note-nothing-changed")))

    @tap("offer")
    async def offer(
        self,
        ctx: Context,
        table_id: int,
        proposal: Proposal,
        position_id: int | None,
        source: str | None = None,
    ) -> None:
        """`source` is set on a message that does not show the table: More, or the question."""
        answering = self.presenter.answering_question if source else self.presenter.answering
        try:
            async with answering(ctx, table_id):
                table = await self.app.games.offer(
                    ctx.caller, table_id, proposal, position_id, confirmed=source == _SURE
                )
                if source:
                    await ctx.reply(ctx.words("note-asked" if table.offer else "note-done"))
        except UnconfirmedError as asked:
            sure = tap_id("offer", table_id, proposal, asked.position_id, _SURE)
            question = await self._ask_before_help(ctx, table_id, "ask-undo", sure)
            await (ctx.reply if source else ctx.responder.tell)(question)

    @tap("answer")
    async def answer(
        self, ctx: Context, table_id: int, proposal: Proposal, accept: bool, position_id: int
    ) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.app.games.answer(ctx.caller, table_id, proposal, position_id, accept=accept)

    @tap("hint")
    async def give_hint(
        self, ctx: Context, table_id: int, sure: bool | None = None, position_id: int | None = None
    ) -> None:
        await self._caught_up(ctx, table_id)
        try:
            table, hint, step = await self.app.hints.give(
                ctx.caller, table_id, position_id, confirmed=sure
            )
        except UnconfirmedError as asked:
            agree = tap_id("hint", table_id, 1, asked.position_id)
            await ctx.responder.tell(await self._ask_before_help(ctx, table_id, "ask-hint", agree))
            return
        except StaleError:
            await ctx.reply(ctx.words("refused-stale"))
            return
        ui, why = GAME_UIS[table.game.name], ctx.words(f"hint-{table.game.name}-{hint.reason}")
        if step:
            screen = ui.partial_hint(table, hint.move, step, ctx.viewer)
        else:
            screen = ui.suggestion(table, hint.move, why, ctx.viewer)
        handle = await (ctx.reply if sure else ctx.responder.tell)(screen)
        await self.presenter.keep_preview(table, handle)

    async def _ask_before_help(self, ctx: Context, table_id: int, key: str, sure: str) -> Screen:
        graded = (await self.app.games.table(ctx.caller, table_id)).terms.strength is not None
        note = ctx.words("grade-why.assisted") if graded else None
        return confirm_screen(key, sure, ctx.words, note)

    async def _caught_up(self, ctx: Context, table_id: int) -> Table:
        """Where the bot is absent, only a tap on the board can show what time has done to it."""
        table = await self.app.games.table(ctx.caller, table_id)
        if table.venue.external and ctx.tapped_screen and not ctx.tapped_privately:
            await self.presenter.redraw_tapped(table, ctx)
        return table


setup, teardown = extension(Game, ThreadArchiver, Lobby, Play, Alerts)
