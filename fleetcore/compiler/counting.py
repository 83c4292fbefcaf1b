"""A `range` for compiled code that is just a counter and a comparison.

numba's own divides to find its length, then keeps two counters. The loops over a board are so short
that this is a twentieth of a game's time.
"""

from typing import Any

from numba.core import cgutils, types
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin, models, register_model, type_callable


def lean_range(*bounds: int) -> range:
    return range(*bounds)


class _Counter(types.SimpleIteratorType):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Counter", types.int64)


@register_model(_Counter)
class _CounterModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Counter) -> None:
        upcoming = ("upcoming", types.EphemeralPointer(types.int64))
        super().__init__(manager, kind, [upcoming, ("stop", types.int64), ("step", types.int64)])


def _typer(_: Any) -> Any:
    return lambda first, second=None, third=None: _Counter()


def _begin(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    given = zip(args, signature.args, strict=True)
    bounds = [context.cast(builder, value, kind, types.int64) for value, kind in given]
    zero, one = (context.get_constant(types.int64, number) for number in (0, 1))
    start, stop, step = [zero, *bounds, one] if len(bounds) == 1 else [*bounds, one][:3]
    counter = context.make_helper(builder, signature.return_type)
    counter.upcoming = cgutils.alloca_once_value(builder, start)
    counter.stop, counter.step = stop, step
    return counter._getvalue()


def _advance(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    counter = context.make_helper(builder, signature.args[0], args[0])
    value = builder.load(counter.upcoming)
    rising = builder.icmp_signed(">", counter.step, counter.step.type(0))
    below, above = (builder.icmp_signed(symbol, value, counter.stop) for symbol in "<>")
    result.set_valid(builder.select(rising, below, above))
    result.yield_(value)
    builder.store(builder.add(value, counter.step, flags=["nsw"]), counter.upcoming)


type_callable(lean_range)(_typer)
lower_builtin(lean_range, types.VarArg(types.Any))(_begin)
lower_builtin("iternext", _Counter)(iternext_impl(RefType.UNTRACKED)(_advance))
