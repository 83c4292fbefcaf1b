"""Reading the ship that an answer names, by its name, its length or both."""

import re
import unicodedata
from typing import Any

from fleetcore.errors import BadInputError, quote
from fleetcore.schema import lower

BOXED_PRESET = "classic-boxed"
# Editions of the game give these names to ships of different lengths.
DISPUTED = {"destroyer": (2, 3), "cruiser": (3, 4)}
LONGER_NAMES = {"aircraft carrier": "carrier", "patrol boat": "patrol", "sub": "submarine"}
NAME_AND_LENGTH = re.compile(r"(.*?)[\s(]+([0-9]{1,2})\)?")
FILLER = re.compile(r"^(?:(?:the|an?|my|your|their|his|her)\s+)*|[\s.!]*$")


def read_ship(typed: str, rules: Any, fleet_is_known: bool) -> tuple[frozenset[int], str]:
    """Returns the ships that may be meant, and the tidy form of what was typed.

    `fleet_is_known` says whether the user chose these names, and so means the same by them.
    """
    words = FILLER.sub("", lower(typed))
    if not words:
        return frozenset(range(len(rules.fleet))), ""
    name, length = _name_and_length(words, rules)
    fitting = frozenset(at for at, each in enumerate(rules.lengths) if length in (None, each))
    if name in DISPUTED and not fleet_is_known:
        if length is None:
            either = " or ".join(f"`{name} {each}`" for each in DISPUTED[name])
            raise BadInputError(
                f"editions disagree on the length of the {name}, so write {either}. "
                f"If your destroyer has 2 cells, the rules `{BOXED_PRESET}` have your fleet."
            )
        # It is whichever ship of that length has no name on which editions agree.
        ships = fitting - _called("submarine", rules) - _called("battleship", rules) or fitting
    else:
        ships = fitting & _called(name, rules) if name else fitting
    if not ships:
        fleet = ", ".join(f"{each} {cells}" for each, cells in rules.fleet)
        raise BadInputError(
            f"no ship has the name or length {quote(typed)}. The fleet is: {fleet}."
        )
    own_name = next((each for each in rules.names if _plain(each) == name), name)
    if name in DISPUTED:  # so that the entry means the same under any rules
        length = rules.lengths[min(ships)]
    return ships, f"{own_name} {length or ''}".strip()


def _name_and_length(words: str, rules: Any) -> tuple[str, int | None]:
    if words.isdecimal() and int(words) in rules.lengths:
        return "", int(words)
    both = None if _called(words, rules) else NAME_AND_LENGTH.fullmatch(words)
    name, length = (both[1], int(both[2])) if both else (words, None)
    return name if _called(name, rules) else LONGER_NAMES.get(name, name), length


def _called(name: str, rules: Any) -> frozenset[int]:
    """Returns the ship of that name, or else those numbered after it, such as cruiser1 and
    cruiser2.
    """
    names = list(enumerate(map(_plain, rules.names)))
    exact = frozenset(ship for ship, each in names if each == name)
    return exact or frozenset(ship for ship, each in names if each.rstrip("0123456789") == name)


def _plain(name: str) -> str:
    return lower(unicodedata.normalize("NFKC", name))
