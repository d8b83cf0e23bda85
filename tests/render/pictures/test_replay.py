from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

from bench.pictures import UPLOAD_LIMIT, longest_boop
from render.pictures import animation, boop_board
from render.pictures.boop import replay as boop_replay
from render.pictures.boop.pieces import figure
from render.pictures.farm import replay as farm_replay
from render.pictures.farm.cards import SMALL, face
from rules.boop import Piece, parse_move
from tests.games import random_game
from tests.render.pictures.pixels import boop, distance, frames_of, opened


def test_a_booped_piece_slides_to_its_new_cell():
    before = boop("....../....../....../...g../....../...... o 0 0")
    booped = figure(Piece.GREY_KITTEN, "startled")
    frames = boop_replay.frames(before, before.apply(parse_move("K@c3")), 5)
    path = [stamp.left for scene, _ in frames for stamp in scene.stamps if stamp.sprite is booped]
    assert (path[0], path[-1]) == (360, 456)
    assert all(left < right for left, right in pairwise(path[:6]))


def test_a_replay_loops_from_the_first_board_to_the_last():
    views = random_game("boop", 2)[2][-5:]
    gif = animation(views, UPLOAD_LIMIT)
    first, *_, last = frames_of(gif)
    assert first.tobytes() == opened(boop_board(views[0])).tobytes()
    assert last.tobytes() == opened(boop_board(views[-1])).tobytes()
    assert Image.open(BytesIO(gif)).info["loop"] == 0


def test_the_longest_game_fits_the_limit_and_still_slides():
    views = longest_boop()
    assert views[-1].placements == 400
    gif = animation(views, UPLOAD_LIMIT)
    assert len(gif) <= UPLOAD_LIMIT
    assert Image.open(BytesIO(gif)).n_frames > 2 * len(views)


def test_a_tight_limit_costs_size_and_moves_but_never_the_ending():
    views = random_game("boop", 2)[2][-12:]
    gif = animation(views, 60_000)
    assert len(gif) <= 60_000
    assert distance(frames_of(gif)[-1], opened(boop_board(views[-1])).reduce(2)) < 2


def test_a_limit_that_nothing_fits_is_an_error():
    with pytest.raises(ValueError, match="not even one frame"):
        animation([boop()], 100)


def test_a_farm_replay_has_every_play_and_every_sheet():
    views = [state.view(None) for state in random_game("farm", 1, players=3, target=4)[2]]
    rounds = len(views[-1].sheets)
    assert rounds > 1
    # Each round but the last adds a sheet and a deal; the last adds the result, and holds it.
    assert Image.open(BytesIO(animation(views, UPLOAD_LIMIT))).n_frames == len(views) + 2 * rounds


def test_the_last_play_of_a_round_is_shown_before_its_sheet():
    before, after = (state.view(None) for state in random_game("farm", 1)[2][35:37])
    first, *_ = farm_replay.frames_for([after])(before, after, 0)
    assert face(after.plays[-1].move.card, SMALL) in {stamp.sprite for stamp in first.scene.stamps}
