"""Taking the Python objects out of a campaign's settings, which must be fit to be stored."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from os import PathLike
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Entrant, PlayerSource
from evaluator.interface.loading import load_rules
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Rules
from evaluator.players.roster import find_entrant
from evolver.coach.methods.own_operators import OPERATORS, OWN
from evolver.coach.run import Run
from evolver.coach.settings import CampaignSource
from fleetcore.errors import BadInputError, quote
from fleetcore.schema import as_plain, lower
from fleetgames.python.declaring import declared

FIXED = "opponents.fixed"
PLAYER_KEYS = (FIXED, "start_from", "reference", "belief")


def run_of(
    campaign: CampaignSource | None,
    out: str | Path | None,
    overrides: Mapping[str, Any] | None,
    opponents: Sequence[PlayerSource] = (),
    rules: Any = None,
    **options: Any,
) -> Run:
    """Champions are handed over by name, and Python players join the outside opponents."""
    objects = _Objects()
    source = objects.without(campaign) if isinstance(campaign, Mapping) else campaign
    changes = objects.without(overrides or {})
    if rules is not None:
        chosen = load_rules(declared(rules))
        changes = {"rules": chosen.document()} | changes
        if source is None and not options["resume"]:
            source = engine_type(chosen.game).usual_campaign
    return Run(
        source,
        Path(out).expanduser() if out else None,
        changes,
        opponents=[*objects.outsiders, *listed(opponents)],
        given=objects.given,
        operators=objects.operators,
        **options,
    )


def length_of(budget: int | None, hours: float | None) -> dict[str, Any]:
    """Returns the settings that make a campaign this long, in place of its own length."""
    if budget is None and hours is None:
        return {}
    if hours is not None and not (isinstance(as_plain(hours), int | float) and 0 < hours < inf):
        raise BadInputError(f"hours must be a number above 0, not {quote(hours)}.")
    return {"budget": budget, "time_budget": hours and hours * 3600}


def listed(players: Any) -> list[Any]:
    return list(players) if isinstance(players, list | tuple) else [players]


class _Objects:
    def __init__(self) -> None:
        self.given: dict[str, Entrant] = {}
        self.outsiders: list[PlayerSource] = []
        self.operators: dict[str, Any] = {}

    def without(self, settings: Mapping[str, Any], section: str = "") -> dict[str, Any]:
        return {
            key: self._plain(section + lower(str(key)), value) for key, value in settings.items()
        }

    def _names(self, players: list[Any], key: str) -> Iterator[str]:
        for player in players:
            if isinstance(player, str | PathLike):
                yield as_plain(player)
            elif not (entrant := find_entrant(player)).runs_code:
                name = f"{Path(entrant.name).name} (object {len(self.given) + 1})"
                self.given[name] = entrant
                yield name
            elif key == FIXED:
                self.outsiders.append(player)
            else:
                raise BadInputError(
                    f"{key}: {entrant.name} is code, and this player is stored with the campaign. "
                    "Give a champion."
                )

    def _plain(self, key: str, value: Any) -> Any:
        if key in ("ga", "opponents") and isinstance(value, Mapping):
            return self.without(value, f"{key}.")
        if key == "rules" and isinstance(rules := declared(value), Rules):
            return rules.document()
        if key.startswith("ga.") and key[3:] in OPERATORS and callable(value):
            self.operators[key[3:]] = value
            return OWN
        if key in PLAYER_KEYS and value is not None and not isinstance(value, str):
            names = list(self._names(listed(value), key))
            return names if key in PLAYER_KEYS[:2] or isinstance(value, list | tuple) else names[0]
        return as_plain(value)
