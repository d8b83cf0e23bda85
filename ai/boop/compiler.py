"""How the kernel is compiled: its decorators, and the instructions that numba has no name for."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba import extending, types

_Function = TypeVar("_Function", bound=Callable[..., Any])
_njit: Any = numba.njit
_intrinsic: Any = extending.intrinsic

# Compiled code never allocates, so it can do without reference counts (`_nrt`).
_OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": True, "no_cfunc_wrapper": True}
_SOURCES = zlib.crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))


def kernel(function: _Function) -> _Function:
    """Compile a function that only compiled code may call, into the code of its callers."""
    return cast(_Function, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def recursive(function: _Function) -> _Function:
    """Compile a function that calls itself, and that only compiled code may call.

    Pass it no constant except through `variable`: numba would compile a second version for that
    constant, and calls between two versions crash once they are loaded from its cache.
    """
    return cast(_Function, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def entry(function: _Function) -> _Function:
    """Compile a function that Python may call, and keep it on disk with all that it calls.

    numba's cache watches only the function's own file. It files the code under the function's
    name, so a checksum of this package in the name makes it notice a change in any of the files.
    """
    function.__qualname__ += f"_{_SOURCES:08x}"
    return cast(_Function, _njit(cache=True, **_OPTIONS)(function))


def instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """Define an operation in LLVM's terms: from argument types to a signature and its code."""
    return cast(Callable[..., Any], _intrinsic(definition))


@instruction
def variable(typing: Any, number: Any) -> Any:
    """The same integer, typed as any other although it is a constant."""
    return types.int64(types.int64), lambda _, __, ___, args: args[0]


@instruction
def count(typing: Any, bits: Any) -> Any:
    """How many bits are set."""
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@instruction
def lowest(typing: Any, bits: Any) -> Any:
    """The index of the lowest bit that is set."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), code
