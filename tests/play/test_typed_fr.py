import pytest

from play.typed.vocabulary import vocabulary_for
from tests.play.test_typed import typed


@pytest.mark.parametrize(
    ("card", "take", "meant"),
    [
        ("poule 7", "cochon 3, poule 4", "H7xP3+H4"),
        ("le sept de poule", "trois et quatre", "H7xP3+H4"),
        ("Sept", "trois plus quatre égale sept", "H7xP3+H4"),
        ("ma poule", "une brebis", "H7xS7"),
        ("mouton dix", "le cochon et le mouton", "S10xP3+S7"),
        ("cochon deux", "rien", "P2"),
    ],
)
def test_a_move_is_read_in_french(card, take, meant):
    assert typed(card, take, vocabulary=vocabulary_for("fr")) == meant
