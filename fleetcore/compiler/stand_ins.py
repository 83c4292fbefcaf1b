"""`min`, `max` and `int`, in place of numba's, which it compiles anew for each mix of types."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from numba.core import ir, types
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin


def _stand_in(result_type: Callable[..., Any], emit: Callable[..., Any]) -> Any:
    """Its arguments are converted to the type of its result."""

    def stand_in(*numbers: Any) -> Any:
        raise NotImplementedError

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = stand_in

        def generic(self, given: tuple[Any, ...], _: Any) -> Any:
            result = result_type(self.context.unify_types(*map(types.unliteral, given)))
            return signature(result, *[result] * len(given))

    infer_global(stand_in, types.Function(Template))
    lower_builtin(stand_in, types.VarArg(types.Number))(emit)
    return stand_in


def _extreme(beats: Any) -> Any:
    def emit(context: Any, builder: Any, called: Any, numbers: Any) -> Any:
        compare = context.get_function(beats, signature(types.boolean, *called.args[:2]))
        return reduce(lambda a, b: builder.select(compare(builder, (b, a)), b, a), numbers)

    return _stand_in(lambda common: common, emit)


def _whole_type(given: Any) -> Any:
    return given if isinstance(given, types.Integer) else types.intp


STAND_INS = {
    "min": _extreme(operator.lt),
    "max": _extreme(operator.gt),
    "int": _stand_in(_whole_type, lambda _context, _builder, _called, numbers: numbers[0]),
}


def use_stand_ins(code: Any) -> None:
    for block in code.blocks.values():
        for assignment in block.find_insts(ir.Assign):
            if isinstance(found := assignment.value, ir.Global) and found.name in STAND_INS:
                assignment.value = ir.Global(found.name, STAND_INS[found.name], found.loc)
