"""Teaches numba to compile the functions of `simd.py` to vector instructions."""

import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable

from fleetcore.compiler.lowering import ARRAY_DATA, tag

LANES = 16
BLOCK = 7 * LANES
HALF_BLOCK = BLOCK // 2
BYTE_BLOCK = 8 * LANES

ELEMENTS = {
    types.float32: ir.FloatType(),
    types.int32: ir.IntType(32),
    types.uint8: ir.IntType(8),
    types.bool_: ir.IntType(1),
}
INDEX = ir.IntType(32)
COMPARISONS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}

Combine = Callable[[Any, Any, Any], Any]


class _Vectors(types.Type):  # type: ignore[misc]
    """An array of vectors. LLVM splits one long vector badly where its lanes are booleans."""

    def __init__(self, element: Any, count: int) -> None:
        self.element, self.count = element, count
        self.lanes = _lanes_of(element)
        self.vector = ir.VectorType(ELEMENTS[element], self.lanes)
        super().__init__(f"Vectors({element}, {count})")


@register_model(_Vectors)
class _VectorsModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Vectors) -> None:
        super().__init__(manager, kind, ir.ArrayType(kind.vector, kind.count))


def _lanes_of(element: Any) -> int:
    return 2 * LANES if element == types.uint8 else LANES


def _instruction(for_floats: str, for_ints: str) -> Combine:
    return lambda builder, a, b: getattr(builder, for_floats if _is_float(a) else for_ints)(a, b)


def _comparison(symbol: str) -> Combine:
    compare = {True: "fcmp_ordered", False: "icmp_signed"}
    return lambda builder, a, b: getattr(builder, compare[_is_float(a)])(symbol, a, b)


def _extreme(symbol: str) -> Combine:
    return lambda builder, a, b: builder.select(_comparison(symbol)(builder, a, b), a, b)


LARGER, SMALLER, SUM = _extreme(">"), _extreme("<"), _instruction("fadd", "add")


