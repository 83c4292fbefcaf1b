"""The compiled scorer adds the weights of each candidate's true features, and picks the best."""

from typing import Any

import numpy as np

from evaluator.scoring.pattern_terms import add_patterns
from evaluator.scoring.records import (
    CANDIDATE_BITS,
    LOWEST_LEGAL,
    SECTIONS,
    WEIGHT_UNIT,
    Candidates,
    Policy,
    Section,
)
from evaluator.scoring.terms import (
    LOWEST_RANK,
    OPTION_BITS,
    add_signs,
    add_test,
    block_of,
    position_passes,
    rank_of,
)
from fleetcore.compiler import simd
from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.parts import likely, on_demand
from fleetcore.compiler.records import (
    Longs,
)
from fleetcore.compiler.simd import BLOCK, Lanes
from fleetcore.rng import Rng, below, fraction

NO_KIND = -1
LAST = 2**31 - 1
LARGEST_BOUND = 2**24  # a block of these adds up within 32 bits
NEVER = 2**62

# 2 to the power of minus this many thousandths, as whole numbers.
ODDS = np.rint(2.0 ** (30 - np.arange(WEIGHT_UNIT) / WEIGHT_UNIT)).astype(np.int64)


@kernel
def choose_move(policy: Policy, candidates: Candidates) -> None:
    """Picks the best legal candidate, or draws one. Ties go to the earlier kind, then option."""
    best, candidates.kind = LOWEST_LEGAL - 1, NO_KIND
    for kind in range(candidates.kinds):
        offer = candidates.offers[kind]
        if offer.open:
            top, option = score_kind(policy, candidates, kind)
            if top > best:
                best, candidates.kind, candidates.option = top, kind, option
    if candidates.kind != NO_KIND and policy.softmax:
        _draw_from_all(candidates, best)
    elif candidates.kind != NO_KIND:
        candidates.candidate = _first_scoring(candidates, best)


@on_demand
def _draw_from_all(candidates: Candidates, top: int) -> None:
    """Uses rejection sampling, since the exact odds of every candidate are costly to work out."""
    total = _walk_bounds(candidates, top, NEVER)
    while True:
        _walk_bounds(candidates, top, below(candidates.rng, total))
        scores = candidates.offers[candidates.kind].scores
        odds = _odds(top - scores[candidates.option, candidates.candidate]) / ODDS[0]
        bound = candidates.counts[candidates.candidate] / LARGEST_BOUND
        if fraction(candidates.rng) * bound < odds:
            return


@inline
def _walk_bounds(candidates: Candidates, top: int, stop: int) -> int:
    """Adds up a bound on each candidate's odds, and chooses the one where the sum passes `stop`."""
    total = 0
    for kind in range(candidates.kinds):
        offer = candidates.offers[kind]
        for option in range(offer.options if offer.open else 0):
            for at in range(offer.first, offer.end, BLOCK):
                # A shift by 10 divides by a little more than the weights' unit.
                halvings = simd.smaller((top - simd.load_block(offer.scores[option], at)) >> 10, 31)
                bounds = (halvings * 0 + LARGEST_BOUND) >> halvings
                if total + int(simd.total(bounds)) > stop:
                    simd.store(candidates.counts, at, bounds)
                    candidate = at - 1
                    while total <= stop:
                        candidate += 1
                        total += int(candidates.counts[candidate])
                    candidates.kind, candidates.option = kind, option
                    candidates.candidate = candidate
                    return total
                total += int(simd.total(bounds))
    return total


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
    group, for_all = kind * SECTIONS + Section.POSITION, 0
    for index in range(policy.first_term[group], policy.first_term[group + 1]):
        term = policy.terms[index]
        for_all += term.weight if position_passes(policy, candidates, term) else 0
    offer.for_all = for_all
    if offer.end - offer.first <= simd.PAIR:
        best = offer.block_ranks[block_of(offer.first)] = _score_few(policy, candidates, kind)
    else:
        for at in range(offer.first, offer.end, BLOCK):
            rank = _score_lanes(policy, candidates, kind, at, simd.load_block(offer.legality, at))
            offer.block_ranks[block_of(at)], best = rank, max(best, rank)
    group = kind * SECTIONS + Section.PATTERN
    if policy.first_term[group] < policy.first_term[group + 1]:
        best = add_patterns(policy, candidates, kind)
    return best >> OPTION_BITS, ~best & (1 << OPTION_BITS) - 1


