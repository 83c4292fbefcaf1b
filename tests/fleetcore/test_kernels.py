"""The compiler's plumbing: lanes, loops and the cache."""

import os
import subprocess
import sys

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays
from hypothesis.strategies import integers

from fleetcore.compiler import cache, simd
from fleetcore.compiler.counting import lean_range

USE_A_KERNEL = "from fleetgames.games import load_rules; print(load_rules('471-arena').rows)"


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


@pytest.fixture(scope="module", params=[every_operation, on_blocks, conditional_sums])
def twins(request):
    return request.param, numba.njit(request.param)


@given(arrays(np.float32, 140, elements={"min_value": -100, "max_value": 100}))
def test_compiled_lanes_match_their_python_definitions(twins, row):
    twin, (plain, compiled) = row.copy(), twins
    assert compiled(row) == plain(twin)
    assert row.tolist() == twin.tolist()


def trace_of_loops(start, stop, step):
    trace = 0
    for first in lean_range(start, stop, step):
        for second in lean_range(first, stop):
            trace = (trace * 31 + second) % 1_000_003
        for third in lean_range(first):
            trace = (trace * 37 + third) % 1_000_003
    return trace


compiled_trace = numba.njit(trace_of_loops)


@given(integers(-9, 9), integers(-9, 9), integers(-4, 4).filter(bool))
def test_the_lean_range_counts_as_pythons_does(start, stop, step):
    assert compiled_trace(start, stop, step) == trace_of_loops(start, stop, step)


def test_the_cache_key_follows_imported_sources(monkeypatch):
    digest, source = cache.source_digest.__wrapped__, cache._source
    before = digest("evolver.arena.batches.battleship471")
    for edited in (
        "fleetcore.dice",
        "fleetgames.battleship471.referee",
        "evaluator.scoring.scorer",
    ):
        monkeypatch.setattr(cache, "_source", lambda m, e=edited: source(m) + "#" * (m == e))
        assert digest("evolver.arena.batches.battleship471") != before


def run_with_cache(folder):
    environment = os.environ | {"FLEETCOACH_CACHE": str(folder)}
    command = [sys.executable, "-c", USE_A_KERNEL]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


def test_an_emptied_cache_file_is_compiled_again(tmp_path):
    run_with_cache(tmp_path)
    files = list(tmp_path.rglob("*.nb?"))
    assert files
    for path in files:
        path.write_bytes(b"")
    assert run_with_cache(tmp_path).stdout == "10\n"
    assert all(path.stat().st_size for path in files)


def test_no_writable_cache_only_warns(tmp_path):
    (tmp_path / "file").touch()
    assert "FLEETCOACH_CACHE" in run_with_cache(tmp_path / "file" / "cache").stderr
