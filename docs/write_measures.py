"""Prints measures.md from the games' declarations."""

import inspect

import fleetgames  # noqa: F401 - this registers the games
from evaluator.interface.registry import GAMES, engine_type

INTRODUCTION = """# Measures

A **measure** is a number that a player works out about a move or a position, from what it has seen.
A [feature](players.md#features) compares measures with fixed numbers, as in `ship_chance > 0.5`.
Each game has three tables.

- **Measures.** "For" lists the kinds of action that have the measure, and "any" means that it
  describes the whole position. "Usual values" is the range in which evolution tries thresholds.
- **Planes** are the facts about a cell from which a [pattern](patterns.md) is drawn.
- **Constants** are numbers inside the formulas, which [can evolve](players.md#constants) too.

| word | meaning |
|---|---|
| we, our | the player who is choosing a move |
| chance | a probability, by that player's [belief](beliefs.md) about where the ships are |
| ratio | a value divided by its highest value on the board, so that the best cell has 1 |
| placement | one way in which a ship could lie |
| wounded | hit, but not yet sunk |
| hunting, targeting | searching for a new ship, and finishing a wounded one |
| lattice | a set of diagonals, spaced so that a ship of a given length must cross one |
| luck | a random number from 0 to 1, with which a player can vary its moves |
| costly | many times slower to compute than the other measures |
| it, here | the move, placement or ship that is being scored, and its cell |
| afloat | not yet sunk |
| shortest ships | the shortest afloat; in classic, one-cell ships count only if no other is left |
| memory | what a player with `+adapt` [has learned of its opponent](adapting.md) |
| proved | in Battleship 471, known to hold a ship, because a shot there destroyed something |
| crater, segment | in Sea Wars, a cell that either side has shot, and one cell of a ship |
| course | in Sea Wars, the cells that a ship would cross in leaving its starting rows |
| tenths | in Battleship 471, the ten parts of a ship cell, of which a shot destroys some |
| ghost | in Sea Wars, a placement that an enemy ship might have |
| runner | in Sea Wars, the ship of ours that is best placed to flee |

`make docs` writes this page from the code."""

print(INTRODUCTION)
for game in GAMES:
    print(f"\n## {game}\n\n| measure | for | usual values | meaning |\n|---|---|---|---|")
    for each in engine_type(game).measures:
        kinds, (low, high, *_) = ", ".join(each.kinds or ["any"]), each.span
        print(f"| `{each.name}` | {kinds} | {low:g} to {high:g} | {each.description} |")
    print("\nIts planes, which [patterns](patterns.md) name:")
    print("\n| plane | drawn as | for | meaning |\n|---|---|---|---|")
    for plane in engine_type(game).planes:
        print(f"| `{plane.name}` | `{plane.symbol}` | {', '.join(plane.kinds)} | {plane.words} |")
    constants = engine_type(game).parameters
    print(f"\nIts [constants](players.md#constants). {inspect.getdoc(constants)}")
    print("\n| constant | default | meaning |\n|---|---|---|")
    for constant in constants:
        print(f"| `{constant.name}` | {constant.default:.3g} | {constant.description} |")
