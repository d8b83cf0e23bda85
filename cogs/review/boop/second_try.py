"""The screens of another try at a turning point that has no forced win."""

from functools import partial

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.puzzles.board import board, confirm_board, exchange
from cogs.review.screens import try_heading
from cogs.screens.screen import Button, Screen, Viewer, button
from play.review.boop.tries import SecondTry
from render.text import boop as text
from rules.boop import BOOP, BoopMove


def try_screen(tried: SecondTry, viewer: Viewer, *, before_reply: bool = False) -> Screen:
    """It asks for a move or a group until the turn is whole, and then shows the judgement."""
    words, side, point = viewer.words, tried.start.turn, _point(tried)
    reply = () if before_reply else tried.reply
    state = tried.after(*tried.moves, *reply)
    draw = partial(board, viewer, side, try_heading(tried.table, tried.ply, viewer.words), state)
    turns = exchange(side, tried.moves, reply, words)
    solution = button(words("button-solution"), tap_id("retry-solution", *point))
    if not tried.judgement:
        placed = next(iter(tried.moves), None)
        goal = words("retry-goal", side=BOOP.badges[side], played=text.move(tried.played, words))
        ids = partial(tap_id, "retry-move", *point, placed), partial(tap_id, "retry", *point)
        return draw([turns, words("puzzle-choose") if placed else goal], solution, ids=ids)
    again_id = tap_id("retry", *point, viewer.mode)
    again = button(words("button-try-again"), again_id, ButtonStyle.primary)
    if before_reply:
        return draw([turns, words("puzzle-replying")], again, solution)
    judged = words(f"retry-judged.{tried.judgement}", better=text.move(tried.better, words))
    buttons = _onward(tried, viewer) if tried.judgement.right else (again, solution)
    return draw([turns, text.how_it_ended(state, words), judged], *buttons)


def confirm_screen(tried: SecondTry, move: BoopMove, viewer: Viewer) -> Screen:
    point, placed = _point(tried), next(iter(tried.moves), None)
    ids = tap_id("retry-sure", *point, placed, move), tap_id("retry", *point, viewer.mode)
    return confirm_board(viewer, tried.after(*tried.moves), move, *ids)


def solution_screen(tried: SecondTry, viewer: Viewer) -> Screen:
    said = viewer.words("retry-solution", better=text.move(tried.better, viewer.words))
    heading = try_heading(tried.table, tried.ply, viewer.words)
    draw = partial(board, viewer, tried.start.turn, heading, tried.start)
    return draw([said], *_onward(tried, viewer), shown=tried.better)


def _point(tried: SecondTry) -> tuple[object, ...]:
    return tried.table.id, tried.ply, tried.better


def _onward(tried: SecondTry, viewer: Viewer) -> tuple[Button, Button | None]:
    """A new game goes on from the board on the screen."""
    point, seat, moves = (tried.table.id, tried.ply), tried.start.turn, tried.moves
    onward = tap_id("from-here", *point, None, seat, " ".join(map(str, moves)))
    return (
        button(viewer.words("button-to-step"), tap_id("step", *point, None, seat)),
        None if tried.after(*moves).outcome else button(viewer.words("button-from-here"), onward),
    )
