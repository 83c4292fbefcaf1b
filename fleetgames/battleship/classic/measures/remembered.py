"""The measures of the memory that last for a game. A placement has the mean of its cells.

With an empty memory the ratios are 1, and the rest but `habit` are 0.
"""

import math

from evaluator.scoring.records import Policy, bits_of
from evaluator.scoring.steps import computes
from fleetgames.battleship.belief.memory import hiding, shooting
from fleetgames.battleship.belief.memory.games import remembers
from fleetgames.battleship.belief.memory.record import Rate
from fleetgames.battleship.belief.memory.touching import touch_odds
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.measures.placing import MEANS_OF_CELLS
from fleetgames.battleship.classic.parameters import C
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.limits import MAX_CELLS
from fleetgames.battleship.measuring.luck import Draw, luck
from fleetgames.battleship.measuring.rows import tidy_number

OF_CELLS = bits_of(MEANS_OF_CELLS)
HABIT_SIDE = 3
HABITS = 2**14  # before they come round again
FOUND, HID = hiding.Clue.FOUND_LASTINGLY.value, shooting.ShotClue.HID_RECENTLY.value


@computes()
def note_what_placements_need(state: State, policy: Policy) -> None:
    state.own_fleet.remembers = bool(policy.used & OF_CELLS)


@computes(M.found_here, M.exposure, M.hid_here)
def recall_cells(state: State, policy: Policy) -> None:
    recall, rows, known = state.recall, state.candidates.rows, state.memory.games > 0
    for cell in range(state.grid.cells):
        found = tidy_number(math.exp(recall.hiding_clues[FOUND, cell])) if known else 1.0
        rows[M.found_here, cell] = found
        rows[M.exposure, cell] = max(1 + recall.forecast[cell], 0.0) if known else 1.0
        rows[M.hid_here, cell] = 1 + recall.shooting_clues[HID, cell] if known else 1.0


@computes(M.games_remembered, M.fleets_foreseen, M.shots_foreseen, M.touch_odds, M.same_fleet_rate)
def recall_record(state: State, policy: Policy) -> None:
    memory, position = state.memory, state.candidates.position
    position[M.touch_odds] = tidy_number(touch_odds(memory, state.recall)) if memory.games else 1.0
    if memory.games:
        position[M.games_remembered] = memory.games
        position[M.fleets_foreseen] = tidy_number(memory.rates[Rate.BITS_GAINED])
        position[M.shots_foreseen] = tidy_number(max(memory.rates[Rate.SHOTS_FORESEEN], 0.0))
        position[M.same_fleet_rate] = tidy_number(memory.rates[Rate.SAME_FLEET])


@computes(M.habit)
def draw_habit(state: State, policy: Policy) -> None:
    """Draws a habit that a player can teach its opponent, and then reverse."""
    grid, memory = state.grid, state.memory
    seed = memory.seed if remembers(memory, state.recall) else state.candidates.seed
    age = memory.games / policy.parameters[C.habit_games]
    first, upside_down = int(age) % HABITS * MAX_CELLS, age % 1 >= policy.parameters[C.habit_share]
    for cell in range(grid.cells):
        block = grid.row_of[cell] // HABIT_SIDE * grid.columns + grid.column_of[cell] // HABIT_SIDE
        drawn = luck(seed, Draw.HABIT, first + block)
        state.candidates.rows[M.habit, cell] = 1 - drawn if upside_down else drawn
