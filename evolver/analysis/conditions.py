"""The options that every measurement shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from evaluator.interface.contestant import MOVE_SECONDS, Contestant, PlayerSource
from evaluator.interface.loading import RulesSource
from evaluator.interface.rules import Mode
from evaluator.interface.series import MATCH_GAMES, MAX_SEED
from evaluator.players.kinds.python import is_lone_object
from evaluator.players.memories import MemorySaver
from evaluator.players.roster import adapting, find_entrant, rules_for, warn_if_unsuited
from evolver.arena.arena import Arena
from evolver.arena.conduct import Limits
from fleetcore.errors import BadInputError, quote
from fleetcore.schema import as_plain

DEFAULT_GAMES = 1000
MAX_GAMES = 10**9


@dataclass(frozen=True, kw_only=True)
class Conditions:
    rules: RulesSource | None = None
    games: int | None = None
    seed: int = 0
    workers: int | None = None
    log: str | Path | None = None
    move_time: float = MOVE_SECONDS
    generator: str | Path | None = None
    cluster: Any = None  # one that is connected
    adapt: bool = False  # for the first player
    remember: str | Path | None = None  # where the first player is saved, with its memory
    match_games: int = MATCH_GAMES  # where many matches are played against a memory

    def __post_init__(self) -> None:
        for name in ("games", "seed", "match_games"):  # NumPy's numbers would end up in JSON
            object.__setattr__(self, name, as_plain(getattr(self, name)))

    def set_up(
        self, players: Sequence[PlayerSource], mode: Mode, limits: Limits | None = None
    ) -> tuple[Arena, tuple[str, ...], tuple[Contestant, ...]]:
        """Returns an arena for these players, their names, and the players themselves."""
        check_series(DEFAULT_GAMES if self.games is None else self.games, self.seed)
        objects = [id(each) for each in players if is_lone_object(each)]
        if len(set(objects)) < len(objects):
            raise BadInputError("one object cannot fill two seats. Give its class instead.")
        entrants = [find_entrant(player, commands=True) for player in players]
        if self.adapt:
            entrants[0] = adapting(entrants[0])
        if self.cluster and any(each.runs_code for each in entrants):
            raise BadInputError("an outside bot runs on this machine only. Leave out --cluster.")
        rules = rules_for(entrants, self.rules)
        arena = Arena(
            rules,
            mode,
            self.workers,
            self.cluster,
            move_time=self.move_time,
            generator=self.generator,
            limits=limits,
            match_games=self.match_games,
        )
        names = tuple(entrant.name for entrant in entrants)
        contestants = tuple(entrant.under(rules, mode) for entrant in entrants)
        warn_if_unsuited(entrants, rules, mode)
        return arena, names, contestants

    def memory_saver(self, arena: Arena, player: Contestant) -> Callable[[Contestant], None]:
        """Checks the `remember` file now, and returns a function that saves the player there."""
        if not self.remember:
            return lambda learned: None
        saver, path = MemorySaver(player, arena.rules, arena.mode), Path(self.remember).expanduser()
        saver.check(path)
        return partial(saver.save, path=path)


def check_series(games: int, seed: int) -> None:
    for name, value, low, high in (("games", games, 1, MAX_GAMES), ("seed", seed, 0, MAX_SEED)):
        if not isinstance(value, int | np.integer) or not low <= value <= high:
            raise BadInputError(
                f"{name} must be a whole number from {low} to {high:,}, not {quote(value)}."
            )
