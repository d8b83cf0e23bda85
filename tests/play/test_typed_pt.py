import pytest

from play.typed.vocabulary import vocabulary_for
from tests.play.test_typed import typed


@pytest.mark.parametrize(
    ("card", "take", "move"),
    [
        ("galinha 7", "porco 3, galinha 4", "H7xP3+H4"),
        ("o sete de galinha", "três mais quatro", "H7xP3+H4"),
        ("G7", "tres e quatro", "H7xP3+H4"),
        ("sete", "três mais quatro dá sete", "H7xP3+H4"),
        ("pintinho", "a ovelhinha", "H7xS7"),
        ("porquinho dois", "nada", "P2"),
    ],
)
def test_a_move_can_be_typed_in_portuguese(card, take, move):
    assert typed(card, take, vocabulary=vocabulary_for("pt-BR")) == move
