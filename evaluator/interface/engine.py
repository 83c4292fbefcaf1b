"""What a game must offer, so that the coach can evolve players for it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from evaluator.interface.extras import Extras
from evaluator.interface.match import Match, Played
from evaluator.interface.rules import Mode, Rules
from evaluator.scoring.measures import Measure
from evaluator.scoring.parameters import Parameter
from evaluator.scoring.patterns import Plane
from fleetcore.errors import BadInputError, quote, suggest

ALL_CANDIDATES = "all"


class Engine(Extras, ABC):
    """The class declares what players can see, and an instance plays matches under fixed rules.

    A game needs `kinds`, `measures` and `play`. All that `Extras` holds is optional.
    """

    rules_type: ClassVar[type[Rules]] = Rules
    kinds: ClassVar[tuple[str, ...]]  # of decision; a feature has a separate weight for each kind
    measures: ClassVar[type[Measure]]  # the numbers that features compare with thresholds
    planes: ClassVar[type[Plane]] = Plane  # the facts about cells that patterns can name
    parameters: ClassVar[type[Parameter]] = Parameter  # numbers inside measures that can evolve
    softmax_kinds: ClassVar[tuple[str, ...]] = ()  # these are sampled with odds of 2 ** score
    explicit_kinds: ClassVar[tuple[str, ...]] = ()  # a feature applies to these only if it says so
    duel_only: ClassVar[tuple[str, ...]] = ()  # the kinds and baselines that solo games lack
    candidate_sets: ClassVar[dict[str, tuple[str, ...]]] = {}  # named subsets of the kinds

    score_name = "score"
    low_score_is_good = False
    typical_margin = 1.0  # the lead that counts as a clear win
    solo_range = (-math.inf, math.inf)  # the least and the greatest score of a solo game

    def __init__(self, rules: Any, mode: Mode) -> None:
        self.rules, self.mode = rules, rules.checked_mode(mode)

    @abstractmethod
    def play(self, match: Match, count_games: Callable[[int], None]) -> Played:
        """Plays a match between built-in players. The results must depend on its seeds alone.

        It calls `count_games` as games finish. That raises an error if the work should stop.
        """

    @classmethod
    def kinds_in_play(cls, mode: Mode, candidates: str = ALL_CANDIDATES) -> tuple[str, ...]:
        sets = {ALL_CANDIDATES: cls.kinds} | cls.candidate_sets
        if candidates not in sets:
            advice = suggest(candidates, sets)
            raise BadInputError(f"candidates: {quote(candidates)} is not known here. {advice}")
        return tuple(k for k in sets[candidates] if mode == "duel" or k not in cls.duel_only)

    @classmethod
    def baselines_in(cls, mode: Mode) -> list[str]:
        return [name for name in cls.baselines if mode == "duel" or name not in cls.duel_only]
