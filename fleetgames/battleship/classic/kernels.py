"""The kernels through which a player of classic Battleship is driven."""

import numpy as np

from evaluator.scoring.board import update_board
from evaluator.scoring.records import ILLEGAL, SCORED, Policy, bits_of
from evaluator.scoring.scorer import choose_move
from evaluator.scoring.steps import in_order
from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.simd import LANES, load, spread, store, where
from fleetcore.rng import reseed
from fleetgames.battleship.belief.memory.games import remembers, study_game
from fleetgames.battleship.belief.shots import (
    current,
    observe_shot,
    settle,
    start_belief,
    update_density,
    weigh_shot,
)
from fleetgames.battleship.belief.unassigned_hits import explain_afresh
from fleetgames.battleship.boards.grid import NO_CELL, fits
from fleetgames.battleship.boards.uniform import draw_layout
from fleetgames.battleship.classic import baselines
from fleetgames.battleship.classic.baselines import Fixed
from fleetgames.battleship.classic.measures import (
    covers,
    drawn,
    hunting,
    remembered,
    solved,
    targeting,
    worth,
)
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.measures.expecting import expected_placements
from fleetgames.battleship.classic.measures.placing import draw_fleet
from fleetgames.battleship.classic.referee import (
    NO_SHIP,
    Do,
    Event,
    declare_placement,
    declare_shot,
)
from fleetgames.battleship.classic.remembering import (
    heed_wrecks,
    note_any_shot,
    note_own_fleet,
    recall_opponent,
)
from fleetgames.battleship.classic.salvo import withdraw_named
from fleetgames.battleship.classic.solvers.matching import reset_matching
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.measuring.candidates import reset_candidates
from fleetgames.battleship.measuring.sight import (
    Line,
    reset_sight,
    see_own_ship,
    see_own_shot,
    take_own_measures,
    watching,
)
from fleetgames.battleship.reports import Report

measure_game = in_order(drawn, remembered)
measure_cells = in_order(hunting, covers, worth, solved)
measure_hits = in_order(targeting)
# These can be seen on the board. Every other measure of a shot needs the belief.
PLAIN_FACTS = (
    *(M.hits_in_line, M.boxed_in, M.beside_sunk, M.edge, M.corner, M.edge_distance, M.shots),
    *(M.wounds, M.ships_afloat, M.shortest_length, M.only_singles, M.singles_afloat, M.kept_apart),
    *(M.crowding, M.cell_luck, M.on_lucky_second, M.on_lucky_third, M.luck, M.game_luck),
    *(each for each in M if not each.exists_for("shoot")),
    M.ship_length,
)
OF_BELIEF = ~bits_of(PLAIN_FACTS)


@kernel
def start(state: State, policy: Policy, seat: int, seed: np.uint64) -> None:
    finish(state)
    reseed(state.rng, seed)
    state.seat, state.own_fleet.ready = seat, False
    if watching(state.sight, policy):
        reset_sight(state.sight, state.grid)
    if policy.baseline == SCORED:  # first, since expectations need the position's measures at 0
        reset_candidates(state.candidates, state.grid, state.rng)
    if _has_belief(policy):
        start_belief(state.belief, state.grid, state.prior, expected_placements(state, policy))
        if remembers(state.memory, state.recall):
            recall_opponent(state, policy)
    else:
        baselines.reset_notes(state)
    state.by_sight = state.shown_wrecks and _reads_no_chance(state, policy)
    if policy.baseline == SCORED:
        state.hits_changed, state.only_miss = True, NO_CELL
        reset_matching(state.matching, state.grid)
        measure_game(state, policy)
        for at in range(0, state.grid.cells, LANES):
            on_board = load(state.cell_numbers, at) < state.grid.cells
            store(
                state.candidates.offers[Do.SHOOT].legality, at, where(on_board, spread(0), ILLEGAL)
            )


