"""What learning where ships are is worth: from 500 boards, and during a series."""

import json
import statistics
import tempfile
from pathlib import Path

from benchmarks.commands import fleetcoach
from evolver.analysis.conditions import Conditions
from evolver.analysis.solo import solo_each
from fleetcoach.api.measuring import compare
from fleetcore.shipped import DataFolder

GAMES = 4000
RAIDER = "471-arena-raider"


def learned(folder: Path, rules: str, generator: str | None, player: str = "champion") -> Path:
    boards, out = folder / "boards", folder / f"{rules}-{generator}.yaml"
    biased = ["--generator", generator] if generator else []
    boards.write_text(fleetcoach("boards", "--rules", rules, "--count", 500, *biased).out)
    fleetcoach("learn", boards, "--rules", rules, "--player", player, "--out", out)
    return out


def from_boards(folder: Path) -> None:
    print(
        "| generator | classic: shots before | after | change | 471: score against itself before |"
    )
    for generator in [*DataFolder.GENERATOR.files(), None]:
        players = ["champion", learned(folder, "classic", generator)]
        before, after = solo_each(
            players, Conditions(rules="classic", games=GAMES, generator=generator)
        )
        duel = compare(
            learned(folder, "471-arena", generator, RAIDER),
            RAIDER,
            games=GAMES // 2,
            generator=generator,
        )
        change = f"{after.difference / before.mean:+.1%}"
        print(
            f"| {generator or 'uniform'} | {before.mean:.2f} | {after.mean:.2f} "
            f"| {change} ± {100 * (after.difference_high - after.difference) / before.mean:.1f} "
            f"| {duel.score:.1%} ± {100 * (duel.score_high - duel.score):.1f} |",
            flush=True,
        )


def during_a_series(folder: Path) -> None:
    shots = []
    for board in fleetcoach("boards", "--rules", "classic").out.splitlines(keepends=True):
        (folder / "fixed").write_text(board * 20)
        solo_each(
            ["champion"],
            Conditions(rules="classic", log=folder / "log", adapt=True),
            folder / "fixed",
        )
        shots += [
            json.loads(line)["scores"][0] for line in (folder / "log").read_text().splitlines()[5:]
        ]
    print(f"Ten fixed layouts, games 6 to 20: {statistics.mean(shots):.2f} shots")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        from_boards(Path(folder))
        during_a_series(Path(folder))


if __name__ == "__main__":
    main()