@likely
def _score_few(policy: Policy, candidates: Candidates, kind: int) -> int:
    offer = candidates.offers[kind]
    legality = simd.load_pair(offer.legality, offer.first)
    return _score_lanes(policy, candidates, kind, offer.first, legality)


@inline
def _score_lanes(policy: Policy, candidates: Candidates, kind: int, at: int, shared: Lanes) -> int:
    """Returns the best rank: a score, above the opposite of its option's bits."""
    offer, best = candidates.offers[kind], LOWEST_RANK
    shared, from_bounds = _add_singles(policy, candidates, kind, Section.AT_LEAST, at, shared)
    shared, from_exact = _add_singles(policy, candidates, kind, Section.EXACT, at, shared)
    shared, _ = _add_terms(policy, candidates, kind, Section.OTHER, at, shared)
    for_all = offer.for_all + from_bounds + from_exact
    if offer.options == 1:
        simd.store(offer.scores[0], at, shared + for_all)
        return rank_of(shared + for_all, 0)
    for option in range(offer.options):
        candidates.position[policy.option_measure] = option + 1
        scores, from_option = _add_terms(policy, candidates, kind, Section.OPTION, at, shared)
        scores = scores + (for_all + from_option)  # not in place, since this may be `shared`
        simd.store(offer.scores[option], at, scores)
        best = max(best, rank_of(scores, option))
    return best


@inline
def _add_singles(
    policy: Policy, candidates: Candidates, kind: int, section: int, at: int, scores: Lanes
) -> tuple[Lanes, int]:
    """Apart from `_add_terms`, since only a loop this plain keeps the scores in registers."""
    group, for_all = kind * SECTIONS + section, 0
    for index in range(policy.first_term[group], policy.first_term[group + 1]):
        term = policy.terms[index]
        if position_passes(policy, candidates, term):
            test = policy.tests[term.first_row_test]
            # For an opposite, all gain the weight, and those that meet the test lose it again.
            for_all += term.weight * (1 - term.needed)
            scores = add_test(scores, candidates, test, section, at, term.weight * test.sign)
    return scores, for_all


@inline
def _add_terms(
    policy: Policy, candidates: Candidates, kind: int, section: int, at: int, scores: Lanes
) -> tuple[Lanes, int]:
    """Returns the scores, and a sum that has still to be added to all of them."""
    group, for_all = kind * SECTIONS + section, 0
    for index in range(policy.first_term[group], policy.first_term[group + 1]):
        term = policy.terms[index]
        if not position_passes(policy, candidates, term):
            continue
        if section == Section.OPTION and term.first_row_test == term.end_test:
            for_all += term.weight
        else:
            signs = add_signs(policy, candidates, term, at, scores * 0)
            scores = simd.add_equal(scores, signs, term.needed, term.weight)
    return scores, for_all


@inline
def _first_scoring(candidates: Candidates, score: int) -> int:
    offer, earliest = candidates.offers[candidates.kind], LAST
    for at in range(offer.first, offer.end, BLOCK):
        if offer.block_ranks[block_of(at)] >> OPTION_BITS == score:
            tied = simd.load_block(offer.scores[candidates.option], at) == score
            places = simd.where(tied, simd.load_block(candidates.precedence, at), LAST)
            earliest = min(earliest, int(simd.least(places)))
    return earliest & ((1 << CANDIDATE_BITS) - 1)
