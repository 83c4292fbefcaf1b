"""What the page needs to know about a game, beyond its referee. The defaults give nothing away."""

from typing import Any, ClassVar

from fleetcore.compiler.records import Ints
from fleetcore.errors import BadInputError
from fleetcore.messages import Message
from fleetgames.battleship.referee import Referee


class Scene:
    """A game's part in the page."""

    title: ClassVar[str]
    blurb: ClassVar[str]
    presets: ClassVar[dict[str, tuple[str, str]]] = {}  # a title and a sentence for each
    scores_are_public: ClassVar[bool] = False
    has_habits: ClassVar[bool] = False  # whether a champion can learn anything of a person
    # Why the opponent's own reasons are withheld from a person.
    secret: ClassVar[str] = ""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee

    def boards(self, layouts: Ints, events: list[Message]) -> list[Message]:
        """Returns the ships as they lie now: one board for each seat, or one that is nobody's."""
        return self.referee.boards(layouts, events)

    def is_public(self, action: Message) -> bool:
        """Whether the belief and the candidates behind this action may be shown to the opponent."""
        return False

    def takes_advice(self, request: Message) -> bool:
        return True

    def notice(self, request: Message, events: int) -> None:
        """Is given each of the person's requests, and how many events the person has been told."""

    def noticed(self) -> Message:
        """Returns what the person has learned from requests, and the events do not tell."""
        return {}

    def shuffled(self) -> Message:
        """Returns a board from which to start placing."""
        raise BadInputError("nobody places a fleet in this game.")

    def expand(self, action: Any, own_events: list[Message]) -> list[Any]:
        """The actions that one of the page's requests stands for."""
        return [action]
