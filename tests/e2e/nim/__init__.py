"""A third game, for the tests alone: take one or two of five sticks, and the last one wins."""

import sys
from dataclasses import dataclass
from importlib.resources import files

from cogs.core.taps import tap_id
from cogs.screens.games import register_game
from cogs.screens.screen import button
from rules.game import Ability, Game, IllegalMoveError, Outcome


@dataclass(frozen=True)
class Sticks:
    left: int = 5
    turn: int = 0
    points = (0, 0)

    @property
    def outcome(self):
        return None if self.left else Outcome((1 - self.turn,))

    def legal_moves(self):
        return [take for take in (1, 2) if take <= self.left]

    def apply(self, move):
        if move not in self.legal_moves():
            raise IllegalMoveError("too-many-sticks")
        return Sticks(self.left - move, 1 - self.turn)

    def view(self, seat):
        return self

    def feats(self, seat):
        return {}


NIM = Game(
    "nim",
    ("five",),
    range(2, 3),
    lambda setup: Sticks(),
    int,
    points_for_win=1,
    abilities=Ability.DRAW,
)
LESSONS = ()


def register():
    register_game(NIM, sys.modules[__name__], files(__name__) / "translations")


def position(screen, table, view, viewer, before):
    screen.text(before, viewer.words("nim-sticks", count=view.left))
    return []


def prompt(table, viewer):
    return "turn-move"


def controls(screen, table, viewer):
    moves = table.state.legal_moves()
    screen.buttons(*(button(str(m), tap_id("move", table.id, table.moved, m)) for m in moves))
    return []


def epilogue(table, words):
    return None, None


def moment(screen, table, state, viewer, top):
    position(screen, table, state, viewer, top)
