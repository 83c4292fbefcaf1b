"""Puzzles as they are typed on the command line."""

import re
from collections.abc import Mapping

from fleetcore.errors import BadInputError, blaming, quote
from fleetgames.battleship.limits import MAX_SIDE
from fleetgames.battleship.puzzle.formats.lines import whole
from fleetgames.battleship.puzzle.problem import Totals

NOT_GIVEN = ("?", "_", "-", "null")
SIZE = re.compile(r"([0-9]{1,2})(?: ?[x\N{MULTIPLICATION SIGN},] ?([0-9]{1,2}))?")


def totals(option: str, text: str) -> Totals:
    with blaming(option):
        return tuple(None if word in NOT_GIVEN else whole(word) for word in _words(text))


def lengths(text: str | None) -> tuple[int, ...]:
    if text is None:
        raise BadInputError("give the ships' lengths, as in --fleet 3,2,2,1.")
    with blaming("--fleet"):
        return tuple(map(whole, _words(text)))


def size(text: str) -> tuple[int, int]:
    found = SIZE.fullmatch(text.strip().lower())
    rows, columns = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not (1 <= rows <= MAX_SIDE and 1 <= columns <= MAX_SIDE):
        raise BadInputError(
            f"--generate takes two sides from 1 to {MAX_SIDE}, as in 8x10, not {quote(text)}."
        )
    return rows, columns


def refuse_unused(options: Mapping[str, object], when: str) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            raise BadInputError(f"{name} has no meaning {when}. Leave it out.")


def _words(text: str) -> list[str]:
    return re.split(r"\s*,\s*|\s+", text.lower().strip("[] "))
