"""Asking a player where to shoot, beside the true chances."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from statistics import median
from typing import Any

from evaluator.interface.contestant import Contestant, Entrant
from evaluator.players.genome import as_weighted
from evaluator.players.reasons import Candidate, Reason
from fleetcore.errors import BadInputError, quote
from fleetcore.messages import Message
from fleetcore.results import Record, Result, Row
from fleetgames.battleship.boards.documents import write_board, write_cells
from fleetgames.battleship.cells import cell_name, read_cell, write_cell
from fleetgames.battleship.classic.advice.position import ConflictError, ShotEntry
from fleetgames.battleship.classic.advice.posterior import (
    Posterior,
    leaves_a_sinking_open,
    owners_in,
    posterior_of,
    with_late_hits_first,
)
from fleetgames.battleship.classic.people import expecting_people, placement_odds
from fleetgames.battleship.playing.decisions import Decision
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.reports import REPORTS, Report
from fleetgames.battleship.rules import FleetRules

BEST_SHOWN = 5
PEOPLE = "people"
ASSUMPTIONS = {
    PEOPLE: "The chances assume that a person hid the fleet, and people favour the edge.",
    "uniform": "The chances assume that the fleet was placed at random.",
}
UNSURE_OF_A_SINKING = "These go by chance alone. The player needs the length of each sunk ship."
LATE_HIT = "A hit was entered after its ship sank, so it is taken to have come earlier."
FIRST_CHOICE_IS_WATER = "The player's first choice is certain water, so these are its next."


@dataclass(frozen=True)
class AdvisedShot(Row):
    action: Message
    cell: str  # such as C7
    chance: float
    score: float | None  # a baseline has none
    reasons: list[Reason]


@dataclass(frozen=True, repr=False)
class Advice(Result):
    """Where to shoot next, and each cell's chance of holding a ship."""

    best: list[AdvisedShot]  # none, once the fleet is sunk
    why: str
    cells: list[list[int]]  # those that it points to
    chances: list[list[float]]  # by row and column; 0 where a shot has been
    expects: str  # "people" or "uniform": the fleets for which the chances are true
    assumption: str  # the same, as a sentence
    error: float  # the largest standard error of a chance: 0 if every fleet was counted
    water: list[list[int]]  # the untried cells that cannot hold a ship
    salvo: list[list[int]]  # under salvo rules, cells to name together, the best first
    fleet: Message  # one to place, as a board; drawn afresh each time

    shown = ("cell", "chance", "score")

    def rows(self) -> list[Record]:
        return list(map(asdict, self.best))

    def heading(self) -> str:
        return f"{self.why} {self.assumption}"


