"""Vectors of LANES numbers for compiled code.

They are LLVM's own vector type, which it splits into whatever the processor has (AVX-512, AVX2,
Neon or plain registers), so one source serves them all. A mask is an integer with a bit per lane.

Every operation rounds as IEEE 754 prescribes, in an order that is fixed here. Nothing allows the
compiler to reorder a sum or to fuse a product into it, so all processors give the same bits.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, overload, register_model
from numpy.typing import DTypeLike

from netres.common.arrays import Array

LANES = 32
_CACHE_LINE = 64

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic


def rows(count: int, dtype: DTypeLike) -> Array:
    """Room for `count` vectors, aligned so that none straddles more cache lines than it must."""
    size = count * LANES * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + size].view(dtype).reshape(count, LANES)


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Vector({dtype})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        lane = manager.lookup(vector.dtype).get_value_type()
        super().__init__(manager, vector, ir.VectorType(lane, LANES))


def _row_pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    table, row = signature.args[:2]
    data = context.make_array(table)(context, builder, args[0]).data
    vectors = builder.bitcast(data, context.get_value_type(Vector(table.dtype)).as_pointer())
    return builder.gep(vectors, [context.cast(builder, args[1], row, types.intp)])


def _splat(context: Any, builder: Any, value: Any, given: Any, dtype: Any) -> Any:
    undefined = context.get_value_type(Vector(dtype))(ir.Undefined)
    lane = context.cast(builder, value, given, dtype)
    first = builder.insert_element(undefined, lane, ir.IntType(32)(0))
    return builder.shuffle_vector(first, undefined, ir.VectorType(ir.IntType(32), LANES)(None))


def _operand(context: Any, builder: Any, value: Any, given: Any, dtype: Any) -> Any:
    """A vector as it is, or a number repeated in every lane."""
    return value if isinstance(given, Vector) else _splat(context, builder, value, given, dtype)


def _call(builder: Any, name: str, result: Any, args: Any) -> Any:
    kind = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)


@intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    """table[row]"""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, args), align=1)

    return Vector(table.dtype)(table, row), emit


@intrinsic
def store(_: Any, table: Any, row: Any, value: Any) -> Any:
    """table[row] = value"""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vector = _operand(context, builder, args[2], value, table.dtype)
        builder.store(vector, _row_pointer(context, builder, signature, args), align=1)

    return types.none(table, row, value), emit


@intrinsic
def filled(_: Any, table: Any, value: Any) -> Any:
    """A vector like the rows of `table`, with `value` in every lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _splat(context, builder, args[1], value, table.dtype)

    return Vector(table.dtype)(table, value), emit


@intrinsic
def equal(_: Any, left: Any, right: Any) -> Any:
    """The mask of the lanes where left == right."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        other = _operand(context, builder, args[1], right, left.dtype)
        is_float = isinstance(left.dtype, types.Float)
        bits = (builder.fcmp_ordered if is_float else builder.icmp_unsigned)("==", args[0], other)
        return builder.zext(builder.bitcast(bits, ir.IntType(LANES)), ir.IntType(64))

    return types.int64(left, right), emit


@intrinsic
def lowest_lane(_: Any, mask: Any) -> Any:
    """The number of the first lane in a mask, which must not be empty."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.IntType(1)(1))

    return types.int64(types.int64), emit


@intrinsic
def where(_: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    """Like numpy.where."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        bits = builder.trunc(args[0], ir.IntType(LANES))
        lanes = builder.bitcast(bits, ir.VectorType(ir.IntType(1), LANES))
        return builder.select(lanes, args[1], args[2])

    return otherwise(types.int64, chosen, otherwise), emit


@intrinsic
def converted(_: Any, vector: Any, table: Any) -> Any:
    """`vector` in the floating-point type of `table`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        if vector.dtype == table.dtype:
            return args[0]
        return builder.uitofp(args[0], context.get_value_type(signature.return_type))

    return Vector(table.dtype)(vector, table), emit


@intrinsic
def total(_: Any, vector: Any) -> Any:
    """The sum over the lanes of a floating-point vector, by adding its halves until one is left."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums, width = args[0], LANES
        while width := width // 2:
            places = ir.VectorType(ir.IntType(32), width)
            halves = (places(list(range(first, first + width))) for first in (0, width))
            sums = builder.fadd(*(builder.shuffle_vector(sums, sums, half) for half in halves))
        return builder.extract_element(sums, ir.IntType(32)(0))

    return vector.dtype(vector), emit


def _define(symbol: Any, on_floats: str, on_integers: str = "") -> None:
    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            if isinstance(left.dtype, types.Float):
                return getattr(builder, on_floats)(*args)
            name = f"{on_integers}.v{LANES}i{left.dtype.bitwidth}"
            return _call(builder, name, args[0].type, args)

        return left(left, right), emit

    @overload(symbol, inline="always")
    def on_vectors(left, right):  # type: ignore[no-untyped-def]  # Numba compares the signatures
        if isinstance(left, Vector) and left == right:
            return lambda left, right: apply(left, right)
        return None


_define(operator.add, "fadd", "llvm.uadd.sat")  # integer sums stick at the top, so overflow shows
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
