"""The measures of Sea Wars. A released meaning never changes."""

from evaluator.scoring.measures import FLAG, FRACTION, Measure, Span, of_each, of_position, tallied
from fleetgames.battleship.measuring.luck import CELL_LUCK, GAME_LUCK, LUCK
from fleetgames.battleship.seawars.state import Kind

SHOOT, MOVE, SHIPS = ("shoot",), ("move",), ("move", "rotate")
ANY = tuple(kind.name.lower() for kind in Kind)

FAR = 64.0


class M(Measure):
    """The measures, under the names that features use."""

    ship_chance = of_each(SHOOT, FRACTION, "The chance that the cell holds an enemy ship.")
    chance_ratio = of_each(SHOOT, FRACTION, "ship_chance divided by its highest value.")
    mobile_chance = of_each(
        SHOOT, FRACTION, "The chance of a ship that is unhit, and so can still flee."
    )
    wounded_chance = of_each(SHOOT, FRACTION, "The chance of a ship that is already hit.")
    shortest_ratio = of_each(
        SHOOT, FRACTION, "The chance of the shortest ship afloat, divided by the highest."
    )
    on_lattice = of_each(SHOOT, FLAG, "1 on the lattice that finds the shortest ship soonest.")
    contact_distance = of_each(
        SHOOT, Span(0, 6), "Steps from where we last lost sight of a ship; 64 if never."
    )
    on_course = of_each(SHOOT, FLAG, "1 on the runner's course, which a crater would block.")
    overlooks_course = of_each(SHOOT, FLAG, "1 beside the runner's course, where it can be seen.")
    in_sight = of_each(SHOOT, FLAG, "1 if we can see the cell.")
    far_half = of_each(SHOOT, FLAG, "1 in the rows where the enemy started.")
    edge = of_each(SHOOT, FLAG, "1 on the edge of the board.")

    ship_length = of_each(SHIPS, Span(1, 5), "The length of the ship.")
    ship_hit = of_each(SHIPS, FLAG, "1 if the ship has been hit.")
    ship_sunk = of_each(SHIPS, FLAG, "1 if the ship has been sunk.")
    can_go = of_each(MOVE, FLAG, "1 if the ship may move in this direction.")
    can_move = of_each(SHIPS, FLAG, "1 if the ship may move in some direction.")
    can_rotate = of_each(SHIPS, FLAG, "1 if the ship may rotate.")
    gg_change = of_each(
        ANY, Span(-1, 1), "The change in the fewest steps from a ship of ours to a ghost."
    )
    new_sight = of_each(
        SHIPS, Span(0, 7), "Cells that it would bring into sight for the first time."
    )
    sight_gain = of_each(
        SHIPS, Span(0, 1.5, 0.05), "Unhit enemy cells that it should bring into sight."
    )
    advance = of_each(
        SHIPS, Span(-1, 1), "1 for a move towards the enemy's end, -1 for one away, else 0."
    )
    depth = of_each(SHIPS, FRACTION, "How far its middle would be, from our end (0) to theirs (1).")
    across = of_each(SHIPS, FLAG, "1 if it would lie across, sweeping a wide lane as it advances.")
    exposure = of_each(
        SHIPS, FRACTION, "How likely its new cells seem to the enemy at the start; 1 is the most."
    )
    exposure_change = of_each(SHIPS, Span(-0.3, 0.3, 0.01), "The change in exposure.")
    steps_to_leave = of_each(
        SHIPS, Span(0, 10), "Advances that would now take it out of our starting rows."
    )
    rows_out = of_each(
        SHIPS, Span(-6, 5), "Rows between it and our starting rows, afterwards; below 0 inside."
    )
    runner = of_each(SHIPS, FLAG, "1 for the unhit ship best placed to leave our rows unseen.")
    course_risk = of_each(
        SHIPS, Span(0, 3, 0.1), "For the runner, enemy cells expected around its course afterwards."
    )
    escape_gain = of_each(SHIPS, Span(-3, 3, 0.1), "For the runner, the fall in its escape cost.")
    danger = of_each(
        SHIPS, Span(0, 1.5, 0.05), "Cells of enemy ships afloat expected around where it would lie."
    )
    enemy_beside = of_each(SHIPS, FLAG, "1 if an enemy ship is next to it now, and so may see it.")
    shelter = of_each(SHIPS, Span(0, 6), "Known craters around where it would lie.")
    steps_back = of_each(
        SHIPS, FLAG, "1 if it would return to where it was before its last manoeuvre."
    )
    was_blocked = of_each(
        SHIPS, FLAG, "1 if its last blocked manoeuvre would have ended there too."
    )
    just_moved = of_each(SHIPS, FLAG, "1 if this ship made our latest manoeuvre.")
    manoeuvres = of_each(SHIPS, Span(0, 20), "How often this ship has manoeuvred.")

    turn = tallied(of_position(Span(0, 60), "Our finished turns."))
    ghosts = of_position(
        Span(0, 30), "Ghosts of ships afloat that hold at least 2% of their ship's weight."
    )
    enemy_in_sight = of_position(Span(0, 3), "Unhit enemy segments in sight.")
    ships_away = of_position(
        Span(0, 3), "Our unhit ships that lie wholly outside our starting rows."
    )
    runner_risk = of_position(Span(0, 3, 0.1), "The runner's course_risk now.")
    unhit_ships = of_position(Span(0, 5), "Our ships that are unhit, and so can move.")
    ship_lead = of_position(Span(-3, 3), "Our ships afloat, less the enemy's.")
    cleared = of_position(FRACTION, "The share of the board that we have shot or ever seen.")
    sweep_shots = of_position(
        Span(0, 100), "The cells in a fleet's starting rows, divided by the shortest length."
    )
    best_chance = of_position(FRACTION, "The highest ship_chance.")
    own_damage = of_position(FRACTION, "The share of our segments that are hit.")
    enemy_damage = of_position(FRACTION, "The share of the enemy's segments that are hit.")

    cell_luck = of_each(SHOOT, FRACTION, CELL_LUCK)
    luck = LUCK
    game_luck = GAME_LUCK
