"""Reading a feature's expression in any of the ways that have one clear meaning."""

import re
from collections.abc import Iterator

from fleetcore.errors import BadInputError, quote

ALWAYS = "always"
SPELLINGS = {
    "\N{GREATER-THAN OR EQUAL TO}": ">=",
    "\N{LESS-THAN OR EQUAL TO}": "<=",
    "\N{NOT EQUAL TO}": "!=",
    "\N{MINUS SIGN}": "-",
    "<>": "!=",
    "&&": " and ",
    "&": " and ",
    "||": " or ",
    "|": " or ",
}
MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
NEGATED = {"<": ">=", ">": "<=", "<=": ">", ">=": "<", "==": "!=", "!=": "=="}
OPERATOR = re.compile(r" ?([<>=!]=|[<>=]) ?")
NEGATION = re.compile(r"(not |! ?)?(.*)")
NEGATED_GROUP = re.compile(r"(\bnot|!) ?\([^)]*\band\b")
NAME = re.compile(r"[^\W\d]\w*")

# A measure's name, an operator and the constant as written, which is None for a bare flag.
Written = tuple[str, str, str | None]


def comparisons_in(expression: str) -> Iterator[Written]:
    text = expression.lower()
    for spelling, usual in SPELLINGS.items():
        text = text.replace(spelling, usual)
    text = " ".join(text.split())
    if re.search(r"\bor\b", text) or NEGATED_GROUP.search(text):
        raise BadInputError(
            "a feature has no `or`, nor `not` of several comparisons. Use two features, "
            "one for each case."
        )
    if text.count("(") == text.count(")"):  # with `and` alone, brackets change nothing
        text = " ".join(re.sub(r"[()]", " ", text).split())
    if text != ALWAYS:
        for clause in text.split(" and "):
            yield from _clause(clause)


def _clause(text: str) -> list[Written]:
    negated, rest = NEGATION.fullmatch(text).groups()  # type: ignore[union-attr]
    found: list[Written]
    match ["==" if word == "=" else word for word in OPERATOR.split(rest)]:
        case [name] if NAME.fullmatch(name):
            return [(name, "==" if negated else ">", None)]
        case [name, operator, constant] if NAME.fullmatch(name) and _is_word(constant):
            found = [(name, operator, constant)]
        case [constant, operator, name] if NAME.fullmatch(name) and _is_word(constant):
            found = [(name, MIRRORED[operator], constant)]
        case [low, first, name, second, high] if (
            NAME.fullmatch(name) and first[0] == second[0] and first[0] in "<>" and not negated
        ):
            found = [(name, MIRRORED[first], low), (name, second, high)]
        case _:
            raise BadInputError(
                f"cannot read {quote(text)}. Write a measure, one of {' '.join(MIRRORED)} and a "
                "number, and join several with `and`."
            )
    return [(name, NEGATED[sign] if negated else sign, value) for name, sign, value in found]


def _is_word(text: str) -> bool:
    return len(text.split()) == 1
