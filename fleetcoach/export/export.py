"""Writing a champion as one Python file that needs no packages."""

import ast
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from pprint import pformat
from types import ModuleType
from typing import Any

import numpy as np

from evaluator.interface.contestant import Contestant, Entrant
from evaluator.interface.loading import RulesSource
from evaluator.interface.rules import Mode
from evaluator.players.genome import BuiltIn, Genome, as_weighted
from evaluator.players.roster import warn_if_unsuited
from evaluator.scoring.patterns import Pattern
from evaluator.scoring.records import WEIGHT_UNIT
from fleetcoach.export import standalone
from fleetcoach.export.relay import PRESET, SEED, contestant_of
from fleetcoach.export.standalone import (
    belief,
    hackerrank,
    jsonl,
    placing,
    scoring,
    sea,
    shots,
    worth,
)
from fleetcore.errors import BadInputError, option, quote, suggest
from fleetcore.outputs import FileKind, write_generated
from fleetgames.battleship.games import load_fleet_rules
from fleetgames.battleship.measuring.luck import Draw, luck, write_cell_luck, write_lucky_lattice
from fleetgames.battleship.playing.knowledge import belief_of
from fleetgames.battleship.playing.seat import AgentSeat
from fleetgames.battleship.rules import FleetRules

HEADINGS = {
    "hackerrank": '"""A HackerRank Battleship bot, written by `fleetcoach export`."""',
    "jsonl": '"""A Battleship bot, written by `fleetcoach export`. Run it, or import `Player`."""',
}
SHARED = (sea, scoring, worth, shots, placing)
MARKS = "-mhd= #"  # for each state of a cell
KINDS = ("shoot", "place", "expect")


def write_bot(
    entrant: Entrant, out: Path, protocol: str, rules: RulesSource | None, mode: Mode
) -> FleetRules:
    """Returns the rules that it was written for."""
    if protocol not in HEADINGS:
        raise BadInputError(
            f"protocol: {quote(protocol)} is not known. {suggest(protocol, HEADINGS)}"
        )
    chosen = load_fleet_rules(
        rules or (PRESET if protocol == "hackerrank" else entrant.rules or "classic")
    )
    if protocol == "jsonl":
        _check_rules(chosen)
        source = jsonl_source(_exportable(entrant.under(chosen, mode), entrant.name), chosen)
    elif chosen == load_fleet_rules(PRESET):
        source = hackerrank_source(_exportable(contestant_of(entrant, mode), entrant.name))
    else:
        raise BadInputError(
            f"HackerRank has rules of its own. For others, use {option('protocol')} jsonl."
        )
    warn_if_unsuited([entrant], chosen, mode)
    write_generated(out, source, FileKind("an exported bot of this kind", HEADINGS[protocol]))
    return chosen


def jsonl_source(player: BuiltIn, rules: FleetRules) -> str:
    data = {"RULES": rules.document(), "TABLES": tables_of(player)}
    definition = "class Player(PlayerOfTables):\n    RULES, TABLES = RULES, TABLES"
    return _joined("jsonl", data, (belief, jsonl), [definition, _main("Player()")])


def hackerrank_source(player: BuiltIn) -> str:
    searching, drawn = fixed_luck(player, load_fleet_rules(PRESET))
    data = {"TABLES": tables_of(player), "SEARCHING": searching, "LUCK": drawn}
    return _joined("hackerrank", data, (hackerrank,), [_main(", ".join(data))])


def tables_of(player: BuiltIn) -> list[scoring.Table]:
    constants = [each for each in player.engine.parameters if not each.of_memory]
    return [
        {
            "share": share,
            **{kind: _terms_of(table, kind) for kind in KINDS},
            "constants": {each.name: float(table.policy.parameters[each]) for each in constants},
        }
        for share, table in zip(player.shares, player.tables, strict=True)
    ]


