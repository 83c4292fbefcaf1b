"""The compiled scorer adds the weights of each candidate's true features, and picks the best.

A game writes its measures into `Candidates` and says which kinds of action are on offer. A `Policy`
holds a player's features and weights. Scores are whole thousandths, so every machine agrees.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Annotated, Any

import numpy as np

from evaluator.scoring.board import Board, Read, could_fit, count_fits, sum_along_lines
from fleetcore.compiler import simd
from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.parts import likely, on_demand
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
from fleetcore.compiler.simd import BLOCK, Lanes
from fleetcore.rng import Rng, fraction

MAX_KINDS = 6
MAX_OPTIONS = 5
FIRST_OWN_MEASURE = 64  # a game's come before, and from here those of the player's own
MAX_OWN_MEASURES = 8
MAX_MEASURES = FIRST_OWN_MEASURE + MAX_OWN_MEASURES
MAX_PARAMETERS = 32
MAX_FEATURES = 200
MAX_COMPARISONS = 6
MAX_READS = 8192
MAX_WEIGHT = 1000
WEIGHT_UNIT = 1000

CANDIDATE_BITS = 12
CANDIDATES = 2**CANDIDATE_BITS - BLOCK  # at this length, the rows' first blocks tile the cache

# An illegal candidate starts so low that no weights can lift it above `LOWEST_LEGAL`.
ILLEGAL = -(2**30)
LOWEST_LEGAL = -MAX_FEATURES * MAX_WEIGHT * WEIGHT_UNIT
OPTION_BITS = MAX_OPTIONS.bit_length()
LOWEST_RANK = 2 * ILLEGAL << OPTION_BITS
SCORED = -1
NO_KIND = -1
LAST = 2**31 - 1

# 2 to the power of minus this many thousandths, as whole numbers.
ODDS = np.rint(2.0 ** (30 - np.arange(WEIGHT_UNIT) / WEIGHT_UNIT)).astype(np.int64)


class Section(IntEnum):
    """The groups into which each kind's terms are sorted, so that no loop has to ask."""

    AT_LEAST = 0  # these make one test of the candidate
    EXACT = 1  # and these one exact test
    OTHER = 2
    OPTION = 3  # these test the option, and are added once for each
    PATTERN = 4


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
    line_counts: Annotated[Ints, CANDIDATES]
    pattern_scores: Annotated[Ints, MAX_OPTIONS, CANDIDATES]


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


@kernel
def choose_best(policy: Policy, candidates: Candidates) -> None:
    """Picks the best legal candidate. Ties go to the earlier kind, then the lower option."""
    best, candidates.kind = LOWEST_LEGAL - 1, NO_KIND
    for kind in range(candidates.kinds):
        offer = candidates.offers[kind]
        if offer.open:
            top, option = score_kind(policy, candidates, kind)
            if top > best:
                best, candidates.kind, candidates.option = top, kind, option
    if candidates.kind != NO_KIND:
        candidates.candidate = _first_scoring(candidates, best)


@kernel
def score_each(policies: Any, candidates: Candidates, choices: Longs, out: Longs) -> None:
    """Writes `out[choice, policy]`. A choice is a kind, an option and a candidate."""
    for number in range(len(policies)):
        kind = NO_KIND
        for row in range(len(choices)):
            if choices[row, 0] != kind:
                kind = choices[row, 0]
                score_kind(policies[number], candidates, kind)
            out[row, number] = candidates.offers[kind].scores[choices[row, 1], choices[row, 2]]


@helper
def draw(policy: Policy, candidates: Candidates, kind: int, rng: Rng) -> bool:
    """Picks a legal candidate with odds of 2 to the power of its score, if there is one."""
    offer = candidates.offers[kind]
    top, _ = score_kind(policy, candidates, kind)
    if top < LOWEST_LEGAL:
        return False
    odds = 0
    for candidate in range(offer.first, offer.end):
        odds += _odds(top - offer.scores[0, candidate])
    luck, candidate = int(fraction(rng) * odds), offer.first - 1
    while luck >= 0:
        candidate += 1
        luck -= _odds(top - offer.scores[0, candidate])
    candidates.kind, candidates.option, candidates.candidate = kind, 0, candidate
    return True


