"""What puzzles and second tries share: a board outside any game, and showing a move's reply."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Literal

from discord import ButtonStyle

from cogs.boop.controls import move_controls, places_cat
from cogs.boop.screens import diagram
from cogs.core.context import Context
from cogs.screens.screen import Button, Screen, Viewer, button, with_fallbacks
from cogs.tables import moving
from play.time.clock import Clock
from play.time.scheduler import REPLY_PAUSE
from render.text import boop as text
from render.text import lines, names, small
from render.words import Words
from rules.boop import BOOP, BoopMove, BoopState, parse_move
from rules.level import Level
from rules.table import Seat

Mode = Literal["kitten", "cat"] | None


def viewer_of(ctx: Context, mode: str | None = None) -> Viewer:
    """The controls offer cats first, since most puzzles are won with them."""
    return ctx.own_viewer(mode or "cat")


def parsed(notation: str) -> BoopMove:
    return moving.parsed(parse_move, notation)


def mode_after(start: BoopState, moves: Sequence[BoopMove]) -> str | None:
    """The kind of piece that the side which begins last chose, as a seat at a table keeps it."""
    states = accumulate(moves, BoopState.apply, initial=start)
    pairs = zip(states, moves, strict=False)
    modes = [BOOP.mode_of(state, move) for state, move in pairs if state.turn == start.turn]
    return next(filter(None, reversed(modes)), None)


@with_fallbacks
def board(
    viewer: Viewer,
    side: int,
    heading: str,
    state: BoopState,
    story: Sequence[str | None],
    *buttons: Button | None,
    below: Button | None = None,
    shown: BoopMove | None = None,
    ids: tuple[Callable[[object], str], Callable[[str], str]] | None = None,
) -> Screen:
    """`side` is the viewer's seat, `shown` a move to mark, and `ids` are for `move_controls`.

    `below` has a row of its own.
    """
    words, screen = viewer.words, Screen(small(heading))
    screen.framed = False  # With controls or without, so that the picture stays in its place.
    in_emoji = not viewer.sees_pictures()  # A picture shows the pools and what was pushed.
    if in_emoji:
        seats = (Seat(viewer.user) if n == side else Seat(computer=Level.EXPERT) for n in (0, 1))
        players = [f"{BOOP.badges[n]} {names.who(seat, words)}" for n, seat in enumerate(seats)]
        screen.text(text.pools(players, state, words))
    diagram(screen, None, state, viewer, shown, wide=True)
    pushes = text.last_turns(state, words) if in_emoji and not shown else None
    kind = "cat" if places_cat(state, viewer.mode) else "kitten"
    how = small(words(f"puzzle-tap.{kind}")) if ids and not state.position.choosing else None
    screen.text(pushes, lines(*story), how)
    switch = move_controls(screen, state, viewer, *ids, suggestion=shown) if ids else None
    return screen.buttons(switch, *buttons).buttons(below)


def confirm_board(
    viewer: Viewer, state: BoopState, move: BoopMove, confirm_id: str, back_id: str
) -> Screen:
    """What a legal move would do, for a player who confirms each. It takes the board's place."""
    words, after = viewer.words, replace(state.apply(move), before_last=None)
    buttons = (
        button(words("ask-move.confirm"), confirm_id, ButtonStyle.success),
        button(words("ask-move.keep"), back_id),
    )
    asked = words("ask-move", move=text.move(move, words))
    return board(viewer, state.turn, asked, after, (), *buttons)


def exchange(side: int, own: Sequence[BoopMove], reply: Sequence[BoopMove], words: Words) -> str:
    """The player's turn, and the reply if there was one."""
    return " → ".join(
        f"{BOOP.badges[seat]} {', '.join(text.move(move, words) for move in turn)}"
        for seat, turn in ((side, own), (1 - side, reply))
        if turn
    )


async def show_in_turn(ctx: Context, clock: Clock, own: Screen | None, answered: Screen) -> None:
    """If there is a reply, let the player first see what their own move did."""
    message = await ctx.reply(own or answered)
    if own:
        await clock.sleep(REPLY_PAUSE)
        await ctx.responder.edit_later(message, answered)
