"""Making a champion learn: from a prior fitted to boards, or from its opponent over a match."""

from evaluator.interface.contestant import Contestant
from evaluator.players.genome import Strategy, as_strategy
from evaluator.players.mixture import mixed
from evaluator.scoring.scorer import MAX_FEATURES
from fleetcore.errors import BadInputError
from fleetgames.battleship.belief.settings import StoredPrior


def able_to_learn(contestant: Contestant, name: str) -> Strategy:
    """Refuses a player that can use neither a prior nor a memory."""
    if not (player := as_strategy(contestant)):
        raise BadInputError(f"{name} is not a champion, and only a champion can learn.")
    if "prior" not in player.feature_set.agent.knows:
        raise BadInputError(f"a player of {player.feature_set.game} cannot learn where ships are.")
    return player


def with_prior(strategy: Strategy, prior: StoredPrior) -> Strategy:
    return strategy.with_belief(strategy.belief.changed(prior=prior))


def with_memory(strategy: Strategy, lender: Strategy | None) -> Strategy:
    """The same player, adapting. A table with no weights on the memory borrows the lender's."""
    tables = [_borrowing(table, lender) if lender else table for table in strategy.tables]
    return mixed(strategy.shares, tables).with_belief(strategy.belief.changed(adapts=True))


def _borrowing(table: Strategy, lender: Strategy) -> Strategy:
    if table.feature_set.of_memory.any():
        return table
    names = {feature.name for feature in table.feature_set.features}
    borrowed = {
        slot: weight
        for (slot, weight), of_memory in zip(
            lender.by_slot().items(), lender.feature_set.of_memory, strict=True
        )
        if of_memory and slot.feature.name not in names
    }
    joined = table.with_slots(table.by_slot() | borrowed)
    return joined if len(joined.feature_set.features) <= MAX_FEATURES else table
