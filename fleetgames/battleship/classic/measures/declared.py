"""The measures of classic Battleship. A released meaning never changes.

The *shortest* ships are those of the least length still afloat. One-cell ships count only when no
other is left, since nothing can narrow the search for them. While placing, the measures of the
shooting position are 0.
"""

from evaluator.scoring.measures import (
    FLAG,
    FRACTION,
    Measure,
    Span,
    costly,
    of_each,
    of_position,
    remembered,
    tallied,
)
from fleetgames.battleship.measuring.luck import CELL_LUCK, GAME_LUCK, LUCK

SHOOT, PLACE, BOTH = ("shoot",), ("place",), ("shoot", "place")
# What depends on the board alone can also say where the opponent is expected to hide.
PLACEMENTS, ANY = ("place", "expect"), ("shoot", "place", "expect")

RATIO = Span(0, 2, 0.05)


class M(Measure):
    """The measures, under the names that features use."""

    ship_chance = of_each(SHOOT, FRACTION, "The chance that the cell holds a ship.")
    chance_ratio = of_each(SHOOT, FRACTION, "ship_chance divided by its highest value.")
    shortest_chance = of_each(SHOOT, FRACTION, "The chance of one of the shortest ships afloat.")
    shortest_ratio = of_each(SHOOT, FRACTION, "shortest_chance divided by its highest value.")
    elusive_ratio = of_each(
        SHOOT, FRACTION, "Like chance_ratio, but a ship's chance is divided by its length squared."
    )
    even_ratio = of_each(
        SHOOT,
        FRACTION,
        "Like chance_ratio, but a ship's chance is divided by its length, and by its chance "
        "there before any shot. So the edges are searched as early as the middle.",
    )
    worth_ratio = of_each(
        SHOOT,
        FRACTION,
        "A hand-written ratio: search value / chance of a miss + wounded-ship value. It is high"
        " where a shot helps most for its risk.",
    )
    planned_ratio = of_each(
        SHOOT,
        FRACTION,
        "Like worth_ratio, but it discounts placements that a better cell will test.",
    )
    on_lattice = of_each(
        SHOOT, FLAG, "1 on the diagonals that find a shortest ship in fewest shots."
    )
    in_vertex_cover = of_each(
        SHOOT, FLAG, "1 if in a smallest set of shots that must hit a 2-cell shortest ship."
    )
    in_cover = of_each(
        SHOOT, FLAG, "Like in_vertex_cover, for any length. Above 2 the set may not be smallest."
    )
    hits_in_line = of_each(
        SHOOT, Span(0, 3), "The most hits on ships afloat that a shot here would line up."
    )
    boxed_in = of_each(
        SHOOT,
        Span(0, 3),
        "How many sides of a wounded cell beside this one are shot or off the board.",
    )
    beside_sunk = of_each(
        SHOOT, Span(0, 2), "How many of the four neighbours belong to sunk ships."
    )
    beside_single = of_each(
        BOTH, FLAG, "1 around a sunk one-cell ship; in placing, side by side with one."
    )
    edge = of_each(ANY, FLAG, "1 if the cell, or any cell of the placement, is on the edge.")
    corner = of_each(ANY, FLAG, "1 if the cell, or an end of the placement, is a corner.")
    edge_distance = of_each(ANY, Span(0, 4), "Cells between it and the nearest edge.")
    sampled_chance = costly(of_each(SHOOT, FRACTION, "The chance of a ship, if none may overlap."))
    sampled_ratio = costly(of_each(SHOOT, FRACTION, "sampled_chance divided by its highest."))
    regret = costly(
        of_each(
            SHOOT, Span(0, 1, 0.01), "In the endgame, the mean shots lost by this move; else 0."
        )
    )
    network_chance = costly(of_each(SHOOT, FRACTION, "The chance by the player's network, if any."))
    network_ratio = costly(of_each(SHOOT, FRACTION, "network_chance divided by its highest."))
    along_edge = of_each(PLACEMENTS, FLAG, "1 if the whole placement lies on the edge.")
    down = of_each(PLACEMENTS, FLAG, "1 if the placement runs down, 0 if across.")
    touches = of_each(PLACE, FLAG, "1 if it touches a ship already placed, even at a corner.")
    gap = of_each(
        PLACE, Span(0, 4), "Cells between it and the nearest ship placed; 32 for the first ship."
    )
    opening_cover = of_each(
        PLACEMENTS, FRACTION, "The mean chance_ratio that its cells have before any shot."
    )

    ship_length = of_position(Span(1, 5), "The length of the ship being placed; 0 when shooting.")
    shots = tallied(of_position(Span(0, 60), "Shots that we have fired."))
    wounds = of_position(Span(0, 4), "Hits not known to be on a sunk ship.")
    best_chance = of_position(FRACTION, "The highest ship_chance.")
    ships_afloat = of_position(
        Span(1, 5), "Enemy ships afloat; under `silent`, those that probably are."
    )
    shortest_length = of_position(Span(1, 5), "The length of the shortest ships afloat.")
    endgame = costly(
        of_position(FLAG, "1 if at most ten fleets are left, so that `regret` is known.")
    )
    only_singles = of_position(FLAG, "1 if only one-cell ships remain.")
    ships_touch = of_position(FLAG, "1 if two of this opponent's ships have been seen to touch.")
    singles_afloat = of_position(Span(0, 4), "One-cell ships not known to be sunk.")
    kept_apart = of_position(FLAG, "1 if the rules keep ships from touching.")
    crowding = of_position(FRACTION, "The ship cells still to hit, per untried cell.")

    cell_luck = of_each(SHOOT, FRACTION, CELL_LUCK)
    on_lucky_second = of_each(SHOOT, FLAG, "1 on a checkerboard whose colour is drawn once a game.")
    on_lucky_third = of_each(SHOOT, FLAG, "1 on every third diagonal, drawn once a game.")
    lucky_ratio = of_each(
        SHOOT,
        FRACTION,
        "Like chance_ratio, with noise from cell_luck and the lucky diagonals.",
    )
    luck = LUCK
    game_luck = GAME_LUCK

    found_here = remembered(
        of_each(BOTH, RATIO, "How often the opponent has hidden here; 1 is as expected.")
    )
    same_fleet_chance = remembered(
        of_each(SHOOT, FRACTION, "The chance that an earlier fleet is back, with a ship here.")
    )
    exposure = remembered(
        of_each(PLACE, RATIO, "How early the opponent should shoot here; 1 is the mean.")
    )
    hid_here = remembered(
        of_each(PLACE, RATIO, "How often we have hidden here lately; 1 is the mean.")
    )
    habit = remembered(
        of_each(BOTH, FRACTION, "Luck for each 3 x 3 block, kept for `habit_games` games.")
    )
    games_remembered = remembered(of_position(Span(0, 100), "The games in the memory."))
    fleets_foreseen = remembered(
        of_position(Span(0, 10, 0.25), "The memory's information about a fleet, in bits.")
    )
    shots_foreseen = remembered(
        of_position(FRACTION, "How well the memory predicts where the opponent shoots.")
    )
    touch_odds = remembered(
        of_position(RATIO, "How often the opponent's ships touch; 1 is as expected.")
    )
    same_fleet_rate = remembered(
        of_position(FRACTION, "The share of the opponent's fleets that were earlier ones again.")
    )
