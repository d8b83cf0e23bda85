"""Lists of games: a player's live ones, their past ones, and finished ones by number."""

from datetime import UTC, datetime

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.screens.screen import Screen, button
from play.tables import LIVE_GAMES_PER_PLAYER
from render.text import archive, dotted, names

PAGE = 10


async def own_live(services: Services, ctx: Context) -> None:
    tables = await services.archive.own_live(ctx.caller)
    tables.sort(key=lambda table: (not archive.is_on_turn(table.view(), ctx.user), not table.dealt))
    rows = [
        archive.live_game(
            table.view(), ctx.user, await services.presenter.boards.link(table), ctx.words
        )
        for table in tables[:LIVE_GAMES_PER_PLAYER]
    ]
    await ctx.responder.tell(Screen(ctx.words("list-title" if rows else "list-empty"), *rows))


async def history(services: Services, ctx: Context, page: int) -> None:
    words = ctx.words
    tables, more = await services.archive.history(ctx.caller, page * PAGE, PAGE)
    rows = [archive.past_game(table.view(), ctx.user, words) for table in tables]
    screen = Screen(words("history-title" if rows else "history-empty"), *rows)
    if tables:
        titles = {table.id: names.title(table.view(), words) for table in tables}
        screen.menu(tap_id("replay", None), words("menu-replay"), titles)
    if page or more:
        screen.buttons(
            button("◀", tap_id("history", page - 1), enabled=page > 0),
            button("▶", tap_id("history", page + 1), enabled=more),
        )
    await (ctx.responder.replace if ctx.tapped else ctx.responder.tell)(screen)


async def numbers(services: Services, ctx: Context, so_far: str) -> dict[int, str]:
    """Suggestions for an option that takes a finished game's number."""
    digits = "".join(char for char in so_far if char in "0123456789")[:9]
    return {
        number: dotted(
            str(number), ctx.words(f"game-{game}"), f"{datetime.fromtimestamp(ended, UTC):%Y-%m-%d}"
        )
        for number, game, ended in await services.store.games.finished_like(ctx.venue, digits)
    }