class Adviser:
    """Follows a position with the player's own belief. The seed only breaks its ties."""

    def __init__(
        self, entrant: Entrant, rules: FleetRules, fleet_is_known: bool = True, expect: str = PEOPLE
    ) -> None:
        """`fleet_is_known` says whether the user chose the ships' names."""
        if rules.game != "classic":
            raise BadInputError(f"advice is for classic Battleship, not {rules.game}.")
        if expect not in ASSUMPTIONS:
            raise BadInputError(f"expect must be people or uniform, not {quote(expect)}.")
        self.rules: Any = rules
        self._expect, self._odds = expect, placement_odds(rules) if expect == PEOPLE else None
        self._entrant, self.fleet_is_known = entrant, fleet_is_known
        self._players: dict[FleetRules, Player] = {}
        self._hider = Player(entrant.under(rules, "duel"))

    def advise(self, entries: Sequence[ShotEntry], seed: int = 0) -> Advice:
        try:
            return self._advice(entries, seed)
        except ConflictError:
            if not (order := with_late_hits_first(self.rules, entries)):
                raise
        advice = self._advice(order, seed)
        return replace(advice, why=f"{LATE_HIT} {advice.why}")

    def _advice(self, entries: Sequence[ShotEntry], seed: int) -> Advice:
        rules, truth = self.rules, posterior_of(self.rules, entries, self._odds)
        chances = truth.chances.copy()
        chances[[entry.cell for entry in entries]] = 0
        over = sum(entry.report != Report.MISS for entry in entries) == sum(rules.lengths)
        best, why, cells, salvo = [], "The whole fleet is sunk.", [], []
        if not over:
            player = self._player_at(entries, truth, seed)
            decision = player.decide({"phase": "shoot"}, rules.cells)
            if leaves_a_sinking_open(rules, entries, truth.example):
                best, why = self._likeliest(chances), UNSURE_OF_A_SINKING
            else:
                best, why = self._ranked(decision, chances, truth.water)
                cells = decision.cells if why == decision.why else []
            if rules.turn == "salvo":
                untried = rules.cells - len(entries)
                salvo = self._salvo(player, best[0].action["cell"], untried)
        return Advice(
            best=best,
            why=why,
            cells=cells,
            chances=chances.reshape(rules.rows, -1).tolist(),
            expects=self._expect,
            assumption=ASSUMPTIONS[self._expect],
            error=truth.error,
            water=[write_cell(cell, rules) for cell in truth.water],
            salvo=salvo,
            fleet=self.fleet(),
        )

    def fleet(self) -> Message:
        """A fleet that others could repeat would be no hiding place, so it has no seed."""
        rules, layout = self.rules, []
        self._hider.start(rules, "duel", 0, secrets.randbits(63))
        for name in rules.names:
            placed = self._hider.act({"phase": "place", "ship": name})
            layout.append(2 * read_cell(placed["cell"], rules) + placed["down"])
        return write_board(layout, rules)

    def _searcher(self, rules: FleetRules) -> Contestant:
        """A champion that has its own idea of where ships lie keeps that."""
        player = self._entrant.under(rules, "solo")
        if self._expect != PEOPLE or not (weighted := as_weighted(player)):
            return player
        has_own = any("expect" in table.by_kind() for table in weighted.tables)
        return player if has_own else expecting_people(weighted, rules)

    def _player_at(self, entries: Sequence[ShotEntry], truth: Posterior, seed: int) -> Player:
        """A ship that an entry leaves open is the one that a fitting fleet has there."""
        rules, hits = self.rules, [each for each in entries if each.report == Report.HIT]
        if rules.feedback == "named" and not all(each.is_named for each in hits):
            rules = rules.model_copy(update={"feedback": "sunk"})
        if rules not in self._players:
            self._players[rules] = Player(self._searcher(rules))
        player = self._players[rules]
        player.start(rules, "duel" if rules.turn == "salvo" else "solo", 0, seed)
        owners = owners_in(truth.example, rules)
        for entry in entries:
            event = {"seat": 0, "do": "shoot", "cell": write_cell(entry.cell, rules)}
            event["result"] = REPORTS[entry.report]
            if entry.report == Report.SUNK or (entry.report and rules.feedback == "named"):
                event["ship"] = rules.names[owners[entry.cell]]
            if entry.placement is not None:
                length = rules.lengths[owners[entry.cell]]
                event["cells"] = write_cells(entry.placement, length, rules)
            player.observe(event)
        return player

    def _ranked(
        self, decision: Decision, chances: Any, water: list[int]
    ) -> tuple[list[AdvisedShot], str]:
        """Leaves out certain water, which a player's quicker belief can fail to rule out."""
        ranked = [self._shot(each.action, chances, each) for each in decision.candidates]
        if not ranked:  # a baseline has one choice, and no order for the rest
            first = self._shot(decision.action, chances)
            ranked = [first, *(each for each in self._likeliest(chances) if each != first)]
        first, *rest = (s for s in ranked if read_cell(s.action["cell"], self.rules) not in water)
        # A champion is bred for its first choice, so a usual or low score says little of a cell.
        usual = median(each.score or 0 for each in ranked)
        rest.sort(key=lambda shot: (max(shot.score or 0, usual), shot.chance), reverse=True)
        why = decision.why if first is ranked[0] else FIRST_CHOICE_IS_WATER
        return [first, *rest][:BEST_SHOWN], why

    def _likeliest(self, chances: Any) -> list[AdvisedShot]:
        cells = (cell for cell in (-chances).argsort(kind="stable")[:BEST_SHOWN] if chances[cell])
        actions = ({"do": "shoot", "cell": write_cell(cell, self.rules)} for cell in cells)
        return [self._shot(action, chances) for action in actions]

    def _shot(
        self, action: Message, chances: Any, candidate: Candidate | None = None
    ) -> AdvisedShot:
        chance = float(chances[read_cell(action["cell"], self.rules)])
        scored = (candidate.score, candidate.reasons) if candidate else (None, [])
        return AdvisedShot(action, cell_name(action["cell"]), chance, *scored)

    def _salvo(self, player: Player, first: list[int], untried: int) -> list[list[int]]:
        named = [first]
        while len(named) < min(len(self.rules.fleet), untried):
            named.append(player.act({"phase": "shoot", "named": named})["cell"])
        return named
