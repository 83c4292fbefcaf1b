"""`export --protocol jsonl`."""

import ast
import json
import re
import runpy
import shlex
import sys
from pathlib import Path

import numpy as np
import pytest

import fleetcoach
from benchmarks.games import contestant, logged_games, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.genome import Genome
from evaluator.players.roster import load_named_champion
from evaluator.players.wrappers import FixedStart, with_memory
from fleetcoach.export import export
from fleetcoach.export.standalone.placing import placement_scores
from fleetcore.shipped import DataFolder
from fleetgames.battleship.belief.settings import StoredFleets
from fleetgames.battleship.boards.grid import cells_of
from fleetgames.battleship.measuring.candidates import AFTER_CELLS
from fleetgames.battleship.playing.knowledge import belief_of
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from tests.support import luck_of, rules_of

ALIKE = 0.96  # 32-bit and 64-bit floats may round a ratio apart
CLASSIC_CHAMPIONS = [n for n in DataFolder.CHAMPION.files() if not n.startswith(("471", "seawars"))]
PATTERNS = {
    "pattern(hit hit *)": 2,
    "pattern(open * open) and wounds < 1": 0.3,
    "pattern(!miss . / wreck *)": -0.2,
    "pattern(off . *) and pattern(untried *)": 0.1,
}


def every_measure(rules):
    strategy = random_strategy(rules, 5)
    slots = strategy.by_slot().items()
    kept = {s: w for s, w in slots if export.is_exported(s.feature.comparisons[0].measure)}
    return Genome.from_mapping(
        strategy.feature_set, kept | strategy_of(rules, {"shoot": PATTERNS}).by_slot()
    )


def exported_player(strategy, rules):
    names = {"__name__": "exported"}
    exec(export.source_of(strategy, rules, "jsonl"), names)
    return names["Player"]()


def places_alike(exported, real, length):
    """It also gives the exported player the ship that the real one has placed."""
    sea, terms = exported._sea, exported._table["place"]
    ships = [
        tuple(cells_of(code - AFTER_CELLS, length, sea.columns)) for code in real.choices[:, 2]
    ]
    scores = placement_scores(sea, terms, exported._fleet, length, exported._given)
    exported._fleet.append(ships[real.chosen])
    return scores == dict(zip(ships, real.scores, strict=True))


def agreement(strategy, rules, logs, exported=None, shows_boards=False):
    """The share of the decisions in which both players give every candidate the same score."""
    compiled, exported, agreed = Player(strategy), exported or exported_player(strategy, rules), []
    for log in logs:
        game, told = LoggedGame.of(log), 0
        exported.start(mode=log["mode"])
        exported._given |= luck_of(strategy, rules, game.seeds[0])
        for step, request in game.turns(compiled, 0):
            answered = step - len(request.get("named", ()))
            for event in game.events[told:answered]:
                exported.observe(event)
            told, real = answered, compiled.score_all(request)
            if request["phase"] == "place":
                agreed.append(places_alike(exported, real, dict(rules.fleet)[request["ship"]]))
            else:
                exported._named = list(map(exported._number, request.get("named", ())))
                agreed.append(
                    exported.scores() == dict(zip(real.choices[:, 2], real.scores, strict=True))
                )
        for event in game.events[told:]:
            exported.observe(event)
        for player in (compiled, exported):
            player.end({"board": log["boards"][-1]} if shows_boards else {})
    return np.mean(agreed)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        *map(load_rules, ("classic", "classic-sunk", "hackerrank")),
        rules_of("classic-silent", 7, 7, [4, 3, 2]),
        rules_of("classic-sunk", 6, 9, [4, 3, 3, 2, 2]),
        rules_of("classic-sunk", 8, 7, [4, 2, 2, 1], touching=False),
    ],
    ids=["named", "sunk", "revealed", "silent", "crowded", "apart"],
)
def test_with_the_same_luck_every_measure_scores_as_in_the_real_player(rules):
    logs = logged_games(rules, ["champion", "simple"], 2)
    assert agreement(every_measure(rules), rules, logs) > ALIKE


@pytest.mark.parametrize("name", CLASSIC_CHAMPIONS)
def test_every_shipped_classic_champion_travels(name):
    champion = load_named_champion(name)
    logs = logged_games(champion.rules, [name] * (1 + (champion.mode == "duel")), 1)[:1]
    assert agreement(champion.player, champion.rules, logs) > ALIKE
    assert len(export.source_of(champion.player, champion.rules, "jsonl").encode()) < 60_000


