"""The player of classic Battleship, as the rest of the program sees it."""

from typing import ClassVar

import numpy as np

from evaluator.agent import ALL_CANDIDATES, Choice, Mind
from evaluator.belief.placements import make_uniform, write_opening
from evaluator.belief.settings import Knowledge
from evaluator.classic import kernels as player
from evaluator.classic.baselines import DESCRIPTIONS
from evaluator.classic.measures.declared import M, fill_fixed_measures
from evaluator.classic.measures.placing import measure_again
from evaluator.classic.solvers.fleets import DEFAULT_SAMPLES
from evaluator.classic.solvers.network import symmetries
from evaluator.classic.state import Player
from evaluator.scoring.scorer import AFTER_CELLS, Policy, lay_out
from fleetcore.compiler.records import Floats
from fleetcore.compiler.simd import LANES
from fleetcore.errors import BadInputError
from fleetgames.boards.grid import shape_grid
from fleetgames.boards.uniform import prepare_sampler
from fleetgames.classic.protocol import ACTIONS
from fleetgames.classic.referee import NO_SHIP, Do, Event
from fleetgames.messages import Message, read_word, write_cell


class ClassicMind(Mind):
    player_type = Player
    measures = M
    kinds = ACTIONS
    candidate_sets: ClassVar = {ALL_CANDIDATES: ACTIONS}
    drawn_kinds = duel_only = ("place",)
    knows = ("prior", "samples", "network")
    networks: ClassVar = {"neural": "classic"}
    baselines = DESCRIPTIONS
    costly = ("montecarlo", "neural")
    reference = "density"

    def configure(self) -> None:
        rules, me, cells = self.rules, self.player, self.rules.cells
        shape_grid(me.grid, rules.rows, rules.columns, rules.lengths, rules.touching)
        me.belief.names_hits = rules.feedback == "named"
        me.belief.tells_sinkings = rules.feedback != "silent"
        me.cell_numbers[:] = np.arange(len(me.cell_numbers))
        prepare_sampler(me.sampler, rules)
        make_uniform(me.belief.prior, me.grid, 0, rules.rows)
        write_opening(me.belief.prior, me.grid, me.harbour.opening)
        lay_out(me.sheet, [(0, cells, 1), (AFTER_CELLS, 2 * cells, 1)])
        me.sheet.offers[Do.SHOOT].open = True
        fill_fixed_measures(me)

    def take_in(self, knowledge: Knowledge) -> None:
        super().take_in(knowledge)
        network, stored = self.player.network, knowledge.network
        self.player.fleets.samples, network.depth = knowledge.samples or DEFAULT_SAMPLES, 0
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
        player.start(self.player, policy, seat, seed)

    def observe(self, policy: Policy, event: Event) -> None:
        if event.do == Do.SHOOT and event.seat == self.player.seat:
            self._shot.add(int(event.cell))
        player.observe(self.player, policy, event)

    def act(self, policy: Policy, request: Message, action: Event) -> None:
        placing = read_word(request, "phase", ACTIONS) == Do.PLACE
        if not placing and len(self._shot) == self.rules.cells:
            raise BadInputError("every cell has been shot, so the game must be over.")
        ship = read_word(request, "ship", self.rules.names) if placing else NO_SHIP
        player.act(self.player, policy, ship, action)

    def chances(self) -> Floats:
        return self.player.belief.density[: self.rules.cells]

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
        measure_again(self.player, ship)
        return Choice(Do.PLACE, 0, AFTER_CELLS + self.player.harbour.layout[ship])


MIND = ClassicMind
