"""The base class of every game's rules."""

from typing import Annotated, ClassVar, Literal, Self

from fleetcore.errors import BadInputError, quote, suggest
from fleetcore.schema import AnyCase, Settings, lower

Mode = Literal["duel", "solo"]


class Rules(Settings):
    """A game subclasses this, and adds a field for each parameter that it has."""

    modes: ClassVar[tuple[Mode, ...]] = ("duel",)

    game: Annotated[str, AnyCase]

    def checked_mode(self, mode: object) -> Mode:
        for known in self.modes:
            if lower(mode) == known:
                return known
        raise BadInputError(f"{self.game} has no mode {quote(mode)}. {suggest(mode, self.modes)}")

    def differences(self, other: Self, mode: Mode) -> list[str]:
        """Names what a champion that was evolved under `other` would find changed."""
        ours, theirs = self.terms_of_play(mode), other.terms_of_play(mode)
        return [name for name in ours if ours[name] != theirs[name]]

    def terms_of_play(self, mode: Mode) -> dict[str, object]:
        """Gives the parameters that affect how best to play, under the names that messages use."""
        return self.document()
