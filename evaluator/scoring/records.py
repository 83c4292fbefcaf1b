"""What the compiled scorer reads and writes.

A game writes its measures into `Candidates` and says which kinds of action are on offer. A `Policy`
holds a player's features and weights. Scores are whole thousandths, so every machine agrees.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Annotated

import numpy as np

from evaluator.scoring.board import Board, Read
from fleetcore.compiler.jit import inline
from fleetcore.compiler.records import (
    Doubles,
    Flags,
    Float32,
    Floats,
    Index,
    Indices,
    Int32,
    Ints,
    Longs,
    Record,
)
from fleetcore.compiler.simd import BLOCK
from fleetcore.rng import Rng

MAX_KINDS = 6
FIRST_OWN_MEASURE = 64  # a game's come before, and from here those of the player's own
MAX_OWN_MEASURES = 8
MAX_MEASURES = FIRST_OWN_MEASURE + MAX_OWN_MEASURES
MAX_PARAMETERS = 32
MAX_FEATURES = 200
MAX_COMPARISONS = 6
MAX_READS = 8192
MAX_WEIGHT = 1000
WEIGHT_UNIT = 1000
MAX_OPTIONS = EVERY_OPTION = 5
CANDIDATE_BITS = 12
CANDIDATES = 2**CANDIDATE_BITS - BLOCK  # at this length, the rows' first blocks tile the cache
# An illegal candidate starts so low that no weights can lift it above `LOWEST_LEGAL`.
ILLEGAL = -(2**30)
LOWEST_LEGAL = -MAX_FEATURES * MAX_WEIGHT * WEIGHT_UNIT
SCORED = -1


class Section(IntEnum):
    """The groups into which each kind's terms are sorted, so that no loop has to ask."""

    AT_LEAST = 0  # these make one test of the candidate
    EXACT = 1  # and these one exact test
    OTHER = 2
    OPTION = 3  # these test the option, and are added once for each
    PATTERN = 4
    POSITION = 5  # these test no candidate, and are added to all alike


SECTIONS = len(Section)


class Test(Record):
    """Whether a measure is at least `bound`, or exactly that."""

    measure: Index
    exact: bool
    bound: Float32
    sign: Int32  # 1 if the feature needs that to be so, -1 if it needs the opposite


class Term(Record):
    """A feature with its weight. Tests of the position come first, then those of candidates."""

    weight: Int32
    first_test: Index
    first_row_test: Index
    first_exact_test: Index
    end_test: Index
    needed: Int32  # it is true of a candidate when the signs of the tests met add up to this
    first_read: Int32
    end_read: Int32
    reads_per_variant: Int32


class Policy(Record):
    """A player as kernels read it: its features and weights, or a baseline's number."""

    baseline: int  # which of the game's fixed players this is, or SCORED
    option_measure: int
    until: float  # in a mixture, the sum of the shares up to this table's
    # A hash of each softmax kind's weights, or 0 if it has none, with which a game can cache odds.
    digests: Annotated[Longs, MAX_KINDS]
    used: np.uint64  # a bit for each of the game's measures that it tests
    has_patterns: bool
    softmax: bool  # whether its moves are drawn, and not the best one taken
    own_count: int
    own_addresses: Annotated[Longs, MAX_OWN_MEASURES]
    parameters: Annotated[Doubles, MAX_PARAMETERS]
    plays: Annotated[Flags, MAX_KINDS]
    first_term: Annotated[Indices, MAX_KINDS * SECTIONS + 1]  # by kind, then section
    terms: Annotated[Sequence[Term], MAX_KINDS * MAX_FEATURES]
    tests: Annotated[Sequence[Test], MAX_FEATURES * MAX_COMPARISONS]
    reads: Annotated[Sequence[Read], MAX_READS]


class Offer(Record):
    """The candidates of one kind of action."""

    open: bool
    first: int
    end: int
    options: int
    line_length: int  # if not 0, each candidate is a line of this many cells, and not one cell
    for_all: int  # the weights that every candidate gains from tests of the position alone
    block_ranks: Annotated[Longs, CANDIDATES // BLOCK + 1]  # the best in each, as last scored
    legality: Annotated[Ints, CANDIDATES]  # 0 or ILLEGAL
    scores: Annotated[Ints, MAX_OPTIONS, CANDIDATES]


class Candidates(Record):
    """One decision: the measures, the actions on offer, their scores and the choice."""

    seed: np.uint64
    kinds: int
    kind: int  # with `option` and `candidate`, the choice made
    option: int
    candidate: int
    tallied: Annotated[Flags, MAX_MEASURES]
    position: Annotated[Floats, MAX_MEASURES]
    precedence: Annotated[Ints, CANDIDATES]  # the place in a tie, above the candidate's own bits
    rows: Annotated[Floats, MAX_MEASURES, CANDIDATES]
    offers: Annotated[Sequence[Offer], MAX_KINDS]
    board: Board
    counts: Annotated[Ints, CANDIDATES]  # scratch space
    pattern_scores: Annotated[Ints, EVERY_OPTION + 1, CANDIDATES]  # 0 between two scorings
    rng: Rng  # for a softmax policy


def bits_of(measures: Iterable[int]) -> np.uint64:
    return np.uint64(sum(1 << int(each) for each in set(measures) if each < FIRST_OWN_MEASURE))


@inline
def uses(policy: Policy, measure: int) -> bool:
    return bool(policy.used >> np.uint64(measure) & np.uint64(1))


def lay_out(candidates: Candidates, offers: Sequence[tuple[int, int, int]]) -> None:
    """Gives each kind, in order, its first candidate, number of candidates and of options."""
    candidates.kinds = len(offers)
    candidates.precedence[:] = np.arange(CANDIDATES) * (2**CANDIDATE_BITS + 1)
    for offer, (first, count, options) in zip(candidates.offers, offers, strict=False):
        offer.first, offer.end, offer.options = first, first + count, options
        offer.legality[first + count : first + count + BLOCK] = ILLEGAL
        offer.scores[:options, first : first + BLOCK] = ILLEGAL
