"""What a game may offer beyond playing matches. Each default does nothing, or refuses."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

from evaluator.interface.contestant import Contestant, Host, Seat
from evaluator.interface.match import Match, OnGame, Play, Played
from evaluator.interface.series import Series
from fleetcore.compiler.records import Ints, Longs
from fleetcore.errors import BadInputError
from fleetcore.messages import Message
from fleetcore.schema import Settings

# A player takes the best score, or draws a move with odds of 2 to the power of its score.
Choice = Literal["best", "softmax"]
Player = TypeVar("Player", bound=Contestant)


class Family(Settings):
    """Ranges of rules, over all of which one player is evolved."""

    @abstractmethod
    def members(self, base: Any, seed: int) -> list[Any]:
        """Draws variations of the base rules."""

    @abstractmethod
    def misfit(self, rules: Any) -> str | None:
        """Describes the family, if these rules lie outside it."""


class Scored(NamedTuple):
    """Every legal candidate of one decision, in the order in which ties are broken."""

    choices: Longs  # each row holds a kind, an option and a candidate
    scores: Longs  # in thousandths
    true: Longs  # [choice, slot]: how many times the slot's weight counts for that choice
    chosen: int
    sampled: bool  # whether the choice was made by softmax


class Extras:
    baselines: ClassVar[dict[str, str]] = {}  # the fixed players, each with a description
    costly_baselines: ClassVar[tuple[str, ...]] = ()  # these are too slow to be played unasked
    reference: ClassVar[str | None] = None  # the baseline that progress is shown against
    family_type: ClassVar[type[Family] | None] = None
    family_campaign: ClassVar[str] = ""  # the shipped one, without "-duel" or "-solo"
    usual_campaign: ClassVar[str] = "quick"  # the shipped one, for when only the rules are given
    usual_features: ClassVar[dict[str, str] | None] = None  # in place of a shipped set
    usual_choice: ClassVar[Choice] = "best"
    interpreted: ClassVar[bool] = False  # it holds the GIL, so processes play it, and not threads
    has_memory: ClassVar[bool] = False  # whether a player can learn its opponent over a match
    has_fixed_starts: ClassVar[bool] = False  # whether `hardest_starts` is offered

    solo_spread = 1.0  # solo scores under different rules are divided by this to compare them
    worst_solo_score = 0.0  # a forfeited solo game counts as this

    @classmethod
    def check_rules(cls, rules: Any) -> None:
        """Refuses rules under which no game can be played."""

    def warm_up(self, use_spare_core: bool) -> None:
        """Does any slow preparation, such as compiling, before the first match."""

    def why_all_draws(self) -> str:
        return "The players are too alike, or the game ends before either gains on the other."

    def decisions(self, player: Contestant, logs: Sequence[Message]) -> Iterator[Scored]:
        """Yields the decisions in a player's logged games against itself, for `explain`."""
        return iter(())

    # What a player knows before a game begins, such as a prior or a memory.

    @classmethod
    def stored_knowledge(cls, player: Contestant) -> dict[str, Any]:
        return {}

    @classmethod
    def with_knowledge(cls, player: Player, stored: Any) -> Player:
        """Checks what `stored_knowledge` wrote, and gives it to the player."""
        if stored:
            raise BadInputError("a player of this game has no use for this.")
        return player

    @classmethod
    def suited(cls, player: Player, rules: Any, name: str) -> Player:
        """Gives a player what it needs under these rules, and drops knowledge of other rules."""
        return player

    @classmethod
    def expecting_people(cls, player: Player, rules: Any) -> Player:
        """Makes a player start from how people really play."""
        raise BadInputError(f"nothing is known of how people play {rules.game}.")

    @classmethod
    def is_fitted(cls, player: Contestant) -> bool:
        """Whether the player has knowledge that holds only under one set of rules."""
        return False

    def describe_memory(self, player: Contestant) -> Any:
        return None

    # Starting positions that are not drawn in the usual way.

    def generator(self, source: Any, beside: Path = Path()) -> Any:
        """Reads a generator of positions, for a `Series`. It has a `document` method."""
        raise BadInputError("this game has no generators.")

    def read_positions(self, path: Path, most: int | None) -> Ints:
        raise BadInputError("this game cannot read starting positions from a file.")

    def write_positions(self, series: Series) -> list[Message]:
        raise BadInputError("this game cannot write its starting positions.")

    # Games against programs and Python objects.

    @classmethod
    def new_seat(cls, player: Contestant, host: Host) -> Seat:
        raise BadInputError("this game cannot be played against outside players.")

    def play_seated(self, match: Match, seats: Sequence[Seat], on_game: OnGame) -> Played:
        """Plays a match one message at a time, with a seat for each of its players."""
        raise BadInputError("this game cannot be played by outside players.")

    # Attacks that only this game allows.

    def hardest_starts(
        self, play: Play, target: Contestant, games: int, key: int, most: int
    ) -> Any:
        """Searches for the openings that the target does worst against, for a `FixedStart`."""
        raise BadInputError("a player of this game has no opening to fix.")

    def studious_attacker(self, play: Play, target: Contestant, games: int, key: int) -> Any:
        """Returns a player that has studied the target's openings, if the game has one."""
        return None

    def describe_attack(self, attack: Contestant, logs: list[Message]) -> list[str]:
        """The logs name the players `attack` and `target`."""
        return []
