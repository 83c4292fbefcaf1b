"""Adding the terms that have patterns to a kind's scores."""

from evaluator.scoring.board import Board, could_fit, count_fits, sum_along_lines
from evaluator.scoring.records import (
    EVERY_OPTION,
    SECTIONS,
    Candidates,
    Offer,
    Policy,
    Section,
    Term,
)
from evaluator.scoring.terms import LOWEST_RANK, add_signs, block_of, position_passes, rank_of
from fleetcore.compiler import simd
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.records import Ints
from fleetcore.compiler.simd import BLOCK, Lanes


@on_demand
def add_patterns(policy: Policy, candidates: Candidates, kind: int) -> int:
    """Adds the terms that have patterns to the scores, and returns the best rank again."""
    offer, group, best = candidates.offers[kind], kind * SECTIONS + Section.PATTERN, LOWEST_RANK
    board, shared = candidates.board, candidates.pattern_scores[EVERY_OPTION]
    for index in range(policy.first_term[group], policy.first_term[group + 1]):
        term = policy.terms[index]
        if not could_fit(board, policy.reads, term.first_read, term.reads_per_variant):
            continue
        options = _passing_options(policy, candidates, offer, term)
        if options == (1 << offer.options) - 1 and not offer.line_length:
            _add_pattern(policy, candidates, term, shared)
        elif options:
            _add_rare_pattern(policy, candidates, offer, term, options)
    for at in range(offer.first, offer.end, BLOCK):
        legal, rank = simd.load_block(offer.legality, at) == 0, LOWEST_RANK
        for option in range(offer.options):
            gains = simd.load_block(candidates.pattern_scores[option], at) + simd.load_block(
                shared, at
            )
            scores = simd.load_block(offer.scores[option], at) + simd.where(legal, gains, 0)
            simd.store(offer.scores[option], at, scores)
            simd.store(candidates.pattern_scores[option], at, gains * 0)
            rank = max(rank, rank_of(scores, option))
        simd.store(shared, at, simd.load_block(shared, at) * 0)
        offer.block_ranks[block_of(at)], best = rank, max(best, rank)
    return best


@inline
def _passing_options(policy: Policy, candidates: Candidates, offer: Offer, term: Term) -> int:
    """Returns a bit for each option under which the term's tests of the position pass."""
    if offer.options == 1:
        return int(position_passes(policy, candidates, term))
    options = 0
    for option in range(offer.options):
        candidates.position[policy.option_measure] = option + 1
        options |= position_passes(policy, candidates, term) << option
    return options


@inline
def _add_pattern(policy: Policy, candidates: Candidates, term: Term, scores: Ints) -> None:
    at = 0
    while at < candidates.board.cells:
        if term.first_row_test == term.end_test:
            simd.add_into(scores, at, _fits_of(policy, candidates.board, term, at), term.weight)
        else:
            passes = _rows_pass(policy, candidates, term, at)
            counts = simd.where(passes, _fits_of(policy, candidates.board, term, at), 0)
            simd.add_into(scores, at, counts, term.weight)
        at += BLOCK


@helper
def _add_rare_pattern(
    policy: Policy, candidates: Candidates, offer: Offer, term: Term, options: int
) -> None:
    """This slower way serves for lines of cells, and for terms that test the option."""
    board, counts = candidates.board, candidates.counts
    for at in range(0, board.cells, BLOCK):
        fits = _fits_of(policy, board, term, at)
        simd.store(board.fits, at, fits)
        simd.store(counts, at, fits)
    if offer.line_length:
        sum_along_lines(board, offer.line_length, counts, offer.first)
    for at in range(offer.first, offer.end, BLOCK):
        true = simd.where(_rows_pass(policy, candidates, term, at), simd.load_block(counts, at), 0)
        for option in range(offer.options):
            if options >> option & 1:
                simd.add_into(candidates.pattern_scores[option], at, true, term.weight)


@inline
def _rows_pass(policy: Policy, candidates: Candidates, term: Term, at: int) -> Lanes:
    zeros = simd.load_block(candidates.counts, at) * 0
    return add_signs(policy, candidates, term, at, zeros) == term.needed


@inline
def _fits_of(policy: Policy, board: Board, term: Term, at: int) -> Lanes:
    return count_fits(
        board, policy.reads, term.first_read, term.end_read, term.reads_per_variant, at
    )
