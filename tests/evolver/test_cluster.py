"""A real scheduler and real worker processes, all on loopback."""

import json
import socket
import subprocess
import sys
import time

import pytest

from benchmarks.kills import outcome_of
from evaluator import BadInputError
from evolver import run_campaign
from evolver.arena import cluster
from evolver.coach.run import Run, Watcher
from tests.support import TINY_CAMPAIGN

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
    run_campaign(out=tmp_path / "run", resume=True, cluster=address)
    assert outcome_of(tmp_path / "run") == outcome_of(tiny_campaign)

    monkeypatch.setattr(cluster, "digest_of", lambda packages: "another version")
    with pytest.raises(BadInputError, match="another version of fleetcoach"):
        run_campaign(TINY_CAMPAIGN, tmp_path / "mixed", cluster=address)


def test_an_address_that_does_not_answer_is_a_clear_error(cli, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = cli("evolve", "--cluster", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (result.status, "no Dask scheduler answers" in result.err) == (2, True)
    assert not list(tmp_path.iterdir())
