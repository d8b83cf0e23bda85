"""Lists of games: a player's live ones, their past ones, and finished ones by number."""

from discord import ButtonStyle

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.screens.screen import MENU_SIZE, Screen, button, link_button
from play.tables import pace, results
from play.tables.tables import LIVE_GAMES_PER_PLAYER
from render.text import archive, clipped, dotted, names, small, tournament_news
from rules.table import Phase, Table

PAGE = 10
_ROWS_A_MESSAGE = 10
"""With their links and four long names each, no more fit."""
_LABEL_SIZE = 100


async def own_live(services: Services, ctx: Context) -> None:
    tables = await services.app.archive.own_live(ctx.caller)
    most = LIVE_GAMES_PER_PLAYER + sum(table.terms.hotseat for table in tables)
    rows = [await _own_row(services, ctx, table) for table in tables[:most]]
    for start in range(0, len(rows) or 1, _ROWS_A_MESSAGE):
        title = None if start else ctx.words("list-title" if rows else "list-empty")
        await ctx.responder.tell(Screen(title, *rows[start : start + _ROWS_A_MESSAGE]))


async def offer_next(services: Services, ctx: Context, played: Table) -> None:
    """After a move in a `daily` game, lead to the next one that waits for the player."""
    if waiting := await services.app.archive.waiting_after(ctx.caller, played):
        first = waiting[0]
        link = await services.presenter.boards.link(first)
        screen = Screen(
            ctx.words("list-next", count=len(waiting)), await _own_row(services, ctx, first)
        )
        await ctx.responder.tell(screen.buttons(link_button(ctx.words("button-next-game"), link)))


async def live_here(services: Services, ctx: Context) -> None:
    words, boards = ctx.words, services.presenter.boards
    tables, total = await services.app.archive.live_here(ctx.caller, _ROWS_A_MESSAGE)
    agenda = await services.app.tournaments.agenda(ctx.venue.server, ctx.caller.sees)
    screen = Screen(None if tables or agenda.live else words("live-empty"))
    screen.text(tournament_news.agenda(agenda, words))
    for phase in (Phase.LOBBY, Phase.PLAYING):
        if listed := [table for table in tables if table.phase is phase]:
            rows = [archive.open_game(table, await boards.link(table), words) for table in listed]
            screen.text(words(f"live-title.{phase}"), *rows)
    if total > len(tables):
        screen.text(small(words("live-more", count=total - len(tables))))
    if running := {t.id: names.title(t, words) for t in tables if t.phase is Phase.PLAYING}:
        screen.menu(tap_id("watch", None), words("menu-watch"), running)
    alerts = await services.app.alerts.is_on(ctx.caller)
    switch = words("button-alerts-off" if alerts else "button-alerts-on")
    screen.buttons(
        button(words("button-play"), tap_id("play"), ButtonStyle.success),
        None if alerts is None else button(switch, tap_id("alerts", int(not alerts))),
    )
    await ctx.reply(screen)


async def history(services: Services, ctx: Context, page: int) -> None:
    words = ctx.words
    tables, more = await services.app.archive.history(ctx.caller, page * PAGE, PAGE)
    rows = [
        archive.past_hotseat(table, results.winners(table), words)
        if table.terms.hotseat
        else archive.past_game(table, ctx.user, words)
        for table in tables
    ]
    screen = Screen(words("history-title" if rows else "history-empty"), *rows)
    if tables:
        titles = {table.id: names.title(table, words) for table in tables}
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
    server, words, labels = ctx.venue.server, ctx.words, {}
    for table, day in await services.app.archive.numbered_like(ctx.caller, digits, MENU_SIZE):
        summary = archive.summary(table, words)
        label = dotted(
            str(table.number),
            words(f"game-{table.game.name}"),
            await services.directory.named(summary, server, markdown=False),
            day.isoformat(),
        )
        labels[table.number] = clipped(label, _LABEL_SIZE)
    return labels


async def _own_row(services: Services, ctx: Context, table: Table) -> str:
    """The game may be on another server, where its players have other names."""
    deadline = services.app.time.to_unix(pace.deadline(table), table)
    link = await services.presenter.boards.link(table)
    row = archive.live_game(table, ctx.user, link, ctx.words, deadline)
    here = table.venue.server == ctx.venue.server
    return row if here else await services.directory.named(row, table.venue.server)
