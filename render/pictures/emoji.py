"""Our application emojis, and the bot's avatar. Discord shows an emoji as small as 22 px."""

from io import BytesIO
from itertools import product
from typing import get_args

from PIL import Image

from render import emoji_names as names
from render.emoji_names import Mark
from render.pictures import colours
from render.pictures.boop.pieces import COATS, Mood
from render.pictures.lettering import lettering
from render.pictures.sprites import Layer, drawing, shapes, stack
from rules.boop import MIDDLE, Cell, Piece
from rules.farm import DECK, Animal, Card

_SIZE = 128
_ICON = 512
_DARK_PATCH = "#b6a3d9"
_CARD_COLOURS = {
    Animal.PIG: "#ffe9ec",
    Animal.HEN: colours.SUNLIGHT,
    Animal.SHEEP: "#9fd2f5",
    Animal.COW: colours.MINT,
}


def emoji_pictures() -> dict[str, bytes]:
    """Transparent PNGs of 128 by 128 px, by their names in `render.emoji_names`."""
    light = _tile(colours.CREAM)
    sparkles = [(drawing("marks/sparkle", 88), 50, 52), (drawing("marks/sparkle", 56), 92, 92)]
    images = {
        names.patch(dark=False): light,
        names.patch(dark=True): _tile(_DARK_PATCH),
        names.PAW: stack(light, (drawing("marks/paw", 84), 64, 64)),
        names.SPARKLES: stack(_tile(colours.NAVY), *sparkles),
        names.PLACED_AND_GRADUATED: _placed(*sparkles),
        names.BULB: stack(_tile(colours.GREEN), (drawing("marks/bulb", 124), 64, 64)),
    }
    for piece, mark in product(Piece, get_args(Mark)):
        images[names.piece(piece, mark)] = _piece(piece, mark)
    for cell in MIDDLE:
        images[names.named_patch(cell)] = _named_patch(cell)
    for card in dict.fromkeys(DECK):
        images[names.card(card)] = _card(card)
    return {name: _png(image) for name, image in images.items()}


def app_icon() -> bytes:
    """A PNG of 512 by 512 px. Discord crops it to a circle, so the corners hold only quilt."""
    cloths = ("sky", "cream", "mint", "cream", "lilac", "cream", "rose", "cream")
    quilt = [
        (drawing("boop/patch", 128, cloths[(x + 3 * y) % 8]), 64 + 128 * x, 64 + 128 * y)
        for x, y in product(range(4), repeat=2)
    ]
    icon = stack(
        Image.new("RGBA", (_ICON, _ICON)),
        *quilt,
        (_figure(Piece.GREY_CAT, "awake", 340), 334, 226),
        (_figure(Piece.ORANGE_KITTEN, "awake", 350), 166, 316),
        (drawing("farm/chick", 130), 330, 412),
    )
    return _png(icon)


def _piece(piece: Piece, mark: Mark) -> Image.Image:
    """A cat fills its patch and a kitten does not, since a collar is lost at 22 px."""
    mood: Mood = "happy" if mark == "winning" else "awake"
    figure = _figure(piece, mood, 126)
    if mark == "winning":
        crown = (drawing("marks/crown", 50), 62 if piece.is_cat else 64, 20)
        return stack(_tile(colours.RED), (figure, 64, 72), crown)
    if mark == "placed":
        return _placed((figure, 64, 65))
    return stack(_tile(colours.CREAM), (figure, 64, 65))


def _named_patch(cell: Cell) -> Image.Image:
    name = [(glyph.rgba(), 64 + x, 64) for glyph, x in lettering(str(cell), 68, colours.INK)]
    return stack(_tile(colours.SKY if sum(cell) % 2 else colours.CREAM), *name)


def _placed(*layers: Layer) -> Image.Image:
    """The frame is on top, or a cat would hide it."""
    return stack(_tile(colours.SKY), *layers, (_tile("none", colours.BLUE), 64, 64))


def _card(card: Card) -> Image.Image:
    """The value and the animal lie corner to corner, where each can be largest."""
    portrait = drawing(f"farm/{card.animal.name.lower()}", 80)
    size, x = (76, 36) if card.value < 10 else (62, 46)
    value = [
        (glyph.rgba(), x + offset, 10 + size / 2)
        for glyph, offset in lettering(str(card.value), size, colours.INK)
    ]
    return stack(_tile(_CARD_COLOURS[card.animal]), (portrait, 88, 88), *value)


def _figure(piece: Piece, mood: Mood, size: int) -> Image.Image:
    name = "boop/cat" if piece.is_cat else "boop/kitten"
    return drawing(name, size, f"{COATS[piece.seat]} {mood}")


def _tile(fill: str, frame: str | None = None) -> Image.Image:
    """Without a frame it has a thin outline, which keeps a pale tile visible on a light theme."""
    colour, width = (frame, 12) if frame else (colours.FADED, 4)
    inset = 1 + width / 2
    box = f'x="{inset}" y="{inset}" width="{_SIZE - 2 * inset}" height="{_SIZE - 2 * inset}"'
    paint = f'fill="{fill}" stroke="{colour}" stroke-width="{width}"'
    return shapes(_SIZE, _SIZE, f'<rect {box} rx="{22 - inset}" {paint}/>')


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
