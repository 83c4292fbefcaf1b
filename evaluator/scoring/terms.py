"""Testing one term of a policy, and ranking a block of scores."""

import numpy as np

from evaluator.scoring.records import ILLEGAL, MAX_OPTIONS, Candidates, Policy, Section, Term, Test
from fleetcore.compiler import simd
from fleetcore.compiler.jit import inline
from fleetcore.compiler.simd import BLOCK, Lanes

OPTION_BITS = MAX_OPTIONS.bit_length()
LOWEST_RANK = 2 * ILLEGAL << OPTION_BITS


@inline
def block_of(candidate: int) -> int:
    return int(np.int64(np.uint32(candidate) // np.uint32(BLOCK)))


@inline
def rank_of(scores: Lanes, option: int) -> int:
    return (int(simd.greatest(scores)) + 1 << OPTION_BITS) - 1 - option


@inline
def add_signs(policy: Policy, candidates: Candidates, term: Term, at: int, signs: Lanes) -> Lanes:
    for index in range(term.first_row_test, term.first_exact_test):
        test = policy.tests[index]
        signs = add_test(signs, candidates, test, Section.AT_LEAST, at, test.sign)
    for index in range(term.first_exact_test, term.end_test):
        test = policy.tests[index]
        signs = add_test(signs, candidates, test, Section.EXACT, at, test.sign)
    return signs


@inline
def add_test(
    sums: Lanes, candidates: Candidates, test: Test, section: int, at: int, gain: int
) -> Lanes:
    values = simd.load_like(candidates.rows[test.measure], at, sums)
    if section == Section.EXACT:
        return simd.add_equal(sums, values, test.bound, gain)
    return simd.add_at_least(sums, values, test.bound, gain)


@inline
def position_passes(policy: Policy, candidates: Candidates, term: Term) -> bool:
    index = int(term.first_test)
    while index < term.first_row_test:  # usually none, for which setting up a `range` is costly
        test, index = policy.tests[index], index + 1
        value = candidates.position[test.measure]
        met = value == test.bound if test.exact else value >= test.bound
        if met == (test.sign < 0):
            return False
    return True
