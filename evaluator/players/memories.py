"""Saving a champion with what it remembers of an opponent."""

from pathlib import Path

from evaluator.interface.contestant import Contestant
from evaluator.interface.rules import Mode, Rules
from evaluator.players.champion import StoredChampion, load_champion
from evaluator.players.genome import as_weighted
from evaluator.players.wrappers import memory_of
from fleetcore.errors import BadInputError
from fleetcore.outputs import (
    FileKind,
    checksum,
    existing_text,
    refuse_other_kinds,
    write_keeping_edits,
)

MEMORY = FileKind(
    "a memory", "# A fleetcoach memory: a champion, and what it has learned of one opponent."
)


class MemorySaver:
    """Saves one player's memory. It replaces only a memory that this player has built upon."""

    def __init__(self, player: Contestant | None, rules: Rules, mode: Mode) -> None:
        """`player` is the player as it was before its first game."""
        weighted = as_weighted(player) if player else None
        if not (weighted and weighted.adapts):
            raise BadInputError(
                "only a champion that adapts has a memory to save. Add +adapt to it."
            )
        self._first = StoredChampion(rules, mode, weighted)
        self._saved: dict[Path, str] = {}  # the text that it last wrote at each path

    def check(self, path: Path) -> None:
        refuse_other_kinds(path, MEMORY)
        if existing_text(path) in ("", self._saved.get(path)):
            return
        held = memory_of(load_champion(path).player)
        if held and held != memory_of(self._first.player):
            raise BadInputError(
                f"{path} holds a memory of {held.games:,} games that this player did not start "
                "from. To go on from it, name that file as the player. Otherwise delete it, or "
                "choose another name."
            )

    def save(self, learned: Contestant, path: Path) -> None:
        """If the file has changed since `check`, a copy of it is kept."""
        weighted = as_weighted(learned)
        assert weighted
        text = self._saved[path] = _text_of(
            StoredChampion(self._first.rules, self._first.mode, weighted)
        )
        write_keeping_edits(path, text, checksum(_text_of(self._first)))


def _text_of(champion: StoredChampion) -> str:
    return f"{MEMORY.opening}\n{champion.text()}"
