from functools import cache

import pytest

from render.pictures import animation, boop_board, farm_table
from render.pictures.boop.board import board
from render.pictures.farm.cards import vegetable
from render.pictures.farm.table import table
from render.pictures.games import pictures_of
from render.pictures.sprites import sprite
from tests.games import random_game
from tests.render.pictures.pixels import boop, frames_of

RESULTS = [(), (0,), (1,), (0, 1)]


@cache
def match():
    return [state.view(None) for state in random_game("farm", 3, players=3, target=4)[2]]


def boxes(scene, *drawing, **options):
    return [stamp.box for stamp in scene.stamps if stamp.sprite is sprite(*drawing, **options)]


def shown(picture):
    return [frame.tobytes() for frame in frames_of(picture)]


def ended_board(view, winners):
    return board(pictures_of("boop").ended(view, winners))


def ended_table(view, winners):
    return table(pictures_of("farm").ended(view, winners))


@pytest.mark.parametrize("winners", RESULTS)
def test_a_stopped_boop_game_crowns_the_winners_baskets_and_points_at_nobody(winners):
    view = boop(None, "K@c3")
    assert boxes(board(view), "marks/pointer", 46)
    scene = ended_board(view, winners)
    assert not boxes(scene, "marks/pointer", 46)
    assert tuple(box.left // 360 for box in boxes(scene, "marks/crown", 46)) == winners


def test_a_line_that_did_not_end_the_game_is_not_crowned():
    view = boop("....../....../....../.OOO../....../...... o 3 0")
    assert view.winning_cells()
    assert not boxes(ended_board(view, [0]), "marks/crown", 42)


def test_a_stopped_game_offers_no_groups():
    choosing, placing = (f"....../....../....../.oooo./....../...... {s} 0 0" for s in ("o!", "o"))
    assert boop_board(boop(choosing), winners=[1]) == boop_board(boop(placing), winners=[1])


@pytest.mark.parametrize("winners", [*RESULTS, (2,)])
def test_a_match_stopped_in_mid_round_crowns_the_winners_signs(winners):
    scene = ended_table(match()[5], winners)
    assert not boxes(scene, "marks/pointer", 46)
    assert tuple(box.right // 220 for box in boxes(scene, "marks/crown", 50, angle=12)) == winners


@pytest.mark.parametrize("winners", [*RESULTS, (2,)])
def test_the_given_winners_are_crowned_whoever_topped_the_score(winners):
    scene = ended_table(match()[-1], winners)
    sprites = {stamp.sprite for stamp in scene.stamps}
    assert tuple(seat for seat in range(3) if vegetable(seat, 72) in sprites) == winners
    rows = boxes(scene, "marks/crown", 36, angle=20)
    assert tuple((box.bottom - 282) // 72 for box in rows) == winners


def test_a_boop_replay_ends_on_the_result():
    views = [boop(), boop(None, "K@c3")]
    last = shown(animation(views, 10**6, winners=[0]))[-1]
    assert [last] == shown(boop_board(views[-1], winners=[0])) != shown(boop_board(views[-1]))


def test_a_farm_replay_ends_on_the_result():
    views = match()[:3]
    last = shown(animation(views, 10**6, winners=[2]))[-1]
    assert [last] == shown(farm_table(views[-1], winners=[2])) != shown(farm_table(views[-1]))


def test_no_frame_of_a_replay_crowns_a_resigner_who_topped_the_score():
    views = match()[-2:]
    other = [(views[-1].outcome.winners[0] + 1) % 3]
    wrong = shown(animation(views, 10**6))[-1]
    assert wrong not in shown(animation(views, 10**6, winners=other))
