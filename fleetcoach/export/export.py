"""Writing a champion as one Python file that needs no packages."""

from pathlib import Path
from pprint import pformat
from textwrap import wrap
from typing import Any

from evaluator.interface.contestant import Contestant, Entrant
from evaluator.interface.loading import RulesSource
from evaluator.interface.rules import Mode
from evaluator.players.genome import BuiltIn, Genome, as_weighted
from evaluator.players.roster import warn_if_unsuited
from evaluator.scoring.own_measures import AnyMeasure, OwnMeasure
from evaluator.scoring.patterns import Pattern
from evaluator.scoring.records import WEIGHT_UNIT
from fleetcoach.export.joining import joined
from fleetcoach.export.knowledge import memory_data, prior_data
from fleetcoach.export.relay import PRESET, contestant_of
from fleetcoach.export.standalone import (
    adapting,
    belief,
    hackerrank,
    jsonl,
    memory,
    pairs,
    placing,
    scoring,
    sea,
    shots,
    worth,
)
from fleetcore.errors import BadInputError, option, quote, suggest
from fleetcore.outputs import FileKind, write_generated
from fleetgames.battleship.games import load_fleet_rules
from fleetgames.battleship.playing.knowledge import belief_of
from fleetgames.battleship.rules import FleetRules

HEADINGS = {
    "hackerrank": '"""A HackerRank Battleship bot, written by `fleetcoach export`."""',
    "jsonl": '"""A Battleship bot, written by `fleetcoach export`. Run it, or import `Player`."""',
}
MODULES = (sea, scoring, worth, shots, placing, belief, pairs, jsonl, memory, adapting, hackerrank)
NOT_EXPORTED = ("in_cover", "in_vertex_cover", "habit")  # nor are the costly measures
MARKS = "-mhd= #"  # for each state of a cell
WIDTH = 100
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
        if chosen.game != "classic":
            raise BadInputError(
                f"only a classic champion can be exported, not one of {chosen.game}."
            )
        contestant = entrant.under(chosen, mode)
    elif chosen == load_fleet_rules(PRESET):
        contestant = contestant_of(entrant, mode)
    else:
        raise BadInputError(
            f"HackerRank has rules of its own. For others, use {option('protocol')} jsonl."
        )
    source = source_of(_exportable(contestant, entrant.name), chosen, protocol)
    warn_if_unsuited([entrant], chosen, mode)
    write_generated(out, source, FileKind("an exported bot of this kind", HEADINGS[protocol]))
    return chosen


def source_of(player: BuiltIn, rules: FleetRules, protocol: str) -> str:
    known, tables = belief_of(player), tables_of(player)
    measures = {name for t in tables for kind in KINDS for term in t[kind] for name, *_ in term[2]}
    remembers = (
        known.adapts or known.memory or any(player.engine.measures[m].of_memory for m in measures)
    )
    data: dict[str, Any] = {"RULES": rules.document(), "TABLES": tables}
    if known.prior:
        data["PRIOR"] = prior_data(known.prior, rules)
    if remembers:
        data |= {
            "LEARNS": known.adapts,
            "MEMORY": known.memory and memory_data(known.memory, rules),
        }
    members = [f"{name} = {name}" for name in data]
    members += ["TILT = staticmethod(tilted)"] * bool(known.prior and known.prior.pairs)
    base = "PlayerWithMemory" if remembers else "PlayerOfTables"
    ending = "\n    ".join([f"class Player({base}):", *members])
    ending += f'\n\n\nif __name__ == "__main__":\n    speak_{protocol}(Player())\n'
    code = joined(MODULES, ending, measures)
    constants = [
        {name: n for name, n in t["constants"].items() if f'"{name}"' in code} for t in tables
    ]
    data["TABLES"] = [
        table | {"constants": own} for table, own in zip(tables, constants, strict=True)
    ]
    written = (f"{name} = {_literal(value)}" for name, value in data.items())
    return "\n\n".join([HEADINGS[protocol], "from __future__ import annotations", *written, code])


def tables_of(player: BuiltIn) -> list[scoring.Table]:
    return [
        {
            "share": share,
            "softmax": table.feature_set.choice == "softmax",
            **{kind: _terms_of(table, kind) for kind in KINDS},
            "constants": {
                p.name: float(table.policy.parameters[p]) for p in player.engine.parameters
            },
        }
        for share, table in zip(player.shares, player.tables, strict=True)
    ]


def is_exported(measure: AnyMeasure) -> bool:
    return not (isinstance(measure, OwnMeasure) or measure.costly or measure.name in NOT_EXPORTED)


def _exportable(contestant: Contestant, name: str) -> BuiltIn:
    if not (player := as_weighted(contestant)):
        raise BadInputError(f"{name} is a baseline. Only a champion can be exported.")
    if belief_of(player).fleets:
        raise BadInputError("this champion has stored fleets, which an exported bot lacks.")
    return player


def _literal(value: Any) -> str:
    """A table has a line for each weight. A memory or a prior is only packed tight."""
    if isinstance(value, dict) and "board" in value:
        return "\n".join(wrap(repr(value), WIDTH, break_long_words=False)).replace(", ", ",")
    if not isinstance(value, list):
        return pformat(value, width=WIDTH, compact=True, sort_dicts=False)
    lines = []
    for table in value:
        lines.append("    {")
        for key, part in table.items():
            terms = "".join(f"\n            {term!r}," for term in part) if key in KINDS else None
            lines.append(f"        {key!r}: {part if terms is None else f'[{terms}]'},")
        lines.append("    },")
    return "\n".join(["[", *lines, "]"])


def _terms_of(genome: Genome, kind: str) -> scoring.Terms:
    terms = []
    for (slot_kind, feature), weight in genome.by_slot().items():
        if slot_kind == kind and weight:
            tests = [(c.measure.name, c.operator, c.constant) for c in feature.comparisons]
            for measure, _, _ in feature.comparisons:
                if not is_exported(measure):
                    raise BadInputError(
                        f"the feature {quote(feature.name)} uses the measure {measure.name}, which "
                        "an exported bot lacks. Remove its weight, or evolve without it."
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
