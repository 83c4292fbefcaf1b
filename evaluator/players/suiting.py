"""Whether a champion suits some rules, and what to say if it does not."""

import json
import shlex
from contextlib import suppress
from typing import Any

from evaluator.interface.extras import Family
from evaluator.interface.loading import load_rules
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Mode, Rules
from fleetcore.errors import BadInputError, listed
from fleetcore.shipped import DataFolder


def family_of(rules: Rules, provenance: dict[str, Any]) -> Family | None:
    """Users may edit a provenance, so one that cannot be read simply names no family."""
    if provenance.get("family") and (family_type := engine_type(rules.game).family_type):
        with suppress(BadInputError):
            return family_type.checked(provenance["family"])
    return None


def misfit(own: Rules, provenance: dict[str, Any], rules: Rules, mode: Mode) -> str | None:
    """Says what the champion was evolved for, if that differs from these rules."""
    if family := family_of(own, provenance):
        return family.misfit(rules)
    differences = rules.differences(own, mode)
    return f"another {listed(differences)}" if differences else None


def evolving_command(rules: Rules, mode: Mode) -> str:
    """Returns a command that evolves the shipped champion further, under these rules alone."""
    campaign = f"{engine_type(rules.game).family_campaign}-{mode}"
    preset = next((name for name in DataFolder.PRESET.files() if load_rules(name) == rules), None)
    spelt_out = json.dumps(rules.model_dump(mode="json", exclude_defaults=True), ensure_ascii=False)
    settings = ("family=null", "start_from=champion", f"rules={preset or spelt_out}")
    options = (word for setting in settings for word in ("--set", setting))
    return shlex.join(["fleetcoach", "evolve", campaign, *options])
