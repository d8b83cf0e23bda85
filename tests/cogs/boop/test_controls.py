from dataclasses import replace

import pytest

from cogs.boop.controls import places_cat
from cogs.puzzles.board import mode_after
from play.tables import turns
from rules.boop import BOOP, BoopState, parse_move
from rules.game import Setup
from rules.record import Record
from rules.table import Phase, Seat, Table, Terms
from rules.venue import Venue

EMPTY = "....../....../....../....../....../......"


def start(position):
    return BoopState.start(Setup("standard", position=position))


@pytest.mark.parametrize("mode", [None, "kitten", "cat"])
def test_the_only_kind_in_the_basket_is_offered_whatever_was_chosen(mode):
    assert not places_cat(start(f"{EMPTY} o 0 3"), mode)
    assert places_cat(start(f"{EMPTY} o 8 0"), mode)
    assert places_cat(start(f"{EMPTY} o 3 0"), mode) == (mode == "cat")


def test_a_kind_that_was_forced_is_not_remembered():
    setup = Setup("standard", position=f"{EMPTY} o 1 1")
    table = Table(Venue(1, 1), Record(BOOP, setup), Terms(), (Seat(1), Seat(2)))
    table, moves = replace(table, phase=Phase.PLAYING), [*map(parse_move, ["C@a1", "K@f6", "K@c3"])]
    for move in moves:
        table = turns.move(table, move)
    assert [seat.mode for seat in table.seats] == ["cat", "kitten"]
    assert mode_after(BoopState.start(setup), moves) == "cat"
