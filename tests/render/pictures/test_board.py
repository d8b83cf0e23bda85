from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor

from render.pictures import boop_board
from render.pictures.boop import marks
from render.pictures.boop.board import board
from render.pictures.boop.pieces import figure
from render.pictures.boop.pools import count_label
from render.pictures.colours import CREAM, GOLD, INK, NAVY, WHITE
from render.pictures.lettering import lettering
from render.pictures.sprites import sprite
from rules.boop import Piece, parse_move
from tests.games import random_game
from tests.render.pictures.pixels import boop, changed_cells, distance, opened, patch_at

FOUR_IN_A_ROW = "....../....../....../.oooo./....../...... o! 0 0"


def picture(state, **options):
    return opened(boop_board(state, **options))


def count(scene, wanted):
    return sum(stamp.sprite is wanted for stamp in scene.stamps)


def test_pieces_are_drawn_on_their_cells_and_nowhere_else():
    state = boop("G...../....../....../..o.../....../....Og o 1 1")
    assert changed_cells(picture(state), picture(boop())) == {"a6", "c3", "e1", "f1"}


def test_the_four_pieces_differ_in_greyscale_on_a_phone():
    beds = (f"....../....../....../..{piece}.../....../...... o 1 1" for piece in Piece)
    patches = [patch_at(picture(boop(bed)), "c3") for bed in beds]
    assert min(distance(*pair) for pair in combinations(patches, 2)) > 8


def test_whose_turn_it_is_shows_in_greyscale():
    orange, grey = (picture(boop(f"{'....../' * 5}...... {side} 0 0")) for side in "og")
    baskets = (0, 672, 720, 768)
    assert distance(orange.crop(baskets), grey.crop(baskets)) > 8


def test_a_basket_shows_each_kind_of_piece_beside_its_count():
    scene = board(boop("....../....../....../.oO.../....../...... o 3 0"))
    names = {count_label(count, fill): count for count in range(9) for fill in (GOLD, CREAM)}
    names |= {figure(piece, mood, 78): piece for piece in Piece for mood in ("awake", "asleep")}
    from_the_left = sorted(scene.stamps, key=lambda stamp: stamp.left)
    read = [names[stamp.sprite] for stamp in from_the_left if stamp.sprite in names]
    assert read == [Piece.ORANGE_KITTEN, 4, Piece.ORANGE_CAT, 2, Piece.GREY_KITTEN, 8]


@pytest.mark.parametrize("count", range(1, 9))
def test_a_baskets_count_is_shown_whole(count):
    [(glyph, _)] = lettering(str(count), 46, INK)
    label = count_label(count, GOLD).image
    ink = ImageChops.difference(label, Image.new("RGB", label.size, GOLD))
    assert ink.crop(ink.getbbox()).size == glyph.image.size


def test_a_piece_that_falls_over_the_headboard_stays_in_the_picture():
    scene = board(boop("..G.../....../....../....../....../...... o 1 1", "C@c5"))
    fallen = figure(Piece.GREY_CAT, "startled", 78, angle=-40)
    [stamp] = [stamp for stamp in scene.stamps if stamp.sprite is fallen]
    assert stamp.top + fallen.visible[1] >= -4


def test_the_last_move_marks_where_a_piece_landed_and_whom_it_booped():
    state = boop("....../....../....../...g../....../...... o 0 0", "K@c3")
    unmarked = boop(str(state.position))
    assert changed_cells(picture(state), picture(unmarked)) == {"c3", "d3", "e3"}


def test_the_turn_before_the_reply_stays_and_is_fainter():
    before = boop("....../....../....../.oo.../...g../...... o 0 0", "K@d3")
    replied = before.apply(parse_move("K@a6"))
    plain = picture(replace(replied, before_last=None))
    assert changed_cells(picture(replied), plain) == {"b3", "c3", "d3", "d2"}
    for cell in ("b3", "d2"):  # A graduate, and an arrow.
        fresh, faint = (patch_at(picture(each), cell) for each in (before, replied))
        assert distance(faint, patch_at(plain, cell)) < distance(fresh, patch_at(plain, cell))


def test_a_piece_that_fell_before_the_reply_still_lies_beside_the_bed():
    state = boop("....../....../....../g...../....../...... o 0 0", "K@b3", "K@f6")
    beside = (0, 344, 72, 440)
    assert distance(picture(state).crop(beside), picture(boop()).crop(beside)) > 5


def test_the_square_of_the_buttons_is_outlined_also_on_a_wide_board():
    plain, wide = picture(boop()), picture(boop(), wide=True)
    corners = [(x, y) for x in (168, 552) for y in (152, 536)]
    assert {plain.getpixel(corner) for corner in corners} == {ImageColor.getrgb(NAVY)}
    assert wide.crop((56, 0, 776, 768)) == plain


def test_a_fallen_piece_lies_beside_the_bed():
    state = boop("....../....../....../g...../....../...... o 0 0", "K@b3")
    beside = (0, 344, 72, 440)
    assert distance(picture(state).crop(beside), picture(boop()).crop(beside)) > 20


def test_graduates_leave_their_caps():
    state = boop("....../....../....../.oo.../....../...... o 0 0", "K@d3")
    assert count(board(state), sprite("boop/cap", 48, angle=-10)) == 3


@pytest.mark.parametrize(
    ("rules", "position", "move", "crowns"),
    [
        ("standard", "....../....../....../.OO.../....../...... o 3 0", "C@d3", 3),
        ("kittens", "....../....../....../.oo.../....../...... o 0 0", "K@d3", 3),
        ("standard", "OO.O../OO.O../....../O...../....../...... o 8 0", "C@c3", 8),
    ],
)
def test_the_winning_pieces_are_crowned(rules, position, move, crowns):
    assert count(board(boop(position, move, rules=rules)), sprite("marks/crown", 42)) == crowns


def test_groups_are_numbered_in_the_order_of_the_legal_moves():
    state = boop(FOUR_IN_A_ROW)
    stamps = board(state).stamps
    for number, move in enumerate(state.legal_moves(), 1):
        [(digit, _)] = lettering(str(number), 22, WHITE)
        [box] = [stamp.box for stamp in stamps if stamp.sprite is digit]
        x, y = marks.along(move.cells[1], move.cells[0], 0.46)
        assert box.left < x < box.right
        assert box.top < y < box.bottom


def test_a_suggestion_is_drawn_on_its_cell():
    changed = changed_cells(picture(boop(), suggestion=parse_move("K@b5")), picture(boop()))
    assert "b5" in changed
    assert changed <= {"b5", "c5", "b4", "c4"}  # The bulb sits on its corner.


def test_each_suggested_group_looks_different():
    state = boop(FOUR_IN_A_ROW)
    assert len({boop_board(state, suggestion=move) for move in [None, *state.legal_moves()]}) == 3


def test_the_boards_of_a_game_are_small():
    _, _, states = random_game("boop", 1)
    assert max(len(boop_board(state)) for state in states[::4]) < 120_000
