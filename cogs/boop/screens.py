"""boop's part of a table's screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from cogs.boop.controls import move_controls, places_cat
from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, Viewer, button, with_fallbacks
from render import pictures
from render.text import boop as text
from render.text import dotted, emoji, lines, names
from render.words import Words
from rules.boop import BoopMove, BoopState, BoopView
from rules.table import Phase, Table

LESSONS = ("boop-place", "boop-block", "boop-graduate", "boop-win")
move_name = text.move


def position(
    screen: Screen, table: Table, view: BoopView, viewer: Viewer, before: str | None
) -> list[str | None]:
    """The picture shows the pools and the last turns, so only the emoji look has them in words.

    A note takes the place of the players' line, so that the board stays within a phone's height.
    """
    words, pictured = viewer.words, viewer.sees_pictures(table)
    running = not view.outcome and not table.ending
    warnings = text.warnings(table, view, words) if running else None
    players = [names.player(table, seat, words) for seat in (0, 1)]
    if not pictured:
        screen.text(before, text.pools(players, view, words))
    elif running and (warnings or table.offer or table.news or table.claimable):
        screen.text(before)
    else:  # The line may wrap, but not between a colour and its name.
        screen.text(before, dotted(*(each.replace(" ", "\u00a0", 1) for each in players)))
    diagram(screen, table, view, viewer, wide=_has_controls(table, viewer))
    return [None if pictured else text.last_turns(view, words), warnings]


def diagram(
    screen: Screen,
    table: Table | None,
    view: BoopView,
    viewer: Viewer,
    better: BoopMove | None = None,
    *,
    wide: bool = False,
) -> Screen:
    """`table` is `None` for a position outside any game. `wide` is for a screen with no frame."""
    if not viewer.sees_pictures(table):
        return screen.text(emoji.quilt(view, better))
    return screen.picture(
        pictures.boop_board(view, suggestion=better, winners=viewer.winners, wide=wide),
        text.alt_text(view, viewer.words),
    )


def prompt(table: Table, viewer: Viewer) -> str:
    state = state_of(table)
    if state.position.choosing:
        return "turn-choose"
    if not state.has_both_kinds:
        return "turn-move"
    return "turn-cat" if places_cat(state, table.mover.mode) else "turn-kitten"


def controls(screen: Screen, table: Table, viewer: Viewer) -> list[Button | None]:
    """They stay, disabled, while a computer thinks, so that the board keeps its height."""
    if not _has_controls(table, viewer):
        return []
    move_id, switch_id = (
        partial(tap_id, action, table.id, table.position_id) for action in ("boop", "piece")
    )
    state, viewer = state_of(table), replace(viewer, mode=table.mover.mode)
    enabled = not table.mover.computer
    return [move_controls(screen, state, viewer, move_id, switch_id, enabled=enabled)]


@with_fallbacks
def preview(table: Table, move: BoopMove, viewer: Viewer) -> Screen:
    """What a legal move would do, to confirm it."""
    words, after = viewer.words, replace(state_of(table).apply(move), before_last=None)
    screen = Screen(words("ask-move", move=text.move(move, words)))
    diagram(screen, table, after, viewer)
    if not viewer.sees_pictures(table):  # It has no arrows.
        screen.text(text.last_turns(after, words))
    return screen.text(text.how_it_ended(after, words)).buttons(
        button(words("ask-move.confirm"), _confirm_id(table, move), ButtonStyle.success),
        button(words("ask-move.keep"), tap_id("never-mind")),
    )


def choices(table: Table, moves: Sequence[BoopMove], words: Words) -> Screen:
    """For typed text that could mean several moves."""
    offered = (button(text.move(move, words), _confirm_id(table, move)) for move in moves)
    return Screen(words("refused-ambiguous-move")).buttons(*offered)


def epilogue(table: Table, words: Words) -> tuple[str | None, Button | None]:
    return text.how_it_ended(state_of(table), words), None


@with_fallbacks
def suggestion(table: Table, move: BoopMove, why: str, viewer: Viewer) -> Screen:
    said = viewer.words("hint", move=text.move(move, viewer.words), why=why)
    return diagram(Screen(said), table, state_of(table), viewer, move)


def moment(screen: Screen, table: Table, state: BoopState, viewer: Viewer, top: str) -> None:
    story = position(screen, table, state, viewer, top)
    if viewer.sees_pictures(table):
        story[0] = text.last_turns(state, viewer.words)
    screen.text(lines(*story, text.how_it_ended(state, viewer.words)))


def state_of(table: Table) -> BoopState:
    assert isinstance(table.state, BoopState)
    return table.state


def _has_controls(table: Table, viewer: Viewer) -> bool:
    return table.phase is Phase.PLAYING and viewer.user in (None, *table.people)


def _confirm_id(table: Table, move: BoopMove) -> str:
    return tap_id("confirm", table.id, table.position_id, move)
