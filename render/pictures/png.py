"""A PNG put together from strips, each compressed alone.

A move leaves much of a picture as it was, so many strips are found in a cache.
`Image.save` would compress every row again; docs/art.md says what that costs.
"""

import struct
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from threading import Lock
from typing import NamedTuple

from isal import isal_zlib as zlib  # A fifth of the standard zlib's time, for no more bytes.
from PIL import Image

from render.pictures import tiles
from render.pictures.palette import Palette
from render.pictures.scene import Box, Scene, Stamp

_SIGNATURE, _END = b"\x89PNG\r\n\x1a\n", b"\0\0\0\0IEND\xaeB`\x82"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


class Strip(NamedTuple):
    """Some rows of a PNG."""

    chunk: bytes
    """An IDAT chunk that holds them."""
    width: int
    height: int
    adler: int
    """Of the rows before they were compressed."""


_DEFLATER = zlib.compressobj(level=1, wbits=-zlib.MAX_WBITS)
_LOCK = Lock()
"""Guards the deflater and the cached images."""


def encode(scene: Scene, palette: Palette) -> bytes:
    return join(strips(scene, palette), palette)


def strips(scene: Scene, palette: Palette) -> list[Strip]:
    """The scene cut across at its seams, from the top down."""
    with _LOCK:
        if not scene.seams:  # A chart or a sum, which is rarely drawn, is not cached.
            return [_compressed(tiles.whole(scene.box, tuple(scene.stamps), palette))]
        return [_strip(box, stamps, palette) for box, stamps in _cut(scene)]


def _cut(scene: Scene) -> list[tuple[Box, tiles.Stamps]]:
    """Each strip's box, with the stamps that reach into it."""
    seams, (left, _, right, _) = scene.seams, scene.box
    rows: list[list[Stamp]] = [[] for _ in range(len(seams) + 1)]
    for stamp in scene.stamps:
        sprite, _, y = stamp
        _, top, _, bottom = sprite.visible
        for row in rows[bisect_right(seams, y + top) : bisect_left(seams, y + bottom) + 1]:
            row.append(stamp)
    spans = zip(pairwise([0, *seams, scene.height]), rows, strict=True)
    return [(Box(left, top, right, bottom), tuple(row)) for (top, bottom), row in spans]


def join(strips: Sequence[Strip], palette: Palette) -> bytes:
    """The file, from strips of one width."""
    chunks, widths, heights, _ = zip(*strips, strict=True)
    last = _chunk(b"IDAT", _LAST_BLOCK + _checksum(strips))
    return b"".join([_head(widths[0], sum(heights), palette), *chunks, last, _END])


@lru_cache(16)
def _head(width: int, height: int, palette: Palette) -> bytes:
    header = _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_PALETTE)
    return _SIGNATURE + header + _chunk(b"PLTE", palette.colours) + _chunk(b"IDAT", _ZLIB_HEADER)


@lru_cache(450)  # About 9 KB each.
def _strip(box: Box, stamps: tiles.Stamps, palette: Palette) -> Strip:
    return _compressed(tiles.assembled(box, stamps, palette))


def _compressed(image: Image.Image) -> Strip:
    """The image's first column holds the rows' filter bytes, and is not part of the picture."""
    rows, (width, height) = image.tobytes(), image.size
    # After a full flush the deflater refers to nothing earlier, so strips join in any order.
    deflated = _DEFLATER.compress(rows) + _DEFLATER.flush(zlib.Z_FULL_FLUSH)
    return Strip(_chunk(b"IDAT", deflated), width - 1, height, zlib.adler32(rows))


def clear_caches() -> None:
    _strip.cache_clear()
    tiles.clear_caches()


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = zlib.crc32(data, zlib.crc32(kind))
    return b"".join([len(data).to_bytes(4), kind, data, checksum.to_bytes(4)])


def _checksum(strips: Iterable[Strip]) -> bytes:
    """The Adler-32 of all the strips, from that of each."""
    low, high = 1, 0
    for strip in strips:
        strip_high, strip_low = divmod(strip.adler, 1 << 16)
        high += strip_high + (1 + strip.width) * strip.height * (low - 1)
        low += strip_low - 1
    return struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)
