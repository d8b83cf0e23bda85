"""How the kernel is compiled: its decorators, and the instructions that numba has no name for."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import extending, types

from ai.jit import Compiler

_Function = TypeVar("_Function", bound=Callable[..., Any])
_intrinsic: Any = extending.intrinsic

_COMPILER = Compiler(Path(__file__).parent, fastmath=True, no_cfunc_wrapper=True)


def kernel(function: _Function) -> _Function:
    """Compile a function that only compiled code may call, into the code of its callers."""
    return _COMPILER.internal(function, inline=True)


def recursive(function: _Function) -> _Function:
    """Compile a function that calls itself, and that only compiled code may call.

    Pass it no constant except through `variable`: numba would compile a second version for that
    constant, and calls between two versions crash once they are loaded from its cache.
    """
    return _COMPILER.internal(function, inline=False)


def entry(function: _Function) -> _Function:
    """Compile a function that Python may call, and keep it on disk with all that it calls."""
    return _COMPILER.cached(function)


def instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """Define an operation in LLVM's terms: from argument types to a signature and its code."""
    return cast(Callable[..., Any], _intrinsic(definition))


@instruction
def variable(typing: Any, number: Any) -> Any:
    """The same integer, typed as `int64` even where numba would type it as a literal."""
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
