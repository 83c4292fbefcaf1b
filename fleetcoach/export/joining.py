"""Joining the standalone modules into one file, with only the parts that are used."""

import ast
import inspect
from collections.abc import Collection, Iterator, Sequence
from types import ModuleType
from typing import NamedTuple

from fleetcoach.export import standalone

OWN_PACKAGES = ("fleetcoach", "fleetgames", "evaluator")


class Part(NamedTuple):
    """A statement of a module, or a measure of one of its classes."""

    defines: set[str]
    uses: set[str]
    lines: range


def joined(modules: Sequence[ModuleType], ending: str, measures: Collection[str]) -> str:
    """Keeps whatever the ending and these measures need. The kernels' constants are copied in."""
    trees = {each: ast.parse(inspect.getsource(each)) for each in modules}
    parts = {module: list(_parts(tree)) for module, tree in trees.items()}
    needed, size = _names_in([ast.parse(ending)]) | set(measures), 0
    while size < len(needed):
        size = len(needed)
        needed.update(*(p.uses for each in parts.values() for p in each if p.defines & needed))
    imports = (line for module, tree in trees.items() for line in _imports(module, tree, needed))
    heading = sorted(
        set(imports), key=lambda line: ("import " not in line, line.startswith("from"), line)
    )
    bodies = (_body(module, parts[module], needed) for module in modules)
    return "\n\n\n".join(["\n".join(heading), *filter(None, bodies), ending])


def _parts(tree: ast.Module) -> Iterator[Part]:
    for node in tree.body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            optional = [each for each in node.body if _is_measure(each)]
            yield from (
                Part({each.name}, _names_in([each]), _lines(each))
                for each in optional
                if isinstance(each, ast.FunctionDef)
            )
            rest = [each for each in ast.iter_child_nodes(node) if each not in optional]
            yield Part({node.name}, _names_in(rest), _lines(node))
        else:
            targets = node.targets if isinstance(node, ast.Assign) else []
            yield Part(_names_in(targets), _names_in([node]), _lines(node))


def _is_measure(node: ast.stmt) -> bool:
    return "cached_property" in _names_in(getattr(node, "decorator_list", []))


def _names_in(nodes: Sequence[ast.AST]) -> set[str]:
    found = (each for node in nodes for each in ast.walk(node))
    return {getattr(each, "id", "") or getattr(each, "attr", "") for each in found} - {""}


def _lines(node: ast.stmt) -> range:
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    return range(first - 1, node.end_lineno or first)


def _imports(module: ModuleType, tree: ast.Module, needed: set[str]) -> Iterator[str]:
    for node in tree.body:
        origin = getattr(node, "module", "")
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            name = alias.asname or alias.name
            if name not in needed or origin.startswith(standalone.__name__):
                continue
            if origin.startswith(OWN_PACKAGES):
                yield f"{name} = {getattr(module, name)!r}"
            else:
                yield f"from {origin} " * bool(origin) + f"import {name}"


def _body(module: ModuleType, parts: list[Part], needed: set[str]) -> str:
    """A part that is left out takes the comments and blank lines above it along."""
    lines, dropped = inspect.getsource(module).splitlines(), set[int]()
    for part in parts:
        if not part.defines & needed:
            first = part.lines.start
            while first and lines[first - 1].strip()[:1] in ("", "#"):
                first -= 1
            dropped.update(range(first, part.lines.stop))
    text = "\n".join(line for number, line in enumerate(lines) if number not in dropped).strip()
    comment = "\n".join(f"# {line}".strip() for line in str(module.__doc__).strip().splitlines())
    return text and f"{comment}\n\n{text}"
