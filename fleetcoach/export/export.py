"""Writing a champion as one Python file that needs no packages."""

import ast
from pathlib import Path
from pprint import pformat

from evaluator.players.strategy import Strategy
from evaluator.scoring.scorer import WEIGHT_UNIT
from fleetcoach.export import reading, standalone
from fleetcore.errors import BadInputError, quote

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


def bot_source(strategy: Strategy) -> str:
    if strategy.belief.prior:
        raise BadInputError("this champion has a learned prior, which an exported bot lacks.")
    tables = [
        f"{kind.upper()} = {pformat(terms_of(strategy, kind), width=100)}"
        for kind in ("shoot", "place")
    ]
    code = [_body(Path(str(module.__file__))) for module in (reading, standalone)]
    ending = 'if __name__ == "__main__":\n    main(SHOOT, PLACE)\n'
    return "\n\n\n".join(
        [f"{HEADING}\n\nfrom __future__ import annotations", *tables, *code, ending]
    )


def _exported_measures() -> set[str]:
    board = reading.UNTRIED * len(reading.CELLS)
    opening = reading.read_board(board)
    assert opening
    return {
        *standalone.measure_shots(board, opening)[0],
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
