import zlib
from concurrent.futures import ThreadPoolExecutor

from PIL import Image, ImageColor

from render import pictures
from render.pictures import colours, png, sprites
from render.pictures.boop.board import board
from render.pictures.boop.quilt import bedroom
from render.pictures.farm.table import table
from render.pictures.games import pictures_of
from render.pictures.palette import CLEAR, Palette
from render.pictures.scene import WIDTH, Scene
from tests.games import random_game
from tests.render.pictures.pixels import distance, opened


def test_a_png_made_of_strips_is_the_scene_painted_whole():
    scene = next(pictures_of("boop").specimens())
    palette = Palette("boop", [scene])
    picture = png.encode(scene, palette)
    assert opened(picture) == palette.reduce(scene.paint()).convert("RGB")
    stream = picture[picture.index(b"IDAT") + 4 : picture.index(b"IEND") - 8]
    assert len(zlib.decompress(stream)) == (scene.width + 1) * scene.height  # Checks the Adler-32.


def test_a_palette_keeps_the_named_colours_and_leaves_an_index_clear():
    palette = Palette("farm", pictures_of("farm").specimens())
    assert len(palette.colours) <= 3 * CLEAR
    for code in (code for name, code in vars(colours).items() if name.isupper()):
        kept = palette.reduce(Image.new("RGB", (1, 1), code)).convert("RGB").getpixel((0, 0))
        assert all(abs(a - b) <= 6 for a, b in zip(kept, ImageColor.getrgb(code), strict=True))


def test_a_stamp_may_hang_over_any_edge():
    scene = Scene(40, 40, seams=[20])
    scene.fill(colours.WHITE)
    scene.put(sprites.panel(90, 90, colours.RED), 20, 20)
    assert [strip.paint().getcolors() for strip in scene.strips()] == 2 * [[(800, (226, 72, 93))]]


def test_threads_draw_what_one_thread_draws():
    states = random_game("boop", 4)[2][20:28]
    alone = [pictures.boop_board(state) for state in states]
    bedroom.cache_clear()
    png.CACHE.clear()
    png.TILES.clear()
    pictures._boop_board.cache_clear()
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(pictures.boop_board, states)) == alone


def test_after_warming_up_the_opening_rasterises_no_background(monkeypatch):
    pictures.warm_up()
    widths, rasterise = [], sprites.rasterise

    def watched(*svg):
        widths.append((image := rasterise(*svg)).width)
        return image

    monkeypatch.setattr(sprites, "rasterise", watched)
    pictures.boop_board(random_game("boop", 5)[2][6])
    pictures.farm_table(random_game("farm", 5)[2][6].view(0))
    assert WIDTH not in widths


def test_sprites_are_kept_for_good_so_more_games_must_need_next_to_none(monkeypatch):
    rasterised, rasterise = [], sprites.rasterise
    monkeypatch.setattr(sprites, "rasterise", lambda *svg: rasterised.append(1) or rasterise(*svg))
    for seed in range(20):
        if seed == 10:
            rasterised.clear()
        for state in random_game("boop", seed)[2]:
            board(state)
        for state in random_game("farm", seed, players=2 + seed % 3)[2]:
            table(state.view(0))
    assert len(rasterised) < 40


def test_each_lesson_has_a_small_picture_of_its_own_in_true_colours():
    assert len(pictures.LESSONS) == len({pictures.lesson(name) for name in pictures.LESSONS}) == 8
    for name, draw in pictures.LESSONS.items():
        assert len(pictures.lesson(name)) < 120_000
        assert distance(opened(pictures.lesson(name)), draw().paint()) < 2
