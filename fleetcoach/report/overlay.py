"""The report of a sweep, or of several campaigns: their curves on the same axes."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from evaluator.interface.loading import load_rules, new_engine
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import read_history
from evolver.coach.sweeping import MANIFEST, label_of, read_manifest
from fleetcoach.report.drawing import styled
from fleetcore.errors import BadInputError, blaming
from fleetcore.plots import MOST_CURVES, History, as_address, curves
from fleetcore.schema import lower_keys
from fleetcore.shipped import exists
from fleetcore.yaml_text import read_yaml


def overlay(folders: Sequence[Path]) -> dict[str, Any]:
    """Returns what the template shows."""
    groups: dict[str, list[Path]] = {}
    manifests = {each: read_manifest(each) for each in folders if exists(each / MANIFEST)}
    for folder in folders:
        if folder not in manifests and not exists(Folder(folder).config):
            raise BadInputError(f"{folder} is not the folder of a campaign or of a sweep.")
        groups |= {str(folder): [folder]} if folder not in manifests else {}
        for row in manifests[folder].table if folder in manifests else ():
            label = f"{folder}: " * (len(folders) > 1) + label_of(row.settings)
            groups[label] = [folder / run for run in row.runs]
    read = {run: _history(run) for runs in groups.values() for run in runs}
    begun = {label: [run for run in runs if read[run]] for label, runs in groups.items()}
    histories = {label: [read[run] for run in runs] for label, runs in begun.items() if runs}
    if not histories:
        raise BadInputError("no generation is finished yet. Try again when one is.")
    unit, duel = _unit([runs[0] for runs in begun.values() if runs])
    with styled():
        strength = curves(histories, "strength", unit)
        rating = curves(histories, "rating", "Elo" if duel else f"gain in {unit}")
        pictures = {"strength": as_address(strength), "rating": as_address(rating)}
    return {
        "title": ", ".join(each.resolve().name for each in folders),
        "pictures": pictures,
        "duel": duel,
        "sweeps": [each for each in manifests.values() if each.of],
        "unfinished": [each.resolve().name for each, sweep in manifests.items() if not sweep.of],
        "label_of": label_of,
        "histories": histories,
        "most_curves": MOST_CURVES,
    }


def _history(run: Path) -> History:
    return list(map(asdict, read_history(Folder(run).history)))


def _unit(runs: list[Path]) -> tuple[str, bool]:
    """Returns what `strength` is in all of them, and whether they are duels."""
    units = set()
    for run in runs:
        with blaming(Folder(run).config):
            config = lower_keys(read_yaml(Folder(run).config))
            if not isinstance(config, dict) or not {"rules", "mode"} <= set(config):
                raise BadInputError("it must have `rules` and `mode`.")
            engine = new_engine(load_rules(config["rules"]), config["mode"])
        duel, reference = engine.mode == "duel", Path(str(config.get("reference"))).name
        units.add(
            (engine.rules.game, duel, f"score against {reference}" if duel else engine.score_name)
        )
    if len({unit[:2] for unit in units}) > 1:
        raise BadInputError("campaigns of different games or modes cannot share a chart.")
    return units.pop()[2] if len(units) == 1 else "score against its own reference", duel
