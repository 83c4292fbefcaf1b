"""Steering a run: DEAP's operators in place of ours, and a rule for when to stop."""

from functools import partial

from deap import tools

import fleetcoach

campaign = {"rules": "classic", "mode": "solo", "generations": 30, "population": 24}
operators = {
    "ga.selection": partial(tools.selTournament, tournsize=3),
    "ga.crossover": partial(tools.cxSimulatedBinary, eta=5),
    "ga.mutation": partial(tools.mutGaussian, mu=0, sigma=0.3, indpb=0.3),
}
result = fleetcoach.evolve(
    campaign, "steered", overrides=operators, on_generation=lambda row: row["strength"] < 45
)
print(result)