@inline
def _odds(shortfall: int) -> int:
    return ODDS[shortfall % WEIGHT_UNIT] >> min(shortfall // WEIGHT_UNIT, 62)


@helper
def score_kind(policy: Policy, candidates: Candidates, kind: int) -> tuple[int, int]:
    """Scores one kind's candidates. Returns the top score, and the lowest option that has it."""
    offer, best = candidates.offers[kind], LOWEST_RANK
    if offer.end - offer.first <= simd.PAIR:
        best = offer.block_ranks[_block_of(offer.first)] = _score_few(policy, candidates, kind)
    else:
        for at in range(offer.first, offer.end, BLOCK):
            rank = _score_lanes(policy, candidates, kind, at, simd.load_block(offer.legality, at))
            offer.block_ranks[_block_of(at)], best = rank, max(best, rank)
    group = kind * SECTIONS + Section.PATTERN
    if policy.first_term[group] < policy.first_term[group + 1]:
        best = _add_patterns(policy, candidates, kind)
    return best >> OPTION_BITS, ~best & (1 << OPTION_BITS) - 1


@inline
def _block_of(candidate: int) -> int:
    return int(np.int64(np.uint32(candidate) // np.uint32(BLOCK)))


@likely
def _score_few(policy: Policy, candidates: Candidates, kind: int) -> int:
    offer = candidates.offers[kind]
    legality = simd.load_pair(offer.legality, offer.first)
    return _score_lanes(policy, candidates, kind, offer.first, legality)


@inline
def _score_lanes(policy: Policy, candidates: Candidates, kind: int, at: int, shared: Lanes) -> int:
    """Returns the best rank: a score, above the opposite of its option's bits."""
    offer, best = candidates.offers[kind], LOWEST_RANK
    shared = _add_singles(policy, candidates, kind, Section.AT_LEAST, at, shared)
    shared = _add_singles(policy, candidates, kind, Section.EXACT, at, shared)
    shared = _add_terms(policy, candidates, kind, Section.OTHER, at, shared)
    for option in range(offer.options):
        scores = shared
        if offer.options > 1:
            candidates.position[policy.option_measure] = option + 1
            scores = _add_terms(policy, candidates, kind, Section.OPTION, at, shared)
        simd.store(offer.scores[option], at, scores)
        best = max(best, _rank(scores, option))
    return best


@inline
def _rank(scores: Lanes, option: int) -> int:
    return (int(simd.greatest(scores)) + 1 << OPTION_BITS) - 1 - option


@on_demand
def _add_patterns(policy: Policy, candidates: Candidates, kind: int) -> int:
    """Adds the terms that have patterns to the scores, and returns the best rank again."""
    offer, group, best = candidates.offers[kind], kind * SECTIONS + Section.PATTERN, LOWEST_RANK
    board, plain = candidates.board, offer.options == 1 and not offer.line_length
    for index in range(policy.first_term[group], policy.first_term[group + 1]):
        term = policy.terms[index]
        if not could_fit(board, policy.reads, term.first_read, term.reads_per_variant):
            continue
        if not plain or term.first_row_test < term.end_test:
            _add_any_pattern(policy, candidates, offer, term)
        elif _position_passes(policy, candidates, term):
            at = 0
            while at < board.cells:
                simd.add_into(
                    candidates.pattern_scores[0], at, _fits_of(policy, board, term, at), term.weight
                )
                at += BLOCK
    for at in range(offer.first, offer.end, BLOCK):
        legal, rank = simd.load_block(offer.legality, at) == 0, LOWEST_RANK
        for option in range(offer.options):
            gains = simd.load_block(candidates.pattern_scores[option], at)
            scores = simd.load_block(offer.scores[option], at) + simd.where(legal, gains, 0)
            simd.store(offer.scores[option], at, scores)
            simd.store(candidates.pattern_scores[option], at, gains * 0)
            rank = max(rank, _rank(scores, option))
        offer.block_ranks[_block_of(at)], best = rank, max(best, rank)
    return best


@helper
def _add_any_pattern(policy: Policy, candidates: Candidates, offer: Offer, term: Term) -> None:
    board, options = candidates.board, 0
    for option in range(offer.options):
        if offer.options > 1:
            candidates.position[policy.option_measure] = option + 1
        options |= _position_passes(policy, candidates, term) << option
    if not options:
        return
    if offer.line_length:
        for at in range(0, board.cells, BLOCK):
            simd.store(board.fits, at, _fits_of(policy, board, term, at))
        sum_along_lines(board, offer.line_length, candidates.line_counts, offer.first)
    for at in range(offer.first, offer.end, BLOCK):
        if offer.line_length:
            counts = simd.load_block(candidates.line_counts, at)
        else:
            counts = _fits_of(policy, board, term, at)
        if term.first_row_test < term.end_test:
            signs = _add_signs(policy, candidates, term, at, counts * 0)
            counts = simd.where(signs == term.needed, counts, 0)
        for option in range(offer.options):
            if options >> option & 1:
                simd.add_into(candidates.pattern_scores[option], at, counts, term.weight)


@inline
def _fits_of(policy: Policy, board: Board, term: Term, at: int) -> Lanes:
    return count_fits(
        board, policy.reads, term.first_read, term.end_read, term.reads_per_variant, at
    )


@inline
def _add_singles(
    policy: Policy, candidates: Candidates, kind: int, section: int, at: int, scores: Lanes
) -> Lanes:
    """Apart from `_add_terms`, since only a loop this plain keeps the scores in registers."""
    group, for_all = kind * SECTIONS + section, 0
    for index in range(policy.first_term[group], policy.first_term[group + 1]):
        term = policy.terms[index]
        if _position_passes(policy, candidates, term):
            test = policy.tests[term.first_row_test]
            # For an opposite, all gain the weight, and those that meet the test lose it again.
            for_all += term.weight * (1 - term.needed)
            scores = _add_test(scores, candidates, test, section, at, term.weight * test.sign)
    return scores + for_all


@inline
def _add_terms(
    policy: Policy, candidates: Candidates, kind: int, section: int, at: int, scores: Lanes
) -> Lanes:
    group, for_all = kind * SECTIONS + section, 0
    for index in range(policy.first_term[group], policy.first_term[group + 1]):
        term = policy.terms[index]
        if not _position_passes(policy, candidates, term):
            continue
        if term.first_row_test == term.end_test:
            for_all += term.weight
        else:
            signs = _add_signs(policy, candidates, term, at, scores * 0)
            scores = simd.add_equal(scores, signs, term.needed, term.weight)
    return scores + for_all


@inline
def _add_signs(policy: Policy, candidates: Candidates, term: Term, at: int, signs: Lanes) -> Lanes:
    for index in range(term.first_row_test, term.first_exact_test):
        test = policy.tests[index]
        signs = _add_test(signs, candidates, test, Section.AT_LEAST, at, test.sign)
    for index in range(term.first_exact_test, term.end_test):
        test = policy.tests[index]
        signs = _add_test(signs, candidates, test, Section.EXACT, at, test.sign)
    return signs


@inline
def _add_test(
    sums: Lanes, candidates: Candidates, test: Test, section: int, at: int, gain: int
) -> Lanes:
    values = simd.load_like(candidates.rows[test.measure], at, sums)
    if section == Section.EXACT:
        return simd.add_equal(sums, values, test.bound, gain)
    return simd.add_at_least(sums, values, test.bound, gain)


@inline
def _position_passes(policy: Policy, candidates: Candidates, term: Term) -> bool:
    index = int(term.first_test)
    while index < term.first_row_test:  # usually none, for which setting up a `range` is dear
        test, index = policy.tests[index], index + 1
        value = candidates.position[test.measure]
        met = value == test.bound if test.exact else value >= test.bound
        if met == (test.sign < 0):
            return False
    return True


@inline
def _first_scoring(candidates: Candidates, score: int) -> int:
    offer, earliest = candidates.offers[candidates.kind], LAST
    for at in range(offer.first, offer.end, BLOCK):
        if offer.block_ranks[_block_of(at)] >> OPTION_BITS == score:
            tied = simd.load_block(offer.scores[candidates.option], at) == score
            places = simd.where(tied, simd.load_block(candidates.precedence, at), LAST)
            earliest = min(earliest, int(simd.least(places)))
    return earliest & ((1 << CANDIDATE_BITS) - 1)
