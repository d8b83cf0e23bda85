import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from io import BytesIO
from random import Random

from PIL import Image, ImageColor

from render import pictures
from render.pictures import colours, png, sprites
from render.pictures.boop.board import board
from render.pictures.boop.pools import count_label
from render.pictures.boop.quilt import MARGIN, bedroom, empty_bed, patch
from render.pictures.farm.table import table
from render.pictures.games import palette_of, pictures_of
from render.pictures.palette import CLEAR, Palette
from render.pictures.scene import WIDTH, Scene
from rules.boop import CELLS
from tests.games import random_game
from tests.render.pictures.pixels import distance, opened, patch_at


def painted_whole(scene, game):
    return palette_of(game).reduce(scene.paint()).convert("RGB")


def decompressed(picture):
    """Checks each chunk's CRC and the stream's Adler-32, as strict readers do."""
    file, stream = BytesIO(picture[8:]), b""
    while length := file.read(4):
        chunk = file.read(4 + int.from_bytes(length))
        assert zlib.crc32(chunk).to_bytes(4) == file.read(4)
        stream += chunk[4:] if chunk.startswith(b"IDAT") else b""
    return zlib.decompress(stream)


def test_a_board_from_cached_parts_is_the_scene_painted_whole():
    for state in random_game("boop", 4)[2][::3]:
        scene = board(state, mark_middle=True)
        assert opened(pictures.boop_board(state)) == painted_whole(scene, "boop")
        wide = pictures.boop_board(state, wide=True)
        assert opened(wide) == painted_whole(replace(scene, margin=MARGIN), "boop")
        assert len(decompressed(wide)) == (1 + 832) * 768


def test_a_table_from_cached_parts_is_the_scene_painted_whole_for_each_viewer():
    states = random_game("farm", 4, players=3)[2]
    for state in [*states[30:42], states[-1]]:  # The first round ends in these.
        for view in map(state.view, (None, 0, 1, 2)):
            picture, scene = pictures.farm_table(view), table(view)
            assert opened(picture) == painted_whole(scene, "farm")
            assert len(decompressed(picture)) == (1 + scene.width) * scene.height


def test_stamps_may_overlap_each_other_and_any_seam_or_edge():
    rng, palette = Random(0), palette_of("boop")
    kinds = [sprites.sprite("marks/arrow", size, "push", angle=45) for size in (24, 60, 180)]
    kinds += [sprites.sprite("boop/kitten", 96, faint=True), sprites.panel(38, 38, colours.RED)]
    kinds += [count_label(3, colours.GOLD), count_label(8, colours.CREAM)]  # These are opaque.
    for _ in range(100):
        seams = sorted(rng.sample(range(1, 120), rng.randint(0, 3)))
        scene = Scene(120, 300, seams=seams, margin=rng.choice((0, 20)))
        scene.fill(colours.WHITE)
        for each in rng.choices(kinds, k=12):
            scene.put(each, rng.randint(-80, 380), rng.randint(-80, 200))
        assert opened(png.encode(scene, palette)) == painted_whole(scene, "boop")


def test_a_piece_hides_its_cells_whole_name():
    unnamed = empty_bed(CELLS, mark_middle=False).paint()
    assert all(patch_at(unnamed, str(cell)) == patch(cell).image for cell in CELLS)


def test_a_palette_keeps_the_named_colours_and_leaves_an_index_clear():
    palette = Palette("farm", pictures_of("farm").specimens())
    assert len(palette.colours) <= 3 * CLEAR
    for code in (code for name, code in vars(colours).items() if name.isupper()):
        kept = palette.reduce(Image.new("RGB", (1, 1), code)).convert("RGB").getpixel((0, 0))
        assert all(abs(a - b) <= 6 for a, b in zip(kept, ImageColor.getrgb(code), strict=True))


def test_threads_draw_what_one_thread_draws():
    states = random_game("boop", 4)[2][20:28]
    alone = [pictures.boop_board(state) for state in states]
    bedroom.cache_clear()
    png.clear_caches()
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


def test_boards_and_tables_have_no_new_sprite_for_the_caches_to_hold():
    draws = [partial(board, state) for state in random_game("boop", 4)[2]]
    draws += [partial(table, state.view(0)) for state in random_game("farm", 4)[2][:-1]]
    assert all(draw().stamps == draw().stamps for draw in draws)
