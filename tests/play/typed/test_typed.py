from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.refusal import RefusalError
from play.typed import AmbiguousMoveError, boop, farm, vocabulary
from play.typed.vocabulary import vocabulary_for
from render.words import LANGUAGES
from rules.farm import DECK, Card, FarmMove
from tests.games import random_game
from tests.render.pictures.pixels import boop as bed

VIEW = random_game("farm", 0)[2][0].view(0)
WORDS = vocabulary_for()
NEARLY = st.text("abcfACEавсе0134679 +,;-=.·xHPSCнкРo🐔🐷\u200b²٣７", max_size=30)
FUZZ = settings(derandomize=True, max_examples=200, deadline=None, database=None)


def view(hand, meadow):
    hand, meadow = (tuple(sorted(map(Card.parse, cards.split()))) for cards in (hand, meadow))
    return replace(VIEW, hand=hand, meadow=meadow)


def typed(card, take=None, hand="H7 P2 S10", meadow="P3 H4 S7", arithmetic=False, vocabulary=WORDS):
    return str(
        farm.move(view(hand, meadow), card, take, arithmetic=arithmetic, vocabulary=vocabulary)
    )


def place(text, state, vocabulary=WORDS):
    return boop.placement(state, text, cat=None, vocabulary=vocabulary)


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
        *((text, "c3") for text in ("c3.", "«C-3»!", "c3 😺", "see three", "ц3", "си три")),
        *((text, "b2") for text in ("б2", "Б-2.", "и2", "и 2", "Be 2", "бэ два")),
        ("д4", "d4"),
        ("у5", "e5"),
    ],
)
def test_a_cell_is_read_as_typed(text, cell):
    assert str(place(text, bed()).cell) == cell


@pytest.mark.parametrize(
    "text", ["", "g1", "a7", "a0", "c", "33", "c33", "ж4", "c3 please", "c seven", "bad"]
)
def test_what_is_not_a_cell_is_not_guessed(text):
    with pytest.raises(RefusalError, match="unreadable-cell"):
        place(text, bed())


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
        ("hen", None, "H2 H9 P1", "S10", {"H2", "H9"}),
        ("р7", None, "H7 P7", "P1", {"H7", "P7"}),
        ("7=3+4", None, "H7 C7", "P3 H4", {"H7xP3+H4", "C7xP3+H4"}),
        ("к7", None, "H7 C7", "P1", {"H7", "C7"}),
    ],
)
def test_what_is_ambiguous_gets_the_choices(card, take, hand, meadow, choices):
    with pytest.raises(AmbiguousMoveError) as ambiguous:
        typed(card, take, hand, meadow)
    assert set(map(str, ambiguous.value.moves)) == choices


@pytest.mark.parametrize(
    "card",
    [
        *("hen-7", "Hen – 7.", "7-hen", "hen_7", "seven", "Seven!", "the seven of hens", "hen"),
        *("семь", "семёрку", "Семеркой", "курицей", "курица-семь", "sem'", "р7", "рут 7", "ctvm"),
    ],
)
def test_a_card_is_read_as_phones_type_it(card):
    assert typed(card, "3+4") == "H7xP3+H4"


@pytest.mark.parametrize(
    "take",
    ["three and four", "три плюс четыре.", "тройку и четвёрку", "pig-3 hen-4", "pig hen", "🐷➕4"],
)
def test_a_capture_is_read_as_phones_type_it(take):
    assert typed("7", take) == "H7xP3+H4"


@pytest.mark.parametrize("arithmetic", [False, True])
@pytest.mark.parametrize(
    ("card", "take"),
    [
        ("3+4=7", None),
        ("7 = 3 + 4.", None),
        ("7", "3+4=7"),
        ("hen", "7=4+3"),
        ("7", "3+4="),
        ("3+4=7", "4, 3"),
        ("H7xP3+H4", None),
        ("three plus four is seven", None),
        ("три и четыре будет семь", ""),
    ],
)
def test_a_whole_sum_may_be_in_either_option(card, take, arithmetic):
    assert typed(card, take, arithmetic=arithmetic) == "H7xP3+H4"


@pytest.mark.parametrize("card", ["hen 7 = sheep 7", "sheep 7 = hen 7", "7=7"])
def test_the_hand_decides_which_side_of_an_equal_pair_is_played(card):
    assert typed(card) == "H7xS7"


def test_a_wrong_sum_is_passed_on_for_the_rules_to_correct():
    assert typed("3+4=10", arithmetic=True) == "S10xP3+H4"


def test_the_cow_needs_no_number():
    assert typed("cow", hand="C7 H7", meadow="P1") == "C7"
    assert typed("10", "cow and 3", meadow="P3 S7 C7") == "S10xP3+C7"


@pytest.mark.parametrize("take", ["-", "—", "0", "Nothing.", "ничего!"])
def test_a_card_may_be_told_to_take_nothing(take):
    assert typed("7", take) == "H7"


