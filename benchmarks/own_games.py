"""What self-play reaches in games written in plain Python, and what our own code costs there."""

import argparse
import runpy
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import fleetcoach
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.roster import find_entrant
from evolver.arena.arena import Arena
from evolver.stats.tallies import Sample
from fleetgames.python.declaring import declared
from fleetgames.python.engine import engine_of

EXAMPLES = Path(__file__).parents[1] / "examples/games"
ROWS = runpy.run_path(str(EXAMPLES / "in_a_row.py"))
MATCH_GAMES = 400
CONNECT_FOUR_BUDGET = 1_500_000


def evolved(game: Any, seed: int, folder: str, budget: int | None = None) -> Any:
    run = fleetcoach.evolve(out=folder, rules=game, seed=seed, budget=budget)
    size = len(fleetcoach.load_champion(run).features)
    print(f"seed {seed}: {run.games:,} games, {run.seconds:.0f} s, {size} features;", end=" ")
    return fleetcoach.load_player(run, game)


def possible_moves(player: Any, game: Any, state: Any) -> list[Any]:
    return [a for a, p in zip(game.actions(state), player.chances(state), strict=True) if p]


def nim(seed: int, folder: str) -> None:
    game = runpy.run_path(str(EXAMPLES / "nim.py"))["Nim"]()
    player, winnable = evolved(game, seed, folder), [n for n in range(1, 22) if n % 4]
    right = sum(possible_moves(player, game, (n, 0)) == [n % 4] for n in winnable)
    print(f"it wins {right} of {len(winnable)} winnable positions")


def tic_tac_toe(seed: int, folder: str) -> None:
    """Follows every move that the champion might make, against every possible reply."""
    game = ROWS["TicTacToe"]()
    player = evolved(game, seed, folder)

    def can_lose(state: Any, seat: int) -> bool:
        if game.to_move(state) is None:
            return bool(game.scores(state)[1 - seat])
        moves = possible_moves(player, game, state) if state.seat == seat else game.actions(state)
        return any(can_lose(game.play(state, move, None), seat) for move in moves)

    print(f"it can lose as first, second: {[can_lose(game.start(None), s) for s in (0, 1)]}")


def connect_four(seed: int, folder: str) -> None:
    """These games begin from the empty board. OpenSpiel plays the same moves on its own."""
    game = ROWS["ConnectFour"]()
    player = evolved(game, seed, folder, CONNECT_FOUR_BUDGET)
    spiel, rng = engine_of(declared("openspiel:connect_four").game), np.random.default_rng(seed)

    def points(rival: Callable[..., int], seat: int) -> float:
        ours, theirs = game.start(rng), spiel.game.start(rng)
        while (mover := game.to_move(ours)) is not None:
            view = spiel.game.view(theirs, mover)
            column = player.choose(ours)[1] if mover == seat else rival(view, rng)
            ours = game.play(ours, next(cell for cell in ours.free if cell[1] == column), rng)
            theirs = spiel.game.play(theirs, column, rng)
        return (theirs.returns()[seat] + 1) / 2

    rivals = {
        "random": lambda view, rng: int(rng.choice(view.actions))
    } | spiel.definition.baselines
    player.start(seed)
    for name, rival in rivals.items():
        games = MATCH_GAMES * (10 if name == "random" else 2)
        sample = Sample().add(np.array([points(rival, number % 2) for number in range(games)]))
        print(
            f"{sample.mean:.1%} ± {sample.mean - sample.interval[0]:.1%} against {name}", end="; "
        )
    print()


def _line(sign: int, length: int) -> Callable[[Any, Any], bool]:
    game = ROWS["ConnectFour"]()
    game.line = length
    return lambda view, action: game.is_in_a_line((-sign * view.board).tolist(), *action)


class ByHand(ROWS["ConnectFour"]):  # type: ignore[misc]
    planes = cell = None

    def __init__(self) -> None:
        self.features = {
            **{f"makes_{length}": _line(1, length) for length in (3, 4)},
            **{f"blocks_{length}": _line(-1, length) for length in (3, 4)},
            "centre": lambda view, action: action[1] == 3,
            "edge": lambda view, action: action[1] in (0, 6),
        }


def speed(seed: int, folder: str) -> None:
    """The user's time is that of the calls that a match makes, repeated with nothing between."""
    rules = declared(ByHand())
    fleetcoach.evolve(out=folder, rules=rules, seed=seed, overrides={"generations": 3})
    engine, calls = engine_of(rules.game), []
    match = Match((find_entrant(folder).under(rules, "duel"),) * 2, Series(seed, MATCH_GAMES))

    def timed(work: Callable[[], object]) -> float:
        return min(_seconds(work) for _ in range(5))

    with Arena(rules, "duel", 1) as arena:
        whole = timed(lambda: arena.play([match]))
        engine.definition = engine.definition.wrapped(
            lambda _, function: lambda *given: calls.append((function, given)) or function(*given)
        )
        arena.play([match])
    users = timed(lambda: [function(*given) for function, given in calls])
    print(f"overhead: {(whole - users) / users:.2f} of the time in the user's functions")
    for game in (ByHand(), ROWS["ConnectFour"]()):
        one, two = (_generation_seconds(game, workers) for workers in (1, 2))
        print(f"{type(game).__name__}: two workers are {one / two:.2f} times as fast as one")


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _generation_seconds(game: Any, workers: int) -> float:
    """Generation 0 is left out, since it starts the workers."""
    with tempfile.TemporaryDirectory() as folder:
        short = {"generations": 6, "games.strength": 2}
        run = fleetcoach.evolve(out=folder, rules=game, workers=workers, overrides=short)
    return sum(row["seconds"] for row in run.history[1:])


def main() -> None:
    parts = {each.__name__: each for each in (nim, tic_tac_toe, connect_four, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("seeds", type=int, nargs="*", default=[1])
    arguments = parser.parse_args()
    for seed in arguments.seeds:
        with tempfile.TemporaryDirectory() as folder:
            parts[arguments.part](seed, folder)


if __name__ == "__main__":
    main()
