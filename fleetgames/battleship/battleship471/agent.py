"""The player of Battleship 471, as the rest of the program sees it."""

from typing import ClassVar

from evaluator.scoring.records import Policy, lay_out
from fleetcore.compiler.records import Floats
from fleetcore.errors import BadInputError
from fleetcore.messages import Message, read_word
from fleetgames.battleship.agent import Agent, Choice
from fleetgames.battleship.battleship471 import kernels
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.protocol import ACTIONS, PHASES, copy_terms
from fleetgames.battleship.battleship471.referee import MAX_PAID, TENTHS, Do, Phase
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.belief.memory.pace import DEFAULTS, set_pace
from fleetgames.battleship.belief.placements import make_uniform
from fleetgames.battleship.boards.grid import shape_grid
from fleetgames.battleship.cells import write_cell
from fleetgames.battleship.measuring.rows import edge_distances


class Agent471(Agent):
    kernels: ClassVar = kernels
    state_types = (State,)
    measures = M
    knows = ("prior", "adapts", "memory")

    def configure(self) -> None:
        rules, state, cells = self.rules, self.state, self.rules.cells
        shape_grid(state.grid, rules.rows, rules.columns, rules.lengths, rules.touching)
        copy_terms(state.terms, rules, self.mode)
        state.fleet_tenths = TENTHS * sum(rules.lengths)
        state.belief.duel = self.mode == "duel"
        make_uniform(state.belief.initial, state.grid, 0, rules.rows)
        set_pace(state.recall.pace, DEFAULTS, cells)
        lay_out(state.candidates, [(0, cells, MAX_PAID), (0, cells, 1), (0, cells, 1), (0, 1, 1)])
        state.candidates.rows[M.edge_distance, :cells] = edge_distances(state.grid)
        state.checkerboard[:cells] = (-1) ** (state.grid.row_of + state.grid.column_of)[:cells]

    def measure(self, policy: Policy, request: Message) -> None:
        phase = read_word(request, "phase", PHASES)
        if (phase == Phase.ANY) != (self.mode == "solo"):
            raise BadInputError(f"a {self.mode} game has no phase {PHASES[phase]!r}.")
        kernels.measure(self.handle, policy, phase)

    def chances(self) -> Floats:
        return self.state.belief.chance[: self.rules.cells]

    def action_of(self, choice: Choice, request: Message) -> Message:
        cell = {} if choice.kind == Do.PASS else {"cell": write_cell(choice.candidate, self.rules)}
        paid = {"paid": choice.option + 1} if choice.kind == Do.PEEK else {}
        return {"do": ACTIONS[choice.kind], **cell, **paid}
