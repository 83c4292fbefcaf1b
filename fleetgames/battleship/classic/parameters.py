"""The constants of classic Battleship."""

from evaluator.scoring.parameters import Parameter, of_memory
from fleetgames.battleship.belief.memory import pace


class C(Parameter):
    """In groups: for `lucky_ratio`, for `worth_ratio`, for salvos, and for a match."""

    short_ship_power = 1.0, 4.0, "Each ship's chance is divided by its length to this power."
    hunting_noise = 1.5, 16.0, "In hunting, `cell_luck` doubles a chance up to this many times."
    targeting_noise = 0.5, 16.0, "In targeting, `cell_luck` doubles a chance up to this many times."
    second_bonus = 0.25, 1e2, "In hunting, the share added to a chance on `on_lucky_second`."
    third_bonus = 1.0, 1e2, "In hunting, the share added to a chance on `on_lucky_third`."
    wreck_odds = 1.0, 1e2, "In hunting, what a chance beside a sunk ship is multiplied by."
    targeting_chance = 0.3, 1.0, "Targeting is when the best chance is at least this."

    hidden_ship_power = 1.4, 4.0, "A ship not yet hit is worth 1 over its length to this power."
    pair_lattice = 1.2, 1e2, "The share added on the lattice of an unhit two-cell ship."
    long_lattice = 0.2, 1e2, "The share added on the lattice of the shortest unhit ship, if longer."
    shared_lattice = 0.16, 1e2, "What each other unhit ship adds on the shortest one's lattice."
    next_lattice = 0.2, 1e2, "The share added on the lattice of the second shortest unhit ship."
    wound_worth = 6.8, 1e3, "What the chance of a wounded ship is worth, beside the search."
    wound_curve = 0.75, 1.0, "The share of `wound_worth` that is lost as the hit becomes sure."
    planned_share = 0.36, 1.0, "In `planned_ratio`, the share of the search that looks ahead."

    named_odds = 0.2, 1.0, "What a placement still counts for, once a salvo names a cell of it."
    named_wound_odds = 0.5, 1.0, "As `named_odds`, for a placement that has been hit."

    recent_games = pace.RECENT_GAMES
    lasting_games = pace.LASTING_GAMES
    trust_games = pace.TRUST_GAMES
    caution = pace.CAUTION
    doubt = pace.DOUBT
    early_share = pace.EARLY_SHARE
    habit_games = of_memory(50.0, 1e5, "`habit` is drawn again after this many games.")
    habit_share = of_memory(0.75, 1.0, "After this share of them, `habit` is turned upside down.")
