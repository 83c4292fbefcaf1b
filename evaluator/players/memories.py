"""Saving a champion with what it remembers of an opponent."""

from pathlib import Path

from evaluator.players.champion import Champion
from evaluator.players.contestant import Contestant
from evaluator.players.strategy import as_strategy
from fleetcore.errors import BadInputError
from fleetcore.files import claim_output, write_atomically
from fleetgames.rules import Mode, Rules

HEADING = "# A fleetcoach memory: a champion, and what it has learned of one opponent.\n"


def check_can_remember(player: Contestant | None, path: Path) -> None:
    """An earlier memory may be replaced, but never any other file."""
    if not (player and as_strategy(player) and player.adapts):
        raise BadInputError("only a champion that adapts has a memory to save. Add +adapt to it.")
    with claim_output(path, HEADING.strip(), "a memory"):
        pass


def save_with_memory(player: Contestant, rules: Rules, mode: Mode, path: Path) -> None:
    strategy = as_strategy(player)
    assert strategy
    write_atomically(path, HEADING + Champion(rules, mode, strategy).text())
