"""Shorter LLVM code for what kernels do most: fields, entries of arrays, and `range`.

numba's general code for these is most of what it would compile, and slows a kernel too. Unlike
Python's, an index here never counts from the end. `NUMBA_BOUNDSCHECK=1` catches one that tries.
"""

import math
import operator
from typing import Any

from llvmlite import ir as llvm
from numba.core import cgutils, ir, lowering, types

from fleetcore.compiler.signatures import are_numbers, signature_for

ARRAY_DATA = 4  # of the members of numba's structure for an array
ARRAY_SHAPE = 5


def tag(access: Any, kind: object) -> Any:
    """Tells LLVM that a load or store never overlaps one of another kind."""
    module = access.module
    own = module.add_metadata([str(kind), module.add_metadata(["kernels"]), cgutils.intp_t(0)])
    access.set_metadata("tbaa", module.add_metadata([own, own, cgutils.intp_t(0)]))
    return access


class LeanLower(lowering.Lower):  # type: ignore[misc]
    def lower_block(self, block: Any) -> None:
        for instruction in block.body:
            self.loc = instruction.loc
            self.debuginfo.mark_location(self.builder, self.loc.line)
            match instruction:
                case ir.Assign(target=target):
                    value = self.lower_assign(self.typeof(target.name), instruction)
                    self.storevar(value, target.name)
                case ir.SetAttr(target=target, attr=name) if self._has_number(target, name):
                    kind = self.typeof(target.name).typeof(name)
                    place = self._field(target, name, kind)
                    tag(self.builder.store(self._cast_var(instruction.value, kind), place), name)
                case ir.SetItem(target=target, index=index) if self._is_entry(target, index):
                    self._store_entry(target, index, instruction.value)
                case ir.StaticSetItem(target=target, index_var=at) if self._is_entry(target, at):
                    self._store_entry(target, at, instruction.value)
                case _:
                    self.lower_inst(instruction)

    def lower_expr(self, wanted: Any, expression: Any) -> Any:
        operation = expression.op
        if operation == "getattr" and isinstance(self.typeof(expression.value.name), types.Record):
            return self._load_field(expression.value, expression.attr, wanted)
        if operation in ("getitem", "static_getitem"):
            index = expression.index if operation == "getitem" else expression.index_var
            if self._indexes(expression.value, index):
                return self._load_entry(expression.value, index, wanted)
        if operation == "getiter" and isinstance(wanted, types.RangeIteratorType):
            return self._begin_range(self.loadvar(expression.value.name), wanted)
        if operation == "iternext":
            iterator = expression.value
            if isinstance(self.typeof(iterator.name), types.RangeIteratorType):
                return self._step_range(self.loadvar(iterator.name), wanted)
        return super().lower_expr(wanted, expression)

    def lower_binop(self, wanted: Any, expression: Any, operation: Any) -> Any:
        called = self.fndesc.calltypes[expression]
        # numba has its own short code for a constant power.
        if operation is operator.pow or not are_numbers(called.args):
            return super().lower_binop(wanted, expression, operation)
        function = self.context.typing_context.resolve_value_type(operation)
        emit = self.context.get_function(function, signature_for(function, called.args))
        operands = tuple(map(self._cast_var, (expression.lhs, expression.rhs), called.args))
        result = emit(self.builder, operands)
        return self.context.cast(self.builder, result, called.return_type, wanted)

    def _has_number(self, record: Any, name: str) -> bool:
        kind = self.typeof(record.name)
        return isinstance(kind, types.Record) and isinstance(kind.typeof(name), types.Number)

    def _field(self, record: Any, name: str, element: Any) -> Any:
        offset, stored = self.typeof(record.name).offset(name), self.context.get_data_type(element)
        return cgutils.get_record_member(self.builder, self.loadvar(record.name), offset, stored)

    def _load_field(self, record: Any, name: str, wanted: Any) -> Any:
        kind = self.typeof(record.name).typeof(name)
        if isinstance(kind, types.NestedArray):
            value = self._array_at(self._field(record, name, kind.dtype), kind, kind.shape)
        else:
            value = self._load(self._field(record, name, kind), kind, name)
        return self.context.cast(self.builder, value, kind, wanted)

    def _load(self, place: Any, kind: Any, label: object) -> Any:
        if isinstance(kind, types.Number):
            return tag(self.builder.load(place), label)
        return self.context.unpack_value(self.builder, kind, place)

    def _array_at(self, place: Any, kind: Any, shape: tuple[int, ...]) -> Any:
        size = self.context.get_abi_sizeof(place.type.pointee)
        strides = [size * math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
        members = [None, None, math.prod(shape), size, None, list(shape), strides]
        blank = llvm.Constant(self.context.get_value_type(kind), members)
        return self.builder.insert_value(blank, place, ARRAY_DATA)

    def _indexes(self, array: Any, index: Any) -> int:
        """Returns how many axes it indexes, or 0 if that is better left to numba."""
        kind, given = self.typeof(array.name), index and self.typeof(index.name)
        is_row = isinstance(kind, types.Array) and kind.ndim == 1 and kind.is_contig
        parts = given.types if isinstance(given, types.BaseTuple) else (given,)
        whole = all(isinstance(each, types.Integer | types.IntEnumMember) for each in parts)
        return len(parts) if whole and (is_row or isinstance(kind, types.NestedArray)) else 0

    def _is_entry(self, array: Any, index: Any) -> bool:
        kind, axes = self.typeof(array.name), self._indexes(array, index)
        return axes > 0 and axes == kind.ndim and isinstance(kind.dtype, types.Number)

    def _entry(self, array: Any, index: Any) -> Any:
        builder, kind, given = self.builder, self.typeof(array.name), self.typeof(index.name)
        whole, at = self.loadvar(array.name), self.loadvar(index.name)
        parts = [(at, given)]
        if isinstance(given, types.BaseTuple):
            parts = list(zip(cgutils.unpack_tuple(builder, at), given.types, strict=True))
        place = builder.extract_value(whole, ARRAY_DATA)
        for axis, part in enumerate(parts):
            steps = self.context.cast(builder, *part, types.intp)
            if self.context.enable_boundscheck:
                length = builder.extract_value(whole, [ARRAY_SHAPE, axis])
                cgutils.do_boundscheck(self.context, builder, steps, length, axis)
            if axis + 1 < kind.ndim:
                stride = steps.type(math.prod(kind.shape[axis + 1 :]))
                steps = builder.mul(steps, stride, flags=["nsw"])
            place = builder.gep(place, [steps], inbounds=True)
        return place

    def _load_entry(self, array: Any, index: Any, wanted: Any) -> Any:
        kind, axes = self.typeof(array.name), self._indexes(array, index)
        if axes < kind.ndim:
            return self._array_at(self._entry(array, index), wanted, kind.shape[axes:])
        value = self._load(self._entry(array, index), kind.dtype, kind.dtype)
        return self.context.cast(self.builder, value, kind.dtype, wanted)

    def _store_entry(self, array: Any, index: Any, value: Any) -> None:
        kind = self.typeof(array.name).dtype
        tag(self.builder.store(self._cast_var(value, kind), self._entry(array, index)), kind)

    def _begin_range(self, bounds: Any, wanted: Any) -> Any:
        start, stop, step = cgutils.unpack_tuple(self.builder, bounds, 3)
        counter = cgutils.alloca_once_value(self.builder, start)
        return self._structure(wanted, counter, stop, step)

    def _step_range(self, iterator: Any, wanted: Any) -> Any:
        builder = self.builder
        counter, stop, step = cgutils.unpack_tuple(builder, iterator, 3)
        now = builder.load(counter)
        builder.store(builder.add(now, step, flags=["nsw"]), counter)
        below, above = (builder.icmp_signed(way, now, stop) for way in "<>")
        rising = builder.icmp_signed(">", step, step.type(0))
        return self._structure(wanted, now, builder.select(rising, below, above))

    def _structure(self, kind: Any, *members: Any) -> Any:
        value = self.context.get_constant_null(kind)
        for number, member in enumerate(members):
            value = self.builder.insert_value(value, member, number)
        return value
