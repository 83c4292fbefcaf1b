"""Saving a champion with what it remembers of an opponent."""

from pathlib import Path

from evaluator.interface.contestant import Contestant
from evaluator.players.champion import Champion, load_champion
from evaluator.players.genome import as_strategy
from fleetcore.errors import BadInputError
from fleetcore.outputs import (
    FileKind,
    checksum,
    existing_text,
    refuse_other_kinds,
    write_keeping_edits,
)
from fleetgames.battleship.rules import Mode, Rules

MEMORY = FileKind(
    "a memory", "# A fleetcoach memory: a champion, and what it has learned of one opponent."
)


class MemorySaver:
    """Saves one player's memory. It replaces only a memory that this player has built upon."""

    def __init__(self, player: Contestant | None, rules: Rules, mode: Mode) -> None:
        """`player` is the player as it was before its first game."""
        strategy = as_strategy(player) if player else None
        if not (strategy and strategy.adapts):
            raise BadInputError(
                "only a champion that adapts has a memory to save. Add +adapt to it."
            )
        self._first = Champion(rules, mode, strategy)
        self._saved: dict[Path, str] = {}  # the text that it last wrote at each path

    def check(self, path: Path) -> None:
        refuse_other_kinds(path, MEMORY)
        if existing_text(path) in ("", self._saved.get(path)):
            return
        held = load_champion(path).strategy.belief.memory
        if held and held != self._first.strategy.belief.memory:
            raise BadInputError(
                f"{path} holds a memory of {held.games:,} games that this player did not start "
                "from. To go on from it, name that file as the player. Otherwise delete it, or "
                "choose another name."
            )

    def save(self, learned: Contestant, path: Path) -> None:
        """If the file has changed since `check`, a copy of it is kept."""
        strategy = as_strategy(learned)
        assert strategy
        text = self._saved[path] = _text_of(Champion(self._first.rules, self._first.mode, strategy))
        write_keeping_edits(path, text, checksum(_text_of(self._first)))


def _text_of(champion: Champion) -> str:
    return f"{MEMORY.opening}\n{champion.text()}"
