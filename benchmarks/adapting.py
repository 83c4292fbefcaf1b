"""What `+adapt` is worth against our own opponents, how soon it shows, and what it costs."""

import argparse
import statistics
import time

import numpy as np

from benchmarks.games import contestant
from evaluator.interface.contestant import Contestant
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.champion import read_genome
from evaluator.players.wrappers import with_memory
from evolver.arena.arena import Arena
from evolver.stats.tallies import Sample, points
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.loop import play_by_messages
from fleetgames.battleship.playing.seat import AgentSeat

RULES = load_rules("classic-sunk")
KEY = derive(2026, Purpose.MATCH)
MATCHES, GAMES = 10, 1000
SHOWN_MATCHES = ((600, 10), (60, 100))  # how many, and of how many games
SHORT_MATCHES, SHORT_GAMES = 2000, 10
PLAIN, ADAPTING = (contestant(name, RULES, "duel") for name in ("champion", "champion+adapt"))


def by_hand(weights: dict[str, dict[str, float]], **constants: float) -> Contestant:
    expressions = {text: text for table in weights.values() for text in table}
    return read_genome(RULES.game, "all", expressions, weights, constants)


def person() -> Contestant:
    """Searches a checkerboard in no order, follows up hits, and hides on the edges, well apart."""
    search = {"on_lucky_second == 1": 2, "cell_luck > 0.5": 0.5, "shortest_ratio > 0": 3}
    follow = {"hits_in_line >= 1": 10, "hits_in_line >= 2": 10}
    return by_hand({"shoot": search | follow, "place": {"edge == 1": 3, "touches == 1": -1000}})


def fickle() -> Contestant:
    """Has a new habit of hiding and seeking every 50 games. Its belief ignores its memory."""
    weights = {
        "shoot": {"lucky_ratio == 1": 1, "habit > 0.5 and lucky_ratio > 0.6": 2},
        "place": {"habit > 0.5": 2, "habit > 0.7": 2},
    }
    player = by_hand(weights, habit_games=50, habit_share=1, doubt=1)
    return with_memory(player, True, None)


def matches(player: Contestant, rival: Contestant, count: int, games: int) -> np.ndarray:
    """The player's points, by match and game."""
    with Arena(RULES, "duel", match_games=games) as arena:
        (played,) = arena.play(
            [Match((player, rival), Series(KEY, count * games // 2, sealed=True))]
        )
    return points(played.results).reshape(count, games)


def score(taken: np.ndarray) -> str:
    """The interval is over matches, whose games are not independent."""
    sample = Sample().add(taken.mean(axis=1))
    return f"{sample.mean:.1%} ± {100 * (sample.interval[1] - sample.mean):.1f}"


def shown_matches(rival: str, count: int, games: int) -> np.ndarray:
    """As `matches`, for `champion+adapt` when it is shown each fleet afterwards."""
    referee, taken = new_referee(RULES, "duel"), []
    for number in range(count):
        seats = AgentSeat(ADAPTING), AgentSeat(contestant(rival, RULES, "duel"))
        match = Match((ADAPTING,) * 2, Series(KEY, games // 2, number * games, sealed=True))
        taken.append(points(play_by_messages(referee, match, seats, lambda *_: None).results))
    return np.reshape(taken, (count, games))


def shown() -> None:
    for count, games in SHOWN_MATCHES:
        figure = score(shown_matches("density", count, games))
        print(f"| `density`, shown each fleet, in matches of {games} | {figure} |", flush=True)


def speed_ratio() -> float:
    rival, ratios = contestant("champion", RULES, "duel"), []
    with Arena(RULES, "duel", 1) as arena:
        for _ in range(7):
            seconds = []
            for player in (PLAIN, ADAPTING):
                began = time.perf_counter()
                arena.play_on(Match((player, rival), Series(KEY, 2000)))
                seconds.append(time.perf_counter() - began)
            ratios.append(seconds[0] / seconds[1])
    return statistics.median(ratios)


def unshown() -> None:
    names = ("density", "classic-sunk-raider", "simple", "learner", "champion")
    rivals = {f"`{name}`": contestant(name, RULES, "duel") for name in names}
    print("| against | `champion` | `champion+adapt` |")
    for name, rival in (rivals | {"a new habit every 50 games": fickle()}).items():
        scores = (score(matches(each, rival, MATCHES, GAMES)) for each in (PLAIN, ADAPTING))
        print(f"| {name} |", " | ".join(scores), "|", flush=True)
    short = [matches(each, person(), SHORT_MATCHES, SHORT_GAMES) for each in (PLAIN, ADAPTING)]
    for first, last in ((2, 5), (6, 10)):
        scores = (score(each[:, first - 1 : last]) for each in short)
        print(f"| a person's habits, games {first} to {last} |", " | ".join(scores), "|")
    print(f"An adapting match runs at {speed_ratio():.2f} of a plain one's speed, on one worker.")


if __name__ == "__main__":
    parts = {"unshown": unshown, "shown": shown}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    for part in parser.parse_args().parts:
        parts[part]()
