"""The two Sea Wars champions: their strength, their habits, and what moving is worth."""

import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match, Played
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.champion import load_champion
from evaluator.players.feature_set import Slot
from evaluator.players.genome import Genome
from evaluator.players.kinds.baseline import Baseline
from evaluator.scoring.features import Feature
from evaluator.scoring.records import MAX_WEIGHT
from evolver.arena.arena import Arena
from evolver.coach.founding import first_checkpoint
from evolver.coach.settings import find_campaign, load_campaign
from evolver.stats.elo import mean_score, score_interval
from evolver.stats.tallies import DuelTally
from fleetcoach import evolve
from fleetcoach.api.measuring import compare
from fleetcore.shipped import DataFolder
from fleetgames.battleship.dealing import deal

GAMES = 4000
LOGGED_DEALS = 100
OURS, ORIGINAL = "seawars-duel", "seawars-original"
KEY = derive(0, Purpose.MATCH)


def report(label: str, pairs: list[int], more: str = "") -> None:
    low, high = score_interval(pairs)
    print(f"| {label} | {mean_score(pairs):.1%} | {low:.1%} to {high:.1%} | {more}", flush=True)


def match(label: str, a: str | Path, b: str | Path) -> None:
    result = compare(a, b, "seawars", games=GAMES)
    report(label, result.pairs, f"{result.unfinished} at the turn limit")


def against_generation_0(arena: Arena, folder: Path) -> None:
    """Generation 0 follows from the campaign's seed, so it is made again here."""
    campaign = load_campaign(find_campaign(ORIGINAL), {"generations": 1})
    founders = first_checkpoint(campaign, Path(), {}, {}).upcoming.population
    champion = load_champion(DataFolder.CHAMPION.find(ORIGINAL)).player
    deals = GAMES // (2 * len(founders)) + 1
    matches = [
        Match((champion, each), Series(KEY, deals, n * deals)) for n, each in enumerate(founders)
    ]
    report(
        "original v all its generation 0",
        DuelTally().add(Played.joined(arena.play(matches)).results).pairs,
    )
    evolve(ORIGINAL, folder / "first", overrides={"generations": 1, "games.strength": 2})
    match("original v that generation's best", ORIGINAL, folder / "first")


def habits(arena: Arena) -> None:
    """Also replays each game through the checking referee, which refuses any illegal action."""
    champion, series = (
        load_champion(DataFolder.CHAMPION.find(OURS)).player,
        Series(KEY, LOGGED_DEALS),
    )
    (played,) = arena.play(
        [Match((champion, Baseline("seawars", "gunner")), series, (OURS, "gunner"))]
    )
    (seeds, layouts), actions = deal(arena.engine.referee, series), Counter()
    for number, game in enumerate(played.logs):
        arena.engine.referee.start(layouts[number // 2], seeds[number // 2, 1])
        for event in game["events"]:
            assert arena.engine.referee.play(event) == event
            actions[event["do"]] += game["players"][event["seat"]] == OURS
    print("All legal.", ", ".join(f"{do} {n / actions.total():.1%}" for do, n in actions.items()))


def anchored(folder: Path) -> Path:
    champion = load_champion(DataFolder.CHAMPION.find(OURS))
    weights = {
        slot: w
        for slot, w in champion.player.by_slot().items()
        if slot.kind in ("shoot", "constants")
    }
    weights |= {Slot(kind, Feature("never", ())): -MAX_WEIGHT for kind in ("move", "rotate")}
    strategy = Genome.from_mapping(champion.player.feature_set, weights)
    replace(champion, player=strategy).save(folder / "anchored.yaml")
    return folder / "anchored.yaml"


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Arena(load_rules("seawars"), "duel") as arena:
        match("original v random", ORIGINAL, "random")
        against_generation_0(arena, Path(name))
        match("ours without moves v gunner", anchored(Path(name)), "gunner")
        habits(arena)


if __name__ == "__main__":
    main()
