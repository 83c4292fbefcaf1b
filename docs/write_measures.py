"""Prints measures.md from the games' declarations."""

import fleetgames  # noqa: F401 - this registers the games
from evaluator.interface.registry import GAMES, engine_type

print("# Measures\n")
print("The numbers that [features](players.md#features) test. `make docs` writes this page.")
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
    print(f"\nIts [constants](players.md#constants). {constants.__doc__}")
    print("\n| constant | default | meaning |\n|---|---|---|")
    for constant in constants:
        print(f"| `{constant.name}` | {constant.default:.3g} | {constant.description} |")
