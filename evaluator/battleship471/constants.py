"""The constants of Battleship 471."""

from evaluator.scoring.constants import Constant


class C(Constant):
    """Odds say how many times likelier the opponent's choice is on a ship than on water."""

    confirmed_odds = 200.0, 1e5, "It shot twice, or shot and has paid 4 or more for peeks."
    just_shot_odds = 3.5, 1e3, "It has just shot here."
    shot_once_odds = 1.3, 1e3, "It shot here once, earlier."
    passed_over_odds = 0.4, 1e2, "It paid 4 or more for peeks, and has not shot."
    block_rate = 1 / 3, 0.95, "How often a block is first expected on either side's latest shot."
