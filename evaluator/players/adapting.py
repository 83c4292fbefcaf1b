"""Making a champion learn its opponent over a match, which is what `+adapt` asks for."""

from evaluator.interface.contestant import Contestant
from evaluator.players.genome import BuiltIn, Genome, as_weighted
from evaluator.players.mixture import mixed
from evaluator.players.wrappers import memory_of, with_memory
from evaluator.scoring.records import MAX_FEATURES
from fleetcore.errors import BadInputError


def able_to_learn(contestant: Contestant, name: str) -> BuiltIn:
    if not (player := as_weighted(contestant)):
        raise BadInputError(f"{name} is not a champion, and only a champion can learn.")
    if not player.engine.has_memory:
        game = player.tables[0].feature_set.game
        raise BadInputError(f"a player of {game} cannot learn from its opponent.")
    return player


def made_adaptive(player: BuiltIn, lender: BuiltIn | None) -> BuiltIn:
    """A table that has no weights for the memory's measures borrows the lender's."""
    tables = [_borrowing(table, lender.tables[0]) if lender else table for table in player.tables]
    return with_memory(player.with_core(mixed(player.shares, tables)), True, memory_of(player))


def _borrowing(table: Genome, lender: Genome) -> Genome:
    if table.feature_set.of_memory.any():
        return table
    names = {feature.name for feature in table.feature_set.features}
    borrowed = {g: n for g, n in lender.by_gene().items() if g.of_memory and g.name not in names}
    joined = Genome.from_mapping(table.feature_set, table.by_gene() | borrowed)
    return joined if len(joined.feature_set.features) <= MAX_FEATURES else table
