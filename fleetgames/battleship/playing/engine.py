"""The part of the coach's interface that all the Battleship games implement in the same way."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from evaluator.interface.contestant import Contestant, Host, Seat
from evaluator.interface.engine import Engine
from evaluator.interface.extras import Scored
from evaluator.interface.match import Match, OnGame, Played
from evaluator.interface.rules import Mode
from evaluator.interface.series import Series
from evaluator.players.kinds.baseline import Baseline
from fleetcore.compiler.ahead import rehearse_with_help
from fleetcore.compiler.records import Ints
from fleetcore.errors import BadInputError, blaming
from fleetcore.messages import Message
from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml
from fleetgames.battleship.agent import Agent
from fleetgames.battleship.belief.fitted import Fitted
from fleetgames.battleship.belief.settings import BeliefSettings
from fleetgames.battleship.boards.documents import read_boards, write_board
from fleetgames.battleship.boards.generator import Generator, GeneratorFile
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.family import FleetFamily
from fleetgames.battleship.playing.batch_runner import BatchRunner
from fleetgames.battleship.playing.habits import describe_attack
from fleetgames.battleship.playing.knowledge import belief_of, with_belief
from fleetgames.battleship.playing.loop import play_by_messages
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.recollection import Recollection, recollect
from fleetgames.battleship.playing.replay import LoggedGame
from fleetgames.battleship.playing.seat import AgentSeat
from fleetgames.battleship.referee import Referee
from fleetgames.battleship.rules import FleetRules


class FleetEngine(Engine):
    referee_type: ClassVar[type[Referee]]
    agent_type: ClassVar[type[Agent]]
    play_batch: ClassVar[Callable[..., None]]
    encoder: ClassVar[str]  # it is named, because it needs the `rl` extra
    cell_kinds: ClassVar[tuple[str, ...]] = ("shoot",)  # the kinds whose candidates are cells
    family_type = FleetFamily

    def __init__(self, rules: FleetRules, mode: Mode) -> None:
        super().__init__(rules, mode)
        self.referee = referee = self.referee_type(rules, mode)
        self.score_name, self.low_score_is_good = referee.score_name, referee.low_score_is_good
        self.typical_margin, self.solo_spread = referee.typical_margin, rules.cells
        self.solo_range, self.worst_solo_score = referee.solo_range, referee.worst_solo_score
        self._runner = cache(partial(BatchRunner, referee))

    def play(self, match: Match, count_games: Callable[[int], None]) -> Played:
        players: Any = match.players
        return self._runner(any(each.costly for each in players)).play(match, count_games)

    def play_seated(self, match: Match, seats: Sequence[Seat], on_game: OnGame) -> Played:
        return play_by_messages(self.referee, match, seats, on_game)

    @classmethod
    def new_seat(cls, player: Any, host: Host) -> Seat:
        return AgentSeat(player, host.reveals)

    @classmethod
    def check_rules(cls, rules: FleetRules) -> None:
        cls.referee_type.check_boards(rules)

    def warm_up(self, use_spare_core: bool) -> None:
        baseline = Baseline(self.rules.game, str(self.reference))
        match = Match((baseline,) * (1 + (self.mode == "duel")), Series(0, 1))
        rehearse = partial(self.play, match, lambda games: None)
        rehearse_with_help(rehearse, self.__module__) if use_spare_core else rehearse()

    def why_all_draws(self) -> str:
        return self.referee.why_passing_pays() or super().why_all_draws()

    def decisions(self, player: Contestant, logs: Sequence[Message]) -> Iterator[Scored]:
        replayer = Player(player)
        for log in logs:
            for seat in range(len(log["players"])):
                for _, request in LoggedGame.of(log).turns(replayer, seat):
                    yield replayer.score_all(request)

    @classmethod
    def stored_knowledge(cls, player: Any) -> dict[str, Any]:
        return belief_of(player).stored()

    @classmethod
    def with_knowledge(cls, player: Any, stored: Any) -> Any:
        belief = BeliefSettings.checked(stored)
        for key, part in belief:
            if part and key not in cls.agent_type.knows:
                raise BadInputError(f"{key}: a player of this game has no use for this.")
        return with_belief(player, belief)

    @classmethod
    def suited(cls, player: Any, rules: Any, name: str) -> Any:
        return with_belief(player, belief_of(player).under(rules, name))

    @classmethod
    def is_fitted(cls, player: Any) -> bool:
        return any(isinstance(part, Fitted) for _, part in belief_of(player))

    def describe_memory(self, player: Any) -> Recollection:
        return recollect(player, self.rules, self.mode)

    def describe_attack(self, attack: Any, logs: list[Message]) -> list[str]:
        return describe_attack(attack, self.rules, logs)

    def generator(self, source: Any, beside: Path = Path()) -> Generator:
        """`source` is a shipped generator's name, a YAML file or a mapping."""
        if self.referee.fleets_dealt != 1:
            raise BadInputError(
                f"a {self.rules.game} {self.mode} does not use one dealt board. "
                "Generators are for Battleship 471 and solo classic."
            )
        named = isinstance(source, str | Path)
        path = DataFolder.GENERATOR.find(str(source), beside) if named else None
        document = read_yaml(path) if path else source
        with blaming(path or "generator"):
            generator = Generator(GeneratorFile.checked(document), self.rules)
            generator.check()
        return generator

    def read_positions(self, path: Path, most: int | None) -> Ints:
        placements = chain.from_iterable(islice(read_boards(path, self.rules), most))
        return np.fromiter(placements, np.int32).reshape(-1, 1, len(self.rules.fleet))

    def write_positions(self, series: Series) -> list[Message]:
        return [write_board(each, self.rules) for each in deal(self.referee, series)[1][:, 0]]
