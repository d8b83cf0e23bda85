from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.refusal import RefusalError
from play.typed import boop, farm
from rules.farm import Card, FarmMove
from tests.games import random_game

VIEW = random_game("farm", 0)[2][0].view(0)
NEARLY = st.text("abcfACEавсе0134679 +,;-·xHPSCнкРo🐔🐷\u200b²٣７", max_size=30)
FUZZ = settings(derandomize=True, max_examples=300, deadline=None, database=None)


def view(hand, meadow):
    hand, meadow = (tuple(sorted(map(Card.parse, cards.split()))) for cards in (hand, meadow))
    return replace(VIEW, hand=hand, meadow=meadow)


def typed(card, take=None, hand="H7 P2 S10", meadow="P3 H4 S7"):
    return str(farm.move(view(hand, meadow), card, take, arithmetic=False))


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("C3", "c3"),
        (" c 3 ", "c3"),
        ("3c", "c3"),
        ("с3", "c3"),
        ("а1", "a1"),
        ("Е5", "e5"),
        ("ｆ６", "f6"),
    ],
)
def test_a_cell_is_read_as_typed(text, cell):
    assert list(map(str, boop.cells(text))) == [cell]


@pytest.mark.parametrize("text", ["", "g1", "a7", "a0", "c", "33", "c33", "д4", "c3 please"])
def test_what_is_not_a_cell_is_not_guessed(text):
    assert boop.cells(text) == []


@pytest.mark.parametrize("card", ["H7", "h7", "hen 7", "7 hen", "🐔7", "курица 7", "7", "Н7", "7️⃣"])
@pytest.mark.parametrize(
    "take", ["3+4", "4, 3", "4 3", "H4+P3", "pig 3, hen 4", "3 свинья и 4 курица"]
)
def test_a_card_and_its_capture_are_read_as_typed(card, take):
    assert typed(card, take) == "H7xP3+H4"


def test_a_capture_may_be_left_out_where_there_is_only_one():
    assert typed("10") == typed("🐑🔟") == "S10xP3+S7"


@pytest.mark.parametrize(
    ("card", "take", "hand", "meadow", "choices"),
    [
        ("7", None, "H7", "P3 H4 S7", {"H7xP3+H4", "H7xS7"}),
        ("7", "7", "H7 C7", "S7", {"H7xS7", "C7xS7"}),
        ("7", "3+4", "H7", "P3 S3 H4", {"H7xP3+H4", "H7xS3+H4"}),
        ("к7", None, "H7 C7", "P1", {"H7", "C7"}),
    ],
)
def test_what_is_ambiguous_gets_the_choices(card, take, hand, meadow, choices):
    with pytest.raises(farm.AmbiguousMoveError) as ambiguous:
        typed(card, take, hand, meadow)
    assert set(map(str, ambiguous.value.moves)) == choices


@FUZZ
@given(NEARLY | st.text())
def test_any_text_gives_cells_that_read_back_or_none(text):
    cells = boop.cells(text)
    assert boop.cells(" ".join(map(str, cells))) == cells
    assert not cells or boop.may_mean(text, cells)


@FUZZ
@given(NEARLY | st.sampled_from(["7", "10", "H7"]) | st.text(), NEARLY | st.none() | st.text())
def test_any_text_gives_a_move_of_cards_in_view_or_a_refusal(card, take):
    seen = view("H7 P2 S10", "P1 P1 H1 P3 H4 S7")
    with suppress(RefusalError):
        move = farm.move(seen, card, take, arithmetic=False)
        assert isinstance(move, FarmMove)
        assert move.card in seen.hand
        assert all(move.taken.count(each) <= seen.meadow.count(each) for each in move.taken)


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_move_can_be_typed(seed):
    for state in random_game("farm", seed, rules="scopa", target=1)[2][:-1]:
        for move in state.legal_moves():
            take = " ".join(map(str, reversed(move.taken)))
            assert farm.move(state.view(state.turn), str(move.card), take, arithmetic=True) == move
