"""The compiler's own lowering, and parts that are compiled on demand."""

import os
import subprocess
import sys
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis.strategies import integers

from fleetcore.compiler.jit import kernel
from fleetcore.compiler.records import Floats, Index, Ints, Record
from tests.support import ROOT

pytestmark = pytest.mark.slow


class Cell(Record):
    number: Index
    weight: float


class Sheet(Record):
    count: int
    seen: bool
    cell: Cell
    table: Annotated[Ints, 3, 4, 5]
    row: Annotated[Floats, 8]


def scribble(sheet, start, stop, step):
    for number in range(start, stop, step):
        plane = sheet.table[number % 3]
        plane[number % 4, number % 5] += number
        sheet.table[1, 2][number % 5] -= 1
        sheet.row[number % 8] = max(sheet.row[0], number / 4, -1)
        sheet.cell.weight += min(sheet.cell.number, number, 2.5)
        sheet.cell.number += 1
        sheet.table[0, 0, 0] += int(number / 3) + int(number > 2) + int(number) // 3 - number**2
        sheet.count, sheet.seen = sheet.count + 1, not sheet.seen


compiled_scribble = kernel(scribble)


@given(integers(-20, 20), integers(-20, 20), integers(-4, 4).filter(bool))
def test_fields_entries_ranges_and_arithmetic_are_pythons(start, stop, step):
    plain, compiled = Sheet.blank(), Sheet.blank()
    scribble(plain, start, stop, step)
    compiled_scribble(compiled, start, stop, step)
    assert compiled.base.tolist()[0][:3] == plain.base.tolist()[0][:3]
    assert (compiled.table.tolist(), compiled.row.tolist()) == (
        plain.table.tolist(),
        plain.row.tolist(),
    )


PARTS = """
import gc
import sys
import time
from typing import Annotated

from fleetcore.compiler.ahead import rehearse_with_help
from fleetcore.compiler.cache import NotCompiledError, only_loading
from fleetcore.compiler.jit import dispatcher_for, kernel
from fleetcore.compiler.parts import likely, on_demand
from fleetcore.compiler.records import Ints, Record

class Small(Record):
    row: Annotated[Ints, 4]

class Large(Small):
    more: Annotated[Ints, 40]

@on_demand
def rare(state: Small, at: int) -> int:
    return state.row[at] + 7

@on_demand
def roomy(state: Large) -> None:
    state.more[39] = 1

@likely
def usual(state: Small) -> int:
    return 5

@kernel
def play(state, at):
    if at == 8:
        return usual(state)
    if at == 9:
        roomy(state)
    return rare(state, at) if at else 0

def fails(at, error):
    try:
        play(Small.blank(), at)
    except error:
        return True

def is_compiled(at):
    with only_loading():
        return not fails(at, NotCompiledError)
"""


def run_with_parts(folder, code, **environment):
    (folder / "parts.py").exists() or (folder / "parts.py").write_text(PARTS)
    environment |= {"FLEETCOACH_CACHE": str(folder / "cache"), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", f"from parts import *\n{code}"]
    subprocess.run(command, cwd=folder, env=os.environ | environment, check=True)


def test_a_part_is_compiled_only_when_reached_and_only_once(tmp_path):
    first = """
assert play(Small.blank(), 0) == 0
assert not dispatcher_for(rare).overloads
with only_loading():
    assert fails(1, NotCompiledError)
assert play(Small.blank(), 1) == play(Large.blank(), 1) == 7
assert len(dispatcher_for(rare).overloads) == 1
assert fails(9, TypeError)
"""
    run_with_parts(tmp_path, first)
    run_with_parts(tmp_path, "with only_loading(): assert play(Small.blank(), 1) == 7")


def test_a_second_process_compiles_the_likely_parts_and_no_others(tmp_path):
    code = """
def rehearsal():
    play(Small.blank(), 0)
    deadline = time.monotonic() + 120
    while not is_compiled(8) and time.monotonic() < deadline:
        time.sleep(0.1)

rehearse_with_help(rehearsal, "parts")
assert is_compiled(8) and play(Small.blank(), 8) == 5
assert not is_compiled(1)
"""
    run_with_parts(tmp_path, code)


def test_a_rehearsal_goes_on_where_no_helper_can_start(tmp_path):
    code = """
sys.executable, played = "no-such-python", []
rehearse_with_help(lambda: played.append(play(Small.blank(), 8)), "parts")
assert played == [5]
"""
    run_with_parts(tmp_path, code)


def test_the_helper_ends_when_its_parent_has_gone(tmp_path):
    (tmp_path / "endless.py").write_text("import threading\nthreading.Event().wait()")
    command = [sys.executable, "-m", "fleetcore.compiler.ahead", "endless"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run(command, input=b"", cwd=tmp_path, env=environment, timeout=120, check=True)


def test_compiling_leaves_the_garbage_collector_as_it_was(tmp_path):
    code = """
assert play(Small.blank(), 0) == 0 and gc.isenabled()
gc.disable()
assert play(Small.blank(), 1) == 7 and not gc.isenabled()
"""
    run_with_parts(tmp_path, code)


def test_checking_bounds_catches_an_index_from_the_end(tmp_path):
    code = "assert fails(-1, IndexError) and fails(4, IndexError) and not fails(3, IndexError)"
    run_with_parts(tmp_path, code, NUMBA_BOUNDSCHECK="1")
