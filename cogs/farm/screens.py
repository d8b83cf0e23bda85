"""farm's part of a table's screen. Ids and values hold places in a list, and never a card."""

from collections.abc import Sequence
from itertools import groupby

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.farm import arithmetic
from cogs.screens.screen import MENU_SIZE, Button, Screen, Viewer, button, with_fallbacks
from render import pictures
from render.text import emoji, lines, names, sheets
from render.text import farm as text
from render.words import Words
from rules.farm import FarmMove, FarmState, FarmView
from rules.table import Phase, Table

MOVE_BUTTONS = 25
_HOTSEAT_BUTTONS = 20
"""That message also has the other hands, and a takeback."""
_LONG_CAPTURE = 3
"""Cards. Such a button has no room for an icon on a narrow phone."""
LESSONS = ("farm-cards", "farm-capture", "farm-sweep", "farm-score")
partial_hint = arithmetic.partial_hint
move_name = text.move_name


def position(
    screen: Screen, table: Table, view: FarmView, viewer: Viewer, before: str | None
) -> list[str | None]:
    """A hand has its story under its moves, so that no run of plays pushes those out of sight."""
    words, praise = viewer.words, arithmetic.praise(table, view, viewer)
    if view.seat is not None:
        screen.framed = False  # Its rows of buttons need the whole width.
        screen.text(before, text.farmers_in_short(table, view, words))
        if arithmetic.is_asked(table, viewer):
            arithmetic.cards(screen, table, view, viewer)
        else:
            _cards(screen, table, view, viewer)
        return [praise]
    _cards(screen.text(before, text.farmers(table, view, words)), table, view, viewer)
    if table.phase is Phase.OVER:  # There are no controls then, and the last card may have swept.
        screen.buttons(arithmetic.shout_button(table, view, viewer))
    unpictured = bool(view.outcome) and not viewer.sees_pictures(table)
    return [text.story(view, words, _unseen(table, viewer), full_sheet=unpictured), praise]


def prompt(table: Table, viewer: Viewer) -> str:
    if not table.waits_for(viewer.user):
        return "turn-move"
    return "turn-sums" if table.terms.arithmetic and view_of(table).meadow else "turn-yours"


def controls(screen: Screen, table: Table, viewer: Viewer) -> list[Button | None]:
    words, sheets_button = viewer.words, _sheets_button(table, viewer.words)
    if not viewer.user:
        hand = button(words("button-my-hand"), tap_id("panel", table.id), ButtonStyle.primary)
        return [hand, sheets_button]
    if viewer.user not in table.people:
        return [sheets_button]
    view = view_of(table, table.seat_of(viewer.user))
    if arithmetic.is_asked(table, viewer):
        arithmetic.controls(screen, table, view, viewer)
    elif table.terms.arithmetic:
        screen.text(text.replies(table, view, words))
    else:
        moves(screen, table, view, view.legal_moves(), words).text(
            text.story(view, words, _unseen(table, viewer), last_only=table.terms.hotseat),
            None if viewer.sees_pictures(table) else text.sizes(view, words),
        )
    if table.terms.hotseat:
        others = [view_of(table, seat) for seat in range(view.players) if seat != table.turn]
        screen.text(text.open_hands(others, words))
    return [arithmetic.shout_button(table, view, viewer), sheets_button]


def moves(
    screen: Screen, table: Table, view: FarmView, offered: Sequence[FarmMove], words: Words
) -> Screen:
    """A button for each move or, where there are too many, a menu for each card."""
    place = {move: index for index, move in enumerate(view.legal_moves())}
    if len(offered) <= (_HOTSEAT_BUTTONS if table.terms.hotseat else MOVE_BUTTONS):
        ids = {move: tap_id("farm", table.id, table.position_id, place[move]) for move in offered}
        return screen.buttons(*(move_button(view, move, ids[move], words) for move in offered))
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


@with_fallbacks
def suggestion(table: Table, move: FarmMove, why: str, viewer: Viewer) -> Screen:
    view = view_of(table, table.state.turn)
    return Screen(viewer.words("hint", move=text.move(view, move, viewer.words), why=why))


def moment(screen: Screen, table: Table, state: FarmState, viewer: Viewer, top: str) -> None:
    hands = [
        f"{table.game.badges[seat]} {names.faces(hand)}"
        for seat, hand in enumerate(state.hands)
        if hand
    ]
    words, view = viewer.words, state.view(None)
    _cards(screen.text(top, text.farmers(table, view, words)), table, view, viewer)
    screen.text(text.story(view, words, 0, full_sheet=text.just_scored(view)))
    screen.text(lines(words("replay-hands"), *hands) if hands else None)


@with_fallbacks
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


def _unseen(table: Table, viewer: Viewer) -> int:
    return table.revision - (viewer.shown or table.revision)


def _cards(screen: Screen, table: Table, view: FarmView, viewer: Viewer) -> None:
    if viewer.sees_pictures(table):
        screen.picture(
            pictures.farm_table(view, winners=viewer.winners), text.alt_text(view, viewer.words)
        )
    else:
        screen.text(text.cards(view, viewer.words))


def move_button(view: FarmView, move: FarmMove, custom_id: str, words: Words) -> Button:
    capture = ButtonStyle.success if view.sweeps(move) else ButtonStyle.primary
    return button(
        text.move(view, move, words),
        custom_id,
        capture if move.taken else ButtonStyle.secondary,
        emoji=emoji.own_card(move.card) if len(move.taken) < _LONG_CAPTURE else None,
    )


def _sheets_button(table: Table, words: Words) -> Button | None:
    if not view_of(table).sheets:
        return None
    return button(words("button-sheets"), tap_id("sheet", table.id, None))
