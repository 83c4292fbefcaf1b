"""The puzzle's rules, written out slowly. This imports nothing from the solvers."""

from itertools import combinations, product


def faults(puzzle, ships):
    """Why these ships, each a list of cells, are not an answer. Empty if they are one."""
    ships = [sorted(map(tuple, ship)) for ship in ships]
    cells = [cell for ship in ships for cell in ship]
    board = set(product(range(len(puzzle.rows)), range(len(puzzle.columns))))
    checks = {
        "fleet": sorted(map(len, ships)) == sorted(puzzle.fleet),
        "off the board": set(cells) <= board,
        "bent": all(ship in lines_from(*ship[0], len(ship)) for ship in ships),
        "overlap": len(set(cells)) == len(cells),
        "touching": puzzle.touching or not any(meet(a, b) for a, b in combinations(ships, 2)),
        "row totals": adds_up(puzzle.rows, [row for row, _ in cells]),
        "column totals": adds_up(puzzle.columns, [column for _, column in cells]),
        "hints": all(kind in names(ships, (row, column)) for row, column, kind in puzzle.hints),
    }
    return [name for name, holds in checks.items() if not holds]


def lines_from(row, column, length):
    steps = range(length)
    return [[(row, column + step) for step in steps], [(row + step, column) for step in steps]]


def meet(ship, other):
    return any(abs(a - c) <= 1 and abs(b - d) <= 1 for (a, b), (c, d) in product(ship, other))


def adds_up(totals, indices):
    return all(total in (None, indices.count(index)) for index, total in enumerate(totals))


def names(ships, cell):
    """The hints that would be true of a cell."""
    row, column = cell
    for ship in ships:
        if cell in ship:
            around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
            ends = zip(("bottom", "top", "right", "left"), around, strict=True)
            joined = [name for name, neighbour in ends if neighbour in ship]
            return ["ship", ["single", *joined[:1], "middle"][len(joined)]]
    return ["water"]


def layouts(height, width, fleet):
    """Every set of ships that do not overlap."""
    found = {frozenset()}
    for length in fleet:
        ships = {
            tuple(ship)
            for row, column in product(range(height), range(width))
            for ship in lines_from(row, column, length)
            if ship[-1][0] < height and ship[-1][1] < width
        }
        found = {
            layout | {ship}
            for layout, ship in product(found, ships)
            if not any(cell in other for other in layout for cell in ship)
        }
    return sorted(map(sorted, found))


def brute_force(puzzle):
    every = layouts(len(puzzle.rows), len(puzzle.columns), puzzle.fleet)
    return [ships for ships in every if not faults(puzzle, ships)]
