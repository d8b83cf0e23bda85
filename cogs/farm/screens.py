"""farm's part of a table's screen. Ids and values hold places in a list, and never a card."""

from collections.abc import Sequence
from itertools import groupby

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.farm import arithmetic
from cogs.screens.screen import MENU_SIZE, Button, Screen, Viewer, button
from render import pictures
from render.text import emoji, lines, names, sheets
from render.text import farm as text
from render.words import Words
from rules.farm import FarmMove, FarmState, FarmView
from rules.table import Phase, Table

MOVE_BUTTONS = 25
LESSONS = ("farm-cards", "farm-capture", "farm-sweep", "farm-score")
partial_hint = arithmetic.partial_hint
move_name = text.move_name


def position(
    screen: Screen, table: Table, view: FarmView, viewer: Viewer, before: str | None
) -> list[str | None]:
    story = _position(screen, table, view, viewer, before)
    if table.phase is Phase.OVER:  # There are no controls then, and the last card may have swept.
        screen.buttons(arithmetic.shout_button(table, view, viewer))
    return [*story, arithmetic.praise(table, view, viewer)]


def _position(
    screen: Screen, table: Table, view: FarmView, viewer: Viewer, before: str | None
) -> list[str | None]:
    words = viewer.words
    sheet = text.last_sheet(view, words)
    unseen = table.revision - (viewer.shown or table.revision)
    plays = text.last_plays(view, words, unseen)
    screen.text(before, text.farmers(table, view, words))
    if view.outcome:
        _cards(screen, table, view, viewer)
        return [plays, sheet]
    _cards(screen.text(text.closing_plays(view, words, unseen), sheet), table, view, viewer)
    return [plays]


def prompt(table: Table, viewer: Viewer) -> str:
    if not table.waits_for(viewer.user):
        return "turn-move"
    return "turn-sums" if table.terms.arithmetic else "turn-yours"


def controls(screen: Screen, table: Table, viewer: Viewer) -> list[Button | None]:
    words = viewer.words
    if not viewer.user:
        hand = button(words("button-my-hand"), tap_id("panel", table.id), ButtonStyle.primary)
        return [hand, _sheets_button(table, words)]
    if table.waits_for(viewer.user):
        view = view_of(table, table.state.turn)
        if table.terms.arithmetic:
            arithmetic.menus(screen, table, view, words)
        else:
            moves(screen, table, view, view.legal_moves(), words)
    return [arithmetic.shout_button(table, view_of(table), viewer)]


def moves(
    screen: Screen, table: Table, view: FarmView, offered: Sequence[FarmMove], words: Words
) -> Screen:
    """A button for each move or, where there are too many, a menu for each card."""
    place = {move: index for index, move in enumerate(view.legal_moves())}
    if len(offered) <= MOVE_BUTTONS:
        return screen.buttons(*(_move_button(table, view, m, place[m], words) for m in offered))
    for card, group in groupby(offered, lambda move: move.card):
        listed = list(group)
        for start in range(0, len(listed), MENU_SIZE):
            screen.menu(
                tap_id("farm", table.id, table.position_id, None, place[listed[start]]),
                words("menu-capture", card=names.face(card)),
                {place[m]: text.move(view, m, words) for m in listed[start : start + MENU_SIZE]},
            )
    return screen


def epilogue(table: Table, words: Words) -> tuple[str | None, Button | None]:
    return text.sums(table, words), _sheets_button(table, words)


def suggestion(table: Table, move: FarmMove, why: str, viewer: Viewer) -> Screen:
    view = view_of(table, table.state.turn)
    return Screen(viewer.words("hint", move=text.move(view, move, viewer.words), why=why))


def moment(screen: Screen, table: Table, state: FarmState, viewer: Viewer, top: str) -> None:
    hands = [
        f"{table.game.badges[seat]} {names.faces(hand)}"
        for seat, hand in enumerate(state.hands)
        if hand
    ]
    story = _position(screen, table, state.view(None), viewer, top)
    screen.text(*story).text(lines(viewer.words("replay-hands"), *hands) if hands else None)


def sheet_screen(table: Table, number: int, viewer: Viewer) -> Screen:
    """The score sheet of one round, counted from 1."""
    words, scored = viewer.words, view_of(table).sheets
    sheet = scored[number - 1]
    screen = Screen(sheets.in_full(sheet, words))
    if viewer.sees_pictures(table):
        screen.picture(pictures.score_sheet(sheet), sheets.alt_text(sheet, words))
    return screen.buttons(
        button("◀", tap_id("sheet", table.id, number - 1), enabled=number > 1),
        button("▶", tap_id("sheet", table.id, number + 1), enabled=number < len(scored)),
    )


def view_of(table: Table, seat: int | None = None) -> FarmView:
    view = table.state.view(seat)
    assert isinstance(view, FarmView)
    return view


def _cards(screen: Screen, table: Table, view: FarmView, viewer: Viewer) -> None:
    if viewer.sees_pictures(table):
        screen.picture(
            pictures.farm_table(view, winners=viewer.winners), text.alt_text(view, viewer.words)
        )
    else:
        screen.text(text.cards(view, viewer.words))


def _move_button(table: Table, view: FarmView, move: FarmMove, place: int, words: Words) -> Button:
    capture = ButtonStyle.success if view.sweeps(move) else ButtonStyle.primary
    return button(
        text.move(view, move, words),
        tap_id("farm", table.id, table.position_id, place),
        capture if move.taken else ButtonStyle.secondary,
        emoji=emoji.own_card(move.card),
    )


def _sheets_button(table: Table, words: Words) -> Button | None:
    if not view_of(table).sheets:
        return None
    return button(words("button-sheets"), tap_id("sheet", table.id, None))
