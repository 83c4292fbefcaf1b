"""Slow, obvious answers to check the kernels against."""

from itertools import combinations, product


def ship_positions(rules, length):
    """Each as a frozenset of (row, column)."""
    lines = {
        frozenset((row + down * step, column + (1 - down) * step) for step in range(length))
        for row, column, down in product(range(rules.starting_rows), range(rules.columns), (0, 1))
    }
    board = set(product(range(rules.starting_rows), range(rules.columns)))
    return sorted((line for line in lines if line <= board), key=sorted)


def gap(one, other):
    return min(max(abs(r - s), abs(c - d)) for r, c in one for s, d in other)


def all_fleets(rules):
    least = 1 if rules.touching else 2
    return [
        fleet
        for fleet in product(*(ship_positions(rules, length) for length in rules.lengths))
        if all(gap(*pair) >= least for pair in combinations(fleet, 2))
    ]


def fleet_of(board):
    return tuple(frozenset(map(tuple, ship["cells"])) for ship in board["ships"])


def cell_chances(rules, weighted_fleets):
    whole = sum(weight for _, weight in weighted_fleets)
    chances = [0.0] * rules.cells
    for fleet, weight in weighted_fleets:
        for row, column in frozenset().union(*fleet):
            chances[row * rules.columns + column] += weight / whole
    return chances


def calibration_error(chances, truths, bins=10):
    """The largest gap between stated and seen frequency, over bins with enough cases."""
    groups = [[] for _ in range(bins + 1)]
    for chance, truth in zip(chances, truths, strict=True):
        groups[round(chance * bins)].append(chance - truth)
    return max(abs(sum(group)) / len(group) for group in groups if len(group) >= 500)
