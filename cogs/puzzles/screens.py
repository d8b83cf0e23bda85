"""A puzzle in play, its hints and its solution."""

from functools import partial, reduce

from discord import ButtonStyle

from cogs.boop.screens import move_menus
from cogs.core.taps import tap_id
from cogs.puzzles import results
from cogs.puzzles.board import Solver, board, exchange
from cogs.screens.screen import Button, Screen, button
from play.puzzles import Attempt, Hint, Progress, to_token
from play.puzzles.scoring import HINT_STEPS
from play.puzzles.service import ScoredAttempt
from render.text import boop as text
from render.text import names, small
from render.words import Words
from rules.boop import BOOP, SIZE, BoopMove, BoopState, Cell, Graduate

_COLOURS = ("orange", "grey")


def puzzle_screen(
    scored: ScoredAttempt, solver: Solver, hint: Hint | None = None, step: int = 0
) -> Screen:
    attempt, words = scored.attempt, solver.viewer.words
    side, token = attempt.puzzle.start.turn, to_token(attempt)
    draw = partial(board, solver, side, results.heading(scored, words), attempt.state)
    turns = exchange(side, _last_turn(attempt), attempt.reply, solver)
    if attempt.progress is Progress.SOLVED:
        said = [turns, text.how_it_ended(attempt.state, words), results.outcome(scored, words)]
        return draw(said, controls=lambda screen: screen.buttons(*results.onward(scored, solver)))
    if attempt.refuted:
        again = tap_id("puzzle-show", to_token(attempt.retry()), 0, solver.viewer.mode)
        return draw(
            [turns, words(f"puzzle-wrong.{attempt.progress}")],
            controls=lambda screen: screen.buttons(
                button(words("button-try-again"), again, ButtonStyle.primary),
                _hint_button(token, 0, words),
                _solution_button(token, words),
            ),
        )

    def controls(screen: Screen) -> None:
        menus = partial(tap_id, "puzzle-move", token)
        switch = partial(tap_id, "puzzle-show", token, step)
        # A phone has no room for a fourth button, so these two take turns.
        opening = not (attempt.moves or step)
        other = results.other_rules_button(scored, words) if opening else None
        screen.buttons(
            move_menus(screen, attempt.state, solver.viewer, menus, switch),
            _hint_button(token, step, words),
            other or _solution_button(token, words),
        )

    at_stake = scored.score and not scored.score.record.counted
    price = small(words("puzzle-price.move" if step > 1 else "puzzle-price")) if at_stake else None
    side_said = f"{BOOP.badges[side]} {words(f'puzzle-side.{_COLOURS[side]}')}"
    said = (
        [_hint(hint, step, words), price] if hint else [turns or side_said, _goal(attempt, words)]
    )
    return draw(said, shown=hint.move if hint else None, controls=controls)


def own_turn_screen(scored: ScoredAttempt, solver: Solver) -> Screen:
    """The player's turn before its reply. The button is for when the reply's edit never comes."""
    attempt, words = scored.attempt, solver.viewer.words
    side = attempt.puzzle.start.turn
    state = _after(attempt, len(attempt.log) - len(attempt.reply))
    said = [exchange(side, _last_turn(attempt), (), solver), words("puzzle-replying")]
    onward = button(words("button-see-reply"), tap_id("puzzle-show", to_token(attempt), 0))
    heading = results.heading(scored, words)
    return board(solver, side, heading, state, said, controls=lambda screen: screen.buttons(onward))


def solution_screen(scored: ScoredAttempt, token: str, ply: int, solver: Solver) -> Screen:
    """The board after `ply` moves of the solution that `token` leads to."""
    attempt, words = scored.attempt, solver.viewer.words
    length = len(attempt.log)
    ply = min(max(ply, 1), length)
    state, mover = _after(attempt, ply), _after(attempt, ply - 1).turn
    move = exchange(mover, attempt.log[ply - 1 : ply], (), solver)
    said = [words("puzzle-solution", step=ply, steps=length, move=move)]
    if ply == length:
        said += [text.how_it_ended(state, words) or "", results.rating(scored, words)]
    steps = [
        button(sign, tap_id("puzzle-solution", token, to), enabled=1 <= to <= length)
        for sign, to in (("◀", ply - 1), ("▶", ply + 1))
        if length > 1
    ]
    return board(
        solver,
        attempt.puzzle.start.turn,
        results.heading(scored, words),
        state,
        said,
        controls=lambda screen: screen.buttons(*steps, results.another_button(scored, words)),
    )


def _goal(attempt: Attempt, words: Words) -> str:
    if attempt.state.position.choosing:
        return words("puzzle-choose")
    return words("puzzle-right" if attempt.moves else "puzzle-goal", count=attempt.turns_left)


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


def _hint_button(token: str, step: int, words: Words) -> Button | None:
    if step >= HINT_STEPS:
        return None
    label = words("button-show-move" if step == HINT_STEPS - 1 else "button-hint")
    return button(label, tap_id("puzzle-show", token, step + 1))


def _solution_button(token: str, words: Words) -> Button:
    return button(words("button-solution"), tap_id("puzzle-solution", token))


def _last_turn(attempt: Attempt) -> tuple[BoopMove, ...]:
    chose = attempt.moves and isinstance(attempt.moves[-1], Graduate)
    return attempt.moves[-2 if chose else -1 :]


def _after(attempt: Attempt, ply: int) -> BoopState:
    return reduce(BoopState.apply, attempt.log[:ply], attempt.puzzle.start)
