"""Setting the step size and the number of games from the noise in a generation's results.

Each array has a row for each player, or pair of players, and a column for each position.
"""

import math

import numpy as np

from fleetcore.compiler.records import Doubles

FIRST_STEP = 1.4
# Near an equilibrium every mutation is free, so the step also needs an upper limit.
STEPS = (0.35, 1.7)
# What a mutation should cost, in standard errors of a player's fitness. A smaller mutation is lost
# in the noise, and a larger one says little about its parent.
MUTATION_COST = 1.5
STEP_GAIN = 0.04
MOST_SURPRISE = 4  # standard errors
RELIABLE = 0.5  # when this much of the pairs' differences is real, more games add little
EFFORT_CHANGE, LEAST_EFFORT = 1.25, 0.25


def tuned_step(step: float, parents: Doubles, mutants: Doubles) -> float:
    """Grows the step while mutants are hard to tell from their parent, and else shrinks it."""
    if not parents.size or not (noise := np.median(np.vstack([parents, mutants]).std(axis=1))):
        return step
    pairs = mutants.reshape(len(mutants) // 2, -1).mean(axis=1)
    cost = (parents.mean() - np.median(pairs)) / noise * math.sqrt(parents.shape[1])
    change = STEP_GAIN * np.clip(MUTATION_COST - cost, -MOST_SURPRISE, MOST_SURPRISE)
    return float(np.clip(step * math.exp(change), *STEPS))


def tuned_effort(effort: float, leads: Doubles) -> float:
    """Plays fewer games while the leads within the pairs stand clear of their noise."""
    noise = leads.var(axis=1, ddof=1).mean() / leads.shape[1] if leads.shape[1] > 1 else math.inf
    is_reliable = noise < (1 - RELIABLE) * (leads.mean(axis=1) ** 2).mean()
    return float(np.clip(effort * EFFORT_CHANGE ** (-1 if is_reliable else 1), LEAST_EFFORT, 1))
