"""Translating between the `belief` of a champion file and the wrappers around a player."""

from dataclasses import dataclass

from evaluator.players.genome import BuiltIn
from evaluator.players.wrappers import FixedStart, WithMemory, Wrapper, with_memory
from fleetgames.battleship.belief.settings import DEFAULT_BELIEF, BeliefSettings, StoredPrior


@dataclass(frozen=True)
class Informed(Wrapper):
    """A player with a prior, a network or a number of samples for its belief."""

    belief: BeliefSettings

    @property
    def experience(self) -> str:
        prior = self.belief.prior
        return prior.model_dump_json() if prior and prior.from_log else ""


def belief_of(player: BuiltIn) -> BeliefSettings:
    """Gathers all that a player's wrappers hold."""
    belief = informed.belief if (informed := player.find(Informed)) else DEFAULT_BELIEF
    if fixed := player.find(FixedStart):
        belief = belief.changed(fleets=fixed.starts)
    if remembering := player.find(WithMemory):
        belief = belief.changed(adapts=remembering.learns, memory=remembering.memory)
    return belief


def with_belief(player: BuiltIn, belief: BeliefSettings) -> BuiltIn:
    """Replaces all of a player's wrappers."""
    player = player.without(Wrapper)
    if (known := belief.changed(fleets=None, adapts=False, memory=None)) != DEFAULT_BELIEF:
        player = Informed(player, known)
    if belief.fleets:
        player = FixedStart(player, belief.fleets)
    return with_memory(player, belief.adapts, belief.memory)


def with_prior(player: BuiltIn, prior: StoredPrior) -> BuiltIn:
    return with_belief(player, belief_of(player).changed(prior=prior))
