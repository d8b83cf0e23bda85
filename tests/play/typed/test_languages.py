"""Moves of farm as people type them. English and Russian are in `test_typed.py`."""

import pytest

from play.typed.vocabulary import vocabulary_for
from tests.play.typed.test_typed import typed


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


@pytest.mark.parametrize(
    ("card", "take", "move"),
    [
        ("poule 7", "cochon 3, poule 4", "H7xP3+H4"),
        ("le sept de poule", "trois et quatre", "H7xP3+H4"),
        ("Sept", "trois plus quatre égale sept", "H7xP3+H4"),
        ("ma poule", "une brebis", "H7xS7"),
        ("mouton dix", "le cochon et le mouton", "S10xP3+S7"),
        ("cochon deux", "rien", "P2"),
    ],
)
def test_a_move_is_read_in_french(card, take, move):
    assert typed(card, take, vocabulary=vocabulary_for("fr")) == move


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
def test_a_move_is_read_in_portuguese(card, take, move):
    assert typed(card, take, vocabulary=vocabulary_for("pt-BR")) == move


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
def test_a_move_is_read_in_ukrainian(card, take, move):
    cards = {"hand": "H7 P2 S9", "meadow": "P3 H4 P5 S7"}
    assert typed(card, take, vocabulary=vocabulary_for("uk"), **cards) == move
