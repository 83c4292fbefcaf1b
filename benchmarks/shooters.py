"""Every classic player under each feedback, and the network's calibration. Draws both plots."""

import time
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from benchmarks.games import play
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.registry import engine_type
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.roster import find_entrant
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame

IMAGES = Path("docs/images")
FEEDBACKS = ("named", "revealed", "sunk", "silent")
GAMES = {"montecarlo": 500, "neural": 500}
USUAL_GAMES = 3000
CALIBRATION_GAMES = 200
KEY = derive(0, Purpose.MATCH)


def game_lengths() -> None:
    figure = Figure(figsize=(11, 3.2), layout="constrained")
    agent = engine_type("classic")
    rows: dict[str, list[str]] = {
        name: [] for name in (*agent.baselines, "champion") if name != "learner"
    }
    for feedback, axes in zip(FEEDBACKS, figure.subplots(1, 4, sharey=True), strict=True):
        rules = load_rules({"base": "classic", "feedback": feedback})
        for name, row in rows.items():
            # The only champion evolved under `revealed` is for another fleet.
            who = "classic-sunk-solo" if (name, feedback) == ("champion", "revealed") else name
            player = (find_entrant(who).under(rules, "solo"),)
            play(rules, Match(player, Series(KEY, 1)))
            began = time.process_time()
            shots = play(rules, Match(player, Series(KEY, GAMES.get(name, USUAL_GAMES)))).results[
                "scores"
            ][:, 0, 0]
            speed, reach = (
                len(shots) / (time.process_time() - began),
                1.96 * shots.std() / len(shots) ** 0.5,
            )
            row.append(f"{shots.mean():.1f} ± {reach:.1f} ({float(f'{speed:.2g}'):,.0f}/s)")
            axes.ecdf(shots, label=name, linewidth=1.3)
        axes.set(title=feedback, xlabel="shots", xlim=(17, 100))
    figure.axes[0].set(ylabel="share of games finished")
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(), loc="outside right center", frameon=False
    )
    figure.savefig(IMAGES / "game-lengths.png", dpi=90)
    for name, row in rows.items():
        print(f"| `{name}` |", " | ".join(row), "|", flush=True)


def calibration() -> None:
    rules = load_rules("classic-silent")
    neural, said, true = find_entrant("neural").under(rules, "solo"), [], []
    player = Player(neural)
    for log in play(rules, Match((neural,), Series(KEY, CALIBRATION_GAMES), ("neural",))).logs:
        afloat = np.zeros((rules.rows, rules.columns))
        afloat[
            tuple(np.array([c for ship in log["boards"][0]["ships"] for c in ship["cells"]]).T)
        ] = 1
        for _, request in LoggedGame.of(log).turns(player, 0):
            cell = player.act(request)["cell"]
            said.append(player._seat.agent.state.solvers.network.chance[: rules.cells].copy())
            true.append(afloat.flatten())
            afloat[tuple(cell)] = 0
    chances, ships = np.array(said), np.array(true)
    figure = Figure(figsize=(7.5, 3.4), layout="constrained")
    by_cell, by_board = figure.subplots(1, 2)
    bins = np.where(chances > 0, np.minimum(chances * 10, 9).astype(int), -1)
    by_cell.plot(
        *zip(
            *((chances[bins == b].mean(), ships[bins == b].mean()) for b in range(10)), strict=True
        ),
        "o-",
    )
    by_cell.set(
        xlabel="the network's chance", ylabel="share that held a ship", title="Untried cells"
    )
    left, predicted = ships.sum(axis=1), chances.sum(axis=1)
    counts = np.unique(left)
    groups = [predicted[left == count] for count in counts]
    by_board.errorbar(counts, [g.mean() for g in groups], [g.std() for g in groups], fmt="o")
    by_board.set(xlabel="ship cells left", ylabel="predicted (mean and spread)", title="Positions")
    for axes in figure.axes:
        axes.axline((0, 0), slope=1, color="grey", linewidth=0.8)
    figure.savefig(IMAGES / "calibration.png", dpi=90)
    print(f"Ship cells left: mean error {np.abs(predicted - left).mean():.2f}")


if __name__ == "__main__":
    calibration()
    game_lengths()