@kernel
def observe(state: State, policy: Policy, event: Event) -> None:
    ours = event.seat == state.seat
    if watching(state.sight, policy):
        _see(state, event)
    if event.do != Do.SHOOT:
        return
    if state.recall.learns:
        note_any_shot(state, event)
    if not ours:
        return
    if state.named:
        withdraw_named(state)
    if state.by_sight:  # the dear part of the belief is left to `sum_density`
        weigh_shot(state.belief, state.grid, event)
    elif _has_belief(policy):
        observe_shot(state.belief, state.grid, state.prior, event)
    else:
        baselines.note_own_shot(state, event)
    if policy.baseline == SCORED:
        state.candidates.offers[Do.SHOOT].legality[event.cell] = ILLEGAL
        state.candidates.position[M.shots] += 1
        missed = event.report == Report.MISS
        state.only_miss = event.cell if missed and not state.hits_changed else NO_CELL
        state.hits_changed |= not missed or state.wounds > 0
        if state.memory.games and not state.prior.paired:
            heed_wrecks(state)


@kernel
def finish(state: State) -> None:
    """Lets the memory take in the last game. `start` does so too."""
    withdraw_named(state)
    study_game(state.memory, state.recall, state.grid, current(state.belief))


@kernel
def measure(state: State, policy: Policy, placing: int) -> None:
    """A fleet is measured as it is drawn, since each ship's measures depend on those before."""
    state.placing = placing
    if placing == NO_SHIP and policy.baseline == SCORED:
        state.candidates.position[M.ship_length] = 0
        if state.hits_changed:
            state.hits_changed = False
            measure_hits(state, policy)
        measure_cells(state, policy)
        if policy.has_patterns:
            _show_marks(state)
        if watching(state.sight, policy):
            update_density(state.belief, state.grid)
            chances = state.belief.density
            take_own_measures(state.sight, policy, state.candidates, chances, state.grid.cells)


@kernel
def sum_density(state: State) -> None:
    if state.by_sight:
        explain_afresh(state.belief.unassigned)
        settle(state.belief, state.grid)
    update_density(state.belief, state.grid)


@kernel
def choose(state: State, policy: Policy, action: Event) -> None:
    if state.placing != NO_SHIP:
        _prepare_fleet(state, policy)
        declare_placement(action, state.placing, state.own_fleet.layout[state.placing])
        return
    if policy.baseline == SCORED:
        choose_move(policy, state.candidates)
    elif policy.baseline == Fixed.DENSITY:
        state.candidates.candidate = baselines.densest(state)
    elif policy.baseline == Fixed.LEARNER:
        state.candidates.candidate = baselines.learned_shot(state)
    elif _has_belief(policy):
        baselines.choose_costly(state, policy)  # type: ignore[arg-type]  # their states have room
    else:
        state.candidates.candidate = baselines.simple_shot(state, policy.baseline)
    declare_shot(action, state.candidates.candidate)


@on_demand
def _show_marks(state: State) -> None:
    update_board(state.candidates.board, state.belief.mark)


@on_demand
def _see(state: State, event: Event) -> None:
    if event.do == Do.PLACE:
        if event.seat == state.seat and fits(state.grid, event.ship, event.placement):
            see_own_ship(state.sight, state.grid, event.ship, event.placement)
    elif event.seat == state.seat:
        outcome = (int(event.report != Report.MISS), event.ship, event.report == Report.SUNK)
        see_own_shot(state.sight, state.grid, event.cell, outcome)
    else:
        state.sight.lines[Line.RIVAL_SHOTS, event.cell] += 1


@inline
def _reads_no_chance(state: State, policy: Policy) -> bool:
    learns = state.recall.learns or state.memory.games > 0 or state.prior.paired
    return policy.baseline == SCORED and not (policy.used & OF_BELIEF or policy.own_count or learns)


@inline
def _has_belief(policy: Policy) -> bool:
    return policy.baseline == SCORED or policy.baseline >= Fixed.DENSITY


@inline
def _prepare_fleet(state: State, policy: Policy) -> None:
    if not state.own_fleet.ready:
        state.own_fleet.ready = True
        if policy.baseline == SCORED:
            draw_fleet(state, policy)
        elif policy.baseline == Fixed.LEARNER:
            baselines.draw_learned_fleet(state)
        else:
            draw_layout(state.sampler, state.rng, state.own_fleet.layout)
        if state.recall.learns:
            note_own_fleet(state)
