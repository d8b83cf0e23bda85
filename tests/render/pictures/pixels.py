"""Looking at pictures in tests."""

from io import BytesIO

from PIL import Image, ImageChops, ImageSequence, ImageStat

from render.pictures.boop.quilt import PATCH, centre
from rules.boop import CELLS, BoopState, Cell, parse_move
from rules.game import Setup


def boop(position=None, *moves, rules="standard"):
    state = BoopState.start(Setup(rules, position=position))
    for move in moves:
        state = state.apply(parse_move(move))
    return state


def opened(picture):
    return Image.open(BytesIO(picture)).convert("RGB")


def frames_of(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def patch_at(image, name):
    x, y = centre(Cell.parse(name))
    return image.crop((x - PATCH / 2, y - PATCH / 2, x + PATCH / 2, y + PATCH / 2))


def changed_cells(one, other):
    difference = ImageChops.difference(one, other)
    return {str(cell) for cell in CELLS if patch_at(difference, str(cell)).getbbox()}


def distance(one, other):
    """The mean difference of two images, from 0 to 255, in greyscale and at half size."""
    one, other = (image.convert("L").reduce(2) for image in (one, other))
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]
