"""What must hold for each game. A game is tested here by having a preset."""

import json
import os
import subprocess
import sys
from itertools import islice

import numpy as np
import pytest

from benchmarks.games import contestant, logged_games, play, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match, named_seats
from evaluator.interface.registry import engine_type
from evaluator.interface.series import Series, Stream
from evaluator.players.feature_files import load_feature_set
from evaluator.players.genome import Genome
from evaluator.scoring.measures import Scope
from evolver.arena.arena import Arena
from evolver.stats.tallies import points
from fleetcore.shipped import DataFolder
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.loop import play_game
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from tests.line_ups import line_ups, sample_logs
from tests.support import ROOT, measure_of, rules_of

GAMES = [(name, mode) for name in DataFolder.PRESET.files() for mode in load_rules(name).modes]
every_game = pytest.mark.parametrize(("preset", "mode"), GAMES)


def small_rules(preset):
    return rules_of(preset, 6, 5, [3, 2, 1])


@every_game
@pytest.mark.parametrize("touching", [True, False])
def test_both_drivers_give_the_same_log(preset, mode, touching):
    rules = rules_of(preset, 8, 5, [3, 2, 1], touching=touching)
    referee = new_referee(rules, mode)
    seeds, layouts = deal(referee, Series(1, 2))
    for players in line_ups(rules, mode):
        logs = logged_games(rules, players, 2)[:: len(players)]
        seats = [Player(each) for each in players]
        for log, game_seeds, game_layouts in zip(logs, seeds, layouts, strict=True):
            events = play_game(referee, seats, game_layouts, game_seeds)
            assert (
                referee.log(
                    named_seats(log["players"], game_seeds),
                    game_layouts,
                    events,
                    referee.state.result,
                )
                == log
            )


class SameRng(Series):
    """Seat 0 has the same seed in every game. The boards and all other luck differ."""

    def seeds(self):
        seeds = super().seeds()
        seeds[:, Stream.SEAT_0] = 7
        return seeds


@every_game
def test_a_player_cannot_see_hidden_information(preset, mode):
    """In the batch kernel, games that have told seat 0 the same things get the same action."""
    rules = load_rules(preset)
    referee, count = new_referee(rules, mode), 40
    seeds, layouts = deal(referee, SameRng(1, count))
    layouts[:, :-1] = layouts[:1, :-1]  # a fleet dealt to seat 0 itself is no secret from it
    champion = contestant("champion", rules, mode)
    players = (champion, champion)[: 1 + (mode == "duel")]
    match = Match(players, SameRng(1, count, positions=layouts), ("a", "b")[: len(players)])
    games = play(rules, match).logs[:: len(players)]
    assert len({str(game["boards"]) for game in games}) == count
    answers, repeats = {}, 0
    for game, game_layouts, game_seeds in zip(games, layouts, seeds, strict=True):
        referee.start(game_layouts, game_seeds[Stream.REFEREE])
        told = []
        for step, event in enumerate(game["events"][:60]):
            if event["seat"] == 0:
                record = referee.wire.event_type.blank()
                referee.wire.read_action(event, record)
                told.append(referee.request())  # a Sea Wars request carries a view worth recalling
                action, history = referee.wire.write_action(record), str(told)
                repeats += history in answers
                assert answers.setdefault(history, action) == action
            answered = len(referee.step(event))
            for each in game["events"][step + 1 - answered : step + 1]:
                told.append(each if each["seat"] == 0 else referee.wire.for_opponent(each))
    assert repeats >= count


@every_game
def test_results_do_not_depend_on_the_workers_or_on_earlier_games(preset, mode):
    rules = small_rules(preset)
    matches = [Match(players, Series(3, 25)) for players in line_ups(rules, mode)]
    with Arena(rules, mode, 1) as one, Arena(rules, mode, 3) as three:
        alone, shared = one.play(matches), three.play(matches[::-1])[::-1]
    for first, second in zip(alone, shared, strict=True):
        for field in first.results.dtype.names:
            assert np.array_equal(first.results[field], second.results[field])


