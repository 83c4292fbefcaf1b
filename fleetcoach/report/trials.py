"""The games that a report plays, all on boards that the campaign never saw."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.kinds.simple import SIMPLE, has_simple
from evaluator.players.roster import find_entrant
from evolver.analysis.explaining import MOST_RETESTED, WeightInUse, confirmed, weights_in_use
from evolver.arena.arena import Arena
from evolver.arena.cross_table import Margin, evenly_spaced, margins
from evolver.coach.storage.snapshot import Snapshot
from evolver.exploit.exploiting import LEAST_EFFORT, Exploit, attack_in
from evolver.stats.elo import mean_score, score_interval
from evolver.stats.tallies import DuelTally, Sample
from fleetcoach.report.same_board import Showcase, showcases
from fleetcore.compiler.records import Doubles
from fleetcore.messages import Message
from fleetgames.battleship.games import fleet_rules

CHAMPION = "champion"
MOST_RIVALS = 8
SECONDS_PER_CHART = 1.5
SECONDS_PER_SEARCH = 5  # for an attack, and for the features that matter
MOST_EFFORT = 200_000
FEWEST_GAMES = 20
MOST_GAMES = 1000
RETEST_FACTOR = 4
MOST_GAMES_PER_MATCH = 200
MOST_FLEETS = 400
GAMES_TO_PICK_FROM = 10


@dataclass(frozen=True)
class Showing:
    """How one player did. Strength is a score against the reference, or a solo mean."""

    name: str
    scores: Doubles
    strength: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class CrossTable:
    """Some generations' bests against each other."""

    generations: list[int]
    values: Doubles  # the row's score against the column, or its mean solo score less the column's
    clear: Doubles  # 1 where the 95% interval rules out an even result
    games: int


@dataclass(frozen=True)
class FleetMap:
    """Where a champion puts its ships."""

    shares: Doubles  # by row and column: how often a ship lies there
    fleets: int


@dataclass(frozen=True)
class Worths:
    """What the weights of the champion's first table are worth."""

    screened: list[WeightInUse]  # all of them, on few games each
    games: int
    confirmed: list[WeightInUse]  # the few that mattered again, with their second figures
    retest_games: int


