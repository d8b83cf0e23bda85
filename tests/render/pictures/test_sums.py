from itertools import combinations
from random import Random

import pytest
from PIL import ImageColor

from play.sums.course import LEVELS
from play.sums.dealing import deal
from render.pictures import accuracy_chart, meadow
from render.pictures.colours import BLUE, CREAM, GOLD, MINT, RED
from render.pictures.farm.cards import LARGE, MEDIUM
from render.pictures.farm.equation import comparison, equation
from render.pictures.farm.exercise import exercise
from render.pictures.farm.farmyard import ANIMALS, farmyard
from rules.farm import DECK, Card
from tests.render.pictures.pixels import distance, opened
from tests.render.pictures.test_table import cards_in


@pytest.mark.parametrize(("size", "held"), [(0, 1), (2, 1), (5, 3), (6, 5), (7, 2)])
def test_a_meadow_and_a_hand_lie_in_order_whole_and_apart(size, held):
    cards, hand = DECK[::3][:size], DECK[-held:]
    scene = exercise(cards, hand, ())
    shown, boxes = zip(*cards_in(scene, MEDIUM), *cards_in(scene, LARGE), strict=True)
    assert shown == cards + hand
    assert all(box.left >= 0 and box.right <= 720 and box.bottom <= scene.height for box in boxes)
    for one, other in combinations(boxes, 2):
        assert one.right <= other.left or one.bottom <= other.top


@pytest.mark.parametrize("index", range(3))
def test_only_the_lit_one_of_equal_cards_changes(index):
    five = Card.parse("P5")
    plain, lit = (opened(meadow([five, five], [five], lit=each)) for each in ((), [index]))
    boxes = [box for _, box in cards_in(exercise([five, five], [five], ()), LARGE)]
    changed = [distance(plain.crop(box), lit.crop(box)) > 2 for box in boxes]
    assert changed == [place == index for place in range(3)]


@pytest.mark.parametrize(("hand", "lit"), [((), ()), (DECK[:6], ()), (DECK[:1], [3])])
def test_a_meadow_that_cannot_be_drawn_is_an_error(hand, lit):
    with pytest.raises(ValueError, match="hand"):
        meadow(DECK[:2], hand, lit=lit)


def test_a_bar_is_as_high_as_its_weeks_share_and_an_empty_week_has_none():
    chart = opened(accuracy_chart([(10, 1, 4), (11, 0, 0), (12, 5, 5)]))
    seen = [chart.getpixel((x, y)) for y in (120, 290) for x in (206, 394, 582)]
    assert seen == [ImageColor.getrgb(each) for each in (CREAM, CREAM, GOLD, MINT, CREAM, GOLD)]


def test_a_week_of_wrong_answers_is_not_a_gap():
    wrong, gap = (opened(accuracy_chart([(10, 0, asked)])) for asked in (3, 0))
    assert distance(wrong.crop((350, 300, 440, 320)), gap.crop((350, 300, 440, 320))) > 8


def test_skipped_weeks_are_gaps_even_across_the_new_year():
    listed = [(51, 1, 2), (52, 0, 0), (1, 0, 0), (2, 2, 3)]
    assert accuracy_chart([listed[0], listed[-1]]) == accuracy_chart(listed)


def test_only_the_last_twelve_weeks_are_drawn():
    weeks = [(number, number, 20) for number in range(1, 21)]
    assert accuracy_chart(weeks) == accuracy_chart(weeks[-12:]) != accuracy_chart(weeks[-11:])


def test_no_weeks_make_an_empty_chart_and_impossible_ones_an_error():
    assert opened(accuracy_chart([])).size == (720, 380)
    with pytest.raises(ValueError, match="ISO week"):
        accuracy_chart([(3, 5, 4)])


@pytest.mark.parametrize(
    "step", [LEVELS[kind][-1] for kind in ("missing", "ten", "more", "twenty")]
)
def test_an_equation_fits_and_has_a_counter_for_each_one_of_its_cards(step):
    task = deal(step, Random(1))
    cards = [*task.compared, *task.meadow]
    if task.compared:
        scene = comparison(task.compared, task.meadow[0], task.hand, None, counters=True)
    else:
        scene = equation(task.meadow, task.goal, task.hand, None, counters=True)
    assert all(each.box.left >= 0 and each.box.right <= 720 for each in scene.stamps)
    small = [each.sprite for each in scene.stamps if each.sprite.width == each.sprite.height <= 40]
    middles = [each.rgba().getpixel((each.width // 2,) * 2)[:3] for each in small]
    filled = [each for each in middles if each in map(ImageColor.getrgb, (RED, BLUE, GOLD))]
    assert len(filled) == sum(card.value for card in cards)


def test_a_farm_that_grows_keeps_every_animal_in_its_place():
    before = set()
    for count in (0, 1, 8, len(ANIMALS)):
        stamps = set(farmyard(count, count // 2, welcome=False).stamps)
        assert len(before - stamps) <= 1, "only the star for the next one moves"
        assert len(stamps) > len(before)
        before = stamps
