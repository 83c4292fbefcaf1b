"""The measures of Battleship 471. A released measure's meaning never changes."""

from evaluator.scoring.measures import (
    FLAG,
    FRACTION,
    Measure,
    Span,
    of_each,
    of_option,
    of_position,
    tallied,
)
from fleetgames.battleship.measuring.luck import CELL_LUCK, GAME_LUCK, LUCK

CELLS = ("peek", "shoot", "block")


class M(Measure):
    """The measures, under the names that features use."""

    own_peeks = tallied(of_each(CELLS, Span(0, 4), "How often we have peeked here."))
    own_shots = tallied(of_each(CELLS, Span(0, 3), "How often we have shot here."))
    own_misses = tallied(
        of_each(CELLS, Span(0, 2), "How many of our shots here destroyed nothing.")
    )
    just_peeked = tallied(
        of_each(CELLS, FLAG, "1 if our last peek was here and we have not shot since.")
    )
    own_last_shot = tallied(of_each(CELLS, FLAG, "1 if our latest shot was here."))
    own_shots_beside = tallied(
        of_each(CELLS, Span(0, 3), "How many of the four neighbours we have shot at.")
    )
    rival_peeks = tallied(of_each(CELLS, Span(0, 3), "How often the opponent has peeked here."))
    rival_shots = tallied(of_each(CELLS, Span(0, 3), "How often the opponent has shot here."))
    rival_last_peek = tallied(of_each(CELLS, FLAG, "1 if the opponent's latest peek was here."))
    rival_last_shot = tallied(of_each(CELLS, FLAG, "1 if the opponent's latest shot was here."))
    rival_followed = tallied(
        of_each(
            CELLS, Span(0, 5), "The price of a peek here that the opponent followed with a shot."
        )
    )
    rival_dropped = tallied(
        of_each(CELLS, Span(0, 6), "What the opponent paid for peeks here with no shot after.")
    )
    rival_shots_beside = tallied(
        of_each(CELLS, Span(0, 3), "How many of the four neighbours the opponent has shot at.")
    )
    rival_repeats_beside = tallied(
        of_each(CELLS, Span(0, 2), "How many neighbours the opponent has shot twice or more.")
    )
    rival_line = tallied(
        of_each(
            CELLS, Span(0, 2), "In how many directions the opponent has shot the next two cells."
        )
    )

    ship_chance = of_each(
        CELLS, FRACTION, "The chance that the cell holds a ship, destroyed or not."
    )
    tenths_left = of_each(
        CELLS, Span(0, 10, 0.5), "The tenths expected to be left, if the cell holds a ship."
    )
    shot_profit = of_each(
        CELLS, Span(-10, 25), "The expected reward of an unblocked shot, less its cost."
    )
    yield_ratio = of_each(
        CELLS, FRACTION, "The tenths that a shot should destroy, divided by the highest."
    )
    search_ratio = of_each(
        CELLS, FRACTION, "Like yield_ratio, among cells not proved to hold a ship; else 0."
    )
    unfound_ratio = of_each(
        CELLS, FRACTION, "The chance of a ship with no proved cell, divided by the highest."
    )
    shortest_ratio = of_each(CELLS, FRACTION, "Like unfound_ratio, for the shortest such ship.")
    insight_ratio = of_each(
        CELLS, FRACTION, "A hand-written ratio of how much a cheap peek should reveal."
    )
    on_lattice = of_each(
        CELLS, FLAG, "1 on the lattice that finds the shortest unfound ship soonest."
    )
    top_share = of_each(CELLS, FRACTION, "The chance of the one ship that is likeliest to be here.")
    hinted_chance = of_each(
        CELLS, FRACTION, "Like ship_chance, with the opponent's choices as evidence."
    )
    hinted_profit = of_each(CELLS, Span(-10, 25), "Like shot_profit, from hinted_chance.")
    hinted_yield_ratio = of_each(CELLS, FRACTION, "Like yield_ratio, from hinted_chance.")
    hinted_search_ratio = of_each(
        CELLS, FRACTION, "Like hinted_yield_ratio, where hinted_chance is under 0.7; else 0."
    )
    block_chance = of_each(
        ("shoot",), FRACTION, "The chance that the opponent is blocking this cell."
    )
    edge_distance = of_each(CELLS, Span(0, 4), "Cells between this one and the nearest edge.")
    paid = of_option(("peek",), Span(1, 5), "The price of the peek, 1 to 5.")

    turn = tallied(
        of_position(
            Span(0, 60), "Our finished turns in a duel, or our actions so far in a solo game."
        )
    )
    peek_phase = of_position(FLAG, "1 when a duel asks for a peek or a pass.")
    shoot_phase = of_position(FLAG, "1 when a duel asks for a shot or a pass.")
    block_phase = of_position(FLAG, "1 when a duel asks for a block or a pass.")
    utility = tallied(of_position(Span(-100, 300, 10), "Our utility so far."))
    quiet_turns = tallied(
        of_position(Span(0, 3), "Turns in a row, by either player, with no peek and no shot.")
    )
    rival_blocking = of_position(FLAG, "1 if the opponent blocked a cell on its last turn.")
    best_profit = of_position(Span(-10, 25), "The highest shot_profit.")
    best_hinted_profit = of_position(Span(-10, 25), "The highest hinted_profit.")
    best_hinted_search = of_position(FRACTION, "The highest hinted_chance under 0.7.")
    best_search_chance = of_position(
        FRACTION, "The highest ship_chance among cells not proved to hold one."
    )
    ships_unfound = of_position(Span(0, 5), "How many ships have no proved cell.")
    fleet_ships = of_position(
        Span(1, 12), "The ships in the fleet. The fewer, the less the name in a peek proves."
    )
    lead_worth = of_position(
        Span(0, 30, 0.5),
        "The most that proving one more cell should lead to: the reward for the unproved cells of "
        "the ship there, less the shots' cost, times its chance.",
    )
    fleet_left = of_position(FRACTION, "The share of all the fleet's tenths that should be left.")

    cell_luck = of_each(CELLS, FRACTION, CELL_LUCK)
    luck = LUCK
    game_luck = GAME_LUCK
