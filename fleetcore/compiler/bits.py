"""Small sets, such as the cells of a line, as the bits of a whole number."""

from typing import Any

from numba.core import types
from numba.extending import lower_builtin, type_callable

from fleetcore.compiler.jit import inline


def size(cells: int) -> int:
    return int(cells).bit_count()


@inline
def lowest(cells: int) -> int:
    return size(~cells & (cells - 1))


@inline
def run(start: int, length: int) -> int:
    return ((1 << length) - 1) << start


@inline
def widened(cells: int) -> int:
    return cells | cells << 1 | cells >> 1


# numba has no `bit_count`, which is one instruction.


@type_callable(size)  # type: ignore[untyped-decorator]
def _type_size(context: Any) -> Any:
    return lambda cells: types.int64


@lower_builtin(size, types.Integer)  # type: ignore[untyped-decorator]
def _lower_size(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(context.cast(builder, arguments[0], signature.args[0], types.int64))
