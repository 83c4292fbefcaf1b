"""The ways in which people write a fleet, for rules and puzzles alike."""

import logging
import re
from typing import Any

from fleetcore.errors import BadInputError
from fleetcore.schema import unquoted

STANDARD_FLEET = (
    ("carrier", 5),
    ("battleship", 4),
    ("destroyer", 3),
    ("submarine", 3),
    ("patrol", 2),
)
LENGTHS_IN_TEXT = re.compile(r"[0-9]+([, ]+[0-9]+)*")
AMBIGUOUS = (
    "numbers paired with numbers are ambiguous: they could be lengths with counts, counts with "
    "lengths, or names with lengths. List every ship's length, as in [5, 4, 3, 3], or name each "
    "ship, as in {carrier: 5, patrol: 2}."
)

log = logging.getLogger("fleetcoach")


def named_ships(fleet: Any) -> Any:
    """Returns pairs of a name and a length. The caller refuses what is no fleet at all."""
    fleet = _as_list(fleet)
    if _is_numbered(fleet):  # format 1 took these for names, so they still open
        log.warning("fleet: the first number of each pair is taken for a name, but %s", AMBIGUOUS)
    if not isinstance(fleet, list | tuple) or any(map(_is_pair, fleet)):
        return fleet
    if list(fleet) == [length for _, length in STANDARD_FLEET]:
        return STANDARD_FLEET
    return [(f"ship{number}", length) for number, length in enumerate(fleet, 1)]


def ship_lengths(fleet: Any) -> Any:
    fleet = _as_list(fleet)
    if _is_numbered(fleet):
        raise BadInputError(AMBIGUOUS)
    if not isinstance(fleet, list | tuple):
        return fleet
    return [ship[1] if _is_pair(ship) else ship for ship in fleet]


def _as_list(fleet: Any) -> Any:
    if isinstance(fleet, str) and LENGTHS_IN_TEXT.fullmatch(fleet.strip()):
        return list(map(unquoted, fleet.replace(",", " ").split()))
    if not isinstance(fleet, dict):
        return fleet
    if fleet and not any(isinstance(unquoted(key), str) for key in fleet):
        raise BadInputError(AMBIGUOUS)
    return list(fleet.items())


def _is_pair(ship: Any) -> bool:
    return isinstance(ship, list | tuple) and len(ship) == 2


def _is_numbered(fleet: Any) -> bool:
    ships = fleet if isinstance(fleet, list | tuple) else ()
    return bool(ships) and all(_is_pair(ship) and isinstance(ship[0], int) for ship in ships)
