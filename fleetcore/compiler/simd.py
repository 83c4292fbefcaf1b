"""Arithmetic on sixteen neighbouring entries of a row at once.

    for at in range(0, cells, LANES):
        store(profit, at, load(chance, at) * reward - cost)

Each function's Python body is its definition, and runs when the JIT is off. Compiled, it is one
vector instruction, or a few on a narrower processor, with the same result everywhere. A board is
only a few vectors long, so loops left to LLVM's vectoriser spend most of their time in set-up.

A block is seven vectors, and takes the same operations. It holds a whole 10 x 10 board, which can
then stay in registers from step to step. Rows hold float32, int32 or bytes below 128, and must have
room up to the next multiple of `LANES`, or of `BLOCK`.
"""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetcore.compiler import simd_codegen
from fleetcore.compiler.simd_codegen import BLOCK as BLOCK
from fleetcore.compiler.simd_codegen import BYTE_BLOCK
from fleetcore.compiler.simd_codegen import HALF_BLOCK as HALF_BLOCK
from fleetcore.compiler.simd_codegen import LANES as LANES

Lanes = NDArray[Any]
PAIR = 2 * LANES


def load(row: NDArray[Any], at: int) -> Lanes:
    assert 0 <= at <= len(row) - LANES
    return row[at : at + LANES].copy()


def load_block(row: NDArray[Any], at: int) -> Lanes:
    assert 0 <= at <= len(row) - BLOCK
    return row[at : at + BLOCK].copy()


def load_pair(row: NDArray[Any], at: int) -> Lanes:
    assert 0 <= at <= len(row) - PAIR
    return row[at : at + PAIR].copy()


def load_bytes(row: NDArray[np.uint8], at: int) -> Lanes:
    """Loads a block of bytes, and a few more that fill the last vector."""
    assert 0 <= at <= len(row) - BYTE_BLOCK
    return row[at : at + BYTE_BLOCK].copy()


def load_like(row: NDArray[Any], at: int, model: Lanes) -> Lanes:
    """Returns as many lanes as the model has."""
    assert 0 <= at <= len(row) - len(model)
    return row[at : at + len(model)].copy()


def store(row: NDArray[Any], at: int, values: Any) -> None:
    """A single number fills one vector."""
    end = at + (len(values) if np.ndim(values) else LANES)
    assert 0 <= at < end <= len(row)
    row[at:end] = values


def spread(value: Any) -> Lanes:
    """Puts one number in every lane."""
    return np.full(LANES, value, np.float32 if isinstance(value, float | np.floating) else np.int32)


def where(mask: Lanes, chosen: Any, otherwise: Any) -> Lanes:
    chosen_values = np.where(mask, chosen, otherwise)
    return chosen_values.astype(np.float32 if chosen_values.dtype.kind == "f" else np.int32)


def add_at_least(sums: Lanes, values: Lanes, bound: float, gain: int) -> Lanes:
    return sums + where(values >= bound, gain, 0)


def add_equal(sums: Lanes, values: Lanes, wanted: float, gain: int) -> Lanes:
    return sums + where(values == wanted, gain, 0)


def larger(lanes: Lanes, other: Any) -> Lanes:
    return np.maximum(lanes, other)


def smaller(lanes: Lanes, other: Any) -> Lanes:
    return np.minimum(lanes, other)


def widen(lanes: Lanes) -> Lanes:
    """Turns what `load_bytes` gives into a block of int32."""
    return lanes[:BLOCK].astype(np.int32)


def add_into(row: NDArray[np.int32], at: int, lanes: Lanes, factor: int) -> None:
    row[at : at + len(lanes)] += lanes * np.int32(factor)


def rounded(lanes: Lanes) -> Lanes:
    return np.rint(lanes)


def multiply_add(lanes: Lanes, factor: float, more: Lanes) -> Lanes:
    """The product is not rounded."""
    return (lanes.astype(np.float64) * np.float32(factor) + more).astype(np.float32)


def greatest(lanes: Lanes) -> Any:
    return lanes.max()


def least(lanes: Lanes) -> Any:
    return lanes.min()


def first_true(mask: Lanes) -> int:
    """The number of lanes, if none is true."""
    return int(mask.argmax()) if mask.any() else len(mask)


def add_vectors(sums: Lanes, block: Lanes) -> Lanes:
    """Adds each vector of a block, in turn, to one vector."""
    return reduce(np.add, block.reshape(-1, LANES), sums)


def larger_vector(tops: Lanes, block: Lanes) -> Lanes:
    """Returns the largest in each lane, among one vector and those of a block."""
    return reduce(np.maximum, block.reshape(-1, LANES), tops)


def bits(mask: Lanes) -> tuple[int, int]:
    """A block's lanes as the bits of two numbers, the first `HALF_BLOCK` in the first."""
    whole = sum(1 << lane for lane in np.flatnonzero(mask).tolist())
    return whole & (1 << HALF_BLOCK) - 1, whole >> HALF_BLOCK


def total(lanes: Lanes) -> Any:
    """Adds the vectors, then halves of halves: a fixed order, so that every processor agrees."""
    lanes = reduce(np.add, lanes.reshape(-1, LANES))
    while len(lanes) > 1:
        lanes = lanes[: len(lanes) // 2] + lanes[len(lanes) // 2 :]
    return lanes[0]


simd_codegen.teach_load(load, LANES)
simd_codegen.teach_load(load_block, BLOCK)
simd_codegen.teach_load(load_pair, PAIR)
simd_codegen.teach_load(load_bytes, BYTE_BLOCK)
simd_codegen.teach_adding_into(add_into)
simd_codegen.teach_load_like(load_like)
simd_codegen.teach_store(store)
simd_codegen.teach_spread(spread)
simd_codegen.teach_where(where)
simd_codegen.teach_tested_sum(add_at_least, ">=")
simd_codegen.teach_tested_sum(add_equal, "==")
simd_codegen.teach_widening(widen)
simd_codegen.teach_rounding(rounded)
simd_codegen.teach_fused(multiply_add)
simd_codegen.teach_binary(larger, simd_codegen.LARGER)
simd_codegen.teach_binary(smaller, simd_codegen.SMALLER)
simd_codegen.teach_reduction(greatest, simd_codegen.LARGER)
simd_codegen.teach_reduction(least, simd_codegen.SMALLER)
simd_codegen.teach_reduction(total, simd_codegen.SUM)
simd_codegen.teach_first_true(first_true)
simd_codegen.teach_folding(add_vectors, simd_codegen.SUM)
simd_codegen.teach_folding(larger_vector, simd_codegen.LARGER)
simd_codegen.teach_bits(bits)
simd_codegen.teach_operators()
