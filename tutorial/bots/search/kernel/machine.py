"""Machine instructions that numba does not offer: bit counts, and arithmetic on a whole row of weights.

A row is one LLVM vector, so sums stay in registers, and their order is the same on every processor.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 64

Row: TypeAlias = Any

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_PACKED = ir.VectorType(ir.IntType(32), WIDTH // 2)
_ZEROS = ir.Constant(_VECTOR, None)


class _RowType(types.Type):
    pass


_ROW = _RowType("Row")
register_model(_RowType)(lambda manager, row_type: models.PrimitiveModel(manager, row_type, _VECTOR))


def _define_operator(symbol: Any, instruction: str) -> None:
    type_callable(symbol)(lambda _: lambda left, right: _ROW if left == right == _ROW else None)
    implement: Any = lower_builtin
    implement(symbol, _RowType, _RowType)(
        lambda _context, builder, _signature, rows: getattr(builder, instruction)(*rows)
    )


_define_operator(operator.add, "fadd")
_define_operator(operator.mul, "fmul")


def _instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """numba's `intrinsic`: callers leave out the definition's first argument."""
    return intrinsic(definition)


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    stored = _VECTOR if signature.args[0].dtype == types.float32 else _PACKED
    return builder.gep(builder.bitcast(data, stored.as_pointer()), [arguments[1]])


def _lanes(builder: Any, vector: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    return builder.shuffle_vector(vector, vector, mask)


@_instruction
def count(_typing: Any, bits: Any) -> Any:
    """The number of bits set."""
    return types.int64(types.int64), lambda _context, builder, _signature, values: builder.ctpop(values[0])


@_instruction
def lowest(_typing: Any, bits: Any) -> Any:
    """The place of the lowest bit set, or 64."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


@_instruction
def mirrored(_typing: Any, bits: Any) -> Any:
    """The lowest 16 bits, in the opposite order."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.zext(builder.bitreverse(builder.trunc(arguments[0], ir.IntType(16))), ir.IntType(64))

    return types.int64(types.int64), generate


@_instruction
def row(_typing: Any, weights: Any, index: Any) -> Any:
    """One row of weights, which are floats in training and otherwise as `weights.packed` leaves them."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        stored = builder.load(_address(context, builder, signature, arguments), align=4)
        if stored.type == _VECTOR:
            return stored
        shifted = builder.shl(stored, ir.Constant(_PACKED, [16] * _PACKED.count))
        places = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), list(range(WIDTH)))
        return builder.bitcast(builder.shuffle_vector(shifted, stored, places), _VECTOR)

    return _ROW(weights, types.int64), generate


@_instruction
def set_row(_typing: Any, weights: Any, index: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)
        return context.get_dummy_value()

    return types.void(weights, types.int64, _ROW), generate


@_instruction
def filled(_typing: Any, value: Any) -> Any:
    """A row with this value in every place."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return _lanes(builder, builder.insert_element(_ZEROS, arguments[0], ir.IntType(32)(0)), [0] * WIDTH)

    return _ROW(types.float32), generate


@_instruction
def where_positive(_typing: Any, test: Any, values: Any) -> Any:
    """`values` where `test` is above zero, and zero elsewhere."""

    def generate(_context: Any, builder: Any, _signature: Any, rows: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", rows[0], _ZEROS), rows[1], _ZEROS)

    return _ROW(_ROW, _ROW), generate


@_instruction
def total(_typing: Any, values: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, rows: Any) -> Any:
        vector = rows[0]
        while half := vector.type.count // 2:
            halves = (_lanes(builder, vector, list(range(start, start + half))) for start in (0, half))
            vector = builder.fadd(*halves)
        return builder.extract_element(vector, ir.IntType(32)(0))

    return types.float32(_ROW), generate
