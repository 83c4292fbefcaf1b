"""How kernels are compiled.

A `kernel` is compiled when Python first calls it, and cached on disk. A `helper` or an `inline` is
compiled into the kernels that call it, and runs as plain Python anywhere else. None of them may
allocate, so reference counting is off, and threads that share an array never contend for its count.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import compiler, types
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin

from fleetcore.compiler.cache import attach_cache
from fleetcore.compiler.handles import Handle
from fleetcore.compiler.pipeline import Pipeline

Function = TypeVar("Function", bound=Callable[..., Any])

OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
SETTLED = (Handle, int, float, np.number)


@cache
def dispatcher_for(function: Callable[..., Any]) -> Any:
    dispatcher = numba.njit(nogil=True, pipeline_class=Pipeline, **OPTIONS)(function)
    if not numba.config.DISABLE_JIT:
        attach_cache(dispatcher)
    return dispatcher


def kernel(function: Function) -> Function:
    by_types: dict[tuple[type, ...], Any] = {}

    @wraps(function)
    def entry(*arguments: Any) -> Any:
        if known := by_types.get(kinds := tuple(map(type, arguments))):
            return known(*arguments)
        plain = [each.record if isinstance(each, Handle) else each for each in arguments]
        # The Python types of handles and numbers settle numba's, so they are recognised only once.
        if not numba.config.DISABLE_JIT and all(isinstance(each, SETTLED) for each in arguments):
            by_types[kinds] = unchecked(entry, *plain)
        return dispatcher_for(function)(*plain)

    _make_callable(entry, function, always_inline=False)
    return cast(Function, entry)


def unchecked(entry: Any, *arguments: Any) -> Any:
    """A kernel that must only be given arguments of the same types as these.

    This skips recognising their types at each call, which is slow and holds the GIL.
    """
    if numba.config.DISABLE_JIT:
        return entry
    return dispatcher_for(entry.__wrapped__).compile(tuple(map(numba.typeof, arguments)))


def helper(function: Function) -> Function:
    _make_callable(function, function, always_inline=False)
    return function


def inline(function: Function) -> Function:
    _make_callable(function, function, always_inline=True)
    return function


def _make_callable(name: Any, body: Any, always_inline: bool) -> None:
    """Lets compiled code call `name`, with positional arguments."""

    @cache
    def compile_for(arguments: tuple[Any, ...]) -> Any:
        flags, target = compiler.Flags(), cpu_target.target_context
        options = {"nopython": True, "no_cpython_wrapper": True, "forceinline": always_inline}
        cpu_target.options.parse_as_flags(flags, OPTIONS | options)
        flags.no_compile = True
        typing = cpu_target.typing_context
        return Pipeline(typing, target, None, arguments, None, flags, {}).compile_extra(body)

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = name

        def generic(self, arguments: tuple[Any, ...], _: Any) -> Any:
            widened = tuple(map(_widened, arguments))
            return signature(compile_for(widened).signature.return_type, *widened)

    def call(context: Any, builder: Any, called: Any, arguments: Any) -> Any:
        result = compile_for(tuple(called.args))
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, called, arguments)

    infer_global(name, types.Function(Template))
    lower_builtin(name, types.VarArg(types.Any))(call)


def _widened(kind: Any) -> Any:
    """Every signed whole number is passed as an int64, so that a function is compiled once."""
    kind = types.unliteral(kind)
    whole = isinstance(kind, types.IntEnumMember) or (
        isinstance(kind, types.Integer) and kind.signed
    )
    return types.int64 if whole else kind
