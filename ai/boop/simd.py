"""SIMD vectors for numba: a row of numbers as one value, which LLVM keeps in registers.

A loop over an array would write the network's running sums to memory at every step. A row's
width must be a power of two: LLVM takes any other apart into single numbers.
"""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types

from ai.boop.compiler import instruction

_numba: Any = extending
_FUSED = ("contract",)


class Vector(types.Type):
    """The numba type of a vector of `width` numbers."""

    def __init__(self, number: Any, width: int) -> None:
        self.number, self.width = number, width
        super().__init__(f"Vector({number}, {width})")


@_numba.register_model(Vector)
class _VectorModel(_numba.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, models: Any, vector: Vector) -> None:
        number = models.lookup(vector.number).get_value_type()
        super().__init__(models, vector, ir.VectorType(number, vector.width))


def _row(table: Any) -> Vector:
    return Vector(table.dtype, table.shape[1])


def _address(context: Any, builder: Any, table_type: Any, table: Any, row: Any) -> Any:
    data = context.make_array(table_type)(context, builder, table).data
    first = builder.gep(data, [builder.mul(row, row.type(table_type.shape[1]))])
    return builder.bitcast(first, context.get_value_type(_row(table_type)).as_pointer())


def _broadcast(builder: Any, number: Any, width: int) -> Any:
    index = ir.IntType(32)
    first = builder.insert_element(ir.VectorType(number.type, width)(None), number, index(0))
    return builder.shuffle_vector(first, first, ir.VectorType(index, width)(None))


@instruction
def load(typing: Any, table: Any, row: Any) -> Any:
    """A row of a table. The table is a field of a record, so its width is known when compiling."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, table, *args), align=1)

    return _row(table)(table, types.int64), code


@instruction
def store(typing: Any, table: Any, vector: Any) -> Any:
    """Write over the start of a table."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> None:
        data = context.make_array(table)(context, builder, args[0]).data
        builder.store(args[1], builder.bitcast(data, args[1].type.as_pointer()), align=1)

    return types.void(table, vector), code


@instruction
def add(typing: Any, total: Any, vector: Any) -> Any:
    """`total + vector`, of integers."""
    return total(total, total), lambda _, builder, __, args: builder.add(*args)


@instruction
def add_scaled(typing: Any, total: Any, vector: Any, factor: Any) -> Any:
    """`total + vector * factor`. Of a product of 16-bit integers, the upper 16 bits count."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        so_far, row, factors = args[0], args[1], _broadcast(builder, args[2], total.width)
        if isinstance(total.number, types.Float):
            return builder.fadd(so_far, builder.fmul(row, factors, flags=_FUSED), flags=_FUSED)
        double = ir.VectorType(ir.IntType(32), total.width)
        product = builder.mul(builder.sext(row, double), builder.sext(factors, double))
        return builder.add(so_far, builder.trunc(builder.lshr(product, double(16)), row.type))

    return total(total, total, total.number), code


@instruction
def positive(typing: Any, vector: Any) -> Any:
    """One bit for each of 64 integers, set where it is above zero."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        above = builder.icmp_signed(">", args[0], args[0].type(None))
        return builder.bitcast(above, ir.IntType(64))

    return types.int64(vector), code
