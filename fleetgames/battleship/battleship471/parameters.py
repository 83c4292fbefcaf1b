"""The constants of Battleship 471."""

from evaluator.scoring.parameters import Parameter


class C(Parameter):
    """Odds say how many times likelier the opponent's choice is on a ship than on water.

    Peeks at a cell are costly if they cost 4 or more in all.
    """

    confirmed_odds = (
        200.0,
        1e5,
        "The odds on a cell shot twice by the opponent, or after costly peeks.",
    )
    just_shot_odds = 3.5, 1e3, "The odds on the cell that the opponent has just shot."
    shot_once_odds = 1.3, 1e3, "The odds on a cell that the opponent shot once, earlier."
    passed_over_odds = 0.4, 1e2, "The odds on a cell that the opponent left after costly peeks."
    block_rate = 1 / 3, 0.95, "How often a block is first expected on either side's latest shot."

    short_ship_power = 1.6, 4.0, "In `insight_ratio`, a ship counts 2 / its length, to this power."
    located_worth = 0.33, 1e2, "What a ship counts in `insight_ratio`, as its best chance nears 1."
    lost_chance = 0.18, 1.0, "A ship is lost while its best chance is under this."
    lost_worth = 1.17, 1e2, "A lost ship counts this many times more."
    checkerboard_bonus = 0.5, 1e2, "The share added on a lost two-cell ship's checkerboard."
    faded_chance = (
        0.008,
        1.0,
        "In choosing a checkerboard, a cell under this chance counts in part.",
    )
