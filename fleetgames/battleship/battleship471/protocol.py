"""Battleship 471 in the words of the bot protocol and the logs."""

import numpy as np

from evaluator.interface.rules import Mode
from fleetcore.compiler.records import Ints
from fleetcore.errors import IllegalActionError
from fleetcore.messages import Message, read_whole, read_word
from fleetgames.battleship.battleship471 import referee
from fleetgames.battleship.battleship471.referee import (
    MAX_PAID,
    TENTHS,
    Do,
    Event,
    Phase,
    State,
    Terms,
)
from fleetgames.battleship.battleship471.rules import Rules471
from fleetgames.battleship.boards.grid import NO_CELL, WATER, shape_grid
from fleetgames.battleship.cells import read_cell, write_cell
from fleetgames.battleship.referee import Referee, Wire

ACTIONS = tuple(do.name.lower() for do in Do)
PHASES = tuple(phase.name.lower() for phase in Phase)

# Shooting an untouched ship cell until it is not worth another shot takes about this many shots,
# and finding one costs about this much.
SHOTS_PER_CELL = 2
COST_OF_FINDING = 8


def copy_terms(terms: Terms, rules: Rules471, mode: Mode) -> None:
    terms.duel = mode == "duel"
    for name in ("reward", "shot_cost", "block_cost", "idle_turns", "max_turns", "max_actions"):
        setattr(terms, name, getattr(rules, name))


class Wire471(Wire):
    event_type = Event

    def write_action(self, event: Event) -> Message:
        action: Message = {"do": ACTIONS[event.do]}
        if event.do != Do.PASS:
            action["cell"] = write_cell(event.cell, self.rules)
        if event.do == Do.PEEK:
            action["paid"] = int(event.paid)
        return action

    def write_outcome(self, event: Event) -> Message:
        ship = None if event.ship == WATER else self.rules.names[event.ship]
        if event.do == Do.SHOOT:
            return {"ship": ship, "tenths": int(event.tenths)}
        return {"ship": ship} if event.do == Do.PEEK else {}

    def read_action(self, message: Message, event: Event) -> None:
        do = read_word(message, "do", ACTIONS)
        unplaced = do == Do.PASS or (do == Do.BLOCK and "cell" not in message)
        cell = NO_CELL if unplaced else read_cell(message.get("cell"), self.rules)
        paid = read_whole(message, "paid", 1, MAX_PAID) if do == Do.PEEK else 0
        referee.declare(event, do, cell, paid)

    def read_outcome(self, message: Message, event: Event) -> None:
        if message.get("ship") is not None:
            event.ship = read_word(message, "ship", self.rules.names)
        if event.do == Do.SHOOT and "tenths" in message:
            event.tenths = read_whole(message, "tenths", 0, TENTHS)
            if (event.tenths == 0) != (event.ship == WATER):
                raise IllegalActionError("a shot names a ship exactly when it destroys tenths.")

    def for_opponent(self, event: Message) -> Message:
        public = ("seat", "do") if event["do"] == "block" else ("seat", "do", "cell", "paid")
        return {key: value for key, value in event.items() if key in public}


class Referee471(Referee):
    state_type = State
    wire_type = Wire471
    score_name = "utility"

    def configure(self) -> None:
        rules = self.rules
        shape_grid(self.state.grid, rules.rows, rules.columns, rules.lengths, rules.touching)
        copy_terms(self.state.terms, rules, self.mode)

    @property
    def most_events(self) -> int:
        return 6 * self.rules.max_turns if self.mode == "duel" else self.rules.max_actions

    @property
    def typical_margin(self) -> float:
        return max(self.rules.reward, 1) * TENTHS * sum(self.rules.lengths) / 4

    @property
    def worst_solo_score(self) -> float:
        return -self.rules.max_actions * max(self.rules.shot_cost, MAX_PAID)

    @property
    def solo_range(self) -> tuple[float, float]:
        return self.worst_solo_score, self.rules.reward * TENTHS * sum(self.rules.lengths)

    def start(self, layouts: Ints, seed: np.uint64) -> None:
        referee.start(self.state, layouts, seed)

    def start_replay(self, boards: list[Message]) -> None:
        super().start_replay(boards)
        self.state.tenths_afloat += 1  # so that luckier shots cannot end the game early

    def request(self) -> Message:
        return {"phase": PHASES[self.state.phase]}

    def objection(self, event: Event) -> str | None:
        phase = self.state.phase
        allowed = (Do.PEEK, Do.SHOOT) if phase == Phase.ANY else (Do(phase), Do.PASS)
        if event.do not in allowed:
            return f"only {ACTIONS[allowed[0]]} or {ACTIONS[allowed[1]]} is allowed now."
        return "a block needs a cell." if event.do == Do.BLOCK and event.cell == NO_CELL else None

    def apply(self, event: Event) -> None:
        referee.play(self.state, event)

    def why_passing_pays(self) -> str:
        worth = self.rules.reward * TENTHS - SHOTS_PER_CELL * self.rules.shot_cost
        if worth >= COST_OF_FINDING:
            return ""
        return (
            f"With reward {self.rules.reward:g} and shot_cost {self.rules.shot_cost:g}, a ship "
            "cell pays less than it costs to find and shoot, so the best play is to pass. "
            "Raise the reward (471-arena has 6) or use `mode: solo`."
        )
