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
    chance_ratio = of_each(SHOOT, FRACTION, "That chance over the best cell's.")
    shortest_chance = of_each(SHOOT, FRACTION, "The chance of one of the shortest ships afloat.")
    shortest_ratio = of_each(SHOOT, FRACTION, "That chance over the best cell's.")
    elusive_ratio = of_each(
        SHOOT, FRACTION, "As chance_ratio, each ship counting 1 / its length squared."
    )
    even_ratio = of_each(
        SHOOT, FRACTION, "As elusive_ratio, as if ships began as likely on one cell as another."
    )
    worth_ratio = of_each(
        SHOOT,
        FRACTION,
        "(Search value + wounded-ship value) / chance of a miss, over the best cell's. "
        "It is high where a shot helps most for its risk.",
    )
    planned_ratio = of_each(
        SHOOT, FRACTION, "As worth_ratio, favouring placements that no better cell will test. Slow."
    )
    on_lattice = of_each(
        SHOOT, FLAG, "1 on the diagonals that find a shortest ship in fewest shots."
    )
    in_vertex_cover = of_each(
        SHOOT, FLAG, "1 if in a smallest set that finds a shortest ship of 2 cells."
    )
    in_cover = of_each(SHOOT, FLAG, "The same for any length: above 2, in the smallest set found.")
    hits_in_line = of_each(
        SHOOT, Span(0, 3), "The most hits on ships afloat that a shot here would line up."
    )
    boxed_in = of_each(
        SHOOT, Span(0, 3), "The most closed sides, 0 to 3, of such a hit beside this cell."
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
    sampled_chance = costly(of_each(SHOOT, FRACTION, "The chance of a ship, over whole fleets."))
    sampled_ratio = costly(of_each(SHOOT, FRACTION, "That chance over the best cell's."))
    regret = costly(
        of_each(SHOOT, Span(0, 1, 0.01), "In the endgame, the shots that it should waste; else 0.")
    )
    network_chance = costly(of_each(SHOOT, FRACTION, "The chance by the player's network, if any."))
    network_ratio = costly(of_each(SHOOT, FRACTION, "That chance over the best cell's."))
    along_edge = of_each(PLACEMENTS, FLAG, "1 if the whole placement lies on the edge.")
    down = of_each(PLACEMENTS, FLAG, "1 if the placement runs down, 0 if across.")
    touches = of_each(PLACE, FLAG, "1 if it touches a ship already placed, even at a corner.")
    gap = of_each(
        PLACE, Span(0, 4), "Cells between it and the nearest ship placed; 32 for the first ship."
    )
    opening_cover = of_each(
        PLACEMENTS, FRACTION, "Its cells' mean density before any shot, over the best cell's."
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
    crowding = of_position(FRACTION, "The ship cells still to be hit, over the untried cells.")

    cell_luck = of_each(SHOOT, FRACTION, CELL_LUCK)
    on_lucky_second = of_each(SHOOT, FLAG, "1 on a checkerboard whose colour is drawn once a game.")
    on_lucky_third = of_each(SHOOT, FLAG, "1 on every third diagonal, drawn once a game.")
    lucky_ratio = of_each(
        SHOOT,
        FRACTION,
        "The chance times noise from those three, over the best cell's.",
    )
    luck = LUCK
    game_luck = GAME_LUCK

    found_here = remembered(
        of_each(BOTH, RATIO, "How often the opponent has hidden here, over what was expected.")
    )
    same_fleet_chance = remembered(
        of_each(SHOOT, FRACTION, "The chance that an earlier fleet is back, with a ship here.")
    )
    exposure = remembered(
        of_each(PLACE, RATIO, "How early the opponent should shoot here, over the mean cell.")
    )
    hid_here = remembered(
        of_each(PLACE, RATIO, "How often we have hidden here lately, over the mean cell.")
    )
    habit = remembered(
        of_each(BOTH, FRACTION, "Drawn for each 3 x 3 block, and kept for `habit_games` games.")
    )
    games_remembered = remembered(of_position(Span(0, 100), "The games in the memory."))
    fleets_foreseen = remembered(
        of_position(Span(0, 10, 0.25), "The bits a game that the memory has gained on fleets.")
    )
    shots_foreseen = remembered(
        of_position(FRACTION, "The share of the variance in earliness that has been forecast.")
    )
    touch_odds = remembered(
        of_position(RATIO, "How often the opponent's ships touch, over what was expected.")
    )
    same_fleet_rate = remembered(
        of_position(FRACTION, "The share of the opponent's fleets that were earlier ones again.")
    )
