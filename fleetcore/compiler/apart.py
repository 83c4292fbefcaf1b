"""Compiling a user's function apart from the kernels, which call it by its address.

So no kernel is compiled again for it. Unlike them, it may allocate, and its indices are checked.
"""

import warnings
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numba
from llvmlite import ir
from numba.core import types
from numba.core.errors import NumbaError, NumbaWarning, UnsupportedBytecodeError
from numba.extending import intrinsic, lower_builtin, register_jitable, type_callable

RAISED = 1
FLOATS = types.CPointer(types.float32)
NUMBERS = (types.Boolean, types.Integer, types.Float)


class CannotCompileError(Exception):
    """The message is the compiler's."""


def call_apart(address: int, source: int, target: int) -> int:
    """Calls a function from a kernel. `source` and `target` are addresses of float32 arrays."""
    raise NotImplementedError("a function compiled apart needs the JIT")


@type_callable(call_apart)  # type: ignore[untyped-decorator]
def _type_call(_: Any) -> Any:
    return lambda address, source, target: types.int64


@lower_builtin(call_apart, types.Integer, types.Integer, types.Integer)  # type: ignore[untyped-decorator]
def _lower_call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    floats = ir.FloatType().as_pointer()
    function = ir.FunctionType(ir.IntType(64), [floats, floats]).as_pointer()
    address, *arrays = arguments
    return builder.call(
        builder.inttoptr(address, function), [builder.inttoptr(a, floats) for a in arrays]
    )


floats_at = numba.carray


@intrinsic  # type: ignore[untyped-decorator]
def read_only(_: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        context.nrt.incref(builder, array, arguments[0])
        return arguments[0]

    return array.copy(readonly=True)(array), emit


@intrinsic  # type: ignore[untyped-decorator]
def floats_from(_: Any, pointer: Any, count: Any) -> Any:
    """Returns the address that is `count` floats further on."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.gep(arguments[0], [arguments[1]])

    return pointer(pointer, types.int64), emit


class CompiledApart:
    """`function(read(source))`, handed to `write(result, source, target)`, which gives a status."""

    def __init__(
        self, function: FunctionType, helpers: list[FunctionType], read: Callable[..., Any]
    ) -> None:
        """`helpers` are the plain functions that it calls, and itself. None has been compiled."""
        for each in helpers:
            register_jitable(boundscheck=True)(each)
        read = numba.njit(inline="always")(read)
        self._run = numba.njit(boundscheck=True)(lambda source: function(read(source)))
        try:
            with warnings.catch_warnings(action="ignore", category=NumbaWarning):
                self._run.compile((FLOATS,))
        except (NumbaError, UnsupportedBytecodeError) as error:
            raise CannotCompileError(str(error)) from None
        result = self._run.nopython_signatures[0].return_type
        is_array = isinstance(result, types.Array)
        numeric = isinstance(result.dtype if is_array else result, NUMBERS)
        # The dimensions of the numbers that it returns, or None if it returns anything else.
        self.dimensions: int | None = (result.ndim if is_array else 0) if numeric else None

    def address(self, write: Callable[..., int]) -> int:
        run, write = self._run, numba.njit(inline="always")(write)

        def entry(source: Any, target: Any) -> int:
            try:
                result = run(source)
            except Exception:
                return RAISED
            return write(result, source, target)

        self._entry = numba.cfunc(types.int64(FLOATS, FLOATS))(entry)
        return self._entry.address
