"""Learning how two ships lie to one another, beyond what their own habits explain."""

from typing import Any

import numpy as np

from fleetcore.compiler.records import Doubles, Longs
from fleetgames.battleship.belief.learning.ships import Shapes, is_sure
from fleetgames.battleship.belief.settings import Pair
from fleetgames.battleship.limits import MAX_SIDE

SPAN = 2 * MAX_SIDE
OFFSET_TRUSTS = (1000, 100, 10, 1)
LEAST_LIFT, MOST_LIFT = 0.01, 1e5


def pair_habits(
    names: tuple[str, str],
    shapes: tuple[Shapes, Shapes],
    chances: tuple[Doubles, Doubles],
    seen: tuple[Longs, Longs],
    may_touch: bool,
    most_offsets: int,
) -> Pair | None:
    a, b = shapes
    # All that matters here is how each lies and the offset between them, so only those are counted.
    expected = _offset_chances(shapes, chances)
    a_down, b_down, rows, columns = np.meshgrid(*map(np.arange, expected.shape), indexing="ij")
    gap = np.maximum(
        _apart(rows - MAX_SIDE, a_down * (a.length - 1), b_down * (b.length - 1)),
        _apart(columns - MAX_SIDE, (1 - a_down) * (a.length - 1), (1 - b_down) * (b.length - 1)),
    )
    expected *= gap > (0 if may_touch else 1)
    first, second = seen
    offset = b.top[second] - a.top[first] + MAX_SIDE, b.left[second] - a.left[first] + MAX_SIDE
    kinds = np.ravel_multi_index((a.down[first], b.down[second], *offset), expected.shape)
    found: dict[str, Any] = {}
    for key, holds in (("touching", gap == 1), ("parallel", a_down == b_down)):
        expected /= expected.sum()
        if lift := _lift(float(expected[holds].sum()), holds.flat[kinds]):
            found[key] = lift
            expected[holds] *= lift
    if offsets := _offsets(expected.ravel() / expected.sum(), kinds, most_offsets):
        found["offsets"] = offsets
    return Pair(ships=names, **found) if found else None


def _offset_chances(shapes: tuple[Shapes, Shapes], chances: tuple[Doubles, Doubles]) -> Doubles:
    """The axes are each ship's direction, then the rows and columns between their ends."""
    (a, b), second = shapes, np.zeros((2, MAX_SIDE, MAX_SIDE))
    second[b.down, b.top, b.left] = chances[1]
    found = np.zeros((2, 2, SPAN, SPAN))
    for down, top, left, chance in zip(a.down, a.top, a.left, chances[0], strict=True):
        rows, columns = slice(MAX_SIDE - top, SPAN - top), slice(MAX_SIDE - left, SPAN - left)
        found[down, :, rows, columns] += chance * second
    return found


def _apart(offset: Longs, first_reach: Longs, second_reach: Longs) -> Longs:
    """Returns the distance along one axis: 1 for neighbours, and less where they overlap."""
    return np.maximum(offset - first_reach, -offset - second_reach)


def _lift(expected: float, happened: Any) -> float | None:
    """Returns how many times the odds of a relation exceed those expected, if that holds up left
    out.
    """
    boards, count = len(happened), int(happened.sum())
    if not 1e-9 < expected < 1 - 1e-9:
        return None
    left_out = (count - happened + 2 * expected) / (boards + 1)
    gains = np.log(np.where(happened, left_out / expected, (1 - left_out) / (1 - expected)))
    rate = (count + 2 * expected) / (boards + 2)
    lift = rate / (1 - rate) * (1 - expected) / expected
    return _tidy(lift) if is_sure(gains) else None


def _offsets(shares: Doubles, seen: Longs, most: int) -> list[tuple[int, int, int, int, float]]:
    """Particular relative places that recur, as they do when whole layouts are used again."""
    counts, shares = np.bincount(seen, minlength=len(shares)), np.maximum(shares, 1e-12)
    gains = [
        np.log(((counts[seen] - 1) / shares[seen] + trust) / (len(seen) - 1 + trust))
        for trust in OFFSET_TRUSTS
    ]
    best = int(np.argmax([each.sum() for each in gains]))
    if not is_sure(gains[best]):
        return []
    offsets = []
    for kind in np.argsort(-counts, kind="stable")[: min(most, (counts > 0).sum())].tolist():
        lift = 1 + counts[kind] / shares[kind] / OFFSET_TRUSTS[best]
        lie, row, column = kind // SPAN**2, kind // SPAN % SPAN, kind % SPAN
        offsets.append((lie // 2, lie % 2, row - MAX_SIDE, column - MAX_SIDE, _tidy(lift)))
    return offsets


def _tidy(lift: float) -> float:
    return float(f"{min(max(lift, LEAST_LIFT), MOST_LIFT):.3g}")