def fixed_luck(player: BuiltIn, rules: FleetRules, seed: int = SEED) -> tuple[int, scoring.Luck]:
    """Returns the table and the luck that the compiled player draws from a seed."""
    seat = AgentSeat(player)
    seat.start(rules, "duel", 0, seed)
    candidates, grid = seat.agent.state.candidates, seat.agent.state.grid
    rows: Any = np.zeros((3, rules.cells))
    with np.errstate(over="ignore"):  # hashing is meant to
        write_cell_luck(candidates, grid, rows[0])
        for spacing in (2, 3):
            write_lucky_lattice(candidates, grid, spacing, rows[spacing - 1])
        drawn = {
            "game_luck": luck(candidates.seed, Draw.GAME, 0),
            "luck": [luck(candidates.seed, Draw.DECISION, n) for n in range(rules.cells)],
        }
    return seat.table, drawn | dict(zip(shots.LUCKY_ROWS, rows.tolist(), strict=True))


@cache
def exported_measures() -> set[str]:
    of_shots = (
        name for name, each in vars(shots.Shots).items() if isinstance(each, cached_property)
    )
    of_placements = placing.placement_measures(hackerrank.SEA, [])
    return {*of_shots, *shots.LUCKY_ROWS, "game_luck", *of_placements}


def _check_rules(rules: Any) -> None:
    if rules.game != "classic":
        raise BadInputError(f"only a classic champion can be exported, not one of {rules.game}.")
    if rules.feedback == "silent":
        raise BadInputError(
            "an exported player needs sinkings to be reported: under `silent`, its belief would "
            "take too long in plain Python. Use `fleetcoach bot` instead."
        )


def _exportable(contestant: Contestant, name: str) -> BuiltIn:
    if not (player := as_weighted(contestant)):
        raise BadInputError(f"{name} is a baseline. Only a champion can be exported.")
    if belief_of(player).prior or belief_of(player).fleets:
        raise BadInputError(
            "this champion has a learned prior or stored fleets, which an exported bot lacks."
        )
    if player.tables[0].feature_set.choice != "best":
        raise BadInputError("an exported bot takes the best move. Remove `choice: softmax`.")
    if player.adapts or belief_of(player).memory:
        raise BadInputError("an exported bot has no memory. Export the champion without +adapt.")
    return player


def _terms_of(genome: Genome, kind: str) -> scoring.Terms:
    terms = []
    for (slot_kind, feature), weight in genome.by_slot().items():
        if slot_kind == kind and weight:
            tests = [(c.measure.name, c.operator, c.constant) for c in feature.comparisons]
            for name, _, _ in tests:
                if name not in exported_measures() or name.startswith("_"):
                    raise BadInputError(
                        f"the feature {quote(feature.name)} uses the measure {name}, which an "
                        "exported bot lacks. Remove its weight, or evolve without it."
                    )
            terms.append(
                (
                    feature.name,
                    round(weight * WEIGHT_UNIT),
                    tests,
                    list(map(_variants, feature.patterns)),
                )
            )
    return terms


def _variants(pattern: Pattern) -> scoring.Variants:
    def marks(states: int) -> str:
        return "".join(mark for state, mark in enumerate(MARKS) if states >> state & 1).replace(
            " ", ""
        )

    return [[(c.row, c.column, marks(c.states)) for c in each.cells] for each in pattern.variants]


def _main(arguments: str) -> str:
    return f'if __name__ == "__main__":\n    main({arguments})\n'


def _joined(
    protocol: str, data: dict[str, Any], own: Sequence[ModuleType], ending: list[str]
) -> str:
    opening = f"{HEADINGS[protocol]}\n\nfrom __future__ import annotations"
    tables = [
        f"{name} = {pformat(value, width=100, compact=True, sort_dicts=False)}"
        for name, value in data.items()
    ]
    return "\n\n\n".join([opening, *tables, *map(_body, (*SHARED, *own)), *ending])


def _body(module: ModuleType) -> str:
    """Returns a module's source, less the imports that joining the modules makes needless."""
    source = Path(str(module.__file__)).read_text(encoding="utf-8")
    lines, statements = source.splitlines(), ast.parse(source).body
    for node in reversed(statements):
        origin = node.module or "" if isinstance(node, ast.ImportFrom) else ""
        if origin.startswith(("__future__", standalone.__name__)) or node is statements[0]:
            del lines[node.lineno - 1 : node.end_lineno]
    return f"# {module.__doc__}\n\n" + "\n".join(lines).strip()
