import errno
import os
import shutil
import signal
import sys
from itertools import count

import pytest

from benchmarks.kills import interrupt, outcome_of
from evaluator.players.champion import load_champion
from evolver.coach.methods.weights import normalised
from evolver.coach.storage.folder import Folder
from fleetcoach import evolve
from fleetcore.errors import BadInputError
from fleetcore.folders import locked
from fleetcore.yaml_text import format_yaml
from tests.support import SAMPLES, TINY_CAMPAIGN

METHODS = [{"method": "ga"}, {"method": "cma"}, {"method": "seawars"}, {"feature_search.rate": 1}]
HIDING = {"rules": {"base": "classic", "rows": 5, "columns": 5, "fleet": [3, 2]}}
METHODS += [{"method": "es"}, {"choice": "softmax"}, HIDING | {"features": "classic-duel"}]


@pytest.fixture
def finished(tmp_path, tiny_campaign):
    return shutil.copytree(tiny_campaign, tmp_path / "copy")


@pytest.mark.slow
@pytest.mark.parametrize("method", METHODS, ids=str)
def test_an_extended_campaign_ends_like_a_longer_one(tmp_path, method):
    evolve(TINY_CAMPAIGN, tmp_path / "whole", overrides=method | {"generations": 6})
    evolve(TINY_CAMPAIGN, tmp_path / "parts", overrides=method | {"generations": 1})
    for generations, workers in ((3, 1), (6, 3)):
        evolve(
            None,
            tmp_path / "parts",
            seed=None,
            workers=workers,
            overrides={"generations": generations},
            resume=True,
        )
    assert outcome_of(tmp_path / "parts") == outcome_of(tmp_path / "whole")


@pytest.mark.slow
def test_a_disk_that_fills_at_any_write_loses_nothing(tmp_path, monkeypatch):
    settings = TINY_CAMPAIGN | {"generations": 2}
    evolve(settings, tmp_path / "whole")
    for failing in count():
        writes, folder = count(), tmp_path / str(failing)

        def fill_up(descriptor, writes=writes, failing=failing):
            if next(writes) == failing:
                os.ftruncate(descriptor, os.fstat(descriptor).st_size - 9)
                raise OSError(errno.ENOSPC, "No space left on device")

        monkeypatch.setattr(os, "fsync", fill_up)
        try:
            evolve(settings, folder)
        except OSError:
            evolve(settings, folder, resume=True)
            assert outcome_of(folder) == outcome_of(tmp_path / "whole")
        else:
            break
    assert failing >= 12


@pytest.mark.slow
def test_signals_lose_nothing_and_say_how_to_go_on(tmp_path):
    settings, folder = TINY_CAMPAIGN | {"generations": 1000}, tmp_path / "broken"
    (tmp_path / "tiny.yaml").write_text(format_yaml(settings))
    command = [
        sys.executable,
        "-m",
        "fleetcoach",
        "evolve",
        tmp_path / "tiny.yaml",
        "--resume",
        "--out",
        folder,
    ]
    for sent, delay in ((signal.SIGKILL, 0.02), (signal.SIGINT, 0.05), (signal.SIGTERM, 0.01)):
        status, words, _ = interrupt(command, sent, delay)
        if sent != signal.SIGKILL:
            assert status == 130
            assert f"--resume --out {folder}" in words
            assert "Traceback" not in words
    enough = {"generations": Folder(folder).load().generation + 2}
    evolve(out=folder, overrides=enough, resume=True)
    evolve(tmp_path / "tiny.yaml", tmp_path / "whole", overrides=enough)
    assert outcome_of(folder) == outcome_of(tmp_path / "whole")


@pytest.mark.parametrize(
    "damage", [lambda text: text[:500], lambda text: text.replace("0.", "1.", 9), lambda _: ""]
)
def test_a_damaged_checkpoint_falls_back_to_the_one_before(finished, tiny_campaign, caplog, damage):
    checkpoint = finished / "checkpoint.json"
    checkpoint.write_text(damage(checkpoint.read_text()))
    evolve(out=finished, resume=True)
    assert "checkpoint.json is damaged" in caplog.text
    assert outcome_of(finished) == outcome_of(tiny_campaign)


def test_with_no_sound_checkpoint_nothing_is_touched(finished, tiny_campaign):
    for path in finished.glob("checkpoint*"):
        path.write_text("{}")
    with pytest.raises(BadInputError, match="no sound checkpoint"):
        evolve(out=finished, resume=True)
    assert outcome_of(finished) == outcome_of(tiny_campaign)


def test_a_finished_campaign_is_left_as_it_is(finished):
    edited = (finished / "champion.yaml").read_text() + "# edited by hand\n"
    (finished / "champion.yaml").write_text(edited)
    assert evolve(out=finished, overrides={"generations": 2}, resume=True).generations == 4
    assert (finished / "champion.yaml").read_text() == edited


def test_harmful_changes_are_named_and_refused(finished):
    config = finished / "config.yaml"
    config.write_text(config.read_text().replace("elite: 2", "elite: 3"))
    with pytest.raises(BadInputError, match=r"seed from 1 to 5; ga\.elite from 2 to 3\. Only"):
        evolve(out=finished, seed=5, overrides={"generations": 9}, resume=True)


def test_a_second_process_is_refused(finished):
    with locked(finished), pytest.raises(BadInputError, match="another fleetcoach"):
        evolve(out=finished, resume=True)


def test_a_time_budget_stops_early_and_resumes_exactly(tmp_path, tiny_campaign):
    assert evolve(TINY_CAMPAIGN, tmp_path, overrides={"time_budget": 1e-6}).generations == 1
    evolve(out=tmp_path, overrides={"time_budget": None}, resume=True)
    assert outcome_of(tmp_path) == outcome_of(tiny_campaign)


def test_founders_and_opponents_are_copied_in(tmp_path):
    founder = shutil.copy(SAMPLES / "champion-1.yaml", tmp_path / "founder.yaml")
    features = {"peek": {"new": "turn > 3", "dear": "paid > 3", "likeliest": "search_ratio == 1"}}
    settings = {"start_from": str(founder), "opponents.fixed": str(founder), "features": features}
    only_elite = {"generations": 1, "ga.mutation_rate": 0}
    evolve(TINY_CAMPAIGN, tmp_path / "run", overrides=settings | only_elite)
    strategy = load_champion(tmp_path / "run/champion.yaml").player
    assert strategy.vector == pytest.approx(
        normalised(strategy.feature_set, [0, 0.25, 1.5], 3), abs=1e-3
    )
    founder.unlink()
    assert (
        evolve(None, tmp_path / "run", overrides={"generations": 2}, resume=True).generations == 2
    )