class Trials:
    def __init__(self, snapshot: Snapshot, arena: Arena, seed: int) -> None:
        self.snapshot, self.arena, self.seed = snapshot, arena, seed
        self.champion = snapshot.champion.player
        self.duel = arena.mode == "duel"
        self.engine, self._key = arena.engine, derive(seed, Purpose.MATCH)
        self.baselines = [
            n for n in self.engine.baselines_in(arena.mode) if n not in self.engine.costly_baselines
        ]
        # A campaign's reference may be a file that has since gone.
        named = str(snapshot.campaign.reference).lower()
        self.reference = named if named in self.baselines else str(self.engine.reference)
        self.baselines += [SIMPLE] * has_simple(arena.rules, arena.mode)

    def showings(self) -> list[Showing]:
        """Measures the champion, the first generation and every baseline on the same boards."""
        first = self.snapshot.generations[0]
        earliest = self.snapshot.best(first)
        players: dict[str, Contestant] = {CHAMPION: self.champion, f"generation {first}": earliest}
        players |= {name: self._baseline(name) for name in self.baselines}
        series = self._series(self._affordable(len(players), MOST_GAMES))
        played = self.arena.play([Match(self._seated(each), series) for each in players.values()])
        showings = []
        for name, (results, *_) in zip(players, played, strict=True):
            scores = results["scores"].diagonal(axis1=1, axis2=2).ravel()
            if self.duel:
                pairs = DuelTally().add(results).pairs
                showings.append(Showing(name, scores, mean_score(pairs), *score_interval(pairs)))
            else:
                sample = Sample(self.arena.score_range).add(scores)
                showings.append(Showing(name, scores, sample.mean, *sample.interval))
        return showings

    def against_baselines(self) -> dict[str, Margin]:
        contests = [(self.champion, self._baseline(name)) for name in self.baselines]
        games = self._affordable(len(contests) + 1, MOST_GAMES)
        measured = margins(self.arena, contests, games, self._key)
        return dict(zip(self.baselines, measured, strict=True))

    def showcases(self) -> list[Showcase]:
        opponent = self._baseline(self.reference)
        return showcases(self.snapshot, self.arena, opponent, self.reference, self._key)

    def attack(self) -> Exploit | None:
        if not self.duel:
            return None
        effort = max(self._affordable(1, MOST_EFFORT, SECONDS_PER_SEARCH), LEAST_EFFORT)
        return attack_in(self.arena, CHAMPION, self.champion, self.seed, effort)

    def worths(self) -> Worths:
        player = self.champion.with_core(table := self.champion.tables[0])
        games = self._affordable(len(table.genes) or 1, MOST_GAMES, SECONDS_PER_SEARCH)
        again = self._affordable(MOST_RETESTED, RETEST_FACTOR * MOST_GAMES, SECONDS_PER_SEARCH)
        rows = weights_in_use(self.arena, player, games, self.seed)
        return Worths(rows, games, confirmed(self.arena, player, rows, again, self.seed), again)

    def cross_table(self) -> CrossTable | None:
        generations = evenly_spaced(self.snapshot.generations, MOST_RIVALS)
        size, players = len(generations), list(map(self.snapshot.best, generations))
        if size < 2:
            return None
        values, clear = np.full((size, size), np.nan), np.zeros((size, size))
        places = list(combinations(range(size), 2))
        matches, most = (len(places), MOST_GAMES_PER_MATCH) if self.duel else (size, MOST_GAMES)
        games, contests = self._affordable(matches, most), list(combinations(players, 2))
        sign = -1 if not self.duel and self.engine.low_score_is_good else 1
        for (a, b), each in zip(
            places, margins(self.arena, contests, games, self._key), strict=True
        ):
            values[a, b], values[b, a] = sign * each.mean, sign * (2 * each.even - each.mean)
            clear[a, b] = clear[b, a] = each.ahead or each.behind
        return CrossTable(generations, values, clear, games)

    def fleet_map(self) -> FleetMap | None:
        """Returns where the champion puts its ships, if it is the one who places them."""
        if "place" not in self.engine.kinds_in_play(self.arena.mode):
            return None
        logs = self._logged(self._affordable(1, MOST_FLEETS))
        rules = fleet_rules(self.arena.rules)
        counts = np.zeros((rules.rows, rules.columns))
        for log in logs:
            for ship in log["boards"][log["players"].index(CHAMPION)]["ships"]:
                counts[tuple(np.transpose(ship["cells"]))] += 1
        return FleetMap(counts / len(logs), len(logs))

    def typical_game(self) -> Message:
        """Returns the game with the champion's median score, so that it flatters nobody."""
        logs = self._logged(GAMES_TO_PICK_FROM)
        logs.sort(key=lambda log: log["scores"][log["players"].index(CHAMPION)])
        return logs[len(logs) // 2]

    def _logged(self, games: int) -> list[Message]:
        names = (CHAMPION, self.reference)[: self.arena.seats]
        (played,) = self.arena.play(
            [Match(self._seated(self.champion), self._series(games), names)]
        )
        return played.logs

    def _seated(self, player: Contestant) -> tuple[Contestant, ...]:
        return (player, self._baseline(self.reference))[: self.arena.seats]

    def _baseline(self, name: str) -> Contestant:
        return find_entrant(name).under(self.arena.rules, self.arena.mode)

    def _series(self, games: int) -> Series:
        return Series(self._key, self.arena.positions_for(games))

    def _affordable(self, matches: int, most: int, seconds: float = SECONDS_PER_CHART) -> int:
        """Returns the games for each match, by the history's pace so that a report repeats."""
        games = int(seconds * self.snapshot.games_per_second / matches)
        return min(max(games - games % FEWEST_GAMES, FEWEST_GAMES), most)
