"""Parts of kernels that are compiled, or loaded from the cache, only when play first reaches them.

So a player pays only for what it uses, and every kernel that calls a part shares one copy of it.
"""

import ctypes
import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

import llvmlite.binding
import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin

from fleetcore.compiler.jit import Function, dispatcher_for
from fleetcore.compiler.records import Flags, Floats, Record

TYPES = {
    None: types.none,
    bool: types.boolean,
    int: types.int64,
    float: types.float64,
    Flags: types.uint8[::1],
    Floats: types.float32[::1],
    np.uint64: types.uint64,
}
_LOADERS: dict[object, Callable[[], None]] = {}  # kernels hold their addresses
_LIKELY: list[object] = []


def on_demand(function: Function) -> Function:
    """Its annotations are its signature, so each must be a `Record` or one of `TYPES`."""
    name, address = f"{function.__module__}.{function.__qualname__}", ctypes.c_void_p()

    @cache
    def wanted() -> Any:
        *arguments, result = map(_type_of, inspect.get_annotations(function).values())
        return signature(result, *arguments)

    @global_compiler_lock  # type: ignore[untyped-decorator]
    def load() -> None:
        dispatcher = dispatcher_for(function)
        dispatcher.compile(wanted())
        compiled = dispatcher.overloads[wanted().args]
        address.value = compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name)

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, given: tuple[Any, ...], _: Any) -> Any:
            return signature(wanted().return_type, *given)

    def call(context: Any, builder: Any, given: Any, values: Any) -> Any:
        own = wanted()
        arguments = [
            _converted(context, builder, *each)
            for each in zip(values, given.args, own.args, strict=True)
        ]
        kind = context.call_conv.get_function_type(own.return_type, own.args)
        target = builder.bitcast(_loaded_address(context, builder, name), kind.as_pointer())
        status, result = context.call_conv.call_function(
            builder, target, own.return_type, own.args, arguments
        )
        with cgutils.if_unlikely(builder, status.is_error):
            context.call_conv.return_status_propagate(builder, status)
        return result

    _LOADERS[function] = load
    llvmlite.binding.add_symbol(f"{name}.address", ctypes.addressof(address))
    llvmlite.binding.add_symbol(f"{name}.load", id(load))
    infer_global(function, types.Function(Template))
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


def likely(function: Function) -> Function:
    """A part that many players reach, so that a spare core may compile it ahead of time."""
    _LIKELY.append(function)
    return on_demand(function)


def load_likely_parts() -> None:
    for function in reversed(_LIKELY):  # a game's own before those that it imports
        _LOADERS[function]()


@cache
def _type_of(annotation: Any) -> Any:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return numba.from_dtype(annotation.dtype)
    return TYPES[annotation]


def _converted(context: Any, builder: Any, value: Any, given: Any, wanted: Any) -> Any:
    """A record may stand for one that it extends. One that is too short raises, if reached."""
    if isinstance(wanted, types.Array):
        assert (given.dtype, given.ndim, given.layout) == (wanted.dtype, 1, "C")
        return value
    if not isinstance(wanted, types.Record):
        return context.cast(builder, value, given, wanted)
    shared = min(len(given.fields), len(wanted.fields))
    assert list(given.fields)[:shared] == list(wanted.fields)[:shared]
    with cgutils.if_unlikely(builder, cgutils.bool_t(given.size < wanted.size)):
        context.call_conv.return_user_exc(builder, TypeError, ("no room was made for this part",))
    return builder.bitcast(value, context.get_value_type(wanted))


def _loaded_address(context: Any, builder: Any, name: str) -> Any:
    """The first time, this calls back into Python. Whatever that raises, the kernel raises."""
    python, address = context.get_python_api(builder), _symbol(builder, f"{name}.address")
    with cgutils.if_unlikely(builder, cgutils.is_null(builder, builder.load(address))):
        gil = python.gil_ensure()
        result = python.call(builder.bitcast(_symbol(builder, f"{name}.load"), python.pyobj))
        python.decref(result)
        python.gil_release(gil)
        with builder.if_then(cgutils.is_null(builder, result)):
            context.call_conv.return_exc(builder)
    return builder.load(address)


def _symbol(builder: Any, name: str) -> Any:
    known = builder.module.globals.get(name)
    return ir.GlobalVariable(builder.module, cgutils.voidptr_t, name) if known is None else known
