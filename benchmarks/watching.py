"""What it costs to keep and to watch a population, and how often a report claims too much."""

import argparse
import cProfile
import pstats
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil

import fleetcoach
from evolver.coach.arenas import new_arena
from evolver.coach.conclusions import on_campaign
from evolver.coach.storage.snapshot import take_snapshot
from fleetcoach.report.trials import Trials

CAMPAIGNS = 40
CLAIMS = ("It learned", "is the best of", "is better than")
# A lone ship of one cell is found as soon by any order of shots, so nothing can be learned.
HOPELESS = {
    "rules": {"base": "classic", "rows": 4, "columns": 4, "fleet": [1]},
    "features": {"shoot": {f"luck_{n}": f"cell_luck > {n / 21}" for n in range(1, 21)}},
    "population": 16,
    "generations": 12,
}
KEEPING = ("cohort_of", "append_members", "_origins")


def claims(folder: Path) -> None:
    wrong = 0
    for seed in range(CAMPAIGNS):
        out, mode = folder / str(seed), ("duel", "solo")[seed % 2]
        fleetcoach.evolve(HOPELESS | {"mode": mode}, out, seed=seed)
        snapshot = take_snapshot(out)
        with new_arena(snapshot.campaign, None) as arena:
            said = " ".join(each.claim for each in on_campaign(snapshot, arena))
            features = Trials(snapshot, arena, seed).worths().confirmed
        wrong += bool(features) or any(claim in said for claim in CLAIMS)
    print(f"{wrong} of {CAMPAIGNS} reports claim learning, a best generation or a feature.")


def keeping(folder: Path) -> None:
    """The profiler slows Python but not the games, so this overstates the share."""
    (profile := cProfile.Profile()).runcall(fleetcoach.evolve, "classic-quick", folder / "c")
    stats = pstats.Stats(profile)
    seconds = sum(
        times[3]
        for (file, _, name), times in stats.stats.items()
        if name in KEEPING or (name == "save" and file.endswith("members.py"))
    )
    print(f"Keeping the population took {seconds / stats.total_tt:.1%} of the campaign's time.")


def live(folder: Path) -> None:
    """Asks as the page's script does. The server's own start is left out."""
    command, out = [sys.executable, "-m", "fleetcoach"], folder / "c"
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    campaign = subprocess.Popen([*command, "evolve", "classic-quick", "--out", out], **quiet)
    while not (out / "generations/0001.yaml").exists():
        time.sleep(0.2)
    server = psutil.Popen([*command, "report", out, "--live"], **quiet)
    with httpx.Client(
        base_url=server.stdout.readline().strip(), trust_env=False, timeout=60
    ) as client:
        client.get("/")
        began, first, version, pages = time.monotonic(), sum(server.cpu_times()[:2]), "", 0
        while not _is_finished(out):
            if version != (version := client.get("/progress").json()["version"]):
                pages += client.get("/").is_success
            used, seconds = sum(server.cpu_times()[:2]) - first, time.monotonic() - began
            time.sleep(1)
    server.kill()
    campaign.wait()
    share = used / seconds / psutil.cpu_count()
    print(
        f"The server used {share:.1%} of the machine for {seconds:.0f} s, and sent {pages} pages."
    )


def _is_finished(folder: Path) -> bool:
    return "generations:" in (folder / "champion.yaml").read_text()


def main() -> None:
    parts = {each.__name__: each for each in (claims, keeping, live)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    for part in parser.parse_args().parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[part](Path(folder))


if __name__ == "__main__":
    main()
