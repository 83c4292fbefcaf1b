"""Advice on a real game."""

import os
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from evaluator.interface.contestant import PlayerSource
from evaluator.interface.loading import RulesSource
from evaluator.players.roster import ADVISER, SHIPPED, find_entrant, warn_if_unsuited
from evolver.analysis.conditions import check_series
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.files import read_text
from fleetcore.schema import as_plain, lower, lower_keys
from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml
from fleetgames.battleship.classic.advice.advising import PEOPLE, Advice, Adviser
from fleetgames.battleship.classic.advice.position import ShotEntry, read_position
from fleetgames.battleship.fleet_forms import STANDARD_FLEET
from fleetgames.battleship.games import load_fleet_rules

DEFAULT_RULES = "classic"
PositionSource = str | Path | Iterable[str] | None


def advise(
    player: PlayerSource = ADVISER,
    rules: RulesSource | None = None,
    *,
    position: PositionSource = None,
    seed: int = 0,
    expect: str = PEOPLE,
) -> Advice:
    """Says where to shoot in a game of classic Battleship, and returns an `Advice`.

    `position` is a file, or a list of its lines such as `["E5 miss", "C7 hit"]`. One that no fleet
    fits raises `BadInputError`, which names the entries that conflict. `expect` is `people` or
    `uniform`: whether a person hid the fleet, or chance.
    """
    check_series(1, seed)
    adviser = adviser_for(player, rules, expect)
    entries = entries_of(position, adviser)
    with blaming(position) if _is_file(position) else nullcontext():
        return adviser.advise(entries, int(seed))


def adviser_for(player: PlayerSource, rules: RulesSource | None, expect: str = PEOPLE) -> Adviser:
    entrant, expect = find_entrant(player), lower(expect)
    if entrant.name == ADVISER and not entrant.rules and expect != PEOPLE:
        entrant = find_entrant(SHIPPED)
    chosen = load_fleet_rules(rules or entrant.rules or DEFAULT_RULES)
    fleet_is_known = chosen.fleet != STANDARD_FLEET or _names_its_ships(rules)
    adviser = Adviser(entrant, chosen, fleet_is_known, expect)
    warn_if_unsuited([entrant], adviser.rules, "solo")
    return adviser


def entries_of(position: PositionSource, adviser: Adviser) -> list[ShotEntry]:
    read = partial(read_position, rules=adviser.rules, fleet_is_known=adviser.fleet_is_known)
    if isinstance(position, str | os.PathLike) and _is_file(position):
        with blaming(position):
            return read(read_text(Path(position).expanduser()).split("\n"))
    lines = position.split("\n") if isinstance(position, str) else position or []
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise BadInputError(f"position must be a file or a list of lines, not {quote(position)}.")
    return read(lines)


def _names_its_ships(source: RulesSource | None) -> bool:
    """Whether the user's own rules spell out a name for each ship."""
    document = (
        read_yaml(DataFolder.PRESET.find(str(source))) if isinstance(source, str | Path) else source
    )
    fleet = lower_keys(as_plain(document)).get("fleet") if isinstance(document, Mapping) else None
    return isinstance(fleet, dict) or (isinstance(fleet, list) and isinstance(fleet[0], list))


def _is_file(position: PositionSource) -> bool:
    """Text of several lines is the position itself."""
    return isinstance(position, os.PathLike) or (isinstance(position, str) and "\n" not in position)
