"""`export --protocol jsonl`."""

import runpy
import shlex
import sys

import numpy as np
import pytest

import fleetcoach
from benchmarks.games import contestant, logged_games, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.genome import Genome
from fleetcoach.export import export
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from tests.support import rules_of, state_of

PATTERNS = {
    "pattern(hit hit *)": 2,
    "pattern(open * open) and wounds < 1": 0.3,
    "pattern(!miss . / wreck *)": -0.2,
    "pattern(off . *) and pattern(untried *)": 0.1,
}


def every_measure(rules):
    strategy = random_strategy(rules, 5)
    known = export.exported_measures()
    slots = strategy.by_slot().items()
    patterns = strategy_of(rules, {"shoot": PATTERNS}).by_slot()
    return Genome.from_mapping(
        strategy.feature_set,
        {s: w for s, w in slots if s.feature.comparisons[0].measure.name in known} | patterns,
    )


@pytest.mark.parametrize("who", ["duel", "solo", "every measure"])
@pytest.mark.parametrize(
    "rules",
    [
        *map(load_rules, ("classic", "classic-sunk", "hackerrank")),
        rules_of("classic-sunk", 6, 9, [4, 3, 3, 2, 2]),
        rules_of("classic-sunk", 8, 7, [4, 2, 2, 1], touching=False),
    ],
    ids=["named", "sunk", "revealed", "crowded", "apart"],
)
def test_with_the_same_luck_it_finds_the_same_best_cells(rules, who):
    strategy = contestant("champion", rules, who) if " " not in who else every_measure(rules)
    names = {"__name__": "exported"}
    exec(export.jsonl_source(strategy, rules), names)
    compiled, exported, agreed = Player(strategy), names["Player"](), []
    for log in logged_games(rules, ["champion"], 4):
        game, told = LoggedGame.of(log), 0
        exported.start(mode="solo")
        exported._luck = export.fixed_luck(strategy, rules, game.seeds[0])[1]
        for step, request in game.turns(compiled, 0):
            for event in game.events[told:step]:
                exported.observe(event)
            told = step
            compiled.act(request)
            scores = state_of(compiled).candidates.offers[0].scores[0, : rules.cells]
            agreed.append(exported.best_cells() == np.flatnonzero(scores == scores.max()).tolist())
    assert np.mean(agreed) > 0.985  # 32-bit and 64-bit floats may round a ratio apart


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
        ("classic-silent-duel --protocol jsonl", "needs sinkings"),
        ("471-arena-duel --protocol jsonl", "only a classic champion"),
        ("champion --rules classic --protocol hackerrank", "--protocol jsonl"),
        ("density --protocol jsonl", "is a baseline"),
    ],
)
def test_what_cannot_travel_is_refused(cli, arguments, complaint):
    result = cli("export", *arguments.split(), "--out", "bot.py")
    assert (result.status, complaint in result.err) == (2, True)
