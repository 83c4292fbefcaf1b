"""The compiler's plumbing: vectors and the cache."""

import os
import shutil
import subprocess
import sys
import tomllib

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays

from fleetcore.compiler import cache, simd
from fleetcore.compiler.cache import MARKER
from fleetgames.battleship.measuring.rows import PRECISION, tidy
from tests.support import ROOT

USE_A_KERNEL = (
    "from fleetgames.battleship.games import load_rules; print(load_rules('471-arena').rows)"
)


def every_operation(row):
    a, b = simd.load(row, 1), simd.load(row, 20)
    mixed = simd.where((a > b) | (a == 0), a * b - 2, simd.rounded(b / 4) + a)
    simd.store(row, 3, simd.smaller(simd.larger(mixed, -50), b * b))
    return simd.total(mixed), simd.greatest(a), simd.least(b)


def on_blocks(row):
    a, b = simd.load_block(row, 1), simd.load_block(row, 5)
    simd.store(row, 2, simd.where(a > b, 1.5, 0.0) * a)
    counted = simd.total(simd.where(a > 0, 1, 0))
    return simd.total(a + b), simd.greatest(a), counted, simd.first_true(a > 90)


def conditional_sums(row):
    values = simd.load_block(row, 1)
    counts = simd.add_at_least(simd.where(values > 5, 1, 0), values, row[7], -3)
    return simd.total(simd.add_equal(counts, values, row[9], 100))


def folded(row):
    block, pair = simd.load_block(row, 2), simd.load_pair(row, 9)
    sums = simd.add_vectors(simd.load(row, 1), block) + simd.larger_vector(simd.load(row, 3), block)
    return simd.total(sums), simd.bits(block > 3), simd.total(simd.load_like(row, 4, pair) - pair)


@pytest.fixture(scope="module", params=[every_operation, on_blocks, conditional_sums, folded])
def twins(request):
    return request.param, numba.njit(request.param)


@given(arrays(np.float32, 140, elements={"min_value": -100, "max_value": 100}))
def test_compiled_lanes_match_their_python_definitions(twins, row):
    twin, (plain, compiled) = row.copy(), twins
    assert compiled(row) == plain(twin)
    assert row.tolist() == twin.tolist()


def test_tidy_gives_exactly_what_dividing_would():
    @numba.njit
    def tidy_all(row):
        for at in range(0, len(row), simd.LANES):
            simd.store(row, at, tidy(simd.load(row, at)))

    values = np.arange(-(2**21), 2**21, dtype=np.float32) / PRECISION
    divided = np.rint(values * PRECISION) / PRECISION
    assert np.array_equal(tidy(values), divided)
    tidy_all(values)
    assert np.array_equal(values, divided)


def run_with_cache(folder):
    environment = os.environ | {"FLEETCOACH_CACHE": str(folder)}
    command = [sys.executable, "-c", USE_A_KERNEL]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


@pytest.mark.slow
def test_an_emptied_cache_file_is_compiled_again(tmp_path):
    run_with_cache(tmp_path)
    files = list(tmp_path.rglob("*.nb?"))
    assert files
    for path in files:
        path.write_bytes(b"")
    assert run_with_cache(tmp_path).stdout == "10\n"
    assert all(path.stat().st_size for path in files)


@pytest.mark.slow
def test_no_writable_cache_only_warns(tmp_path):
    (tmp_path / "file").touch()
    assert "FLEETCOACH_CACHE" in run_with_cache(tmp_path / "file" / "cache").stderr


def test_a_row_with_gaps_does_not_compile():
    with pytest.raises(numba.TypingError):
        numba.njit(every_operation)(np.zeros(400, np.float32)[::2])


IMPORTS = {
    "plain": "import fleetcore.extra.part\nNUMBER = fleetcore.extra.part.NUMBER",
    "relative": "from .other import NUMBER",
    "package": "from fleetcore.extra import NUMBER",
    "dynamic": "NUMBER = __import__('importlib').import_module('fleetgames.other').NUMBER",
}
KERNEL = """
from fleetcore.compiler.jit import kernel

@kernel
def number():
    return NUMBER

print(number())
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("way", "edited"),
    [
        ("plain", "fleetcore/extra/part.py"),
        ("relative", "fleetgames/other.py"),
        ("package", "fleetcore/extra/__init__.py"),
        ("dynamic", "fleetgames/other.py"),
    ],
)
def test_editing_a_file_that_a_kernel_uses_compiles_it_again(tmp_path, way, edited):
    shutil.copytree(ROOT / "fleetcore", tmp_path / "fleetcore")
    for name in ("fleetgames/__init__.py", edited):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "fleetgames/mine.py").write_text(IMPORTS[way] + KERNEL)
    environment = os.environ | {"FLEETCOACH_CACHE": str(tmp_path / "cache")}
    for number in ("1", "22"):
        (tmp_path / edited).write_text(f"NUMBER = {number}")
        command = [sys.executable, "-m", "fleetgames.mine"]
        printed = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
        assert printed.strip() == number


def test_a_new_floor_must_be_placed_among_the_kernels_packages():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    floors = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    assert set(floors) == {*cache.KERNEL_PACKAGES, "evolver", "fleetcoach"}


@pytest.mark.slow
def test_only_our_own_old_cache_folders_are_removed(tmp_path):
    old, recent, foreign = folders = [tmp_path / (digit * 16) for digit in "012"]
    for folder in folders:
        folder.mkdir()
    for folder in (old, recent):
        (folder / MARKER).touch()
    for path in (old / MARKER, foreign):
        os.utime(path, (0, 0))
    run_with_cache(tmp_path)
    assert [each.exists() for each in folders] == [False, True, True]
