"""What a game of classic Battleship takes from the memory, and gives to it."""

from evaluator.scoring.records import SCORED, Policy
from fleetcore.compiler.parts import on_demand
from fleetgames.battleship.belief.memory.fleets import found_placement, heed_same_fleet
from fleetgames.battleship.belief.memory.games import recall_games
from fleetgames.battleship.belief.memory.hiding import adopt_prediction
from fleetgames.battleship.belief.memory.pace import set_pace
from fleetgames.battleship.belief.memory.record import UNKNOWN
from fleetgames.battleship.belief.memory.shooting import note_shot
from fleetgames.battleship.belief.memory.touching import touch_odds, weigh_touching
from fleetgames.battleship.belief.shots import settle
from fleetgames.battleship.belief.unassigned_hits import explain_afresh
from fleetgames.battleship.boards.grid import segment
from fleetgames.battleship.classic.parameters import C
from fleetgames.battleship.classic.referee import Event
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.reports import Report


@on_demand
def recall_opponent(state: State, policy: Policy) -> None:
    """Call once the belief has started."""
    given, grid = policy.parameters, state.grid
    fading = given[C.recent_games], given[C.lasting_games], given[C.trust_games]
    others = given[C.caution], given[C.doubt], given[C.early_share]
    set_pace(state.recall.pace, fading + others, grid.cells)
    recall_games(state.memory, state.recall, grid, state.belief.possible, state.rng.state)
    if state.memory.games and policy.baseline == SCORED:
        adopt_prediction(state.belief.possible, state.recall, grid)
        settle(state.belief, grid)


@on_demand
def note_any_shot(state: State, event: Event) -> None:
    shot = (event.seat == state.seat, event.cell, event.report != Report.MISS)
    note_shot(state.memory, state.recall, state.grid, shot)


@on_demand
def note_own_fleet(state: State) -> None:
    for ship in range(state.grid.ships):
        for index in range(state.grid.length[ship]):
            state.recall.own_fleet[segment(state.grid, state.own_fleet.layout[ship], index)] = 1


@on_demand
def heed_wrecks(state: State) -> None:
    """A new wreck may tell of an earlier fleet, and of the ships that could be touching it."""
    belief, grid, recall = state.belief, state.grid, state.recall
    for ship in range(grid.ships):
        if belief.wreck_found[ship] and not recall.wreck_heeded[ship]:
            recall.wreck_heeded[ship] = True
            wreck = (ship, found_placement(belief.possible, grid, ship))
            odds = touch_odds(state.memory, recall)
            for other in range(grid.ships if grid.touching and wreck[1] != UNKNOWN else 0):
                if not belief.sunk[other]:
                    weigh_touching(belief.possible, grid, wreck, other, odds)
            heed_same_fleet(state.memory, recall, grid, belief.possible)
            explain_afresh(belief.unassigned)
            settle(belief, grid)
