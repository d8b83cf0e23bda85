import pytest

from play.typed.vocabulary import vocabulary_for
from tests.play.test_typed import typed


@pytest.mark.parametrize(
    ("card", "take", "move"),
    [
        ("gallina 7", "cerdo 3, gallina 4", "H7xP3+H4"),
        ("el siete de gallinas", "tres más cuatro", "H7xP3+H4"),
        ("un siete", "chanchito tres y pollito cuatro", "H7xP3+H4"),
        ("tres mas cuatro son siete", None, "H7xP3+H4"),
        ("7", "una oveja", "H7xS7"),
        ("Cerdito dos", "nada", "P2"),
    ],
)
def test_a_move_is_read_in_spanish(card, take, move):
    assert typed(card, take, vocabulary=vocabulary_for("es")) == move
