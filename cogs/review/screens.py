"""A finished game, step by step and as the expert sees it."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.core.taps import tap_id
from cogs.review.games import review_ui
from cogs.screens.games import GAME_UIS
from cogs.screens.screen import MENU_SIZE, Screen, Viewer, button, with_fallbacks
from play.review import from_here
from play.review.service import Review
from play.tables import results
from render.text import archive, dotted, lines, names, small, status
from render.words import Words
from rules.registry import part_of
from rules.table import Table

_BAR = 10
_EMOJI_BOARDS = 2
"""So many fit in a message's 4,000 characters, with their sentences."""


@with_fallbacks
def replay_screen(table: Table, ply: int, viewer: Viewer, seat: int | None = None) -> Screen:
    """From a review, `seat` is the one under review, which **Play from here** then keeps."""
    words, length = viewer.words, len(table.record.moves)
    ply = min(max(ply, 0), length)
    state = from_here.state_at(table, ply)
    top = words("replay-title", game=names.title(table, words), move=ply, moves=length)
    screen = Screen()
    if ply == length:
        viewer = replace(viewer, winners=results.crowned(table))
    GAME_UIS[table.game.name].moment(screen, table, state, viewer, top)
    if ply == length:
        screen.text(_result(table, words))
    steps = {"⏮": 0, "◀": ply - 1, "▶": ply + 1, "⏭": length}
    screen.buttons(
        *(
            button(
                sign,
                tap_id("step", table.id, to, slot, seat),
                enabled=ply != to and 0 <= to <= length,
            )
            for slot, (sign, to) in enumerate(steps.items())
        )
    )
    if length > _BAR:
        stops = range(0, length + 1, length // MENU_SIZE + 1)
        options = {stop: words("replay-move", move=stop) for stop in stops}
        screen.menu(tap_id("step", table.id, None, None, seat), words("menu-jump"), options)
    return screen.buttons(
        button(words("button-from-here"), tap_id("from-here", table.id, ply, None, seat))
        if from_here.can_start(table, state)
        else None,
        button(words("button-animation"), tap_id("animation", table.id, 0))
        if part_of(table.game.name, "render.pictures")
        else None,
        button(words("button-record"), tap_id("record", table.id)),
    )


def record_messages(table: Table, words: Words) -> Sequence[str]:
    position = table.setup.position
    start = small(words("record-position", position=position)) if position else None
    return archive.record(table, words, lines(_result(table, words), start))


def animation_screen(table: Table, gif: bytes, words: Words, *, shared: bool) -> Screen:
    title = names.title(table, words)
    players = dotted(*(names.player(table, seat, words) for seat in range(len(table.seats))))
    screen = Screen(f"### {title}", players, _result(table, words))
    screen.picture(gif, words("alt-replay", game=title), "gif")
    share = button(words("button-share"), tap_id("animation", table.id, 1))
    return screen.buttons(None if shared else share)


def progress_screen(done: int, total: int, words: Words) -> Screen:
    filled = _BAR * done // total
    return Screen(
        words("review-progress", done=done, total=total), "🐾" * filled + "▫️" * (_BAR - filled)
    )


def review_screens(review: Review, viewer: Viewer) -> list[Screen]:
    """One message, or in the emoji look as many as its boards need."""
    words, table, ui = viewer.words, review.table, review_ui(review.table.game.name)
    screens = [Screen(words("review-title", game=names.title(table, words)))]
    ui.overview(screens[0], review, viewer)
    if not any(moment.better for moment in review.moments):
        own = len(review.seats) < len(table.seats)
        screens[0].text(words("review-even.own" if own else "review-even"))
    for number, moment in enumerate(review.moments, 1):
        if number > len(screens) * _EMOJI_BOARDS and not viewer.sees_pictures(table):
            screens.append(Screen())
        played = table.game.parse_move(table.moves[moment.ply])
        top = words(
            "review-moment",
            number=number,
            kind=words(f"review-kind.{moment.kind}"),
            move=moment.ply + 1,
            player=names.player(table, moment.seat, words),
            played=GAME_UIS[table.game.name].move_name(played, words),
        )
        ui.explain(screens[-1], review, moment, viewer, top)
        screens[-1].buttons(
            button(words("button-try-again"), ui.retry_id(review, moment))
            if moment.better
            else None,
            button(words("button-to-step"), tap_id("replay", table.id, moment.ply, moment.seat)),
        )
    for screen in screens:
        screen.framed = False  # Or a phone has no room for a moment's two buttons in one row.
    return screens


def try_heading(table: Table, ply: int, words: Words) -> str:
    return dotted(f"**{names.title(table, words)}**", words("replay-move", move=ply + 1))


def _result(table: Table, words: Words) -> str:
    return status.verdict(table, results.winners(table), words)
