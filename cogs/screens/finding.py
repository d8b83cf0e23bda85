"""Messages that lead to a table from elsewhere."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.more import ELSEWHERE
from cogs.screens.screen import Button, Plain, Screen, button
from play.tables import results
from render.text import archive, dotted, names, small, status
from render.words import Words
from rules.table import Phase, Table


def thread_name(table: Table, words: Words) -> str:
    return dotted(names.title(table, words), ", ".join(names.who(s, words) for s in table.seats))


def thread_link_screen(table: Table, link: str, words: Words) -> Plain:
    """The line in a channel that stands for a game in one of its threads."""
    line = archive.open_game(table, link, words)
    if table.phase is Phase.LOBBY:
        return Plain(line).buttons(_join_button(table, words))
    if table.phase is Phase.PLAYING:
        return Plain(dotted(line, words("live-playing")))
    if not table.dealt and not table.terms.tournament:
        return Plain(dotted(line, words(f"ending-{table.ending}")))
    result = status.headline(table, results.winners(table), words)
    return Plain(dotted(line, words("end-voided") if table.voided else result))


def busy_screen(
    table: Table, link: str, words: Words, *, seat: bool, in_thread: str | None
) -> Screen:
    """For somebody who would start a game where there is one."""
    screen = Screen(words("note-free-seat" if seat else "note-busy", link=link))
    if seat:
        screen.text(archive.open_game(table, link, words))
    return screen.buttons(
        _join_button(table, words) if seat else None,
        button(words("button-thread"), in_thread) if in_thread else None,
    )


def live_screen(
    games: Sequence[tuple[Table, str]], total: int, words: Words, *, alerts: bool | None
) -> Screen:
    """A server's games, with their links. `alerts` is `None` where there can be no pings."""
    screen = Screen() if games else Screen(words("live-empty"))
    for phase in (Phase.LOBBY, Phase.PLAYING):
        rows = [archive.open_game(t, link, words) for t, link in games if t.phase is phase]
        if rows:
            screen.text(words(f"live-title.{phase}"), *rows)
    if total > len(games):
        screen.text(small(words("live-more", count=total - len(games))))
    running = {t.id: names.title(t, words) for t, _ in games if t.phase is Phase.PLAYING}
    if running:
        screen.menu(tap_id("watch", None), words("menu-watch"), running)
    switch = words("button-alerts-off" if alerts else "button-alerts-on")
    return screen.buttons(
        button(words("button-play"), tap_id("play"), ButtonStyle.success),
        None if alerts is None else button(switch, tap_id("alerts", int(not alerts))),
    )


def alert_screen(table: Table, users: Sequence[int], link: str, words: Words) -> Plain:
    game = archive.open_game(table, link, words)
    said = words("alert", players=" ".join(map(names.mention, users)), game=game)
    stop = button(words("button-alerts-off"), tap_id("alerts", 0))
    return Plain(said).buttons(_join_button(table, words), stop)


def _join_button(table: Table, words: Words) -> Button:
    return button(words("button-join"), tap_id("join", table.id, ELSEWHERE), ButtonStyle.success)
