"""The player of classic Battleship, as the rest of the program sees it."""

from typing import ClassVar

import numpy as np

from evaluator.scoring.records import Policy, lay_out
from fleetcore.compiler.records import Floats, Ints
from fleetcore.compiler.simd import LANES
from fleetcore.errors import BadInputError, quote
from fleetcore.messages import Message, read_word
from fleetgames.battleship.agent import Agent, Choice
from fleetgames.battleship.belief.placements import make_uniform, write_opening
from fleetgames.battleship.belief.settings import BeliefSettings
from fleetgames.battleship.boards.grid import shape_grid
from fleetgames.battleship.boards.uniform import prepare_sampler
from fleetgames.battleship.cells import read_cell, write_cell
from fleetgames.battleship.classic import kernels, salvo
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.measures.hunting import fill_fixed_measures
from fleetgames.battleship.classic.measures.placing import measure_again
from fleetgames.battleship.classic.protocol import ACTIONS
from fleetgames.battleship.classic.referee import NO_SHIP, Do, Event
from fleetgames.battleship.classic.solvers.fleets import DEFAULT_SAMPLES
from fleetgames.battleship.classic.solvers.network import symmetries
from fleetgames.battleship.classic.state import CostlyState, State
from fleetgames.battleship.measuring.candidates import AFTER_CELLS


class ClassicAgent(Agent):
    kernels: ClassVar = kernels
    state_types = State, CostlyState
    measures = M
    knows = ("prior", "samples", "network", "fleets", "adapts", "memory")

    def configure(self) -> None:
        rules, state, cells = self.rules, self.state, self.rules.cells
        shape_grid(state.grid, rules.rows, rules.columns, rules.lengths, rules.touching)
        state.belief.names_hits = rules.feedback == "named"
        state.belief.tells_sinkings = rules.feedback != "silent"
        state.shown_wrecks = rules.feedback == "revealed" and rules.turn != "salvo"
        state.cell_numbers[:] = np.arange(len(state.cell_numbers))
        prepare_sampler(state.sampler, rules)
        make_uniform(state.belief.initial, state.grid, 0, rules.rows)
        write_opening(state.belief.initial, state.grid, state.own_fleet.opening)
        lay_out(state.candidates, [(0, cells, 1), *[(AFTER_CELLS, 2 * cells, 1)] * 2])
        state.candidates.offers[Do.SHOOT].open = True
        fill_fixed_measures(state)

    def take_in(self, belief: BeliefSettings) -> None:
        super().take_in(belief)
        own_fleet, layouts = self.state.own_fleet, belief.fleets.layouts() if belief.fleets else []
        own_fleet.stored = len(layouts)
        for choice, layout in zip(own_fleet.choices, layouts, strict=False):
            choice[: len(layout)] = layout
        if self.state.dtype != CostlyState.dtype:
            return
        network, stored = self.state.solvers.network, belief.network
        self.state.solvers.fleets.samples, network.depth = belief.samples or DEFAULT_SAMPLES, 0
        if stored:
            turns = symmetries(self.rules.rows, self.rules.columns)
            network.symmetry_count = len(turns)
            network.symmetries[: len(turns), : self.rules.cells] = turns
            network.depth, network.side = stored.depth, stored.side
            network.channels, network.planes = stored.channels, stored.planes
            rows = [
                np.pad(each, ((0, 0), (0, -each.shape[1] % LANES))).ravel()
                for each in stored.layers()
            ]
            network.weights[: sum(map(len, rows))] = np.concatenate(rows)

    def start(self, policy: Policy, seat: int, seed: np.uint64) -> None:
        self._shot: set[int] = set()
        self._named: list[int] = []
        super().start(policy, seat, seed)

    def observe(self, policy: Policy, event: Event) -> None:
        if event.do == Do.SHOOT and event.seat == self.handle.seat:
            self._shot.add(int(event.cell))
            self._named = []
        super().observe(policy, event)

    def measure(self, policy: Policy, request: Message) -> None:
        placing = read_word(request, "phase", ACTIONS) == Do.PLACE
        if not placing and len(self._shot) == self.rules.cells:
            raise BadInputError("every cell has been shot, so the game must be over.")
        if self._fires_salvos and not placing:
            self._await_answers(policy, request)
        ship = read_word(request, "ship", self.rules.names) if placing else NO_SHIP
        kernels.measure(self.handle, policy, ship)

    def choose(self, policy: Policy, action: Event) -> None:
        super().choose(policy, action)
        if self._fires_salvos and action.do == Do.SHOOT:
            self._named.append(int(action.cell))

    @property
    def _fires_salvos(self) -> bool:
        return self.rules.turn == "salvo" and self.mode == "duel"

    def _await_answers(self, policy: Policy, request: Message) -> None:
        """Unless the request says which cells are named, they are this player's latest answers."""
        if (given := request.get("named")) is not None:
            if not isinstance(given, list | tuple):
                raise BadInputError(f"named must be a list of cells, not {quote(given)}.")
            self._named = [read_cell(cell, self.rules) for cell in given]
        named = [cell for cell in dict.fromkeys(self._named) if cell not in self._shot]
        if len(named) >= min(len(self.rules.fleet), self.rules.cells - len(self._shot)):
            raise BadInputError("every shot of this salvo is named. Send their events first.")
        salvo.withdraw_named(self.handle)
        for cell in named:
            salvo.name_shot(self.handle, policy, cell)

    def chances(self) -> Floats:
        kernels.sum_density(self.handle)
        return self.state.belief.density[: self.rules.cells]

    def marks(self) -> Ints:
        return self.state.belief.mark[: self.rules.cells]

    def action_of(self, choice: Choice, request: Message) -> Message:
        if choice.kind == Do.SHOOT:
            return {"do": "shoot", "cell": write_cell(choice.candidate, self.rules)}
        cell, down = divmod(choice.candidate - AFTER_CELLS, 2)
        where = {"cell": write_cell(cell, self.rules), "down": bool(down)}
        return {"do": "place", "ship": request["ship"], **where}

    def reopen(self, request: Message) -> Choice:
        if read_word(request, "phase", ACTIONS) == Do.SHOOT:
            return super().reopen(request)
        ship = read_word(request, "ship", self.rules.names)
        measure_again(self.state, ship)
        return Choice(Do.PLACE, 0, AFTER_CELLS + self.state.own_fleet.layout[ship])
