"""A puzzle in play, its hints and its solution."""

from functools import partial, reduce

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.puzzles import results
from cogs.puzzles.board import board, confirm_board, exchange
from cogs.screens.screen import Screen, Viewer, button
from play.puzzles.attempt import Status
from play.puzzles.hinting import Hint
from play.puzzles.scoring import HINT_STEPS
from play.puzzles.view import PuzzleView
from render.text import boop as text
from render.text import lines, names, small
from render.words import Words
from rules.boop import BOOP, SIZE, BoopMove, BoopState, Cell, Graduate

_COLOURS = ("orange", "grey")


def puzzle_screen(
    puzzle: PuzzleView, viewer: Viewer, hint: Hint | None = None, step: int = 0
) -> Screen:
    words, side, token = viewer.words, puzzle.start.turn, puzzle.token
    draw = partial(board, viewer, side, results.heading(puzzle, words), puzzle.state)
    turns = exchange(side, _last_turn(puzzle), puzzle.reply, words)
    mistakes, switches = results.mistakes_button(puzzle, words), results.switches(puzzle)
    if puzzle.status is Status.SOLVED:
        said = [turns, text.how_it_ended(puzzle.state, words), results.outcome(puzzle, words)]
        return draw(said, *results.onward(puzzle, words), *switches, below=mistakes)
    solution = button(words("button-solution"), tap_id("puzzle-solution", token))
    label = words("button-show-move" if step == HINT_STEPS - 1 else "button-hint")
    more = button(label, tap_id("puzzle-show", token, step + 1)) if step < HINT_STEPS else None
    if puzzle.status.refuted:
        again_id = tap_id("puzzle-show", puzzle.retry_token, 0, viewer.mode)
        again = button(words("button-try-again"), again_id, ButtonStyle.primary)
        return draw([turns, words(f"puzzle-wrong.{puzzle.status}")], again, more, solution)

    # A phone has no room for a fourth button, so this one and Solution take turns.
    kids = None if puzzle.moves or step else results.kids_button(puzzle, words)
    ids = partial(tap_id, "puzzle-move", token), partial(tap_id, "puzzle-show", token, step)
    at_stake = puzzle.score and not puzzle.score.record.counted
    price = small(words("puzzle-price.move" if step > 1 else "puzzle-price")) if at_stake else None
    side_said = f"{BOOP.badges[side]} {words(f'puzzle-side.{_COLOURS[side]}')}"
    said = [_hint(hint, step, words), price] if hint else [turns or side_said, _goal(puzzle, words)]
    begun = puzzle.moves or step
    below = None if begun or puzzle.own else mistakes
    buttons = more, kids or solution, *([] if begun else switches)
    shown = hint.move if hint else None
    return draw(said, *buttons, below=below, shown=shown, ids=ids)


def own_turn_screen(puzzle: PuzzleView, viewer: Viewer) -> Screen:
    """The player's turn before its reply. The button is for when the reply's edit never comes."""
    words, side = viewer.words, puzzle.start.turn
    state = _after(puzzle, len(puzzle.log) - len(puzzle.reply))
    said = [exchange(side, _last_turn(puzzle), (), words), words("puzzle-replying")]
    again = tap_id("puzzle-show", puzzle.token, 0, viewer.mode)
    onward = button(words("button-see-reply"), again)
    return board(viewer, side, results.heading(puzzle, words), state, said, onward)


def confirm_screen(puzzle: PuzzleView, move: BoopMove, viewer: Viewer) -> Screen:
    token = puzzle.token
    ids = tap_id("puzzle-sure", token, move), tap_id("puzzle-show", token, 0, viewer.mode)
    return confirm_board(viewer, puzzle.state, move, *ids)


def ask_solution_screen(token: str, words: Words) -> Screen:
    """It takes the board's place, so its second button brings the board back."""
    sure = tap_id("puzzle-solution", token, None, 1)
    return Screen(words("ask-solution")).buttons(
        button(words("ask-solution.confirm"), sure, ButtonStyle.danger),
        button(words("ask-solution.keep"), tap_id("puzzle-show", token, 0)),
    )


def solution_screen(puzzle: PuzzleView, token: str, ply: int, viewer: Viewer) -> Screen:
    """The board after `ply` moves of the solution that `token` leads to."""
    words, length = viewer.words, len(puzzle.log)
    ply = min(max(ply, 1), length)
    state, mover = _after(puzzle, ply), _after(puzzle, ply - 1).turn
    move = exchange(mover, puzzle.log[ply - 1 : ply], (), words)
    said = [words("puzzle-solution", step=ply, steps=length, move=move)]
    if ply == length:
        said += [text.how_it_ended(state, words) or "", results.rating(puzzle, words)]
    steps = [
        button(sign, tap_id("puzzle-solution", token, to), enabled=1 <= to <= length)
        for sign, to in (("◀", ply - 1), ("▶", ply + 1))
        if length > 1
    ]
    heading, another = results.heading(puzzle, words), results.another_button(puzzle, words)
    below = results.mistakes_button(puzzle, words)
    return board(viewer, puzzle.start.turn, heading, state, said, *steps, another, below=below)


def _goal(puzzle: PuzzleView, words: Words) -> str:
    if puzzle.state.position.choosing:
        return words("puzzle-choose")
    goal = words("puzzle-right" if puzzle.moves else "puzzle-goal", count=puzzle.turns_left)
    return lines(
        goal, small(words("puzzle-what-wins")) if puzzle.state.rules == "kittens" else None
    )


def _hint(hint: Hint, step: int, words: Words) -> str:
    if hint.move:
        return words("puzzle-hint.move", move=text.move(hint.move, words))
    if hint.cat is None:
        group = words("puzzle-hint.group", cells=names.cells(hint.cells))
        return group if hint.cells else words("puzzle-hint.any-group")
    piece = "cat" if hint.cat else "kitten"
    if step > 1:
        return words("puzzle-hint.where", piece=piece, corner=_corner(hint.cells[0]))
    return words("puzzle-hint", piece=piece, idea=words(f"puzzle-idea.{hint.idea}"))


def _corner(cell: Cell) -> str:
    """The quarter of the bed that holds the cell, such as a1–c3."""
    half = SIZE // 2
    file, rank = cell.file // half * half, cell.rank // half * half
    return f"{Cell(file, rank)}–{Cell(file + half - 1, rank + half - 1)}"


def _last_turn(puzzle: PuzzleView) -> tuple[BoopMove, ...]:
    chose = puzzle.moves and isinstance(puzzle.moves[-1], Graduate)
    return puzzle.moves[-2 if chose else -1 :]


def _after(puzzle: PuzzleView, ply: int) -> BoopState:
    return reduce(BoopState.apply, puzzle.log[:ply], puzzle.start)
