"""Another try at a turning point that has no forced win."""

from collections.abc import Callable, Sequence
from functools import partial

from discord import ButtonStyle

from cogs.boop.screens import move_menus
from cogs.core.taps import tap_id
from cogs.puzzles.board import board, exchange
from cogs.screens.screen import Screen, Viewer, button
from play.review.second_try import SecondTry
from render.text import boop as text
from render.text import dotted, names
from rules.boop import BOOP, BoopMove, BoopState


class SecondTryScreens:
    """The screens of one try. Their ids carry the game, the step and the expert's move."""

    def __init__(self, tried: SecondTry, viewer: Viewer) -> None:
        self._tried, self._viewer, self._words = tried, viewer, viewer.words
        self._side = tried.start.turn
        self._point = (tried.table.id, tried.ply, tried.better)
        game = names.title(tried.table.view(), self._words)
        self._heading = dotted(f"**{game}**", self._words("replay-move", move=tried.ply + 1))

    def asking(self) -> Screen:
        tried, words = self._tried, self._words
        state, placed = tried.after(*tried.moves), next(iter(tried.moves), None)
        menus = partial(tap_id, "retry-move", *self._point, placed)
        switch = partial(tap_id, "retry", *self._point)
        goal = words(
            "retry-goal", side=BOOP.badges[self._side], played=text.move(tried.played, words)
        )
        return self._board(
            state,
            [self._exchange(), words("puzzle-choose") if placed else goal],
            lambda screen: screen.buttons(
                move_menus(screen, state, self._viewer, menus, switch),
                button(words("button-solution"), tap_id("retry-solution", *self._point)),
            ),
        )

    def own_turn(self) -> Screen:
        said = [self._exchange(), self._words("puzzle-replying")]
        return self._board(self._tried.after(*self._tried.moves), said, self._again)

    def judged(self) -> Screen:
        tried, words = self._tried, self._words
        state = tried.after(*tried.moves, *tried.reply)
        said = [
            self._exchange(*tried.reply),
            text.how_it_ended(state, words),
            words(f"retry-judged.{tried.judgement}", better=text.move(tried.better, words)),
        ]
        return self._board(state, said, self._onward if tried.right else self._again)

    def solution(self) -> Screen:
        better = self._tried.better
        said = self._words("retry-solution", better=text.move(better, self._words))
        return self._board(self._tried.start, [said], self._onward, better)

    def _again(self, screen: Screen) -> None:
        again = tap_id("retry", *self._point, self._viewer.mode)
        screen.buttons(
            button(self._words("button-try-again"), again, ButtonStyle.primary),
            button(self._words("button-solution"), tap_id("retry-solution", *self._point)),
        )

    def _onward(self, screen: Screen) -> None:
        table_id, ply, _ = self._point
        screen.buttons(
            button(self._words("button-to-step"), tap_id("step", table_id, ply)),
            button(self._words("button-from-here"), tap_id("from-here", table_id, ply)),
        )

    def _exchange(self, *reply: BoopMove) -> str:
        return exchange(self._side, self._tried.moves, reply, self._words)

    def _board(
        self,
        state: BoopState,
        said: Sequence[str | None],
        controls: Callable[[Screen], object],
        shown: BoopMove | None = None,
    ) -> Screen:
        return board(
            self._viewer, self._side, self._heading, state, said, shown=shown, controls=controls
        )
