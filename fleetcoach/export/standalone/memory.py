"""What a player remembers of its opponent: where it hides, and where it shoots first.

Each count is kept twice, fading quickly and slowly. Each clue's weight learns from how well it
predicted the last game.
"""

from __future__ import annotations

import math
from typing import Any

from fleetcoach.export.standalone.scoring import tidy
from fleetcoach.export.standalone.sea import Odds, Placement, Sea, shares
from fleetgames.battleship.belief.memory.fleets import FOUND, LEAST_RATE
from fleetgames.battleship.belief.memory.hiding import FIRST_WEIGHTS as HIDING_WEIGHTS
from fleetgames.battleship.belief.memory.hiding import (
    LEAST_SAME_PLACE,
    MOST_POWER,
    MOST_POWER_OF_A_CELL,
    TINY,
    USUAL_GAMES,
    USUAL_GAMES_OF_ONE_SHIP,
)
from fleetgames.battleship.belief.memory.learning import EVEN_GAMES, MOST_CHANGE
from fleetgames.battleship.belief.memory.record import FLEETS_KEPT
from fleetgames.battleship.belief.memory.shooting import FIRST_WEIGHTS as SHOOTING_WEIGHTS
from fleetgames.battleship.belief.memory.shooting import VARIANCE
from fleetgames.battleship.belief.memory.touching import MOST_ODDS, USUAL_TOUCHES

# The running means, by their places in `rates`.
TOUCHES, TOUCHES_EXPECTED, SAME_PLACE, _, SAME_FLEET, BITS_GAINED, SHOTS_FORESEEN = range(7)
Row = list[float]  # a number for each cell
Memory = dict[str, Any]  # plain lists and numbers, so that it can be saved as JSON


def blank_memory(sea: Sea) -> Memory:
    def zeros(*sizes: int) -> list[Any]:
        return [zeros(*sizes[1:]) if sizes[1:] else 0.0 for _ in range(sizes[0])]

    ships = [[zeros(len(sea.placements[length])) for length in sea.lengths] for _ in range(2)]
    memory = {
        "games": 0,
        "counted": zeros(2),
        "rates": zeros(7),
        "fleets": [],
        "their_ships": ships,
    }
    for name in ("their_shots", "our_shots", "our_ships"):
        memory[name] = zeros(2, len(sea.cells))
    for name in ("hiding_change", "hiding_evidence", "shooting_change", "shooting_evidence"):
        memory[name] = zeros(len(HIDING_WEIGHTS))
    return memory


