"""How exploitable the champions of Kuhn and Leduc poker are, by OpenSpiel's exact NashConv.

A campaign that is given more games goes on as if it had had them from the start, so one folder
serves all of a seed's budgets.
"""

import argparse
import runpy
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.exploitability import nash_conv
from open_spiel.python.policy import tabular_policy_from_callable

import fleetcoach

POKER = runpy.run_path(str(Path(__file__).parents[1] / "examples/games/poker.py"))
BUDGETS = {"kuhn": (2_000_000,), "leduc": (200_000, 1_000_000, 5_000_000)}


def view_of(game: Any, state: Any) -> Any:
    """Follows OpenSpiel's moves in our own example, whose actions come in the same order."""
    deal, theirs = game.start(np.random.default_rng(0)), state.get_game().new_initial_state()
    cards = []
    for action in state.history():
        if theirs.is_chance_node():
            cards.append(game.deck[action])
        else:
            moves = game.actions(game.view(deal, game.to_move(deal)))
            deal = game.play(deal, moves[theirs.legal_actions().index(action)], None)
        theirs.apply_action(action)
    return game.view(deal._replace(cards=(*cards, None)[:3]), state.current_player())


def exploitability(name: str, game: Any, champion: Any) -> float:
    player, theirs = fleetcoach.load_player(champion, game), pyspiel.load_game(f"{name}_poker")

    def chances(state: Any) -> dict[int, float]:
        view = state if isinstance(game, str) else view_of(game, state)
        return dict(zip(state.legal_actions(), player.chances(view), strict=True))

    return float(nash_conv(theirs, tabular_policy_from_callable(theirs, chances)))


def figures(name: str, game: Any, seed: int, workers: int | None) -> Iterator[float]:
    with tempfile.TemporaryDirectory() as out:
        for number, budget in enumerate(BUDGETS[name]):
            options = {"budget": budget, "seed": seed, "workers": workers, "resume": number > 0}
            yield exploitability(name, game, fleetcoach.evolve(None, out, rules=game, **options))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BUDGETS)
    parser.add_argument("seeds", type=int, nargs="*", default=[1, 2, 3, 4, 5])
    parser.add_argument("--openspiel", action="store_true", help="use its game's default features")
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    game = f"openspiel:{given.game}_poker" if given.openspiel else POKER[given.game.title()]()
    print("| seed |", " | ".join(f"{each:,} games" for each in BUDGETS[given.game]), "|")
    rows = []
    for seed in given.seeds:
        rows.append(list(figures(given.game, game, seed, given.workers)))
        print(f"| {seed} |", " | ".join(f"{each:.3f}" for each in rows[-1]), "|", flush=True)
    print("| median |", " | ".join(f"{each:.3f}" for each in np.median(rows, axis=0)), "|")


if __name__ == "__main__":
    main()
