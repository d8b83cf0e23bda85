import pytest

from play.typed.vocabulary import vocabulary_for
from tests.play.test_typed import typed


@pytest.mark.parametrize(
    ("card", "take", "meadow", "move"),
    [
        ("Huhn 7", "Schwein 3, Huhn 4", "P3 H4 S7", "H7xP3+H4"),
        ("die Sieben", "drei und vier", "P3 H4 S7", "H7xP3+H4"),
        ("eine Henne", "das Schäfchen", "P3 H4 S7", "H7xS7"),
        ("sieben", "Kuh", "P3 H4 C7", "H7xC7"),
        ("Schaf zehn", "fünf plus fuenf", "P5 H5 S1", "S10xH5+P5"),
        ("Ferkel zwo", "nichts", "S9", "P2"),
    ],
)
def test_a_move_is_read_in_german(card, take, meadow, move):
    assert typed(card, take, meadow=meadow, vocabulary=vocabulary_for("de")) == move
