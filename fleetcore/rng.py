"""Random streams: SplitMix64, whose whole state is one number that the caller owns."""

import numpy as np

from fleetcore.compiler.jit import inline
from fleetcore.compiler.records import Record

GOLDEN = np.uint64(0x9E3779B97F4A7C15)
FIRST_FACTOR = np.uint64(0xBF58476D1CE4E5B9)
SECOND_FACTOR = np.uint64(0x94D049BB133111EB)


class Rng(Record):
    state: np.uint64


@inline
def scramble(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * FIRST_FACTOR
    bits = (bits ^ (bits >> np.uint64(27))) * SECOND_FACTOR
    return bits ^ (bits >> np.uint64(31))


@inline
def reseed(rng: Rng, seed: np.uint64) -> None:
    rng.state = scramble(seed + GOLDEN)


@inline
def fraction(rng: Rng) -> float:
    """Returns a uniform number in [0, 1), to 53 bits."""
    rng.state += GOLDEN
    return float(np.int64(scramble(rng.state) >> np.uint64(11))) * 2.0**-53


@inline
def below(rng: Rng, count: int) -> int:
    return int(fraction(rng) * count)
