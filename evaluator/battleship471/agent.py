"""The player of Battleship 471, as the rest of the program sees it."""

from typing import ClassVar

import numpy as np

from evaluator.agent import ALL_CANDIDATES, Choice, Mind
from evaluator.battleship471 import kernels as player
from evaluator.battleship471.baselines import DESCRIPTIONS
from evaluator.battleship471.measures.declared import M, fill_fixed_measures
from evaluator.battleship471.state import Player
from evaluator.belief.placements import make_uniform
from evaluator.scoring.scorer import Policy, lay_out
from fleetcore.compiler.records import Floats
from fleetcore.errors import BadInputError
from fleetgames.battleship471.protocol import ACTIONS, PHASES, copy_terms
from fleetgames.battleship471.referee import MAX_PAID, TENTHS, Do, Event, Phase
from fleetgames.boards.grid import shape_grid
from fleetgames.messages import Message, read_word, write_cell


class Mind471(Mind):
    player_type = Player
    measures = M
    kinds = ACTIONS
    candidate_sets: ClassVar = {ALL_CANDIDATES: ACTIONS}
    duel_only = ("block", "pass", "idle")
    knows = ("prior",)
    baselines = DESCRIPTIONS
    reference = "hunter"

    def configure(self) -> None:
        rules, me, cells = self.rules, self.player, self.rules.cells
        shape_grid(me.grid, rules.rows, rules.columns, rules.lengths, rules.touching)
        copy_terms(me.terms, rules, self.mode)
        me.fleet_tenths = TENTHS * sum(rules.lengths)
        me.belief.duel = self.mode == "duel"
        make_uniform(me.belief.prior, me.grid, 0, rules.rows)
        lay_out(me.sheet, [(0, cells, MAX_PAID), (0, cells, 1), (0, cells, 1), (0, 1, 1)])
        fill_fixed_measures(me)

    def start(self, policy: Policy, seat: int, seed: np.uint64) -> None:
        player.start(self.player, policy, seat, seed)

    def observe(self, policy: Policy, event: Event) -> None:
        player.observe(self.player, policy, event)

    def act(self, policy: Policy, request: Message, action: Event) -> None:
        phase = read_word(request, "phase", PHASES)
        if (phase == Phase.ANY) != (self.mode == "solo"):
            raise BadInputError(f"a {self.mode} game has no phase {PHASES[phase]!r}.")
        player.act(self.player, policy, phase, action)

    def chances(self) -> Floats:
        return self.player.belief.chance[: self.rules.cells]

    def action_of(self, choice: Choice, request: Message) -> Message:
        cell = {} if choice.kind == Do.PASS else {"cell": write_cell(choice.candidate, self.rules)}
        paid = {"paid": choice.option + 1} if choice.kind == Do.PEEK else {}
        return {"do": ACTIONS[choice.kind], **cell, **paid}


MIND = Mind471
