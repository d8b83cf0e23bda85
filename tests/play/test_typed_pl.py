import pytest

from play.typed.vocabulary import vocabulary_for
from tests.play.test_typed import typed


@pytest.mark.parametrize(
    ("card", "take", "move"),
    [
        ("kura 7", "świnka 3, kura 4", "H7xP3+H4"),
        ("siódemka", "trójkę i czwórkę", "H7xP3+H4"),
        ("kura siedem", "swinke trzy oraz kure cztery", "H7xP3+H4"),
        ("trzy dodać cztery równa się siedem", None, "H7xP3+H4"),
        ("k7", "o7", "H7xS7"),
        ("owieczka dziesięć", "3 i 7", "S10xP3+S7"),
        ("Świnka dwa", "nic", "P2"),
    ],
)
def test_a_move_is_read_in_polish(card, take, move):
    assert typed(card, take, vocabulary=vocabulary_for("pl")) == move
