"""Ships a finished campaign's champion, if it is shown to be better than the one shipped now."""

import argparse
import shutil
from itertools import count
from pathlib import Path

from evaluator.players.champion import load_champion
from evaluator.players.roster import CHAMPION_FILE
from evolver.analysis.conditions import Conditions
from evolver.analysis.solo import solo_each
from evolver.exploit.exploiting import exploit
from evolver.stats.elo import SPRT_BOUND
from fleetcore.shipped import DataFolder
from fleetgames.battleship.games import new_referee

EFFORT = 1_000_000
SOLO_GAIN = 0.005  # of the standard deviation of a game's score
BOARDS_AT_ONCE = 10_000
Z_95 = 1.96


def duel_verdict(new: Path, old: Path) -> tuple[bool, str]:
    after, before = (exploit(str(each), Conditions(), EFFORT) for each in (new, old))
    figures = f"a best attack of {after.score:.1%}, where it was {before.score:.1%}"
    return after.score_high < before.score_low, figures


def solo_verdict(new: Path, old: Path) -> tuple[bool, str]:
    """Wald's test on the mean difference of each batch of boards, which is as good as normal."""
    sign = -1 if new_referee(load_champion(new).rules, "solo").low_score_is_good else 1
    ratio, gains = 0.0, []
    for seed in count():
        before, after = solo_each([old, new], Conditions(games=BOARDS_AT_ONCE, seed=seed))
        error, wanted = (after.difference_high - after.difference) / Z_95, SOLO_GAIN * before.stdev
        gains.append(sign * after.difference)
        ratio += wanted * (gains[-1] - wanted / 2) / error**2 if error else -SPRT_BOUND
        if abs(ratio) >= SPRT_BOUND:
            break
    boards = len(gains) * BOARDS_AT_ONCE
    return ratio > 0, f"a gain of {sum(gains) / len(gains):.3f} after {boards:,} boards"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of a shipped campaign, run to its end")
    new = parser.parse_args().folder / CHAMPION_FILE
    champion = load_champion(new)
    old = DataFolder.CHAMPION.find(champion.provenance["campaign"])
    better, figures = (duel_verdict if champion.mode == "duel" else solo_verdict)(new, old)
    if better:
        shutil.copyfile(new, old)
    print(f"{old.stem}: {'promoted' if better else 'not better'}, with {figures}.")


if __name__ == "__main__":
    main()
