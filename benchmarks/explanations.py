"""Whether the action that `explain` ranks first, or draws, is always the one that was played."""

import math
from collections.abc import Sequence

from benchmarks.games import play
from evaluator.interface.contestant import Contestant
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.roster import find_entrant
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from fleetgames.battleship.rules import FleetRules

GAMES = 100


def mismatches(rules: FleetRules, players: Sequence[Contestant], games: int) -> tuple[int, int]:
    """How many decisions there were, and how many were explained wrongly."""
    logs = play(rules, Match(tuple(players), Series(1, games // 2), ("0", "1"))).logs
    explainers, decisions, wrong = [Player(each) for each in players], 0, 0
    for log in logs:
        game = LoggedGame.of(log)
        for seat, name in enumerate(log["players"]):
            for step, request in game.turns(explainers[int(name)], seat):
                (first,) = explainers[int(name)].decide(request, 1).candidates
                adds_up = math.isclose(sum(first.features.values()), first.score, abs_tol=1e-6)
                decisions += 1
                wrong += not (adds_up and first.action.items() <= game.events[step].items())
    return decisions, wrong


def main() -> None:
    for preset in ("471-arena", "classic", "seawars"):
        rules = load_rules(preset)
        champion = find_entrant("champion").under(rules, "duel")
        decisions, wrong = mismatches(rules, (champion, champion), GAMES)
        print(f"{preset}: {wrong} wrong in {decisions:,} decisions of {GAMES} games", flush=True)


if __name__ == "__main__":
    main()
