"""`min` and `max` of numbers, in place of numba's, which it compiles anew for each mix of types."""

import operator
from functools import reduce
from typing import Any

from numba.core import ir, types
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin


def _stand_in(beats: Any) -> Any:
    def extreme(*numbers: Any) -> Any:
        raise NotImplementedError

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = extreme

        def generic(self, given: tuple[Any, ...], _: Any) -> Any:
            common = self.context.unify_types(*map(types.unliteral, given))
            return signature(common, *[common] * len(given))

    def emit(context: Any, builder: Any, called: Any, numbers: Any) -> Any:
        compare = context.get_function(beats, signature(types.boolean, *called.args[:2]))
        return reduce(lambda a, b: builder.select(compare(builder, (b, a)), b, a), numbers)

    infer_global(extreme, types.Function(Template))
    lower_builtin(extreme, types.VarArg(types.Number))(emit)
    return extreme


STAND_INS = {"min": _stand_in(operator.lt), "max": _stand_in(operator.gt)}


def replace_extremes(code: Any) -> None:
    for block in code.blocks.values():
        for assignment in block.find_insts(ir.Assign):
            if isinstance(found := assignment.value, ir.Global) and found.name in STAND_INS:
                assignment.value = ir.Global(found.name, STAND_INS[found.name], found.loc)
