"""Prints api.md from the public names' signatures and docstrings."""

import inspect
import re
from dataclasses import fields

import fleetcoach
from evolver.analysis.comparing import Comparison
from evolver.analysis.explaining import Changes, Explanation
from evolver.analysis.solo import SoloResult
from evolver.coach.storage.population import Population
from evolver.coach.sweep_ranking import Sweep
from evolver.exploit.exploiting import Exploit
from evolver.exploit.improving import Improvement
from evolver.league.standings import League
from fleetcoach.api.evolving import Evolution
from fleetcoach.api.learning import Learned
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedDecision
from fleetgames.python.player import GamePlayer

RESULTS = (
    Evolution,
    Population,
    Improvement,
    Sweep,
    Comparison,
    SoloResult,
    League,
    Exploit,
    Explanation,
    Changes,
    LoggedDecision,
    Learned,
)
PLAYERS_METHODS = ("start", "observe", "act", "end", "save")
OPENING = """# Python API

`make docs` writes this page, and [Working in Python](python.md) shows it in use. Only these names
are public. They keep working from one release to the next.

A player is [a name or a path](champions.md#naming-a-player), a `Champion`, what `load_player`,
`evolve` or `learn` returns, or [a class of your own](python.md#a-player-of-your-own). `rules` is a
preset's name, a path, a mapping or [a game of your own](own-game.md).
NumPy's numbers and `Path`s serve wherever plain ones do.
"""
ENDING = """`evolver.environments` has
`DuelEnv(rules="471-arena", players=None, render_mode=None)` and
`SoloEnv(rules="classic", render_mode=None)`, for
[PettingZoo and Gymnasium](bots.md#pettingzoo-and-gymnasium)."""


def call(name, function):
    bare = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]
    return f"{name}{inspect.Signature(bare)}"


def print_members(owner, names):
    print("| member | |\n|---|---|")
    for name in names:
        member = getattr(owner, name)
        shown = name if isinstance(member, property) else call(name, member)
        print(f"| `{shown}` | {' '.join(inspect.getdoc(member).split())} |")
    print()


def print_name(name):
    thing = getattr(fleetcoach, name)
    print(f"## {name}\n")
    if name not in ("View", "Champion", "BadInputError"):
        print(f"    {call(name, thing)}\n")
    print(f"{inspect.getdoc(thing)}\n")
    if name == "View":
        print("| field | |\n|---|---|")
        for field, meaning in re.findall(r"(\w+): \w+  # (.*)", inspect.getsource(thing)):
            print(f"| `{field}` | {meaning} |")
        print()
    elif name == "load_player":
        print_members(Player, PLAYERS_METHODS)
        print("A player of a game of your own has these instead:\n")
        print_members(GamePlayer, ("start", "choose", "chances"))
    elif own := [k for k, v in vars(thing).items() if k[0] != "_" and _documented(v)]:
        print_members(thing, own)


def _documented(member):
    return (callable(member) or isinstance(member, property)) and member.__doc__


print(OPENING)
for public in fleetcoach.__all__:
    print_name(public)
print("## Results\n\nThe attributes are the JSON keys of each [command](commands.md).\n")
print("| result | attributes |\n|---|---|")
for result in RESULTS:
    print(f"| `{result.__name__}` | {', '.join(f'`{each.name}`' for each in fields(result))} |")
print(f"\n## Environments\n\n{ENDING}")
