"""The player of Sea Wars, as the rest of the program sees it."""

from typing import ClassVar

import numpy as np

from evaluator.scoring.records import Policy, lay_out
from fleetcore.compiler.handles import handle_of
from fleetcore.compiler.records import Floats, Ints
from fleetcore.errors import BadInputError
from fleetcore.messages import Message
from fleetgames.battleship.agent import Agent, Choice
from fleetgames.battleship.belief.placements import make_uniform, write_opening
from fleetgames.battleship.boards.grid import shape_grid
from fleetgames.battleship.cells import write_cell
from fleetgames.battleship.measuring.rows import edge_distances
from fleetgames.battleship.seawars import kernels
from fleetgames.battleship.seawars.measures.declared import ANY, M
from fleetgames.battleship.seawars.protocol import DIRECTIONS, read_view
from fleetgames.battleship.seawars.referee import Visible
from fleetgames.battleship.seawars.state import FIRE, FIRST_MOVE, FIRST_ROTATION, Kind, State


class SeaWarsAgent(Agent):
    kernels: ClassVar = kernels
    state_types = (State,)
    measures = M

    def configure(self) -> None:
        rules, state, ghosts = self.rules, self.state, self.state.ghosts
        cells, ships, half = rules.cells, len(rules.fleet), rules.starting_rows
        shape_grid(state.grid, rules.rows, rules.columns, rules.lengths, touching=True)
        state.segments = sum(rules.lengths)
        state.cell_numbers[:] = np.arange(len(state.cell_numbers))
        ghosts.belief.tells_sinkings = True
        ghosts.has_west[:cells] = state.grid.column_of[:cells] > 0
        ghosts.has_east[:cells] = state.grid.column_of[:cells] < rules.columns - 1
        make_uniform(ghosts.open_sea, state.grid, 0, rules.rows)
        for seat, (prior, top) in enumerate([(ghosts.north, 0), (ghosts.south, rules.rows - half)]):
            make_uniform(prior, state.grid, top, top + half)
            write_opening(prior, state.grid, state.home[seat])
        manoeuvres = [(FIRST_MOVE, 4 * ships, 1), (FIRST_ROTATION, ships, 1)]
        lay_out(state.candidates, [(0, cells, 1), *[(FIRE, 1, 1)] * 3, *manoeuvres])
        state.candidates.rows[M.edge, :cells] = edge_distances(state.grid) == 0
        self._view = handle_of(Visible.blank())

    def measure(self, policy: Policy, request: Message) -> None:
        read_view(request.get("view"), self.rules, self._view)
        kernels.observe_view(self.handle, policy, self._view)
        if not self.handle.chart.target[: self.rules.cells].any():
            raise BadInputError("every cell has been shot, so the game must be over.")
        kernels.measure(self.handle, policy)

    def chances(self) -> Floats:
        return self.state.ghosts.belief.density[: self.rules.cells]

    def marks(self) -> Ints:
        return self.state.ghosts.belief.mark[: self.rules.cells]

    def action_of(self, choice: Choice, request: Message) -> Message:
        if choice.kind == Kind.SHOOT:
            return {"do": "shoot", "cell": write_cell(choice.candidate, self.rules)}
        if choice.kind == Kind.MOVE:
            ship, way = divmod(choice.candidate - FIRST_MOVE, 4)
            return {"do": "move", "ship": self.rules.names[ship], "to": DIRECTIONS[way]}
        if choice.kind == Kind.ROTATE:
            return {"do": "rotate", "ship": self.rules.names[choice.candidate - FIRST_ROTATION]}
        return {"do": ANY[choice.kind]}  # a command, whose cell is chosen only when played
