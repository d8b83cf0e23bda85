"""Giving a hint."""

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.screens.confirm import confirm_screen
from cogs.screens.games import GAME_UIS
from play import turns


async def give(services: Services, ctx: Context, table_id: int, *, sure: bool = False) -> None:
    """A hint that would take a win off the leaderboard is first asked about, once."""
    table = await services.games.on_turn(ctx.caller, table_id)
    if turns.help_has_a_price(table) and not sure:
        await ctx.responder.tell(confirm_screen("ask-hint", tap_id("hint", table_id, 1), ctx.words))
        return
    table, hint = await services.games.hint(ctx.caller, table_id)
    why = ctx.words(f"hint-{table.game.name}-{hint.reason}")
    screen = GAME_UIS[table.game.name].suggestion(table, hint.move, why, ctx.viewer)
    handle = await (ctx.reply if sure else ctx.responder.tell)(screen)
    await services.presenter.keep_aside(table, handle)
