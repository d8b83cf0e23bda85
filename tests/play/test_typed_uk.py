import pytest

from play.typed.vocabulary import vocabulary_for
from tests.play.test_typed import typed


@pytest.mark.parametrize(
    ("card", "take", "move"),
    [
        ("курка 7", "свинка 3, курка 4", "H7xP3+H4"),
        ("Сімкою", "трійку і четвірку", "H7xP3+H4"),
        ("курочка сім", "три й чотири", "H7xP3+H4"),
        ("сім", "вівцю", "H7xS7"),
        ("дев'ять", "п’ять та чотири", "S9xH4+P5"),
        ("в9", "пʼятірку плюс 4", "S9xH4+P5"),
        ("rehrf csv", "3+4", "H7xP3+H4"),
    ],
)
def test_a_move_can_be_typed_in_ukrainian(card, take, move):
    cards = {"hand": "H7 P2 S9", "meadow": "P3 H4 P5 S7"}
    assert typed(card, take, vocabulary=vocabulary_for("uk"), **cards) == move
