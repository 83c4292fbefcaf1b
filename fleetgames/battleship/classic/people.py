"""Where people hide their ships, as weights that carry over to any board and fleet.

People use the edge a little more than the middle, where random fleets use the middle far more. The
weights are fitted by `benchmarks.people` to the cells of 56,837 standard fleets, which people
placed on C. Liam Brown's Battleship site (`cliambrown/battleship-data`).
"""

from evaluator.players.champion import read_genome
from evaluator.players.feature_set import FeatureSet
from evaluator.players.genome import BuiltIn, Genome
from evaluator.players.mixture import mixed
from fleetcore.compiler.records import Doubles
from fleetgames.battleship.belief.placements import MARGIN
from fleetgames.battleship.playing.seat import AgentSeat
from fleetgames.battleship.rules import FleetRules

# In doublings of a placement's odds. A pattern counts at each cell of the ship.
WEIGHTS = {
    "pattern(off *)": 0.077,
    "pattern(off . *)": 0.124,
    "pattern(off . . *)": 0.049,
    "corner == 1": 0.697,
}
LONGEST_SEEN = 5  # a longer ship is taken to lean no more than one of this length


def expecting_people(player: BuiltIn, rules: FleetRules) -> BuiltIn:
    """Returns the player with these weights in place of its own expectations."""
    scales = {f"ship_length <= {LONGEST_SEEN}": 1.0}
    scales |= {f"ship_length == {n}": LONGEST_SEEN / n for n in rules.lengths if n > LONGEST_SEEN}
    weights = {
        f"{test} and {length}": weight * scale
        for length, scale in scales.items()
        for test, weight in WEIGHTS.items()
    }
    people = read_genome(rules.game, "all", {each: each for each in weights}, {"expect": weights})

    def expecting(table: Genome) -> Genome:
        kept = {gene: value for gene, value in table.by_gene().items() if gene.kind != "expect"}
        return Genome.from_mapping(table.feature_set, kept | people.by_gene())

    return player.with_core(mixed(player.shares, list(map(expecting, player.tables))))


def placement_odds(rules: FleetRules) -> Doubles:
    """Returns the odds by ship and placement, as a player that expects people starts with them."""
    seat = AgentSeat(expecting_people(Genome.zeros(FeatureSet(rules.game, ())), rules))
    seat.start(rules, "solo", 0, 0)
    weights = seat.agent.state.expected.weight[: len(rules.fleet), :, MARGIN : MARGIN + rules.cells]
    odds = weights.transpose(0, 2, 1).reshape(len(weights), -1).astype(float)
    return odds / odds.max()
