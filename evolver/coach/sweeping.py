"""A sweep: one campaign for each combination of some settings, and for each of a few seeds."""

import hashlib
import json
import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import inf, prod
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from evolver.coach.founding import first_checkpoint
from evolver.coach.run import Run, Watcher
from evolver.coach.settings import Campaign, campaign_from
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.resuming import check_changes
from fleetcore.errors import BadInputError, blaming, option, quote
from fleetcore.files import read_text
from fleetcore.folders import claimed
from fleetcore.json_text import parse_json
from fleetcore.outputs import keep_copy, write_atomically
from fleetcore.schema import Number, Settings, Switch, Whole, lower

MANIFEST = "sweep.json"
FORMAT = 1
LARGEST_MANIFEST = 2**24
MAX_RUNS = 1000
LONGEST_FOLDER_NAME = 80

log = logging.getLogger("fleetcoach")


class ManifestRow(Settings):
    settings: dict[str, Any]
    runs: list[str]
    place: Whole | None = None
    strength: Number | None = None  # until the sweep has been judged
    strength_low: Number | None = None
    strength_high: Number | None = None
    strengths: list[Number] = []  # noqa: RUF012 - pydantic copies it


class Manifest(Settings):
    format: Annotated[Whole, Field(ge=1, le=FORMAT)]
    of: str | None = None
    games: Whole | None = None
    ranked: Switch = True
    verdict: str | None = None
    table: list[ManifestRow]


@dataclass(frozen=True)
class Setting:
    """One combination of the varied values."""

    values: dict[str, Any]
    campaign: Campaign
    folders: list[Path]  # one for each seed


def label_of(values: Mapping[str, Any]) -> str:
    return ", ".join(
        f"{key}={v if isinstance(v, str) else json.dumps(v)}" for key, v in values.items()
    )


def run_sweep(base: Run, vary: Mapping[str, Sequence[Any]], seeds: int) -> list[Setting]:
    """`base.out` is the sweep's folder. Runs that are finished already are left alone."""
    assert base.out
    settings = _planned(base, vary, seeds)
    with claimed(base.out, MANIFEST):
        finished = {path for setting in settings for path in _finished_runs(setting)}
        write_manifest(base.out, [{"settings": s.values, "runs": s.folders} for s in settings])
        # Seed by seed, so that a sweep cut short has something of every setting.
        for done, (number, setting) in enumerate(product(range(seeds), settings), 1):
            seed, path = setting.campaign.seed + number, setting.folders[number]
            if path not in finished:
                log.info(
                    "Run %d of %d: %s, seed %d",
                    done,
                    seeds * len(settings),
                    label_of(setting.values),
                    seed,
                )
                overrides = {**base.overrides, **setting.values, "seed": seed}
                with blaming(path):
                    replace(base, out=path, overrides=overrides, resume=True).finish(Watcher())
    return settings


def write_manifest(out: Path, table: list[dict[str, Any]], **more: Any) -> None:
    """Folders are written from the sweep's own, so that it can be moved."""
    rows = [
        row | {"runs": [Path(p).relative_to(out).as_posix() for p in row["runs"]]} for row in table
    ]
    try:
        read_manifest(out)
    except BadInputError:  # it holds something that a sweep did not write
        if (out / MANIFEST).is_file():
            keep_copy(out / MANIFEST)
    text = json.dumps({"format": FORMAT, **more, "table": rows}, indent=1)
    write_atomically(out / MANIFEST, text + "\n")


def read_manifest(folder: Path) -> Manifest:
    with blaming(folder / MANIFEST):
        return Manifest.checked(parse_json(read_text(folder / MANIFEST, LARGEST_MANIFEST)))


def _planned(base: Run, vary: Mapping[str, Sequence[Any]], seeds: int) -> list[Setting]:
    """Every setting is checked before the first is run."""
    assert base.out
    _check_size(vary, seeds)
    settings = []
    for combination in product(*vary.values()):
        values = dict(zip(vary, combination, strict=True))
        with blaming(label_of(values)):
            overrides = {**base.overrides, **values}
            campaign, beside = campaign_from(base.source, overrides)
            first_checkpoint(campaign, beside, overrides, base.given, base.operators)
        folders = [
            base.out / _folder_name(values) / f"seed-{campaign.seed + n}" for n in range(seeds)
        ]
        settings.append(Setting(values, campaign, folders))
    if len({(each.campaign.mode, each.campaign.rules["game"]) for each in settings}) > 1:
        raise BadInputError("settings of different games or modes cannot be ranked together.")
    return settings


def _check_size(vary: Mapping[str, Sequence[Any]], seeds: int) -> None:
    if not vary:
        raise BadInputError(
            f"a sweep needs a setting to vary. Give {option('vary', '{KEY: [A, B]}')}."
        )
    for key, values in vary.items():
        if lower(key) == "seed":
            raise BadInputError(f"the seed is varied by {option('seeds', 'N')}.")
        if not isinstance(values, list) or not values:
            raise BadInputError(f"{key}: expected a list of values to try, not {quote(values)}.")
        if any(value in values[:at] for at, value in enumerate(values[: MAX_RUNS + 1])):
            raise BadInputError(f"{key}: a value is given twice.")
    if not isinstance(seeds, int) or not 1 <= seeds * prod(map(len, vary.values())) <= MAX_RUNS:
        raise BadInputError(f"a sweep takes 1 to {MAX_RUNS:,} runs: its settings times its seeds.")


def _folder_name(values: Mapping[str, Any]) -> str:
    """The same whatever else is in the sweep, so that one can be extended."""
    label = label_of(dict(sorted(values.items()))).replace(", ", "+")
    name = re.sub(r"[^a-z0-9_.=+-]+", "_", label.lower())[:LONGEST_FOLDER_NAME]
    return name if name == label else f"{name}-{hashlib.sha256(label.encode()).hexdigest()[:6]}"


def _finished_runs(setting: Setting) -> Iterator[Path]:
    """Refuses a run that has gone further than these settings would have taken it."""
    for number, path in enumerate(setting.folders):
        if not Folder(path).holds_campaign:
            continue
        state = Folder(path).load()
        wanted = setting.campaign.model_copy(update={"seed": setting.campaign.seed + number})
        with blaming(path):
            check_changes(state.campaign, wanted)
            limits = [(each.patience, each.time_budget) for each in (state.campaign, wanted)]
            is_shorter = (wanted.generations or inf) < state.generation
            if is_shorter or (wanted.budget or inf) < state.games or limits[0] != limits[1]:
                raise BadInputError(
                    f"this has already run {state.generation} generations. A sweep can only be "
                    "extended with more games, generations, seeds or values. "
                    f"Choose another {option('out')}."
                )
        if state.finished and state.campaign.document() == wanted.document():
            yield path