@pytest.mark.slow
@every_game
@pytest.mark.parametrize(
    "shape", [(2, 2, [1]), (32, 32, [16, 1, *[3] * 18]), (32, 2, [7, 2])], ids=str
)
def test_the_smallest_and_largest_boards_play_legally(preset, mode, shape):
    rules = rules_of(preset, *shape)
    referee = new_referee(rules, mode)
    (seeds,), (layouts,) = deal(referee, Series(1, 1))
    players = [random_strategy(rules, 2, mode), "champion"][-1 - (mode == "duel") :]
    game = logged_games(rules, players, 1)[0]
    referee.start(layouts, seeds[Stream.REFEREE])
    assert [referee.play(event) for event in game["events"][:1500]] == game["events"][:1500]


@every_game
def test_no_strength_hides_outside_the_weights(preset, mode):
    rules = load_rules(preset)
    features = load_feature_set(rules.game, rules.game, mode, "all")
    players = (
        Genome.of(features, [0] * len(features.slots)),
        contestant(engine_type(rules.game).reference, rules, mode),
    )
    if mode == "duel":
        games = logged_games(rules, players, 10)
        assert sum(game["winner"] == game["players"].index("a") for game in games) <= 2
    else:
        blank, fixed = (
            np.mean([g["scores"][0] for g in logged_games(rules, [p], 60)]) for p in players
        )
        assert abs(blank) > 1.15 * abs(fixed)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["471-arena", "classic", "seawars"])
def test_no_one_measure_is_a_player_in_disguise(preset):
    """A measure that did the thinking would beat the hand-written player with a single weight."""
    rules = load_rules(preset)
    agent = engine_type(rules.game)
    kinds, rival = agent.kinds_in_play("duel", "all"), contestant("simple", rules, "duel")
    players = [
        strategy_of(rules, {kind: {test: 1} for kind in kinds if measure.exists_for(kind)})
        for measure in agent.measures
        if measure.scope is Scope.CANDIDATE and not measure.costly
        for test in (f"{measure.name} >= {measure.span.high}", f"{measure.name} <= 0")
    ]
    with Arena(rules, "duel", 1) as arena:
        played = arena.play([Match((player, rival), Series(1, 20)) for player in players])
    assert max(points(each.results).mean() for each in played) < 0.7


@pytest.mark.parametrize("preset", ["471-arena", "classic-sunk", "seawars"])
def test_a_measure_alone_has_the_value_that_it_has_with_all_the_others(preset):
    rules = small_rules(preset)
    agent, everything = engine_type(rules.game), random_strategy(rules, 1)
    game = LoggedGame.of(logged_games(rules, ("champion", everything), 1)[0])

    def values(strategy, measures):
        player, seen = Player(strategy), {measure: [] for measure in measures}
        for _, request in islice(game.turns(player, 0), 25):
            player.act(request)
            for measure in measures if request["phase"] != "place" else ():
                seen[measure].append(np.array(measure_of(player, measure.name)))
        return seen

    together = values(everything, list(agent.measures))
    for measure in agent.measures:
        slots = {
            s: 1
            for s in everything.feature_set.slots
            if s.feature.comparisons[0].measure is measure
        }
        if measure.scope is not Scope.OPTION and measure.kinds != ("place",):
            alone, both = (
                values(Genome.from_mapping(everything.feature_set, slots), [measure])[measure],
                together[measure],
            )
            cells = slice(rules.cells) if "place" in (measure.kinds or ()) else ...
            assert np.array_equal(np.array(alone).T[cells], np.array(both).T[cells]), measure.name


@pytest.mark.slow
def test_the_kernels_play_the_same_as_plain_python():
    """With the JIT off, NumPy checks every index."""
    code = "import json, tests.line_ups as t; print(json.dumps(t.sample_logs()))"
    plain = subprocess.run(
        [sys.executable, "-W", "ignore", "-c", code],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert plain.returncode == 0, plain.stderr
    pairs = zip(json.loads(plain.stdout), sample_logs(), strict=True)
    assert [ours[0]["rules"] for ours, theirs in pairs if ours != theirs] == []
