"""Writing a champion as one Python file that needs no packages."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path
from pprint import pformat
from typing import Any

import numpy as np

from evaluator.players.seat import AgentSeat
from evaluator.players.strategy import Strategy
from evaluator.scoring.luck import Draw, luck, write_cell_luck, write_lucky_lattice
from evaluator.scoring.scorer import WEIGHT_UNIT
from fleetcoach.export import reading, standalone
from fleetcoach.export.relay import PRESET, SEED
from fleetcore.errors import BadInputError, quote
from fleetgames.games import load_rules

HEADING = '"""A HackerRank Battleship bot, written by `fleetcoach export`."""'


def terms_of(strategy: Strategy, kind: str) -> standalone.Terms:
    known, terms = _exported_measures(), []
    for (slot_kind, feature), weight in strategy.by_slot().items():
        if slot_kind == kind and weight:
            tests = [(c.measure.name, c.operator, c.constant) for c in feature.comparisons]
            for name, _, _ in tests:
                if name not in known:
                    raise BadInputError(
                        f"the feature {quote(feature.name)} uses the measure {name}, which an "
                        "exported bot lacks. Remove its weight, or evolve without it."
                    )
            terms.append((feature.name, round(weight * WEIGHT_UNIT), tests))
    return terms


def search_of(strategy: Strategy) -> standalone.Search:
    """A bot that starts afresh for each move cannot keep luck, so it has `SEED`'s in every game."""
    seat = AgentSeat(strategy)
    seat.start(load_rules(PRESET), "duel", 0, SEED)
    table, state, cells = strategy.tables[seat.table], seat.agent.state, len(reading.CELLS)
    rows: Any = np.zeros((3, cells))
    seed = state.candidates.seed
    with np.errstate(over="ignore"):  # hashing is meant to
        write_cell_luck(state.candidates, state.grid, rows[0])
        for spacing in (2, 3):
            write_lucky_lattice(state.candidates, state.grid, spacing, rows[spacing - 1])
        drawn = {
            "game_luck": luck(seed, Draw.GAME, 0),
            "luck": [luck(seed, Draw.DECISION, n) for n in range(cells)],
        }
    return {
        **{kind: terms_of(table, kind) for kind in ("shoot", "expect")},
        "constants": {
            each.name: float(table.policy.constants[each]) for each in seat.agent.constants
        },
        **dict(zip(("cell_luck", "on_lucky_second", "on_lucky_third"), rows.tolist(), strict=True)),
        **drawn,
    }


def bot_source(strategy: Strategy) -> str:
    if strategy.belief.prior or strategy.belief.fleets:
        raise BadInputError(
            "this champion has a learned prior or stored fleets, which an exported bot lacks."
        )
    if strategy.adapts or strategy.belief.memory:
        raise BadInputError("an exported bot has no memory. Export the champion without +adapt.")
    data = {
        "SEARCH": search_of(strategy),
        "SHARES": list(strategy.shares),
        "PLACE": [terms_of(table, "place") for table in strategy.tables],
    }
    tables = [f"{name} = {pformat(value, width=100, compact=True)}" for name, value in data.items()]
    code = [_body(Path(str(module.__file__))) for module in (reading, standalone)]
    ending = 'if __name__ == "__main__":\n    main(SEARCH, SHARES, PLACE)\n'
    return "\n\n\n".join(
        [f"{HEADING}\n\nfrom __future__ import annotations", *tables, *code, ending]
    )


@cache
def _exported_measures() -> set[str]:
    board = reading.UNTRIED * len(reading.CELLS)
    opening = reading.read_board(board)
    assert opening
    any_search: Any = defaultdict(lambda: [0] * len(board), constants=defaultdict(int))
    return {
        *standalone.measure_shots(board, opening, any_search)[0],
        *standalone.measure_placement((0,), [], [1]),
    }


def _body(path: Path) -> str:
    """A module without its docstring, and without the imports that joining makes needless."""
    source = path.read_text(encoding="utf-8")
    lines, statements = source.splitlines(), ast.parse(source).body
    for node in reversed(statements):
        joined = isinstance(node, ast.ImportFrom) and node.module in (
            "__future__",
            reading.__name__,
        )
        if joined or node is statements[0]:
            del lines[node.lineno - 1 : node.end_lineno]
    return "\n".join(lines).strip()
