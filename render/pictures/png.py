"""A PNG put together from strips, each compressed alone.

A move leaves most of a picture as it was, so most strips are found in a cache. A new strip
is put together from patches, such as a card on the grass, and most of those are in a cache too.
"""

import struct
from array import array
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from cachetools import LRUCache, cached
from isal import isal_zlib as zlib  # A fifth of the standard zlib's time, for no more bytes.
from PIL import Image

from render.pictures.palette import Palette
from render.pictures.scene import Scene

CACHE_BYTES = 3_000_000
PATCH_BYTES = 8_000_000
_ENTRY_BYTES = 1500
"""Allowed for an entry's key and bookkeeping."""

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


class _Strip(NamedTuple):
    """Some rows of a PNG, compressed."""

    deflated: bytes
    length: int
    adler: int
    """Like `length`, of the bytes before they were deflated."""


CACHE: LRUCache[object, _Strip] = LRUCache(
    CACHE_BYTES, getsizeof=lambda strip: len(strip.deflated) + _ENTRY_BYTES
)
PATCHES: LRUCache[object, Image.Image] = LRUCache(
    PATCH_BYTES, getsizeof=lambda image: image.width * image.height + 2 * _ENTRY_BYTES
)
_PAINTER = ThreadPoolExecutor(1, thread_name_prefix="painter")
"""The only thread that uses the caches. glibc also gives it a heap of its own. In a shared heap,
long-lived game logs are allocated between pictures' large buffers, and fragmentation wastes 35 MB.
"""


def encode(scene: Scene, palette: Palette) -> bytes:
    return _PAINTER.submit(_assemble, scene, palette).result()


def _assemble(scene: Scene, palette: Palette) -> bytes:
    strips = [_compress(part, palette) for part in scene.strips()]
    blocks = b"".join(strip.deflated for strip in strips)
    return (
        _SIGNATURE
        + _chunk(b"IHDR", struct.pack(">II", scene.width, scene.height) + _EIGHT_BIT_PALETTE)
        + _chunk(b"PLTE", palette.colours)
        + _chunk(b"IDAT", _ZLIB_HEADER + blocks + _LAST_BLOCK + _checksum(strips))
        + _chunk(b"IEND", b"")
    )


def _key(part: Scene, palette: Palette) -> object:
    """Serial numbers rather than sprites, which this cache must not keep alive."""
    stamps = array("q", [n for sprite, x, y in part.stamps for n in (sprite.serial, x, y)])
    return palette, part.width, part.height, stamps.tobytes()


@cached(CACHE, key=_key)
def _compress(part: Scene, palette: Palette) -> _Strip:
    # The first column stays zero, which at the start of a PNG's row says "not filtered".
    canvas = Image.new("P", (part.width + 1, part.height))
    canvas.paste(_reduce(part.backdrop(), palette), (1, 0))
    for patch, left, top in part.patches():
        canvas.paste(_reduce(patch, palette), (left + 1, top))
    rows = canvas.tobytes()
    deflate = zlib.compressobj(level=2, wbits=-zlib.MAX_WBITS)
    deflated = deflate.compress(rows) + deflate.flush(zlib.Z_SYNC_FLUSH)
    return _Strip(deflated, len(rows), zlib.adler32(rows))


@cached(PATCHES, key=_key)
def _reduce(patch: Scene, palette: Palette) -> Image.Image:
    return palette.reduce(patch.paint())


def _checksum(strips: Iterable[_Strip]) -> bytes:
    """The Adler-32 of all the strips, from that of each."""
    low, high = 1, 0
    for strip in strips:
        strip_high, strip_low = divmod(strip.adler, 1 << 16)
        high += strip_high + strip.length * (low - 1)
        low += strip_low - 1
    return struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