def teach_load(function: Any, width: int) -> None:
    def typer(row: Any, at: Any) -> _Vectors | None:
        return _Vectors(row.dtype, width // _lanes_of(row.dtype)) if _is_row(row) else None

    _teach(function, typer, _emit_load, (types.Array, types.Integer))


def teach_load_like(function: Any) -> None:
    def typer(row: Any, at: Any, model: Any) -> _Vectors | None:
        return _Vectors(row.dtype, model.count) if _is_row(row) else None

    _teach(function, typer, _emit_load, (types.Array, types.Integer, _Vectors))


def _emit_load(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    places = _addresses(context, builder, signature, args, signature.return_type)
    dtype = signature.args[0].dtype
    parts = [tag(builder.load(each, align=dtype.bitwidth // 8), dtype) for each in places]
    return cgutils.pack_array(builder, parts)


def teach_store(function: Any) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        row, _, given = signature.args
        wanted = _Vectors(row.dtype, given.count if isinstance(given, _Vectors) else 1)
        places = _addresses(context, builder, signature, args, wanted)
        for part, place in zip(
            _parts(context, builder, args[2], given, wanted), places, strict=True
        ):
            tag(builder.store(part, place, align=4), row.dtype)
        return context.get_dummy_value()

    def typer(row: Any, at: Any, values: Any) -> Any:
        return types.none if _is_row(row) else None

    _teach(function, typer, emit, (types.Array, types.Integer, types.Any))


def teach_spread(function: Any) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        parts = _parts(context, builder, args[0], signature.args[0], signature.return_type)
        return cgutils.pack_array(builder, parts)

    _teach(function, lambda value: _Vectors(_element_for(value), 1), emit, (types.Number,))


def teach_where(function: Any) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        wanted = (signature.args[0], signature.return_type, signature.return_type)
        operands = zip(args, signature.args, wanted, strict=True)
        parts = [_parts(context, builder, *each) for each in operands]
        return cgutils.pack_array(builder, list(map(builder.select, *parts)))

    def typer(mask: Any, a: Any, b: Any) -> _Vectors:
        return _vectors_among(a, b) or _Vectors(_element_for(a, b), mask.count)

    _teach(function, typer, emit, (_Vectors, types.Any, types.Any))


def teach_tested_sum(function: Any, symbol: str) -> None:
    """Finishes each vector before it starts the next. Step by step, LLVM runs out of registers."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kinds = (signature.args[0], signature.args[1], signature.args[1], signature.args[0])
        parts = (
            _parts(context, builder, *each)
            for each in zip(args, signature.args, kinds, strict=True)
        )
        sums = []
        for start, values, bound, gain in zip(*parts, strict=True):
            passed = _comparison(symbol)(builder, values, bound)
            sums.append(SUM(builder, start, builder.select(passed, gain, gain.type(None))))
        return cgutils.pack_array(builder, sums)

    operands = (_Vectors, _Vectors, types.Number, types.Number)
    _teach(function, lambda sums, values, bound, gain: sums, emit, operands)


def teach_widening(function: Any) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        parts, wide = cgutils.unpack_tuple(builder, args[0]), signature.return_type.vector
        halves = [_shuffle(builder, p, range(at, at + LANES)) for p in parts for at in (0, LANES)]
        return cgutils.pack_array(builder, [builder.zext(half, wide) for half in halves[:-1]])

    _teach(function, lambda lanes: _Vectors(types.int32, BLOCK // LANES), emit, (_Vectors,))


def teach_adding_into(function: Any) -> None:
    """Finishes each vector before it starts the next, so that none is spilled."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        row, _, kind, number = signature.args
        places = _addresses(context, builder, signature, args, kind)
        factors = _parts(context, builder, args[3], number, kind)
        for place, part, factor in zip(
            places, cgutils.unpack_tuple(builder, args[2]), factors, strict=True
        ):
            total = builder.add(
                tag(builder.load(place, align=4), row.dtype), builder.mul(part, factor)
            )
            tag(builder.store(total, place, align=4), row.dtype)
        return context.get_dummy_value()

    operands = (types.Array, types.Integer, _Vectors, types.Integer)
    _teach(function, lambda row, at, lanes, factor: types.none, emit, operands)


def teach_rounding(function: Any) -> None:
    _teach(function, lambda lanes: lanes, partial(_emit_intrinsic, "rint"), (_Vectors,))


def teach_fused(function: Any) -> None:
    operands = (_Vectors, types.Number, _Vectors)
    _teach(function, lambda lanes, factor, more: lanes, partial(_emit_intrinsic, "fma"), operands)


def _emit_intrinsic(name: str, context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind, operands = signature.return_type, zip(args, signature.args, strict=True)
    shape = ir.FunctionType(kind.vector, [kind.vector] * len(args))
    intrinsic = cgutils.get_or_insert_function(builder.module, shape, f"llvm.{name}.v{LANES}f32")
    parts = zip(*(_parts(context, builder, *each, kind) for each in operands), strict=True)
    return cgutils.pack_array(builder, [builder.call(intrinsic, each) for each in parts])


def teach_binary(function: Any, combine: Combine, element: Any = None) -> None:
    def typer(left: Any, right: Any) -> _Vectors | None:
        given = _vectors_among(left, right)
        return _Vectors(element or given.element, given.count) if given else None

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        wanted, operands = _vectors_among(*signature.args), zip(args, signature.args, strict=True)
        pairs = zip(*(_parts(context, builder, *each, wanted) for each in operands), strict=True)
        return cgutils.pack_array(builder, [combine(builder, a, b) for a, b in pairs])

    scalars = (types.Number, types.Boolean)
    mixed = [pair for kind in scalars for pair in ((_Vectors, kind), (kind, _Vectors))]
    _teach(function, typer, emit, (_Vectors, _Vectors), *mixed)


def teach_reduction(function: Any, combine: Combine) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = reduce(partial(combine, builder), cgutils.unpack_tuple(builder, args[0]))
        while half := vector.type.count // 2:
            halves = (_shuffle(builder, vector, range(at, at + half)) for at in (0, half))
            vector = combine(builder, *halves)
        return builder.extract_element(vector, INDEX(0))

    _teach(function, lambda lanes: lanes.element, emit, (_Vectors,))


def teach_first_true(function: Any) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.cttz(_as_number(builder, args[0]), cgutils.false_bit)
        return builder.zext(builder.trunc(first, ir.IntType(8)), cgutils.intp_t)

    _teach(function, lambda mask: types.intp, emit, (_Vectors,))


def teach_bits(function: Any) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        whole = _as_number(builder, args[0])
        low = builder.and_(whole, whole.type(2**HALF_BLOCK - 1))
        halves = low, builder.lshr(whole, whole.type(HALF_BLOCK))
        return cgutils.pack_array(builder, [builder.trunc(h, ir.IntType(64)) for h in halves])

    _teach(function, lambda mask: types.UniTuple(types.int64, 2), emit, (_Vectors,))


def teach_folding(function: Any, combine: Combine) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        parts = [part for each in args for part in cgutils.unpack_tuple(builder, each)]
        return cgutils.pack_array(builder, [reduce(partial(combine, builder), parts)])

    _teach(function, lambda sums, block: sums, emit, (_Vectors, _Vectors))


def teach_operators() -> None:
    teach_binary(operator.truediv, _instruction("fdiv", "sdiv"))
    for name in ("add", "sub", "mul"):
        teach_binary(getattr(operator, name), _instruction(f"f{name}", name))
        teach_binary(getattr(operator, f"i{name}"), _instruction(f"f{name}", name))
    for name in ("and_", "or_", "xor"):
        teach_binary(getattr(operator, name), _instruction(name, name))
    teach_binary(operator.rshift, _instruction("ashr", "ashr"))
    for name, symbol in COMPARISONS.items():
        teach_binary(getattr(operator, name), _comparison(symbol), types.bool_)


def _teach(function: Any, typer: Any, emit: Any, *signatures: tuple[Any, ...]) -> None:
    type_callable(function)(lambda _: typer)
    for signature in signatures:
        lower_builtin(function, *signature)(emit)


def _parts(context: Any, builder: Any, value: Any, given: Any, wanted: _Vectors) -> list[Any]:
    """Returns the vectors of a value. A single number is spread over all of them."""
    if given == wanted:
        return cgutils.unpack_tuple(builder, value)
    scalar = context.cast(builder, value, given, wanted.element)
    first = builder.insert_element(ir.Constant(wanted.vector, None), scalar, INDEX(0))
    return [_shuffle(builder, first, [0] * wanted.lanes)] * wanted.count


def _as_number(builder: Any, mask: Any) -> Any:
    wide = ir.IntType(LANES * mask.type.count)
    bits = wide(0)
    for number, part in enumerate(cgutils.unpack_tuple(builder, mask)):
        own = builder.zext(builder.bitcast(part, ir.IntType(LANES)), wide)
        bits = builder.or_(bits, builder.shl(own, wide(number * LANES)))
    return bits


def _is_row(array: Any) -> bool:
    """A vector is read from neighbouring addresses, so an array with gaps must not compile."""
    return array.ndim == 1 and array.is_contig


def _addresses(context: Any, builder: Any, signature: Any, args: Any, kind: _Vectors) -> list[Any]:
    at = context.cast(builder, args[1], signature.args[1], types.intp)
    start = builder.gep(builder.extract_value(args[0], ARRAY_DATA), [at])
    places = (builder.gep(start, [cgutils.intp_t(part * kind.lanes)]) for part in range(kind.count))
    return [builder.bitcast(place, kind.vector.as_pointer()) for place in places]


def _shuffle(builder: Any, vector: Any, order: Sequence[int]) -> Any:
    lanes = ir.Constant(ir.VectorType(INDEX, len(order)), list(order))
    return builder.shuffle_vector(vector, vector, lanes)


def _vectors_among(*kinds: Any) -> Any:
    return next((kind for kind in kinds if isinstance(kind, _Vectors)), None)


def _element_for(*numbers: Any) -> Any:
    return types.float32 if any(isinstance(each, types.Float) for each in numbers) else types.int32


def _is_float(vector: Any) -> bool:
    return isinstance(vector.type.element, ir.FloatType)
