"""Arithmetic on sixteen neighbouring entries of a row at once.

    for at in range(0, cells, LANES):
        store(profit, at, load(chance, at) * reward - cost)

Each function's Python body is its definition, and runs when the JIT is off. Compiled, it is one
vector instruction, or a few on a narrower processor, with the same result everywhere. A board is
only a few vectors long, so loops left to LLVM's vectoriser spend most of their time in set-up.
Rows hold float32 or int32, and must have room up to the next multiple of `LANES`.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

LANES = 16
Lanes = NDArray[Any]


def load(row: NDArray[Any], at: int) -> Lanes:
    assert 0 <= at <= len(row) - LANES
    return row[at : at + LANES].copy()


def store(row: NDArray[Any], at: int, values: Any) -> None:
    assert 0 <= at <= len(row) - LANES
    row[at : at + LANES] = values


def spread(value: Any) -> Lanes:
    """One number in every lane."""
    return np.full(LANES, value, np.float32 if isinstance(value, float | np.floating) else np.int32)


def where(mask: Lanes, chosen: Any, otherwise: Any) -> Lanes:
    """At least one of `chosen` and `otherwise` must be lanes."""
    return np.where(mask, chosen, otherwise)


def larger(lanes: Lanes, other: Any) -> Lanes:
    return np.maximum(lanes, other)


def smaller(lanes: Lanes, other: Any) -> Lanes:
    return np.minimum(lanes, other)


def rounded(lanes: Lanes) -> Lanes:
    return np.rint(lanes)


def greatest(lanes: Lanes) -> Any:
    return lanes.max()


def least(lanes: Lanes) -> Any:
    return lanes.min()


def total(lanes: Lanes) -> Any:
    """Adds the halves, then their halves: a fixed order, so that every processor agrees."""
    while len(lanes) > 1:
        lanes = lanes[: len(lanes) // 2] + lanes[len(lanes) // 2 :]
    return lanes[0]


# The rest teaches numba those functions and the usual operators.

ELEMENTS = {types.float32: ir.FloatType(), types.int32: ir.IntType(32), types.bool_: ir.IntType(1)}
INDICES = ir.VectorType(ir.IntType(32), LANES)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any) -> None:
        self.element = element
        self.vector = ir.VectorType(ELEMENTS[element], LANES)
        super().__init__(f"Lanes({element})")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _LanesType) -> None:
        super().__init__(manager, kind, kind.vector)


def _shuffle(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(INDICES, order))


def _widen(context: Any, builder: Any, value: Any, given: Any, wanted: _LanesType) -> Any:
    if given == wanted:
        return value
    scalar = context.cast(builder, value, given, wanted.element)
    first = builder.insert_element(ir.Constant(wanted.vector, None), scalar, INDICES.element(0))
    return _shuffle(builder, first, [0] * LANES)


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    row = context.make_array(signature.args[0])(context, builder, args[0])
    at = context.cast(builder, args[1], signature.args[1], types.intp)
    vector = _LanesType(signature.args[0].dtype).vector
    return builder.bitcast(builder.gep(row.data, [at]), vector.as_pointer())


def _lanes_among(*kinds: Any) -> Any:
    return next((kind for kind in kinds if isinstance(kind, _LanesType)), None)


def _is_float(vector: Any) -> bool:
    return isinstance(vector.type.element, ir.FloatType)


def _teach(function: Any, typer: Any, emit: Any, *signatures: tuple[Any, ...]) -> None:
    type_callable(function)(lambda _: typer)
    for signature in signatures:
        lower_builtin(function, *signature)(emit)


def _emit_load(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.load(_address(context, builder, signature, args), align=4)


def _emit_store(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    wanted = _LanesType(signature.args[0].dtype)
    values = _widen(context, builder, args[2], signature.args[2], wanted)
    builder.store(values, _address(context, builder, signature, args), align=4)
    return context.get_dummy_value()


def _emit_spread(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _widen(context, builder, args[0], signature.args[0], signature.return_type)


def _emit_where(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    choices = zip(args[1:], signature.args[1:], strict=True)
    wanted = signature.return_type
    return builder.select(args[0], *(_widen(context, builder, *each, wanted) for each in choices))


def _emit_rounded(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    shape = ir.FunctionType(args[0].type, [args[0].type])
    rint = cgutils.get_or_insert_function(builder.module, shape, f"llvm.rint.v{LANES}f32")
    return builder.call(rint, args)


Combine = Callable[[Any, Any, Any], Any]


def _instruction(for_floats: str, for_ints: str) -> Combine:
    return lambda builder, a, b: getattr(builder, for_floats if _is_float(a) else for_ints)(a, b)


def _comparison(symbol: str) -> Combine:
    compare = {True: "fcmp_ordered", False: "icmp_signed"}
    return lambda builder, a, b: getattr(builder, compare[_is_float(a)])(symbol, a, b)


def _extreme(symbol: str) -> Combine:
    return lambda builder, a, b: builder.select(_comparison(symbol)(builder, a, b), a, b)


def _teach_binary(function: Any, combine: Combine, result: Any = None) -> None:
    def typer(left: Any, right: Any) -> Any:
        lanes = _lanes_among(left, right)
        return None if lanes is None else lanes if result is None else result

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        wanted = _lanes_among(*signature.args)
        operands = zip(args, signature.args, strict=True)
        return combine(builder, *(_widen(context, builder, *each, wanted) for each in operands))

    scalars = (types.Number, types.Boolean)
    mixed = [pair for kind in scalars for pair in ((_LanesType, kind), (kind, _LanesType))]
    _teach(function, typer, emit, (_LanesType, _LanesType), *mixed)


def _teach_reduction(function: Any, combine: Combine) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector, half = args[0], LANES // 2
        while half:
            upper = _shuffle(builder, vector, [(lane + half) % LANES for lane in range(LANES)])
            vector, half = combine(builder, vector, upper), half // 2
        return builder.extract_element(vector, INDICES.element(0))

    _teach(function, lambda lanes: lanes.element, emit, (_LanesType,))


def _type_spread(value: Any) -> _LanesType:
    return _LanesType(types.float32 if isinstance(value, types.Float) else types.int32)


_ROW, _ANY = (types.Array, types.Integer), types.Any
_teach(load, lambda row, at: _LanesType(row.dtype), _emit_load, _ROW)
_teach(store, lambda row, at, values: types.none, _emit_store, (*_ROW, _ANY))
_teach(spread, _type_spread, _emit_spread, (types.Number,))
_teach(where, lambda mask, a, b: _lanes_among(a, b), _emit_where, (_LanesType, _ANY, _ANY))
_teach(rounded, lambda lanes: lanes, _emit_rounded, (_LanesType,))
_teach_binary(larger, _extreme(">"))
_teach_binary(smaller, _extreme("<"))
_teach_binary(operator.truediv, _instruction("fdiv", "sdiv"))
for _name in ("add", "sub", "mul"):
    _teach_binary(getattr(operator, _name), _instruction(f"f{_name}", _name))
    _teach_binary(getattr(operator, f"i{_name}"), _instruction(f"f{_name}", _name))
for _name in ("and_", "or_", "xor"):
    _teach_binary(getattr(operator, _name), _instruction(_name, _name))
for _name, _symbol in {
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
    "eq": "==",
    "ne": "!=",
}.items():
    _teach_binary(getattr(operator, _name), _comparison(_symbol), _LanesType(types.bool_))
_teach_reduction(greatest, _extreme(">"))
_teach_reduction(least, _extreme("<"))
_teach_reduction(total, _instruction("fadd", "add"))
