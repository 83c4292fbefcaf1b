"""A real scheduler and real worker processes, all on loopback."""

import json
import logging
import socket
import subprocess
import sys
import time

import psutil
import pytest
from distributed import Client

import fleetcoach
from benchmarks.kills import outcome_of
from evolver.arena import cluster
from evolver.coach.run import Run, Watcher
from fleetcoach import evolve
from fleetcore.errors import BadInputError
from tests.support import TINY_CAMPAIGN

pytestmark = pytest.mark.slow

QUIET = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path):
    """The scheduler's address, and a function that starts a worker."""
    processes, file = [], tmp_path / "scheduler.json"

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *QUIET]
        processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path))
        return processes[-1]

    try:
        scheduler = start("scheduler", "--port", "0", "--scheduler-file", file)
        while not (file.exists() and file.read_text().strip().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        yield address, lambda: start("worker", address, "--nthreads", "1", "--no-nanny")
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_the_champion_is_the_local_one_even_if_workers_die(
    dask, tmp_path, tiny_campaign, monkeypatch
):
    address, start_worker = dask
    workers = [start_worker(), start_worker()]

    class Saboteur(Watcher):
        def generation_done(self, row):
            if row.generation == 0:
                cluster.in_background(lambda: (time.sleep(0.05), workers[0].kill()))
            if row.generation == 2:
                workers[1].kill()
                monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 3)

    with pytest.raises(ConnectionError, match="has no workers"):
        Run(TINY_CAMPAIGN, tmp_path / "run", {}, False, None, address).finish(Saboteur())
    monkeypatch.undo()
    start_worker()
    evolve(out=tmp_path / "run", resume=True, cluster=address)
    assert outcome_of(tmp_path / "run") == outcome_of(tiny_campaign)

    monkeypatch.setattr(cluster, "digest_of", lambda packages: "another version")
    with pytest.raises(BadInputError, match="another version of fleetcoach"):
        evolve(TINY_CAMPAIGN, tmp_path / "mixed", cluster=address)


def test_features_grow_on_a_cluster_as_they_do_here(tmp_path):
    features = {"features": ["battleship471", {"peek": {"line": "pattern(ship ship *)"}}]}
    campaign = TINY_CAMPAIGN | features | {"feature_search": {"rate": 0.5}, "generations": 7}
    with Client(processes=False, n_workers=1, dashboard_address=None) as client:
        evolve(campaign, tmp_path / "there", cluster=client)
    evolve(campaign, tmp_path / "here")
    assert outcome_of(tmp_path / "there") == outcome_of(tmp_path / "here")


def test_an_address_that_does_not_answer_is_a_clear_error(cli, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = cli("evolve", "--cluster", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (result.status, "no Dask scheduler answers" in result.err) == (2, True)
    assert not list(tmp_path.iterdir())


def test_a_client_is_used_and_left_as_it_was(tmp_path, tiny_campaign):
    logger = logging.getLogger("distributed")
    with Client(n_workers=1, processes=False, dashboard_address=None) as client:
        level = logger.level
        fleetcoach.evolve(TINY_CAMPAIGN, tmp_path / "run", cluster=client)
        assert (client.submit(abs, -1).result(), logger.level) == (1, level)
    assert outcome_of(tmp_path / "run") == outcome_of(tiny_campaign)


def test_a_scheduler_that_dies_is_one_sentence(dask, tmp_path):
    address, start_worker = dask
    start_worker()
    (tmp_path / "long.yaml").write_text(json.dumps(TINY_CAMPAIGN | {"generations": 10_000}))
    command = [sys.executable, "-m", "fleetcoach", "evolve", "long.yaml", "--out", "run"]
    command += ["--cluster", address]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as run:
        while not (tmp_path / "run/generations/0001.yaml").exists():
            assert run.poll() is None
            time.sleep(0.1)
        for process in psutil.Process().children():
            if str(tmp_path / "scheduler.json") in process.cmdline():
                process.kill()
        said = run.communicate(timeout=120)[1]
    assert (run.returncode, "Traceback" in said) == (1, False), said
    assert "no longer answers" in said.splitlines()[-1]
