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
from evaluator.scoring.parameters import PARAMETERS, Parameter
from evaluator.scoring.patterns import Picture, legend
from evaluator.scoring.records import WEIGHT_UNIT
from evolver.arena.arena import Arena
from evolver.arena.cross_table import Margin, margins
from evolver.stats.elo import elo_of
from fleetcore.results import Record, Result, Row

WATCHED_GAMES = 20
MOST_RETESTED = 8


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

    @classmethod
    def unmeasured(cls, genome: Genome, gene: Gene) -> "WeightInUse":
        named = gene.kind, gene.name, genome.meaning(gene), genome.by_gene()[gene]
        words, pictures = words_for(gene, genome.feature_set.game), pictures_of(gene)
        return cls(*named, None, None, None, None, None, words=words, pictures=pictures)

    def with_worth(self, loss: Margin, in_elo: bool) -> "WeightInUse":
        mean, low, high = (elo_of(x) if in_elo else x for x in (loss.mean, loss.low, loss.high))
        return replace(self, worth=mean, worth_low=low, worth_high=high)

    @property
    def importance(self) -> float:
        """Its worth, which has no finite Elo if every game went one way."""
        if self.worth is not None:
            return self.worth
        return math.inf if self.worth_high is None else -math.inf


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
    genes, rows = [gene for gene in genome.feature_set.genes if gene.kind in kinds], []
    for gene, loss in zip(genes, _losses(arena, player, genes, games, key), strict=True):
        true, decides = usage.get(gene, (None, None))
        row = replace(WeightInUse.unmeasured(genome, gene), true=true, decides=decides)
        rows.append(row.with_worth(loss, arena.mode == "duel"))
    order = (*arena.engine.kinds, PARAMETERS)
    return sorted(rows, key=lambda row: (order.index(row.kind), -abs(row.weight)))


def confirmed(
    arena: Arena, player: BuiltIn, rows: list[WeightInUse], games: int, seed: int
) -> list[WeightInUse]:
    """Tests the most promising weights of one table again, and returns those that clearly matter.

    The best of many noisy figures is mostly luck, so only the second figure is given.
    """
    leaders = sorted((row for row in rows if row.importance > 0), key=lambda row: -row.importance)
    leaders = leaders[:MOST_RETESTED]
    by_name = {(gene.kind, gene.name): gene for gene in player.tables[0].feature_set.genes}
    genes, key = [by_name[r.kind, r.feature] for r in leaders], derive(seed, Purpose.STRENGTH, 0)
    losses = _losses(arena, with_memory(player, player.adapts, None), genes, games, key)
    found = [
        row.with_worth(loss, arena.mode == "duel")
        for row, loss in zip(leaders, losses, strict=True)
        if loss.ahead_among(len(leaders))
    ]
    return sorted(found, key=lambda row: -row.importance)


def _losses(arena: Arena, player: BuiltIn, genes: list[Gene], games: int, key: int) -> list[Margin]:
    """Measures the player against itself with each of these genes at 0."""
    (genome,) = player.tables
    ablated = (genome.with_genes((genome.by_gene() | {gene: 0}).values()) for gene in genes)
    return margins(arena, [(player, player.with_core(each)) for each in ablated], games, key)


def changes(old: Genome, new: Genome) -> list[Change]:
    """Matches genes by kind and name, and returns the largest changes first.

    A constant is given by its value, as in a champion file, and ranked by how often it doubled.
    """
    before, after = ({(g.kind, g.name): (g, n) for g, n in t.by_gene().items()} for t in (old, new))
    found = []
    for key in before | after:
        sides = before.get(key), after.get(key)
        was, now = (side and _as_written(*side) for side in sides)
        meant, means = (
            side[0].feature.expression if side and isinstance(side[0], Slot) else ""
            for side in sides
        )
        redefined = f"{meant} -> {means}" if meant and means and meant != means else None
        if was != now or redefined:
            first, second = (side[1] if side else 0 for side in sides)
            found.append((abs(second - first), Change(*key, was, now, redefined)))
    return [change for _, change in sorted(found, key=lambda each: -each[0])]


def _as_written(gene: Gene, value: float) -> float:
    return float(f"{gene.doubled(value):.5g}") if isinstance(gene, Parameter) else value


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
