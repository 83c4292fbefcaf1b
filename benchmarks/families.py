"""`champion` against the baselines, under twenty rules for each game that no campaign drew."""

import argparse
from collections.abc import Iterator
from random import Random

import fleetcoach
from evaluator.interface.loading import load_rules
from evolver.coach.settings import find_campaign, load_campaign
from fleetgames.battleship.family import FleetFamily
from fleetgames.battleship.rules import FleetRules

SEED = 2027
SIDES = range(5, 25)  # one set of rules for each
# For each campaign: the games of a match, and the baselines.
TRIALS = {
    "classic-family-solo": (4000, ["density"]),
    "classic-family-duel": (2000, ["density"]),
    "471-family-solo": (600, ["hunter"]),
    "471-family-duel": (400, ["hunter", "idle"]),
    "seawars-family-duel": (1000, ["gunner"]),
}
# Where champions that knew only their own preset did badly.
REPORTED = [
    ({"base": "471-arena", "rows": 20, "columns": 20}, "duel", "idle"),
    ({"base": "471-course", "fleet": [2]}, "solo", "hunter"),
    ({"base": "russian"}, "solo", "density"),
]


def unseen_rules(name: str) -> Iterator[FleetRules]:
    """Boards of every height, with one to twelve ships, which by turns may touch and may not."""
    campaign = load_campaign(find_campaign(name), {})
    base, rng = load_rules(campaign.rules), Random(SEED)
    trained = {(m.rows, m.columns, m.lengths) for m in campaign.members(base)}
    for place, rows in enumerate(SIDES):
        columns = rows if place % 3 else rng.choice(SIDES)
        room = base.model_copy(update={"rows": rows}).starting_rows * columns
        ships = min(1 + place * 7 % 12, room // 10)
        vary = campaign.family.vary | {"touching": [place % 2 == 0]}
        family = FleetFamily(size=10, rows=rows, columns=columns, ships=ships, vary=vary)
        drawn = family.members(base, rng.getrandbits(32))
        yield next(m for m in drawn if (m.rows, m.columns, m.lengths) not in trained)


def lead(rules: FleetRules, mode: str, baseline: str, games: int) -> tuple[float, float]:
    """The champion's lead, in points of a duel's score or in a solo score, and its 95% reach."""
    if mode == "duel":
        match = fleetcoach.compare("champion", baseline, rules, games=games, seed=SEED)
        return 100 * match.score - 50, 100 * (match.score_high - match.score)
    own = fleetcoach.solo([baseline, "champion"], rules, games=games, seed=SEED)[1]
    sign = -1 if own.score_name == "shots" else 1
    return sign * own.difference, own.difference_high - own.difference


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaigns", nargs="*", default=list(TRIALS))
    names = parser.parse_args().campaigns
    for name in names:
        (games, baselines), mode = TRIALS[name], name.rpartition("-")[2]
        for baseline in baselines:
            leads = []
            for rules in unseen_rules(name):
                leads.append(lead(rules, mode, baseline, games))
                board = f"{rules.rows} x {rules.columns}, {rules.lengths}"
                others = [getattr(rules, key, "") for key in ("touching", "feedback", "turn")]
                print("  {:+.2f} ± {:.2f}".format(*leads[-1]), board, *others, flush=True)
            ahead, behind = (sum(sign * m > reach for m, reach in leads) for sign in (1, -1))
            worst = "{:+.2f} ± {:.2f}".format(*min(leads))
            print(f"| `{name}` | `{baseline}` | {ahead} | {behind} | {worst} |", flush=True)
    for given, mode, baseline in REPORTED if len(names) == len(TRIALS) else ():
        figure = "{:+.2f} ± {:.2f}".format(*lead(load_rules(given), mode, baseline, 2000))
        print(f"{given}, {mode}, against {baseline}: {figure}")


if __name__ == "__main__":
    main()
