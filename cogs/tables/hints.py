"""Giving a hint."""

from typing import Any, Protocol, cast

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.screens.confirm import confirm_screen
from cogs.screens.games import GAME_UIS, GameUI
from cogs.screens.screen import Screen, Viewer
from play.refusal import UnconfirmedError
from rules.table import Table


class _ArithmeticUI(GameUI, Protocol):
    """What the UI of a game with `Ability.ARITHMETIC` has besides."""

    def partial_hint(self, table: Table, move: Any, step: int, viewer: Viewer) -> Screen:
        """A step of a hint before the last, counted from 1."""


async def give(services: Services, ctx: Context, table_id: int, *, sure: bool) -> None:
    """A hint that would take a win off the leaderboard is first asked about, once."""
    try:
        table, hint, step = await services.app.hints.give(ctx.caller, table_id, confirmed=sure)
    except UnconfirmedError:
        await ctx.responder.tell(confirm_screen("ask-hint", tap_id("hint", table_id, 1), ctx.words))
        return
    ui = GAME_UIS[table.game.name]
    if step:
        screen = cast(_ArithmeticUI, ui).partial_hint(table, hint.move, step, ctx.viewer)
    else:
        why = ctx.words(f"hint-{table.game.name}-{hint.reason}")
        screen = ui.suggestion(table, hint.move, why, ctx.viewer)
    handle = await (ctx.reply if sure else ctx.responder.tell)(screen)
    await services.presenter.keep_preview(table, handle)
