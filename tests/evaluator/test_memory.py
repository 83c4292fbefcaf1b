"""What a player learns of one opponent over a match."""

import base64
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from benchmarks.games import contestant, logged_games, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.champion import load_champion, read_genome
from evaluator.players.wrappers import FixedStart, with_memory
from evolver.arena.arena import Arena
from evolver.stats.tallies import points
from fleetcore.errors import BadInputError
from fleetcore.yaml_text import format_yaml, read_yaml
from fleetgames.battleship.belief.memory.hiding import FIRST_WEIGHTS, Clue
from fleetgames.battleship.belief.memory.record import Rate
from fleetgames.battleship.belief.placements import weight_of
from fleetgames.battleship.belief.settings import StoredFleets
from fleetgames.battleship.boards.documents import write_board
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.classic.parameters import C
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.knowledge import belief_of
from fleetgames.battleship.playing.loop import play_game
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.recollection import recollect
from tests.support import SAMPLES, measure_of, rules_of, state_of

RULES = load_rules("classic")
TINY = rules_of("classic", 5, 4, [3, 2])
SAMPLE = SAMPLES / "champion-1-memory.yaml"


def hider(weights):
    return strategy_of(RULES, {"shoot": {"chance_ratio == 1": 1}, "place": weights})


def after(games, opponent, learner="champion+adapt"):
    """The learner with its memory, and its points in each game."""
    players = tuple(contestant(each, RULES, "duel") for each in (learner, opponent))
    with Arena(RULES, "duel", 1) as arena:
        played = arena.play_on(Match(players, Series(1, games // 2)))
    return played.players[0], points(played.results).ravel()


def shown(rules, layouts, who="champion+adapt"):
    """A player that has been shown these boards, at the start of its next game."""
    player = Player(contestant(who, rules, "solo"))
    for layout in layouts:
        player.start(rules, "solo")
        player.end({"board": write_board(layout, rules)})
    player.start(rules, "solo")
    return player


@pytest.mark.slow
@pytest.mark.parametrize(
    "preset", ["classic", "classic-sunk", "classic-silent", "hackerrank", "471-arena"]
)
def test_with_an_empty_memory_the_champion_is_the_safe_one(preset):
    rules = load_rules(preset)
    for key in range(8):
        safe, adapting = (
            logged_games(rules, (name, "champion"), 1, key)[0]
            for name in ("champion", "champion+adapt")
        )
        assert safe == adapting


def test_the_prediction_after_one_board_is_the_documented_one():
    layout = [0, 2 * 9 + 1]
    state = state_of(shown(TINY, [layout], "simple+adapt"))
    places = [placements(5, 4, length) for length in TINY.lengths]
    covers = [
        np.array([np.isin(range(20), cells_of(at, length, 4)) for at in each], float)
        for each, length in zip(places, TINY.lengths, strict=True)
    ]
    usual = [each.mean(axis=0) for each in covers]
    found = [cover[each.index(at)] for cover, each, at in zip(covers, places, layout, strict=True)]
    ring = np.array([min(r, c, 4 - r, 3 - c) for r in range(5) for c in range(4)])
    weights = FIRST_WEIGHTS + state.memory.hiding_trust.change
    slope = (sum(found) - sum(usual)) @ (ring == 0)
    means = np.array(usual) @ (ring == 0)
    variance = (means * TINY.lengths - means**2).sum()
    assert weights[Clue.EDGE] == pytest.approx(slope / (25 + variance), rel=1e-4)
    shared = weights[Clue.EDGE] * (ring == 0) + weights[Clue.NEAR_EDGE] * (ring == 1)
    shared += weights[2:4].sum() * np.log((sum(found) / sum(usual) + 4) / 5)
    for ship, at in enumerate(layout):
        own = weights[Clue.THIS_SHIP_FOUND] * np.log((found[ship] / usual[ship] + 15) / 16)
        down = np.array(places[ship]) % 2
        lean = np.log((at % 2 / down.mean() + 4) / ((1 - at % 2) / (1 - down.mean()) + 4))
        power = weights[Clue.DOWN] + weights[Clue.THIS_SHIP_DOWN] * lean
        smooth = np.exp(covers[ship] @ (shared + own) + down * power)
        mixed = 0.98 * smooth / smooth.sum() + 0.02 * (np.array(places[ship]) == at)
        believed = np.array([weight_of(state.belief.possible, ship, p) for p in places[ship]])
        assert believed / believed.sum() == pytest.approx(0.95 * mixed + 0.05 / len(down), abs=1e-5)


@pytest.mark.parametrize(("layout", "seen"), [([0, 2 * 4], 2), ([0, 2 * 16], 0)])
def test_touches_are_counted_beside_those_that_chance_would_give(layout, seen):
    def gap(ships):
        first, second = (np.divmod(cells_of(at, length, 4), 4) for at, length in ships)
        return np.abs(np.array(first)[:, :, None] - np.array(second)[:, None]).max(axis=0).min()

    expected = 0
    for at, length, other in zip(layout, (3, 2), (2, 3), strict=True):
        gaps = np.array([gap([(at, length), (each, other)]) for each in placements(5, 4, other)])
        expected += (gaps == 1).sum() / (gaps > 0).sum()
    rates = state_of(shown(TINY, [layout], "simple+adapt")).memory.rates
    assert 2 * rates[[Rate.TOUCHES, Rate.TOUCHES_EXPECTED]] == pytest.approx([seen, expected])


def test_cells_orientation_and_touching_are_learned_from_its_own_shots():
    habits = {"edge == 1": 3, "touches == 1": -99, "down == 1 and ship_length == 5": 9}
    learner, _ = after(100, hider(habits))
    memory = recollect(learner, RULES, "duel")
    hides = np.array(memory.hides)
    assert hides[:, 0].mean() > 1.5 * hides[3:7, 3:7].mean()
    assert memory.down["carrier"] > 0.8 > 0.7 > memory.down["patrol"]
    assert memory.touch_odds < 0.3
    assert memory.fleets_foreseen > 1


def test_uniform_fleets_teach_next_to_nothing():
    memory = recollect(after(400, "random", "simple+adapt")[0], RULES, "duel")
    assert abs(memory.fleets_foreseen) < 0.6
    assert 0.7 < memory.touch_odds < 1.4
    assert max(memory.same_fleet_rate, memory.shots_foreseen) < 0.03


def test_a_fleet_that_returns_is_known_by_its_first_ship():
    layouts = deal(new_referee(RULES, "solo"), Series(1, 4))[1][:, 0].tolist()
    who = strategy_of(RULES, {"shoot": {"same_fleet_chance > 0.5": 1}}, "solo")
    player = shown(RULES, layouts * 8, with_memory(who, True, None))
    for cell in cells_of(layouts[2][0], 5, 10)[:4]:
        hit = {"cell": list(divmod(cell, 10)), "result": "hit", "ship": "carrier"}
        player.observe({"seat": 0, "do": "shoot", **hit})
    player.act({"phase": "shoot"})
    assert measure_of(player, "same_fleet_chance")[cells_of(layouts[2][4], 2, 10)].min() > 0.7


def test_an_opponent_who_changes_is_followed():
    learner, _ = after(200, hider({"along_edge == 1": 9}))
    before = np.array(recollect(learner, RULES, "duel").hides)
    learner, _ = after(30, hider({"edge == 1": -9}), learner)
    now = np.array(recollect(learner, RULES, "duel").hides)
    assert before[0].mean() > 3 * before[4, 2:8].mean()
    assert 2 * now[0].mean() < now[4, 2:8].mean()


def test_it_hides_where_a_predictable_opponent_shoots_late():
    weights = {
        "shoot": {"chance_ratio == 1": 1},
        "place": {"exposure < 0.5": 3, "exposure < 0.2": 3},
    }
    who = strategy_of(RULES, weights)
    learner, taken = after(600, "density", with_memory(who, True, None))
    memory = recollect(learner, RULES, "duel")
    opening = logged_games(RULES, ["density"], 1)[0]["events"][0]["cell"]
    assert memory.shoots[opening[0]][opening[1]] == np.max(memory.shoots)
    assert memory.shots_foreseen > 0.3
    assert taken.mean() > 0.6


def test_the_learner_baseline_learns_both_halves():
    fixed = FixedStart(
        strategy_of(RULES, {"shoot": {"always": 1}}),
        StoredFleets.of(RULES, [(0, 40, 80, 120, 160)]),
    )
    games = logged_games(RULES, ("learner", fixed), 15)
    assert np.mean([min(game["scores"]) for game in games[10:]]) < 20
    assert after(1000, "density", "learner")[1].mean() > 0.6


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["classic-sunk", "classic-silent", "471-arena"])
def test_both_drivers_remember_the_same(preset):
    rules = rules_of(preset, 6, 5, [3, 2, 1])
    everything = random_strategy(rules, 1)
    players = (
        with_memory(everything, True, None),
        contestant("champion+adapt", rules, "duel"),
    )
    match = Match(players, Series(1, 6), ("a", "b"), ongoing=True)
    with Arena(rules, "duel", 1) as arena:
        compiled = arena.play_on(match)
        by_message = arena.bots.play(arena.engine, match.sealed(), arena.meter.count)
    assert (compiled.logs, compiled.players) == (by_message.logs, by_message.players)


def test_a_board_is_used_only_where_one_is_sent():
    referee = new_referee(RULES, "solo")
    (seeds,), (layouts,) = deal(referee, Series(1, 1))
    blind = Player(contestant("champion+adapt", RULES, "solo"))
    for _ in range(4):
        blind.start(RULES, "solo")
        blind.end({"winner": None})
    told = shown(RULES, layouts.tolist() * 4)
    assert len(play_game(referee, [told], layouts, seeds)) < 20
    assert len(play_game(referee, [blind], layouts, seeds)) > 25


@pytest.mark.slow
def test_a_saved_memory_goes_on_as_the_match_would_have(cli):
    boards = cli("boards", "--rules", "classic", "--generator", "coastal", "--count", 30).out
    Path("first").write_text("".join(boards.splitlines(keepends=True)[:20]))
    cli("solo", "champion+adapt", "--rules", "classic", "--boards", "first", "--remember", "kept")
    cli("solo", "kept", "--games", 5, "--remember", "again")
    kept, again = (load_champion(Path(name)).player for name in ("kept", "again"))
    assert (belief_of(kept).memory.games, belief_of(again).memory.games) == (20, 25)
    rival = contestant("learner", RULES, "duel")
    with Arena(RULES, "duel", 1) as arena:
        whole = arena.play_on(Match((kept, rival), Series(1, 10)))
        first = arena.play_on(Match((kept, rival), Series(1, 4)))
        replace(load_champion(Path("kept")), player=first.players[0]).save(Path("half"))
        resumed = (load_champion(Path("half")).player, first.players[1])
        assert arena.play_on(Match(resumed, Series(1, 6, 4))).players == whole.players


def test_a_memory_never_replaces_another_file(cli):
    Path("notes").write_text("mine")
    result = cli("solo", "champion+adapt", "--rules", "classic", "--remember", "notes")
    assert (result.status, Path("notes").read_text()) == (2, "mine")


@pytest.mark.slow
def test_explain_draws_a_stored_memory_of_format_1(cli):
    memory = cli("explain", SAMPLE, "--games", 2, "--json").json["memory"]
    assert memory["games"] == 40
    assert np.mean(memory["hides"][0]) > 2 * memory["hides"][2][2]
    out = cli("explain", SAMPLE, "--games", 2).out
    assert "Where it hides" in out
    assert "Where it shoots first" in out


def test_explain_gives_an_adapting_player_the_games_before(cli):
    cli("compare", "champion+adapt", "simple", "--rules", "classic", "--games", 12, "--log", "log")
    events = json.loads(Path("log").read_text().splitlines()[11])["events"]
    for step in (1, 11, 15):
        where = ("--log", "log", "--game", 11, "--step", step, "--json")
        assert (
            cli("explain", "champion+adapt", *where).json["action"].items() <= events[step].items()
        )


@pytest.mark.parametrize(
    ("name", "damage", "complaint"),
    [
        ("their_ships", lambda data: data[:-4], "their_ships must hold"),
        ("our_shots", lambda data: b"\xff" * len(data), "our_shots must be from 0"),
        ("fleets", lambda data: b"\x7f" * len(data), "off the board"),
        ("rates", lambda data: np.full(len(data) // 8, 5.0).tobytes(), "not from 0 to 1"),
    ],
)
def test_a_damaged_memory_is_refused(tmp_path, name, damage, complaint):
    document = read_yaml(SAMPLE)
    for entry in document["belief"]["memory"]["arrays"]:
        if entry[0] == name:
            entry[1] = base64.b64encode(damage(base64.b64decode(entry[1]))).decode()
    (tmp_path / "damaged.yaml").write_text(format_yaml(document))
    with pytest.raises(BadInputError, match=complaint):
        load_champion(tmp_path / "damaged.yaml")


@pytest.mark.parametrize("constant", [each for each in C if each.of_memory], ids=lambda c: c.name)
def test_each_of_the_memorys_constants_changes_a_match_and_its_default_does_not(constant):
    def match(constants):
        weights = {"shoot": {"best": 1}, "place": {"late": 2, "usual": 2}}
        features = {"best": "chance_ratio == 1", "late": "exposure < 0.8", "usual": "habit > 0.5"}
        player = read_genome("classic", "all", features, weights, constants)
        adapting = with_memory(player, True, None)
        return logged_games(RULES, (adapting, "simple"), 6)

    assert match({constant.name: constant.default}) == match({})
    assert match({constant.name: constant.default / 16}) != match({})
