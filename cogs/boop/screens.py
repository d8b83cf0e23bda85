"""boop's part of a table's screen."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import MENU_SIZE, Button, Screen, Viewer, button
from render import pictures
from render.text import boop as text
from render.text import dotted, emoji, lines, names
from render.words import Words
from rules.boop import BOOP, SIZE, BoopMove, BoopState, BoopView, Graduate, Piece, Place
from rules.table import Table

LESSONS = ("boop-place", "boop-block", "boop-graduate", "boop-win")
move_name = text.move


def position(
    screen: Screen, table: Table, view: BoopView, viewer: Viewer, before: str | None
) -> list[str | None]:
    """The picture shows the pools and the last turn, so only the emoji look has them in words."""
    words, pictured = viewer.words, viewer.sees_pictures(table)
    players = [names.player(table, seat, words) for seat in (0, 1)]
    screen.text(before, dotted(*players) if pictured else text.pools(players, view, words))
    diagram(screen, table, view, viewer)
    running = not view.outcome and not table.ending
    return [
        None if pictured else text.last_turns(table, view, words),
        text.warnings(table, view, words) if running else None,
    ]


def diagram(
    screen: Screen,
    table: Table | None,
    view: BoopView,
    viewer: Viewer,
    better: BoopMove | None = None,
) -> Screen:
    """`table` is `None` for a position outside any game."""
    if not viewer.sees_pictures(table):
        return screen.text(emoji.quilt(view, better))
    return screen.picture(
        pictures.boop_board(view, suggestion=better, winners=viewer.winners),
        text.alt_text(view, viewer.words),
    )


def prompt(table: Table, viewer: Viewer) -> str:
    return "turn-choose" if state_of(table).position.choosing else "turn-move"


def controls(screen: Screen, table: Table, viewer: Viewer) -> list[Button | None]:
    if table.mover.computer or (viewer.user and viewer.user not in table.people):
        return []
    menus, switch = (
        partial(tap_id, action, table.id, table.position_id) for action in ("boop", "piece")
    )
    return [move_menus(screen, state_of(table), viewer, menus, switch)]


def move_menus(
    screen: Screen,
    view: BoopView,
    viewer: Viewer,
    menu_id: Callable[..., str],
    switch_id: Callable[[str], str],
) -> Button | None:
    """Add at most two menus, whose values are moves. Returns the switch between kitten and cat.

    `menu_id` is given words that tell the menus apart, and `switch_id` the next `Viewer.mode`.
    """
    words, moves = viewer.words, view.legal_moves()
    if groups := [move for move in moves if isinstance(move, Graduate)]:  # Numbered as pictured.
        labels = {move: f"{n}. {names.cells(move.cells)}" for n, move in enumerate(groups, 1)}
        screen.menu(menu_id("G"), words("menu-group"), labels)
        return None
    placements = [move for move in moves if isinstance(move, Place)]
    kinds = {move.cat for move in placements}
    cat = viewer.mode == "cat" if len(kinds) == 2 else True in kinds
    offered = [move for move in placements if move.cat == cat]

    def files_of(move: Place) -> str:
        half = "a–c" if move.cell.file < SIZE // 2 else "d–f"
        return half if len(offered) > MENU_SIZE else "a–f"

    for files, listed in groupby(offered, files_of):
        screen.menu(
            menu_id("C" if cat else "K", files[0]),
            f"{BOOP.badges[view.turn]} {words('menu-cat' if cat else 'menu-kitten', files=files)}",
            {move: str(move.cell) for move in listed},
        )
    if len(kinds) < 2:
        return None
    other = "kitten" if cat else "cat"
    sign = emoji.piece(Piece.of(view.turn, cat=not cat))
    return button(words(f"button-{other}"), switch_id(other), ButtonStyle.primary, emoji=sign)


def preview(table: Table, move: BoopMove, viewer: Viewer) -> Screen:
    """What a legal move would do, to confirm it."""
    words, after = viewer.words, state_of(table).apply(move)
    screen = Screen(words("ask-move", move=text.move(move, words)))
    diagram(screen, table, after, viewer)
    if not viewer.sees_pictures(table):  # It has no arrows.
        screen.text(text.last_turns(table, after, words))
    return screen.text(text.how_it_ended(after, words)).buttons(
        button(words("ask-move.confirm"), _confirm_id(table, move), ButtonStyle.success),
        button(words("ask-move.keep"), tap_id("never-mind")),
    )


def choices(table: Table, moves: Sequence[BoopMove], words: Words) -> Screen:
    """For typed text that could mean several moves."""
    offered = (button(text.move(move, words), _confirm_id(table, move)) for move in moves)
    return Screen(words("refused-ambiguous-move")).buttons(*offered)


def epilogue(table: Table, words: Words) -> tuple[str | None, Button | None]:
    review = button(words("button-review"), tap_id("review", table.id))
    return text.how_it_ended(state_of(table), words), review if table.record.moves else None


def suggestion(table: Table, move: BoopMove, why: str, viewer: Viewer) -> Screen:
    said = viewer.words("hint", move=text.move(move, viewer.words), why=why)
    return diagram(Screen(said), table, state_of(table), viewer, move)


def moment(screen: Screen, table: Table, state: BoopState, viewer: Viewer, top: str) -> None:
    story = position(screen, table, state, viewer, top)
    if viewer.sees_pictures(table):
        story[0] = text.last_turns(table, state, viewer.words)
    screen.text(lines(*story, text.how_it_ended(state, viewer.words)))


def state_of(table: Table) -> BoopState:
    assert isinstance(table.state, BoopState)
    return table.state


def _confirm_id(table: Table, move: BoopMove) -> str:
    return tap_id("confirm", table.id, table.position_id, move)