class Recall:
    """What the memory says of one game. `study` then adds that game to the memory."""

    def __init__(
        self, sea: Sea, memory: Memory, given: dict[str, float], usual: list[Odds]
    ) -> None:
        self.sea, self.memory, self.given, self.rates = sea, memory, given, memory["rates"]
        self.trust_kept = 0.5 ** (1 / given["trust_games"])
        self.usual = list(map(shares, usual))
        self.counts = [
            [dict(zip(sea.placements[n], row)) for n, row in zip(sea.lengths, horizon)]
            for horizon in memory["their_ships"]
        ]
        self.early = {side: [0.0] * len(sea.cells) for side in ("our_shots", "their_shots")}
        self.hits: dict[str, set[int]] = {side: set() for side in self.early}
        self.hunted = dict.fromkeys(self.early, 0)
        self._predict_fleet()
        self._forecast_shots()

    def measures(self) -> dict[str, Any]:
        return {
            "found_here": [tidy(math.exp(each)) for each in self.hiding_clues[3]],
            "exposure": [max(1 + each, 0) for each in self.forecast],
            "hid_here": [1 + each for each in self.shooting_clues[2]],
            "games_remembered": self.memory["games"],
            "fleets_foreseen": tidy(self.rates[BITS_GAINED]),
            "shots_foreseen": tidy(max(self.rates[SHOTS_FORESEEN], 0)),
            "touch_odds": tidy(self.touch_odds()),
            "same_fleet_rate": tidy(self.rates[SAME_FLEET]),
        }

    def touch_odds(self) -> float:
        games = min(self.memory["games"] + 1, 1 / (1 - self.trust_kept))
        seen, expected = (
            games * self.rates[at] + USUAL_TOUCHES for at in (TOUCHES, TOUCHES_EXPECTED)
        )
        return min(seen / expected, MOST_ODDS)

    def same_fleets(self, believed: list[Odds]) -> list[tuple[float, dict[int, Placement]]]:
        """Returns each remembered fleet, with the chance that it is the one in this game."""
        kept, rate, found = self.memory["fleets"], max(self.rates[SAME_FLEET], LEAST_RATE), []
        for fleet in kept:
            odds, known = (
                rate / len(kept),
                {s: tuple(cells) for s, cells in enumerate(fleet) if cells},
            )
            for ship, lies in known.items():
                odds *= believed[ship].get(lies, 0) / max(self.predicted[ship][lies], TINY)
            found.append((odds, known))
        whole = sum(odds for odds, _ in found) + max(1 - rate, LEAST_RATE)
        return [(odds / whole, known) for odds, known in found]

    def note_shot(self, side: str, cell: int, hit: bool) -> None:
        """A shot beside a hit says little of the shooter, so its cell keeps its usual rank."""
        early = max(1 - self.hunted[side] / self.given["early_share"] / len(self.sea.cells), 0)
        if self.hits[side].isdisjoint(self.sea.neighbours[cell]):
            self.hunted[side] += 1
        else:
            early *= early * self.memory[side][1][cell] / max(self.memory["counted"][1], 1)
        self.early[side][cell] = early
        self.hits[side].update([cell] * hit)

    def study(self, seen: list[Odds], own_fleet: list[Placement]) -> None:
        """`seen` holds each ship's chances at the end of the game."""
        memory, sea = self.memory, self.sea
        found = [next((p for p, chance in odds.items() if chance > FOUND), ()) for odds in seen]
        self._note_rate(SAME_FLEET, sum(chance for chance, _ in self.same_fleets(seen)))
        if 2 * sum(map(bool, found)) >= len(found):
            memory["fleets"] = [*memory["fleets"], list(map(list, found))][-FLEETS_KEPT:]
        for rate, chances in ((TOUCHES, seen), (TOUCHES_EXPECTED, self.predicted)):
            pairs = (
                (p, odds)
                for s, p in enumerate(found)
                for o, odds in enumerate(chances)
                if p and o != s
            )
            self._note_rate(rate, sum(_touching_share(sea, *pair) for pair in pairs))
        self._judge_hiding(seen)
        if self.hunted["their_shots"]:
            self._judge_shooting()
        rows = {**self.early, "our_ships": sea.cover(dict.fromkeys(own_fleet, 1))}
        for at, constant in enumerate(("recent_games", "lasting_games")):
            kept = 0.5 ** (1 / self.given[constant])
            for name, row in rows.items():
                memory[name][at] = [kept * old + new for old, new in zip(memory[name][at], row)]
            memory["their_ships"][at] = [
                [kept * count + odds.get(lies, 0) for lies, count in counts.items()]
                for counts, odds in zip(self.counts[at], seen)
            ]
            memory["counted"][at] = kept * memory["counted"][at] + 1
        memory["games"] += 1

    def _predict_fleet(self) -> None:
        sea, memory, games = self.sea, self.memory, self.memory["counted"]
        usual_covers = list(map(sea.cover, self.usual))
        covers = [list(map(sea.cover, each)) for each in self.counts]
        usual, *found = ([sum(cell) for cell in zip(*each)] for each in (usual_covers, *covers))
        self.hiding_clues: list[Row] = [
            *([float(each == ring) for each in sea.edge_distance] for ring in range(2)),
            *(
                [_surprise(*each, n, USUAL_GAMES) for each in zip(row, usual)]
                for row, n in zip(found, games)
            ),
            *map(_excess, memory["our_shots"], games),
        ]
        weights = [first + change for first, change in zip(HIDING_WEIGHTS, memory["hiding_change"])]
        shared = _weighted_sum(weights, self.hiding_clues)
        self.same_place = [
            max(self.rates[SAME_PLACE + at], LEAST_SAME_PLACE) * bool(memory["games"])
            for at in range(2)
        ]
        self.ship_clues: list[tuple[Row, float]] = []
        self.predicted: list[Odds] = []
        for ship, odds in enumerate(self.usual):
            own = [
                _surprise(*each, games[1], USUAL_GAMES_OF_ONE_SHIP)
                for each in zip(covers[1][ship], usual_covers[ship])
            ]
            down, usually = (self._down(each) for each in (self.counts[1][ship], odds))
            leaning = _surprise(down, usually, games[1], USUAL_GAMES)
            leaning -= _surprise(max(games[1] - down, 0), 1 - usually, games[1], USUAL_GAMES)
            limit = min(MOST_POWER / sea.lengths[ship], MOST_POWER_OF_A_CELL)
            powers = [min(max(a + weights[6] * b, -limit), limit) for a, b in zip(shared, own)]
            if_down = weights[8] + weights[7] * leaning
            smooth = {
                p: w * math.exp(sum(powers[c] for c in p) + if_down * sea.is_down(p))
                for p, w in odds.items()
            }
            self.ship_clues.append((own, leaning))
            self.predicted.append(self._mixed(ship, shares(smooth)))

    def _mixed(self, ship: int, smooth: Odds) -> Odds:
        """Mixes what the clues say with the exact places where the ship has lain."""
        doubt, (recent, lasting) = self.given["doubt"], (shares(each[ship]) for each in self.counts)
        first, second = self.same_place
        rest = max(1 - first - second, LEAST_SAME_PLACE)
        return shares(
            {
                p: doubt * usual
                + (1 - doubt) * (rest * smooth[p] + first * recent[p] + second * lasting[p])
                for p, usual in self.usual[ship].items()
            }
        )

    def _forecast_shots(self) -> None:
        memory, on_edge = self.memory, self.hiding_clues[0]
        self.shooting_clues: list[Row] = [
            *map(_excess, memory["their_shots"], memory["counted"]),
            *map(_excess, memory["our_ships"], memory["counted"]),
            [each - sum(on_edge) / len(on_edge) for each in on_edge],
        ]
        weights = [a + b for a, b in zip(SHOOTING_WEIGHTS, memory["shooting_change"])]
        self.forecast = _weighted_sum(weights, self.shooting_clues)

    def _judge_hiding(self, seen: list[Odds]) -> None:
        """A clue gains weight where the ships that were seen have more of it than was predicted."""
        slopes, evidence, bits, same = [0.0] * 9, [0.0] * 9, 0.0, [0.0, 0.0]
        for ship, (actual, predicted) in enumerate(zip(seen, self.predicted)):
            (own, leaning), (was, due) = (
                self.ship_clues[ship],
                map(self.sea.cover, (actual, predicted)),
            )
            for clue, row in enumerate([*self.hiding_clues, own]):
                mean, square = _dot(row, due), _dot([each**2 for each in row], due)
                slopes[clue] += _dot(row, was) - mean
                evidence[clue] += max(self.sea.lengths[ship] * square - mean**2, 0)
            chance = min(self._down(predicted), 1)
            for clue, size in ((7, leaning), (8, 1)):
                slopes[clue] += size * (self._down(actual) - chance)
                evidence[clue] += size**2 * chance * (1 - chance)
            usual, *exact = (
                sum(w * odds[p] / max(predicted[p], TINY) for p, w in actual.items())
                for odds in (self.usual[ship], *(shares(each[ship]) for each in self.counts))
            )
            bits -= math.log2(max(usual, TINY))
            same = [so_far + each / len(seen) for so_far, each in zip(same, exact)]
        self._adjust("hiding", slopes, evidence)
        self._note_rate(BITS_GAINED, bits)
        for at in range(2):
            self._note_rate(SAME_PLACE + at, min(same[at] * self.same_place[at], 1))

    def _judge_shooting(self) -> None:
        actual, clues = _excess(self.early["their_shots"], 1e9), self.shooting_clues
        errors, spread = [a - b for a, b in zip(actual, self.forecast)], _dot(actual, actual)
        self._note_rate(SHOTS_FORESEEN, 1 - _dot(errors, errors) / spread if spread else 0)
        slopes = [_dot(errors, row) / VARIANCE for row in clues]
        self._adjust("shooting", slopes, [_dot(row, row) / VARIANCE for row in clues])

    def _adjust(self, part: str, slopes: list[float], evidence: list[float]) -> None:
        """Takes one Newton step for each clue's weight, shortened by the earlier evidence."""
        changes, known = self.memory[f"{part}_change"], self.memory[f"{part}_evidence"]
        for clue, (slope, more) in enumerate(zip(slopes, evidence)):
            known[clue] = self.trust_kept * known[clue] + more
            change = changes[clue] + slope / (self.given["caution"] + known[clue])
            changes[clue] = min(max(change, -MOST_CHANGE), MOST_CHANGE)

    def _note_rate(self, rate: int, value: float) -> None:
        step = max(1 / (self.memory["games"] + 2), 1 - self.trust_kept)
        self.rates[rate] += step * (value - self.rates[rate])

    def _down(self, odds: Odds) -> float:
        return sum(weight for lies, weight in odds.items() if self.sea.is_down(lies))


def _surprise(count: float, chance: float, games: float, usual_games: float) -> float:
    """The logarithm of a count over what its chance would have made it."""
    return math.log((count / chance + usual_games) / (games + usual_games)) if chance > 0 else 0


def _excess(counts: Row, games: float) -> Row:
    """Each count over the mean, less 1. After few games it is shrunk towards 0."""
    mean, belief = sum(counts) / len(counts), games / (games + EVEN_GAMES)
    return [belief * (each / mean - 1) if mean > 0 else 0 for each in counts]


def _touching_share(sea: Sea, found: Placement, chances: Odds) -> float:
    own, around = set(found), sea.around(found)
    clear = {lies: chance for lies, chance in chances.items() if own.isdisjoint(lies)}
    return sum(chance for lies, chance in shares(clear).items() if not around.isdisjoint(lies))


def _weighted_sum(weights: list[float], rows: list[Row]) -> Row:
    return [_dot(weights, list(cell)) for cell in zip(*rows)]


def _dot(first: Row, second: Row) -> float:
    return sum(a * b for a, b in zip(first, second))
