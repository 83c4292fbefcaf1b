"""A player that Python drives one message at a time, in the bot protocol's words."""

from pathlib import Path
from typing import Any

import numpy as np

from evaluator.agent import Agent, agent_type
from evaluator.players.decisions import Decision, Scored, describe, scored
from evaluator.players.kinds.program import Bot, Program
from evaluator.players.roster import Contestant, Entrant, find_entrant
from evaluator.players.strategy import Strategy
from fleetcore.compiler.records import HoldsRecords
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.schema import lower_keys
from fleetgames.boards.documents import read_board
from fleetgames.games import RulesSource, load_rules, referee_type
from fleetgames.messages import Message, read_whole
from fleetgames.rules import Mode, Rules


class Player(HoldsRecords):
    """Call `start`, then `observe` for every event that this seat is sent and `act` when asked."""

    def __init__(
        self, who: Entrant | Contestant, rules: Rules | None = None, adapt: bool = False
    ) -> None:
        self._who, self._adapt = who, adapt
        self._default_rules = rules
        self._agent: Agent | None = None

    def start(
        self, rules: RulesSource | None = None, mode: str = "duel", seat: int = 0, seed: int = 0
    ) -> None:
        with blaming("rules"):
            chosen = load_rules(rules) if rules is not None else self._default_rules
            if chosen is None:
                raise BadInputError("none were given, here or to load_player.")
        known_mode: Mode = chosen.checked_mode(mode)
        seat = read_whole({"seat": seat}, "seat", 0, int(known_mode == "duel"))
        seed = read_whole({"seed": seed}, "seed", -(2**63), 2**64 - 1) % 2**64
        if self._agent is None or (self._agent.rules, self._agent.mode) != (chosen, known_mode):
            who = self._who
            contestant = who.contestant(chosen, known_mode) if isinstance(who, Entrant) else who
            assert not isinstance(contestant, Program)
            self._policy = contestant.policy
            self._strategy = contestant if isinstance(contestant, Strategy) else None
            self._wire = referee_type(chosen.game).wire_type(chosen)
            self._agent = agent_type(chosen.game)(chosen, known_mode)
            self._agent.equip(contestant.belief)
            self._learner = _learner(contestant, chosen) if self._adapt else None
        if self._learner:
            self._strategy = self._learner.strategy
            self._agent.equip(self._strategy.belief)
        self._agent.start(self._policy, seat, np.uint64(seed))

    def observe(self, event: Message) -> None:
        agent, message = self._started(), _as_message(event)
        record: Any = self._wire.event_type.blank()
        record.seat = read_whole(message, "seat", 0, int(agent.mode == "duel"))
        self._wire.read_action(message, record)
        self._wire.read_outcome(message, record)
        agent.observe(self._policy, record)

    def act(self, request: Message) -> Message:
        agent = self._started()
        action = self._wire.event_type.blank()
        agent.act(self._policy, _as_message(request), action)
        return self._wire.write_action(action)

    def decide(self, request: Message, most: int = 5) -> Decision:
        """Acts, and also gives the belief and the best few candidates."""
        action = self.act(request)
        return describe(self._started(), self._strategy, _as_message(request), action, most)

    def score_all(self, request: Message) -> Scored:
        """Acts, and gives every candidate's score. For champions only."""
        assert self._strategy
        self.act(request)
        return scored(self._started(), self._strategy, _as_message(request))

    def end(self, ending: Message, forfeited: bool = False) -> None:
        """An adapting player studies the board, if it is shown one."""
        rules = self._started().rules
        if self._learner and ending.get("board") is not None:
            self._learner.study([read_board(ending["board"], rules)])

    def _started(self) -> Agent:
        if self._agent is None:
            raise BadInputError("no game has been started. Send `start` first.")
        return self._agent


def load_player(player: str | Path, rules: RulesSource | None = None) -> Player | Bot:
    """A baseline, `champion`, a champion file, a campaign folder, `FOLDER@12` or `cmd:COMMAND`.

    `rules` apply to any game that `start` gives none for.
    """
    entrant = find_entrant(player, commands=True)
    if entrant.program:
        return Bot(entrant.program, rules=rules)
    own_rules = entrant.champion.rules if entrant.champion else None
    chosen = own_rules if rules is None else load_rules(rules)
    if chosen is not None:
        entrant.contestant(chosen, "duel")  # refuses a player of another game now, not at `start`
    return Player(entrant, chosen)


def _learner(contestant: Contestant, rules: Rules) -> Any:
    from evaluator.belief.learning.prior import (  # SciPy is slow to import
        PriorLearner,
        able_to_learn,
    )

    return PriorLearner(able_to_learn(contestant, "a baseline"), rules)


def _as_message(value: object) -> Message:
    if not isinstance(value, dict):
        raise BadInputError(f"expected keys with values, found {quote(value)}.")
    return lower_keys(value)
