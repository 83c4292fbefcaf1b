"""What each of a champion's weights does, and how two champions differ."""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

import numpy as np

from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.genome import Strategy
from evaluator.players.phrases import words_for
from evaluator.scoring.parameters import CONSTANTS
from evaluator.scoring.scorer import WEIGHT_UNIT
from evolver.analysis.conditions import stretches
from evolver.arena.arena import Arena
from evolver.stats.elo import elo_of, mean_score, score_interval
from evolver.stats.tallies import DuelTally, Sample
from fleetcore.compiler.records import Doubles
from fleetcore.results import Record, Result, Row
from fleetgames.battleship.playing.decisions import Scored
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.recollection import Recollection, recollect
from fleetgames.battleship.playing.replay import LoggedGame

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
    decides: float | None  # how often the choice would differ without it; None for drawn actions
    # What the player loses with this weight at 0: Elo in a duel, else the game's own units.
    worth: float | None
    worth_low: float | None
    worth_high: float | None
    table: int = 1  # of a mixture
    words: str = ""  # the feature as a plain phrase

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
    memory: Recollection | None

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


def explanation(arena: Arena, strategy: Strategy, games: int, seed: int) -> Explanation:
    memory = recollect(strategy, arena.rules, arena.mode) if strategy.belief.memory else None
    with arena:
        rows = weights_in_use(arena, strategy, games, seed)
    unit = "Elo" if arena.mode == "duel" else arena.referee.score_name
    return Explanation(rows, unit, games, strategy.fractions, memory)


def weights_in_use(arena: Arena, strategy: Strategy, games: int, seed: int) -> list[WeightInUse]:
    """Each table of a mixture is measured as a player by itself, over its share of the games."""
    # The weights are measured against itself, of which a saved memory knows nothing.
    strategy, rows = strategy.with_belief(strategy.belief.changed(memory=None)), []
    for number, (share, table) in enumerate(
        zip(strategy.fractions, strategy.tables, strict=True), 1
    ):
        arena.meter.begin("Measuring the weights" + f" of table {number}" * (table is not strategy))
        own = max(round(games * share), min(games, 2 * WATCHED_GAMES))
        rows += [replace(row, table=number) for row in _table_in_use(arena, table, own, seed)]
    return rows


def _table_in_use(arena: Arena, strategy: Strategy, games: int, seed: int) -> list[WeightInUse]:
    key, agent = derive(seed, Purpose.MATCH), strategy.feature_set.agent
    true, decides = _usage(arena, strategy, Series(key, arena.deals_for(WATCHED_GAMES)))
    in_play = agent.kinds_in_play(arena.mode, strategy.feature_set.candidates)
    in_play += (*agent.other_kinds, CONSTANTS)
    slots = [n for n, slot in enumerate(strategy.feature_set.slots) if slot.kind in in_play]
    worths = _worths(arena, strategy, slots, Series(key, arena.deals_for(games)))
    rows = []
    for index, worth in zip(slots, worths, strict=True):
        slot = kind, feature = strategy.feature_set.slots[index]
        shares = [
            None if np.isnan(share) else float(share) for share in (true[index], decides[index])
        ]
        named = (kind, feature.name, strategy.meaning(slot), strategy.weights[index])
        use = (shares[0], None if kind in agent.drawn_kinds else shares[1])
        rows.append(WeightInUse(*named, *use, *worth, words=words_for(slot, strategy.feature_set)))
    return sorted(rows, key=lambda row: (agent.all_kinds().index(row.kind), -abs(row.weight)))


def changes(old: Strategy, new: Strategy) -> list[Change]:
    """Matched by kind and name, the largest first."""
    before, after = (
        {(kind, f.name): (weight, f.expression) for (kind, f), weight in each.by_slot().items()}
        for each in (old, new)
    )
    found = []
    for key in before | after:
        (was, meant), (now, means) = before.get(key, (None, None)), after.get(key, (None, None))
        if (was, meant) != (now, means):
            redefined = f"{meant} -> {means}" if meant and means and meant != means else None
            found.append(Change(*key, was, now, redefined))
    return sorted(found, key=lambda change: -abs((change.after or 0) - (change.before or 0)))


def _decisions(arena: Arena, strategy: Strategy, series: Series) -> Iterator[Scored]:
    (played,) = arena.play([Match((strategy,) * arena.seats, series, ("self",) * arena.seats)])
    player = Player(strategy)
    for log in played.logs[:: arena.seats]:
        for seat in range(arena.seats):
            for _, request in LoggedGame.of(log).turns(player, seat):
                yield player.score_all(request)


def _usage(arena: Arena, strategy: Strategy, series: Series) -> tuple[Doubles, Doubles]:
    kinds = np.array(
        [strategy.feature_set.agent.all_kinds().index(k) for k, _ in strategy.feature_set.slots]
    )
    weights = np.rint(strategy.vector * WEIGHT_UNIT).astype(np.int64)
    candidates, true, offered, decided = np.zeros((4, len(weights)))
    for decision in _decisions(arena, strategy, series):
        of_kind = (decision.choices[:, :1] == kinds).sum(axis=0)
        candidates += of_kind
        offered += of_kind > 0
        true += decision.true.sum(axis=0)
        if not decision.drawn:
            without = decision.scores[:, None] - decision.true * weights
            decided += without.argmax(axis=0) != decision.chosen
    with np.errstate(invalid="ignore"):
        return true / candidates, decided / offered


def _worths(
    arena: Arena, strategy: Strategy, slots: list[int], series: Series
) -> list[tuple[float | None, float | None, float | None]]:
    numbers = np.arange(len(strategy.weights))
    lessened = [strategy.with_weights(strategy.vector * (numbers != n)) for n in slots]
    if arena.mode == "duel":
        return [_elo_lost(arena, strategy, each, series) for each in lessened]
    losses, sign = [Sample() for _ in slots], 1 if arena.referee.low_score_is_good else -1
    for part in stretches(series):
        (whole,) = arena.play([Match((strategy,), part)])
        for loss, each in zip(losses, lessened, strict=True):
            (played,) = arena.play([Match((each,), part)])
            loss.add(sign * (played.results["scores"] - whole.results["scores"])[:, 0, 0] + 0.0)
    return [(loss.mean, loss.interval[0], loss.interval[1]) for loss in losses]


def _elo_lost(
    arena: Arena, whole: Strategy, lessened: Strategy, series: Series
) -> tuple[float | None, float | None, float | None]:
    tally = DuelTally()
    for part in stretches(series):
        tally.add(arena.play([Match((whole, lessened), part)])[0].results)
    low, high = score_interval(tally.pairs)
    return elo_of(mean_score(tally.pairs)), elo_of(low), elo_of(high)
