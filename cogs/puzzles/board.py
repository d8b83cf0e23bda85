"""A position of boop outside any game, drawn as a game's board is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cogs.boop import screens as boop
from cogs.screens.screen import Screen, Viewer
from render.text import boop as text
from render.text import lines, small
from rules.boop import BOOP, BoopMove, BoopState
from rules.game import Setup
from rules.level import Level
from rules.record import Record
from rules.table import Look, Seat, Table, Terms, Venue


@dataclass(frozen=True, slots=True)
class Solver:
    """For whom a puzzle is drawn."""

    viewer: Viewer
    venue: Venue
    look: Look
    """The server's, for a viewer who has chosen none."""


def board(
    solver: Solver,
    side: int,
    heading: str,
    state: BoopState,
    story: Sequence[str | None],
    *,
    shown: BoopMove | None = None,
    controls: Callable[[Screen], object] = lambda screen: None,
) -> Screen:
    """`side` is the solver's seat, and `shown` a move to mark."""
    viewer, words = solver.viewer, solver.viewer.words
    seats = [Seat(computer=Level.EXPERT)] * 2
    seats[side] = Seat(viewer.user)
    # The board's own parts ask a table for its seats and its look.
    table = Table(
        solver.venue, Record(BOOP, Setup(state.rules)), Terms(look=solver.look), tuple(seats)
    )
    pools = (
        None if viewer.sees_pictures(table) else text.pools(table.view(), state, words, legend=True)
    )
    screen = Screen(small(heading), pools)
    boop.diagram(screen, table, state, viewer, shown)
    # A picture shows what the last turn pushed. In emoji it takes words.
    pushes = text.last_turns(table.view(), replace(state, before_last=None), words)
    screen.text(small(pushes) if pools and not shown else None, lines(*story))
    controls(screen)
    plain = replace(solver, viewer=replace(viewer, attach=False))
    screen.fallback = lambda: board(
        plain, side, heading, state, story, shown=shown, controls=controls
    )
    return screen


def exchange(side: int, own: Sequence[BoopMove], reply: Sequence[BoopMove], solver: Solver) -> str:
    """The player's turn, and the reply if there was one. The board shows what each pushed."""
    words = solver.viewer.words
    return " → ".join(
        f"{BOOP.badges[seat]} {', '.join(text.move(move, words) for move in turn)}"
        for seat, turn in ((side, own), (1 - side, reply))
        if turn
    )
