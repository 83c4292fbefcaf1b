"""The constants of Sea Wars."""

from evaluator.scoring.parameters import Parameter


class C(Parameter):
    """The costs make up a ship's escape cost, in turns."""

    risk_cost = 2.0, 1e3, "The escape cost of each enemy cell expected along a ship's course."
    length_cost = 1.0, 1e3, "The escape cost of each cell of a ship's length."
    obstacle_cost = 3.0, 1e3, "The escape cost of a course that is obstructed."
    mobility = 0.2, 1.0, "The share of its turns on which the enemy is supposed to manoeuvre."
