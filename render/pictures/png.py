"""A PNG put together from strips, each compressed alone.

A move leaves most of a picture as it was, and the seats of a game see nearly the same one, so most
strips are found in a cache. So are most tiles of a new strip, such as a card on the grass.
`Image.save` would compress every row again; docs/art.md says what that costs.
"""

import struct
from array import array
from collections.abc import Iterable
from io import BytesIO
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from isal import isal_zlib as zlib  # A fifth of the standard zlib's time, for no more bytes.
from PIL import Image
from PIL.PngImagePlugin import putchunk

from render.pictures.palette import Palette
from render.pictures.scene import Scene

CACHE_BYTES = 3_000_000
_TILE_BYTES = 10_000_000
_ENTRY_BYTES = 1500
"""Allowed for an entry's key and bookkeeping."""

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


class Strip(NamedTuple):
    """Some rows of a PNG, compressed."""

    deflated: bytes
    length: int
    adler: int
    """Both are of the bytes before they were deflated."""


CACHE: LRUCache[object, Strip] = LRUCache(
    CACHE_BYTES, getsizeof=lambda strip: len(strip.deflated) + _ENTRY_BYTES
)
TILES: LRUCache[object, Image.Image] = LRUCache(
    _TILE_BYTES, getsizeof=lambda tile: tile.width * tile.height + 2 * _ENTRY_BYTES
)
_DEFLATER = zlib.compressobj(level=2, wbits=-zlib.MAX_WBITS)
_LOCK = Lock()
"""Guards the caches and the deflater."""


def encode(scene: Scene, palette: Palette) -> bytes:
    with _LOCK:
        strips = [_strip(part, palette) for part in scene.strips()]
    deflated = b"".join(strip.deflated for strip in strips)
    file = BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">II", scene.width, scene.height), _EIGHT_BIT_PALETTE)
    putchunk(file, b"PLTE", palette.colours)
    putchunk(file, b"IDAT", _ZLIB_HEADER, deflated, _LAST_BLOCK, _checksum(strips))
    putchunk(file, b"IEND")
    return file.getvalue()


def _key(part: Scene, palette: Palette) -> object:
    """Serial numbers rather than sprites, which the cache must not keep alive."""
    stamps = array("q", [n for sprite, x, y in part.stamps for n in (sprite.serial, x, y)])
    return palette, part.width, part.height, stamps.tobytes()


@cached(CACHE, key=_key)
def _strip(part: Scene, palette: Palette) -> Strip:
    # The first column stays zero, which at the start of a row says "not filtered".
    canvas = Image.new("P", (1 + part.width, part.height))
    if part.columns:
        for left, tile in zip((0, *part.columns), part.tiles(), strict=True):
            canvas.paste(_tile(tile, palette), (1 + left, 0))
    else:
        canvas.paste(palette.reduce(part.paint()), (1, 0))
    rows = canvas.tobytes()
    # After a full flush the deflater refers to nothing earlier, so strips join in any order.
    deflated = _DEFLATER.compress(rows) + _DEFLATER.flush(zlib.Z_FULL_FLUSH)
    return Strip(deflated, len(rows), zlib.adler32(rows))


@cached(TILES, key=_key)
def _tile(part: Scene, palette: Palette) -> Image.Image:
    return palette.reduce(part.paint())


def _checksum(strips: Iterable[Strip]) -> bytes:
    """The Adler-32 of all the strips, from that of each."""
    low, high = 1, 0
    for strip in strips:
        strip_high, strip_low = divmod(strip.adler, 1 << 16)
        high += strip_high + strip.length * (low - 1)
        low += strip_low - 1
    return struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)
