import pytest
from PIL import ImageColor

from render.pictures import advantage_chart, charts, rating_chart
from render.pictures.colours import GREY_FUR, ORANGE_FUR, RED, WHITE
from render.pictures.sprites import panel, sprite
from tests.render.pictures.pixels import opened


def boxes(scene, wanted):
    return [stamp.box for stamp in scene.stamps if stamp.sprite is wanted]


def test_the_side_that_is_ahead_fills_its_half():
    chart = opened(advantage_chart([0.9, 0.9, 0.1, 0.1], []))
    assert chart.getpixel((200, 120)) == ImageColor.getrgb(ORANGE_FUR)
    assert chart.getpixel((600, 240)) == ImageColor.getrgb(GREY_FUR)


@pytest.mark.parametrize("chance", [0, 0.5, 1])
def test_marks_on_neighbouring_moves_stay_apart_and_in_the_picture(chance):
    scene = charts.advantage([chance] * 400, [397, 398, 399])
    badges = boxes(scene, panel(40, 40, RED, WHITE, radius=20))
    tops = sorted(box.top for box in badges)
    assert min(tops[1] - tops[0], tops[2] - tops[1]) >= 40
    assert all(box.top >= 0 and box.bottom <= scene.height for box in badges)


def test_the_star_is_higher_after_a_gain_than_after_a_loss():
    star = sprite("marks/star", 36)
    [gain], [loss] = (boxes(charts.rating([1500, last]), star) for last in (1600, 1400))
    assert gain.top < loss.top


@pytest.mark.parametrize("ratings", [[1500], [0, 0], [-40, 2900], list(range(1000, 2000))])
def test_any_history_of_ratings_has_a_chart(ratings):
    assert opened(rating_chart(ratings)).size == (720, 380)


@pytest.mark.parametrize("chances", [[], [0.5]])
def test_a_game_without_moves_has_a_level_chart(chances):
    chart = opened(advantage_chart(chances, []))
    assert chart.getpixel((200, 120)) != ImageColor.getrgb(ORANGE_FUR)
    assert chart.getpixel((600, 240)) != ImageColor.getrgb(GREY_FUR)
