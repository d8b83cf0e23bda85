import re
from functools import cache
from io import BytesIO
from itertools import combinations, product
from typing import get_args

from PIL import Image

from render import emoji_names as names
from render.pictures.emoji import app_icon, emoji_pictures
from rules.boop import MIDDLE, Piece
from rules.farm import DECK
from tests.render.pictures.pixels import distance

CELLS = [
    *(names.piece(piece, mark) for piece, mark in product(Piece, get_args(names.Mark))),
    *(names.patch(dark) for dark in (False, True)),
    *(names.PAW, names.SPARKLES, names.PLACED_AND_GRADUATED, names.BULB),
]
CARDS = [names.card(card) for card in dict.fromkeys(DECK)]
pictures = cache(emoji_pictures)


def test_every_name_is_valid_and_has_a_picture_of_its_own():
    assert sorted(pictures()) == sorted([*CELLS, *CARDS, *map(names.named_patch, MIDDLE)])
    assert len(set(pictures().values())) == 65
    assert all(re.fullmatch(f"[a-z0-9]{{1,5}}{names.VERSION}", name) for name in pictures())


def test_each_picture_is_what_discord_takes():
    for picture in pictures().values():
        image = Image.open(BytesIO(picture))
        assert (image.format, image.size, image.mode) == ("PNG", (128, 128), "RGBA")
        assert image.getchannel("A").getextrema() == (0, 255)
        assert len(picture) < 256 * 1024


def test_the_cells_of_a_board_differ_in_greyscale_at_22_px():
    small = [Image.open(BytesIO(pictures()[name])).resize((44, 44)) for name in CELLS]
    assert min(distance(*pair) for pair in combinations(small, 2)) > 8


def test_the_avatar_is_an_opaque_square():
    icon = Image.open(BytesIO(app_icon()))
    assert (icon.size, icon.getchannel("A").getextrema()) == ((512, 512), (255, 255))