@pytest.mark.slow
@pytest.mark.parametrize("shows_boards", [False, True])
@pytest.mark.parametrize("rival", ["simple", "one fleet"])
def test_over_a_match_it_learns_as_the_real_player_does(rival, shows_boards):
    rules = load_rules("classic-sunk")
    if rival == "one fleet":
        fleets = StoredFleets.of(rules, [[0, 20, 40, 151, 196]])
        rival = FixedStart(contestant("champion", rules, "duel"), fleets)
    logs = logged_games(rules, ["champion", rival], 6)[::2]
    strategy = with_memory(every_measure(rules), True, None)
    assert agreement(strategy, rules, logs, shows_boards=shows_boards) > ALIKE


def test_it_carries_a_memory_and_saves_and_loads_its_own(tmp_path):
    rules, path = load_rules("classic-sunk"), tmp_path / "memory.json"
    fleetcoach.compare("champion+adapt", "simple", rules, games=40, remember=tmp_path / "m.yaml")
    strategy, logs = (
        load_named_champion(str(tmp_path / "m.yaml")).player,
        logged_games(rules, ["champion", "simple"], 2)[::2],
    )
    first, second = (exported_player(strategy, rules) for _ in range(2))
    assert agreement(strategy, rules, logs, first) > 0.9  # the memory is rounded
    first.save(path)
    with pytest.raises(FileExistsError):
        second.save(path)
    second.load(path)
    assert (second.memory["games"], second.memory) == (42, first.memory)
    with pytest.raises(ValueError, match="not a memory"):
        second.load(tmp_path / "m.yaml")
    for damage in ("NaN", "null", '"n/a"'):
        (tmp_path / "bad").write_text(path.read_text().replace('"games": 42', f'"games": {damage}'))
        with pytest.raises(ValueError, match="not a memory"):
            second.load(tmp_path / "bad")


@pytest.mark.slow
def test_it_carries_a_prior_with_habits_between_ships(cli):
    boards = cli("boards", "--generator", "convoy", "--rules", "classic", "--count", 300)
    Path("b.jsonl").write_text(boards.out)
    fleetcoach.learn("b.jsonl", "learned.yaml", rules="classic", mode="solo")
    champion = load_named_champion("learned.yaml")
    assert belief_of(champion.player).prior.pairs
    logs = logged_games(champion.rules, [champion.player], 3)
    assert agreement(champion.player, champion.rules, logs) > ALIKE


def test_the_file_holds_only_what_its_champion_uses():
    rules = load_rules("classic")
    source = export.source_of(strategy_of(rules, {"shoot": {"edge == 1": 1}}), rules, "jsonl")
    assert "def edge(" in source
    assert not re.search("lucky_ratio|class Search|class Recall|def tilted|HackerRank", source)


@pytest.mark.slow
def test_as_a_program_it_remembers_in_a_file(cli):
    assert cli("export", "champion+adapt", "--rules", "classic-sunk", "--out", "bot.py").status == 0
    ast.parse(Path("bot.py").read_text(), feature_version=(3, 9))
    program = "cmd:" + shlex.join([sys.executable, "-I", "-S", "bot.py", "--remember", "m.json"])
    for _ in range(2):
        assert fleetcoach.compare(program, "hunt", "classic-sunk", games=4, workers=1).forfeits == [
            0,
            0,
        ]
    assert json.loads(Path("m.json").read_text())["memory"]["games"] >= 7


@pytest.mark.slow
def test_it_plays_as_a_program_with_no_packages_and_as_a_class(cli):
    assert cli("export", "classic-sunk-duel", "--protocol", "jsonl", "--out", "bot.py").status == 0
    program = "cmd:" + shlex.join([sys.executable, "-I", "-S", "bot.py"])
    ran, imported = (
        fleetcoach.compare(each, "hunt", "classic-sunk", games=12, workers=1)
        for each in (program, runpy.run_path("bot.py")["Player"])
    )
    assert ran.forfeits == [0, 0]
    assert ran.wins >= 8
    assert ran.mean_scores == imported.mean_scores


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("471-arena-duel --protocol jsonl", "only a classic champion"),
        ("champion --rules classic --protocol hackerrank", "--protocol jsonl"),
        ("density --protocol jsonl", "is a baseline"),
    ],
)
def test_what_cannot_travel_is_refused(cli, arguments, complaint):
    result = cli("export", *arguments.split(), "--out", "bot.py")
    assert (result.status, complaint in result.err) == (2, True)
