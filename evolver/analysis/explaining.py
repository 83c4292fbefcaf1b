"""What each of a champion's weights does, and how two champions differ."""

import math
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.feature_set import Gene, Slot
from evaluator.players.genome import BuiltIn, Genome
from evaluator.players.phrases import pictures_of, words_for
from evaluator.players.wrappers import memory_of, with_memory
from evaluator.scoring.parameters import PARAMETERS
from evaluator.scoring.patterns import Picture, legend
from evaluator.scoring.records import WEIGHT_UNIT
from evolver.arena.arena import Arena
from evolver.arena.cross_table import margins
from evolver.stats.elo import elo_of
from fleetcore.results import Record, Result, Row

WATCHED_GAMES = 20


@dataclass(frozen=True)
class WeightInUse(Row):
    """One row of `explain`."""

    kind: str
    feature: str
    expression: str
    weight: float
    # Both are over the decisions in which this kind of action was on offer.
    true: float | None  # the share of candidates of which the feature is true
    decides: float | None  # how often the choice would differ without it; None under softmax
    # What the player loses with this weight at 0: Elo in a duel, else the game's own units.
    worth: float | None
    worth_low: float | None
    worth_high: float | None
    table: int = 1  # of a mixture
    words: str = ""  # the feature as a plain phrase
    pictures: list[Picture] = field(default_factory=list)  # of its patterns

    @property
    def importance(self) -> float:
        """Its worth, which has no finite Elo if every game went one way."""
        if self.worth is not None:
            return self.worth
        return math.inf if self.worth_high is None else -math.inf

    @property
    def clearly_matters(self) -> bool:
        return self.worth_low is not None and self.worth_low > 0


@dataclass(frozen=True)
class Change(Row):
    """A weight or feature that differs between two champions."""

    kind: str
    feature: str
    before: float | None
    after: float | None
    redefined: str | None


@dataclass(frozen=True, repr=False)
class Explanation(Result):
    weights: list[WeightInUse]
    unit: str  # of a weight's worth
    games: int
    shares: list[float]  # of a mixture's tables
    memory: Any  # what it remembers of an opponent, as the game describes it
    symbols: dict[str, str]  # what each one means in a picture

    shown = ("kind", "feature", "weight", "true", "decides", "worth", "worth_low", "worth_high")
    plotted = ("name", "worth", "worth_low", "worth_high")

    def rows(self) -> list[Record]:
        return [asdict(each) | {"name": f"{each.kind}: {each.feature}"} for each in self.weights]

    def heading(self) -> str:
        return f"Worth is the {self.unit} lost with the weight at 0, over {self.games:,} games."


@dataclass(frozen=True, repr=False)
class Changes(Result):
    changes: list[Change]
    mixture: bool  # if so, only the table with the largest share is compared

    shown = ("kind", "feature", "before", "after", "redefined")

    def rows(self) -> list[Record]:
        return list(map(asdict, self.changes))


def explanation(arena: Arena, player: BuiltIn, games: int, seed: int) -> Explanation:
    memory = arena.engine.describe_memory(player) if memory_of(player) else None
    with arena:
        rows = weights_in_use(arena, player, games, seed)
    unit = "Elo" if arena.mode == "duel" else arena.engine.score_name
    return Explanation(rows, unit, games, player.fractions, memory, legend(arena.engine.planes))


def weights_in_use(arena: Arena, player: BuiltIn, games: int, seed: int) -> list[WeightInUse]:
    """Each table of a mixture is measured as a player by itself, over its share of the games."""
    # The player is measured against itself, and a saved memory is about another opponent.
    player, rows = with_memory(player, player.adapts, None), []
    for number, (share, table) in enumerate(zip(player.fractions, player.tables, strict=True), 1):
        arena.meter.begin("Measuring the weights" + f" of table {number}" * (share < 1))
        own = max(round(games * share), min(games, 2 * WATCHED_GAMES))
        found = _table_in_use(arena, player.with_core(table), own, seed)
        rows += [replace(row, table=number) for row in found]
    return rows


def _table_in_use(arena: Arena, player: BuiltIn, games: int, seed: int) -> list[WeightInUse]:
    key, (genome,) = derive(seed, Purpose.MATCH), player.tables
    usage = _usage(arena, player, Series(key, arena.positions_for(WATCHED_GAMES)))
    kinds = (*arena.engine.kinds_in_play(arena.mode, genome.feature_set.candidates), PARAMETERS)
    genes = {gene: value for gene, value in genome.by_gene().items() if gene.kind in kinds}
    ablated = [genome.with_genes((genome.by_gene() | {gene: 0}).values()) for gene in genes]
    contests, rows = [(player, player.with_core(each)) for each in ablated], []
    for (gene, value), loss in zip(
        genes.items(), margins(arena, contests, games, key), strict=True
    ):
        worth = [elo_of(x) if arena.mode == "duel" else x for x in (loss.mean, loss.low, loss.high)]
        named = (gene.kind, gene.name, genome.meaning(gene), value)
        use = usage.get(gene, (None, None))
        rows.append(
            WeightInUse(
                *named,
                *use,
                worth[0],
                worth[1],
                worth[2],
                words=words_for(gene, arena.rules.game),
                pictures=pictures_of(gene),
            )
        )
    order = (*arena.engine.kinds, PARAMETERS)
    return sorted(rows, key=lambda row: (order.index(row.kind), -abs(row.weight)))


def changes(old: Genome, new: Genome) -> list[Change]:
    """Matches genes by kind and name, and returns the largest changes first."""
    before, after = (
        {
            (gene.kind, gene.name): (
                value,
                gene.feature.expression if isinstance(gene, Slot) else "",
            )
            for gene, value in each.by_gene().items()
        }
        for each in (old, new)
    )
    found = []
    for key in before | after:
        (was, meant), (now, means) = before.get(key, (None, None)), after.get(key, (None, None))
        if (was, meant) != (now, means):
            redefined = f"{meant} -> {means}" if meant and means and meant != means else None
            found.append(Change(*key, was, now, redefined))
    return sorted(found, key=lambda change: -abs((change.after or 0) - (change.before or 0)))


def _usage(
    arena: Arena, player: BuiltIn, series: Series
) -> dict[Gene, tuple[float | None, float | None]]:
    """Returns `true` and `decides` for each slot whose kind was ever on offer."""
    (genome,), engine = player.tables, arena.engine
    (played,) = arena.play([Match((player,) * arena.seats, series, ("self",) * arena.seats)])
    kinds = np.array([engine.kinds.index(slot.kind) for slot in genome.feature_set.slots])
    weights = np.rint(np.array(genome.weights) * WEIGHT_UNIT).astype(np.int64)
    candidates, true, offered, decided = np.zeros((4, len(weights)))
    for decision in engine.decisions(player, played.logs[:: arena.seats]):
        of_kind = (decision.choices[:, :1] == kinds).sum(axis=0)
        candidates += of_kind
        offered += of_kind > 0
        true += (decision.true > 0).sum(axis=0)
        if not decision.sampled:
            without = decision.scores[:, None] - decision.true * weights
            decided += without.argmax(axis=0) != decision.chosen
    drawn = engine.kinds if genome.feature_set.choice == "softmax" else engine.softmax_kinds
    return {
        slot: (
            float(true[n] / candidates[n]),
            None if slot.kind in drawn else float(decided[n] / offered[n]),
        )
        for n, slot in enumerate(genome.feature_set.slots)
        if offered[n]
    }
