"""boop's part of a table's screen."""

from itertools import groupby

from cogs.core.taps import tap_id
from cogs.screens.screen import MENU_SIZE, Button, Screen, Viewer, button
from render import pictures
from render.text import boop as text
from render.text import emoji, lines, names
from render.words import Words
from rules.boop import SIZE, BoopMove, BoopState, BoopView, Graduate, Place
from rules.table import Proposal, Table

LESSONS = ("boop-place", "boop-block", "boop-graduate", "boop-win")


def position(
    screen: Screen, table: Table, view: BoopView, viewer: Viewer, before: str | None
) -> list[str | None]:
    words = viewer.words
    screen.text(
        before, text.pools(table.view(), view, words, legend=not viewer.sees_pictures(table))
    )
    diagram(screen, table, view, viewer)
    running = not view.outcome and not table.ending
    return [
        text.last_turns(table.view(), view, words),
        text.warnings(table.view(), view, words) if running else None,
    ]


def diagram(
    screen: Screen, table: Table, view: BoopView, viewer: Viewer, better: BoopMove | None = None
) -> Screen:
    if not viewer.sees_pictures(table):
        return screen.text(emoji.quilt(view, better))
    return screen.picture(
        pictures.boop_board(view, suggestion=better), text.alt_text(view, viewer.words)
    )


def prompt(table: Table, viewer: Viewer) -> str:
    return "turn-choose" if state_of(table).position.choosing else "turn-move"


def controls(screen: Screen, table: Table, viewer: Viewer) -> list[Button | None]:
    words = viewer.words
    if not table.mover.computer:
        moves = state_of(table).legal_moves()
        _groups(screen, table, [move for move in moves if isinstance(move, Graduate)], words)
        _cells(screen, table, [move for move in moves if isinstance(move, Place)], words)
    undo, draw = (
        button(words(f"button-{proposal}"), tap_id("offer", table.id, proposal, table.moved))
        for proposal in (Proposal.UNDO, Proposal.DRAW)
    )
    own_view = None if viewer.user else button(words("button-my-view"), tap_id("panel", table.id))
    return [undo if table.record.moves else None, *([] if table.opponents else [draw, own_view])]


def epilogue(table: Table, words: Words) -> tuple[str | None, Button | None]:
    review = button(words("button-review"), tap_id("review", table.id))
    return text.how_it_ended(state_of(table), words), review if table.record.moves else None


def suggestion(table: Table, move: BoopMove, why: str, viewer: Viewer) -> Screen:
    said = viewer.words("hint", move=text.move(move, viewer.words), why=why)
    return diagram(Screen(said), table, state_of(table), viewer, move)


def moment(screen: Screen, table: Table, state: BoopState, viewer: Viewer, top: str) -> None:
    story = position(screen, table, state, viewer, top)
    screen.text(lines(*story, text.how_it_ended(state, viewer.words)))


def move_name(move: BoopMove, words: Words) -> str:
    return text.move(move, words)


def state_of(table: Table) -> BoopState:
    assert isinstance(table.state, BoopState)
    return table.state


def _groups(screen: Screen, table: Table, moves: list[Graduate], words: Words) -> None:
    """Numbered as in the picture."""
    labels = {move: f"{n}. {names.cells(move.cells)}" for n, move in enumerate(moves, 1)}
    if labels:
        screen.menu(tap_id("boop", table.id, table.moved, "G"), words("menu-group"), labels)


def _cells(screen: Screen, table: Table, moves: list[Place], words: Words) -> None:
    """A menu for each kind of piece, in two halves of the bed where one cannot hold the cells."""
    badge = table.game.badges[table.state.turn]
    halved = sum(move.cat == moves[0].cat for move in moves) > MENU_SIZE

    def menu_of(move: Place) -> tuple[bool, str]:
        return move.cat, ("a–c" if move.cell.file < SIZE // 2 else "d–f") if halved else "a–f"

    for (cat, files), listed in groupby(moves, menu_of):
        screen.menu(
            tap_id("boop", table.id, table.moved, "C" if cat else "K", files[0]),
            f"{badge} {words('menu-cat' if cat else 'menu-kitten', files=files)}",
            {move: str(move.cell) for move in listed},
        )
