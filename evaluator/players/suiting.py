"""Whether a champion suits some rules, and what to say if it does not."""

import json
import shlex
from contextlib import suppress
from typing import Any

from fleetcore.errors import BadInputError, listed
from fleetcore.shipped import DataFolder
from fleetgames.battleship.family import Family
from fleetgames.battleship.games import load_rules
from fleetgames.battleship.rules import Mode, Rules


def family_of(provenance: dict[str, Any]) -> Family | None:
    """A provenance is free text, so one that cannot be read names no family."""
    if provenance.get("family"):
        with suppress(BadInputError):
            return Family.checked(provenance["family"])
    return None


def misfit(own: Rules, provenance: dict[str, Any], rules: Rules, mode: Mode) -> str | None:
    """How these rules differ from all that it was evolved for."""
    if family := family_of(provenance):
        rows, columns, ships = family.rows, family.columns, family.ships
        boards = f"boards from {rows[0]} x {columns[0]} to {rows[1]} x {columns[1]}"
        return None if family.reaches(rules) else f"{boards}, with {ships[0]} to {ships[1]} ships"
    differences = rules.differences(own, mode)
    return f"another {listed(differences)}" if differences else None


def evolving_command(rules: Rules, mode: Mode) -> str:
    """It goes on from the shipped champion, under these rules alone."""
    campaign = f"{rules.game.removeprefix('battleship')}-family-{mode}"
    preset = next((name for name in DataFolder.PRESET.files() if load_rules(name) == rules), None)
    spelt_out = json.dumps(rules.model_dump(mode="json", exclude_defaults=True), ensure_ascii=False)
    settings = ("family=null", "start_from=champion", f"rules={preset or spelt_out}")
    options = (word for setting in settings for word in ("--set", setting))
    return shlex.join(["fleetcoach", "evolve", campaign, *options])