@pytest.mark.parametrize(
    ("card", "take", "reason", "named"),
    [
        ("cow", None, "card-not-in-hand", "🐮"),
        ("3+4=8", None, "card-not-in-hand", 8),
        ("7", "cow", "card-not-on-meadow", "🐮"),
        ("7", "3+3", "card-not-on-meadow", 3),
        ("7", "3+4=10", "unreadable-capture", None),
        ("3+4=7", "7", "unreadable-capture", None),
        ("7", "10-3", "unreadable-capture", None),
        ("7", "ten - three", "unreadable-capture", None),
        ("7", "p 1 p," * 13, "unreadable-capture", None),
        ("7", "+", "unreadable-capture", None),
        ("3+4=5+2", None, "unreadable-card", None),
        ("hen 11", None, "unreadable-card", None),
        ("dog 7", None, "unreadable-card", None),
    ],
)
def test_what_makes_no_move_is_refused_with_its_reason(card, take, reason, named):
    with pytest.raises(RefusalError) as refusal:
        typed(card, take)
    assert (refusal.value.reason, refusal.value.facts.get("card")) == (reason, named)


@pytest.mark.parametrize(("card", "take"), [("hen", "3+4"), ("7", "pig+4")])
def test_in_arithmetic_mode_an_animal_does_not_stand_for_the_answer(card, take):
    cards = {"hand": "H7 H9", "meadow": "P3 P8 H4"}
    assert typed(card, take, **cards) == "H7xP3+H4"
    with pytest.raises(RefusalError, match="unreadable"):
        typed(card, take, **cards, arithmetic=True)


@pytest.mark.parametrize(("text", "choices"), [("в4", ["K@b4", "K@d4"]), ("ф1", ["K@a1", "K@f1"])])
def test_a_letter_that_may_be_two_files_gets_the_choices(text, choices):
    with pytest.raises(AmbiguousMoveError) as ambiguous:
        place(text, bed())
    assert list(map(str, ambiguous.value.moves)) == choices
    assert all(boop.may_mean(text[0], [move.cell], WORDS) for move in ambiguous.value.moves)


@pytest.mark.parametrize(("taken", "played"), [("K@b4", "K@d4"), ("K@d4", "K@b4")])
def test_the_only_free_reading_of_a_cell_is_played(taken, played):
    assert str(place("в4", bed(None, taken))) == played


def test_a_group_is_read_against_those_on_offer():
    columns = bed("....../....../....../.o.o../.o.o../.o.o.. o! 0 0")
    assert str(boop.graduation("в1, д2 и в3.", columns, WORDS)) == "G@d1,d2,d3"
    with pytest.raises(AmbiguousMoveError) as ambiguous:
        boop.graduation("в1 в2 в3", columns, WORDS)
    assert list(map(str, ambiguous.value.moves)) == ["G@b1,b2,b3", "G@d1,d2,d3"]


def test_a_new_language_needs_only_its_catalogue(tmp_path):
    catalogue = "typed-hen = poule p\ntyped-7 = sept\ntyped-and = et\ntyped-file-d = dé\n"
    (tmp_path / "typed.ftl").write_text(catalogue, "utf-8")
    french = vocabulary_for(str(tmp_path))
    assert typed("poule sept", "3 et four", vocabulary=french) == "H7xP3+H4"
    assert typed("P7", hand="H7 P7", meadow="S1", vocabulary=french) == "P7"
    assert str(place("De 4", bed(), french)) == "K@d4"
    with pytest.raises(RefusalError, match="unreadable-card"):
        typed("poule sept")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_listed_animal_and_number_is_read_as_itself(language):
    listed, own = vocabulary._catalogue(language), vocabulary_for(language)
    for card in DECK:
        animal = card.animal.name.lower()
        for word in (*listed[animal], *listed[str(card.value)]):
            assert farm.cards_named(word, [card], vocabulary=own) == [card], word


@FUZZ
@given(NEARLY | st.text())
def test_any_text_gives_cells_that_read_back_or_a_refusal(text):
    with suppress(RefusalError):
        group = boop.graduation(text, bed(), WORDS)
        assert boop.graduation(" ".join(map(str, group.cells)), bed(), WORDS) == group
        assert boop.may_mean(text, group.cells, WORDS)


@FUZZ
@given(NEARLY | st.sampled_from(["7", "10", "H7"]) | st.text(), NEARLY | st.none() | st.text())
def test_any_text_gives_a_move_of_cards_in_view_or_a_refusal(card, take):
    seen = view("H7 P2 S10", "P1 P1 H1 P3 H4 S7")
    with suppress(RefusalError):
        move = farm.move(seen, card, take, arithmetic=False, vocabulary=WORDS)
        assert isinstance(move, FarmMove)
        assert move.card in seen.hand
        assert all(move.taken.count(each) <= seen.meadow.count(each) for each in move.taken)


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_move_can_be_typed(seed):
    for state in random_game("farm", seed, rules="scopa", target=1)[2][:-1]:
        for move in state.legal_moves():
            take = " ".join(map(str, reversed(move.taken)))
            seen, card = state.view(state.turn), str(move.card)
            assert farm.move(seen, card, take, arithmetic=True, vocabulary=WORDS) == move
