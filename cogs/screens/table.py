"""A table, as the channel or one player sees it. Each game fills in its own part."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.games import GAME_UIS
from cogs.screens.lobby import lobby_screen
from cogs.screens.screen import Button, Screen, Viewer, button
from play import pace, results, turns
from play.clock import GameClock
from render.text import status
from render.words import Words
from rules.table import Phase, Table


def table_screen(table: Table, viewer: Viewer, time: GameClock, note: str | None = None) -> Screen:
    words, ui, public = viewer.words, GAME_UIS[table.game.name], table.view()
    deadline = time.to_unix(pace.limit(table))
    if not table.dealt:
        return lobby_screen(table, deadline, words).text(note)

    screen, playing = Screen(), table.phase is Phase.PLAYING
    seat = table.seat_of(viewer.user) if viewer.user and playing else None
    view = table.state.view(None if seat is None or table.seats[seat].left else seat)
    heading = None if viewer.user else status.heading(public, words)
    story = ui.position(screen, table, view, viewer, heading)
    note = note and f"⚠️ {note}"
    if not playing:
        return _finished(screen, table, viewer, [*story, note])

    screen.text(
        status.opening(public, words),
        *story,
        status.turn(public, ui.prompt(table, viewer), deadline, words),
        status.offer(public, words),
        note,
    )
    others = ui.controls(screen, table, viewer)
    return screen.buttons(*_answers(table, words)).buttons(*others, *_common(table, viewer))


def _answers(table: Table, words: Words) -> list[Button]:
    if not table.offer:
        return []
    answer = ("answer", table.id, table.offer.proposal)
    return [
        button(words("button-accept"), tap_id(*answer, 1, table.moved), ButtonStyle.success),
        button(words("button-decline"), tap_id(*answer, 0, table.moved)),
    ]


def _common(table: Table, viewer: Viewer) -> list[Button | None]:
    words = viewer.words
    hints = turns.allows_hints(table) and bool(viewer.user or not table.game.hidden_cards)
    return [
        button(words("button-hint"), tap_id("hint", table.id)) if hints else None,
        button(words("button-refresh"), tap_id("panel", table.id))
        if viewer.user
        else button(words("button-resign"), tap_id("resign", table.id)),
    ]


def _finished(screen: Screen, table: Table, viewer: Viewer, story: list[str | None]) -> Screen:
    words, public = viewer.words, table.view()
    epilogue, extra = GAME_UIS[table.game.name].epilogue(table, words)
    verdict = status.verdict(public, results.winners(table), words)
    screen.text(*story).text(verdict, epilogue, status.earnings(public, words))
    return screen.buttons(
        button(words("button-rematch"), tap_id("rematch", table.id), ButtonStyle.primary),
        button(words("button-replay"), tap_id("replay", table.id)),
        extra,
    )
