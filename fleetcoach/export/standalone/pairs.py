"""A learned prior's habits between ships: a found ship tilts the odds of the others."""

from __future__ import annotations

from typing import Any

from fleetcoach.export.standalone.sea import Odds, Placement, Sea, shares
from fleetgames.battleship.belief.prior import FOUND_PLACEMENTS


def tilted(sea: Sea, pairs: list[Any], options: list[Odds]) -> list[Odds]:
    """A pair has two ships, their lifts for touching and for lying parallel, and their offsets."""
    result = list(options)
    for ship, other, touching, parallel, offsets in pairs:
        if not 0 < len(options[ship]) <= FOUND_PLACEMENTS:
            continue
        times = {tuple(each[:4]): each[4] for each in offsets}
        message = dict.fromkeys(options[other], 0.0)
        for ours, chance in shares(options[ship]).items():
            for theirs in message:
                offset = _offset(sea, ours, theirs)
                lift = times.get(offset, 1) * (parallel if offset[0] == offset[1] else 1)
                touches = not sea.around(ours).isdisjoint(theirs)
                message[theirs] += chance * lift * (touching if touches else 1)
        result[other] = shares({p: weight * message[p] for p, weight in result[other].items()})
    return result


def _offset(sea: Sea, ours: Placement, theirs: Placement) -> tuple[int, ...]:
    (row, column), (to_row, to_column) = (divmod(each[0], sea.columns) for each in (ours, theirs))
    return sea.is_down(ours), sea.is_down(theirs), to_row - row, to_column - column
