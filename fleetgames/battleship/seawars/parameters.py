"""The constants of Sea Wars."""

from evaluator.scoring.parameters import Parameter


class C(Parameter):
    """The costs make up a ship's escape cost, in turns."""

    risk_cost = 2.0, 1e3, "For each enemy cell expected on and around its course."
    length_cost = 1.0, 1e3, "For each cell of its length."
    obstacle_cost = 3.0, 1e3, "If its course is obstructed."
    mobility = 0.2, 1.0, "The share of its turns on which the enemy is supposed to manoeuvre."
