"""numba's cache on disk, set up once for every game. Importing this loads numba."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir, mkdtemp
from typing import Any, TypeVar, cast
from zlib import crc32

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])
_numba: Any = numba

# Compiled code never allocates, so it can do without reference counts (`_nrt`).
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


class Compiler:
    """Compiles the functions of one package, with a cache that a change to any file invalidates.

    numba watches only a function's own file, not those of the functions that it calls. But it
    keys the cache by the function's name, so the name gets a checksum of the whole package, and
    of `constants`: whatever the code takes from elsewhere.
    """

    def __init__(self, package: Path, constants: object = None, **options: object) -> None:
        self._options = _OPTIONS | options
        sources = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
        self._checksum = crc32(sources + repr((constants, self._options)).encode())
        _ensure_cache_folder()

    def cached(self, function: _Function) -> _Function:
        """Compile on the first call, and keep the code on disk with all that it calls."""
        function.__qualname__ += f"_{self._checksum:08x}"
        return cast(_Function, _numba.njit(cache=True, **self._options)(function))

    def internal(self, function: _Function, *, inline: bool) -> _Function:
        """Compile a function that only compiled code may call. It is cached with its callers."""
        njit = _numba.njit(no_cpython_wrapper=True, forceinline=inline, **self._options)
        return cast(_Function, njit(function))


def _ensure_cache_folder() -> None:
    """numba tries `NUMBA_CACHE_DIR`, this package and the user's cache folder, then gives up."""
    try:
        _numba.njit(cache=True)(lambda: None)
    except RuntimeError:
        os.environ["NUMBA_CACHE_DIR"] = _private_temporary_folder()
        _numba.config.reload_config()


def _private_temporary_folder() -> str:
    """The same one each time, unless others could write to it: the cache is code that we run."""
    if hasattr(os, "getuid"):
        folder = Path(gettempdir(), f"purrnyard-numba-{os.getuid()}")
        with suppress(FileExistsError):
            folder.mkdir(0o700)
        found = folder.lstat()
        if found.st_uid == os.getuid() and found.st_mode == stat.S_IFDIR | 0o700:
            return str(folder)
    return mkdtemp(prefix="purrnyard-numba-")
