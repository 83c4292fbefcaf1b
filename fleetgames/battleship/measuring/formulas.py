"""Compiling or interpreting a measure that a user has written, and explaining its mistakes."""

import ctypes
import logging
import re
import traceback
from functools import cache, cached_property
from types import FunctionType
from typing import Any

import numpy as np

from evaluator.scoring.freezing import Frozen, format_1_fingerprint
from evaluator.scoring.measures import Scope
from fleetcore.compiler.apart import CannotCompileError, CompiledApart
from fleetcore.compiler.records import Floats
from fleetcore.errors import BadInputError
from fleetgames.battleship.limits import CELL_ROW
from fleetgames.battleship.measuring import sight
from fleetgames.battleship.measuring.sight import Fault, Sight
from fleetgames.battleship.measuring.view import View

DIMENSIONS = {Scope.CANDIDATE: 2, Scope.POSITION: 0}
WANTED = {Scope.CANDIDATE: "an array of rows x columns", Scope.POSITION: "one number"}
COLOURS = re.compile(r"\x1b\[[0-9;]*m")
# The compiler wraps the cause in lines about its own steps.
WRAPPING = re.compile(
    r"(TypingError: )?Failed in|No implementation of function Function\(<function|There are"
    r"|- Of which|>>>|Overload|With argument|Rejected as|During:|Pass |raised from"
)
CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.POINTER(ctypes.c_float)] * 2)

log = logging.getLogger("fleetcoach")


class Formula:
    """A user's function. Games share it, and so share the work of compiling."""

    def __init__(self, function: FunctionType, scope: Scope) -> None:
        self.name, self.scope, self._declared = function.__name__, scope, function
        self.format_1_fingerprint = format_1_fingerprint(function)
        self._interruption: BaseException | None = None
        self._is_noted = False  # that it is interpreted

    @cached_property
    def _frozen(self) -> Frozen:
        """It is frozen at its first use, by when the helpers defined below it exist."""
        return Frozen(self._declared)

    @property
    def function(self) -> Any:
        return self._frozen.function

    @property
    def fingerprint(self) -> str:
        return self._frozen.fingerprint

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._declared, self.scope, self.fingerprint)

    def _identity(self) -> tuple[str, Scope, str]:
        return self.name, self.scope, self.fingerprint

    @cached_property
    def address(self) -> int:
        try:
            compiled = CompiledApart(self._frozen.function, self._frozen.helpers, sight.read_view)
        except CannotCompileError as error:
            return self._interpreted(_cause(str(error)))
        if compiled.dimensions != DIMENSIONS[self.scope]:
            found = {None: "something else", 0: "one number"}.get(
                compiled.dimensions, f"an array with {compiled.dimensions} dimension(s)"
            )
            advice = ' For one number, declare it with of="position".' * (compiled.dimensions == 0)
            raise self._mistake(f"must return {WANTED[self.scope]}, not {found}.{advice}")
        each = self.scope is Scope.CANDIDATE
        address = compiled.address(sight.write_board if each else sight.write_number)
        _COMPILED[address] = self, compiled
        return address

    def _interpreted(self, cause: str) -> int:
        """Returns the address of a callback, through which the kernels run it as plain Python."""

        def call(source: Any, target: Any) -> int:
            view = sight.plain_view(np.ctypeslib.as_array(source, (sight.LINES, CELL_ROW)))
            try:
                values = self._values(view)
            except BaseException as error:  # a callback cannot raise, so `explained` does
                self._interruption = None if isinstance(error, Exception) else error
                return Fault.EXCEPTION
            if values.shape != (view.rows, view.columns)[: DIMENSIONS[self.scope]]:
                return Fault.SHAPE
            if not self._is_noted:
                self._is_noted = True
                note = "The measure %s runs as plain Python, which is far slower. numba says: %s"
                log.warning(note, self.name, cause)
            np.ctypeslib.as_array(target, (values.size,))[:] = values.ravel()
            return Fault.NONE if np.isfinite(values).all() else Fault.NOT_FINITE

        callback = CALLBACK(call)
        address = ctypes.cast(callback, ctypes.c_void_p).value or 0
        _COMPILED[address] = self, callback
        return address

    def _values(self, view: View) -> Floats:
        with np.errstate(all="ignore"):
            return np.asarray(self.function(view), np.float32)

    def explained(self, fault: int, view: View) -> BaseException:
        """Runs the function as plain Python on the view that it failed on."""
        if interruption := self._interruption:
            self._interruption = None
            return interruption
        when = f"after {view.fired} shots"
        try:
            values = self._values(view)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [each for each in frames if each.filename == self.function.__code__.co_filename]
            cause = f"{type(error).__name__}: {error}"
            where = f", in line {own[-1].lineno}" if own else ""
            return self._mistake(f"failed {when}{where}: {cause}")
        if fault == Fault.SHAPE:
            wanted = (view.rows, view.columns) if self.scope is Scope.CANDIDATE else "one number"
            return self._mistake(f"returned the shape {values.shape} {when}, not {wanted}.")
        if fault == Fault.NOT_FINITE:
            bad = np.argwhere(~np.isfinite(values))
            where = f" for the cell {bad[0].tolist()}" if bad.size else ""
            return self._mistake(f"returned NaN or infinity{where} {when}. Is it dividing by 0?")
        return self._mistake(f"raised an error {when}. Is it dividing by 0?")

    def _mistake(self, problem: str) -> BadInputError:
        code = self.function.__code__
        return BadInputError(f"the measure {self.name} ({code.co_filename}) {problem}")


# By address. A policy may point to one for as long as the process lasts.
_COMPILED: dict[int, tuple[Formula, object]] = {}


@cache
def _unpickled(function: FunctionType, scope: Scope, fingerprint: str) -> Formula:
    """An address means nothing in another process, so the function is compiled there again."""
    if (formula := Formula(function, scope)).fingerprint != fingerprint:
        raise BadInputError(f"the measure {formula.name} is not the same in this process.")
    return formula


def raise_any_fault(seen: Sight) -> None:
    if fault := seen.fault:
        seen.fault = Fault.NONE
        raise _COMPILED[seen.culprit][0].explained(fault, sight.plain_view(seen.lines))


def _cause(message: str) -> str:
    lines = [line.strip() for line in COLOURS.sub("", message).splitlines()]
    causes = [line for line in lines if line and not WRAPPING.match(line)]
    places = [line for line in lines if line.startswith("File ")]
    cause = re.sub(r" of type View\(.*", " of the view", causes[0])[:200]
    return f"{cause.rstrip('.:')}. {places[0].rstrip(':') if places else ''}".strip()
