"""Luck, expectations, constants, stored fleets and mixtures."""

import pickle

import numpy as np
import pytest

from benchmarks.games import contestant, logged_games, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.champion import StoredChampion, load_champion, read_genome
from evaluator.players.mixture import mixed
from fleetcore.errors import BadInputError
from fleetgames.battleship.belief.settings import BeliefSettings, StoredFleets
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.playing.knowledge import belief_of, with_belief
from fleetgames.battleship.playing.player import load_player
from tests.support import SAMPLES, density_of, measure_of, rules_of, started

CLASSIC = load_rules("classic")
SAMPLE = SAMPLES / "champion-1-mixture.yaml"


def measured(name, seed, events=()):
    player = started(
        CLASSIC, strategy_of(CLASSIC, {"shoot": {f"{name} > 0": 1}}), seed=seed, events=events
    )
    player.act({"phase": "shoot"})
    return np.array(measure_of(player, name))


def miss(cell):
    return {"seat": 0, "do": "shoot", "cell": cell, "result": "miss"}


@pytest.mark.parametrize(
    ("name", "lasts"), [("luck", False), ("game_luck", True), ("cell_luck", True)]
)
def test_luck_is_even_and_lasts_as_long_as_it_says(name, lasts):
    drawn = np.array([measured(name, seed).flat[0] for seed in range(60)])
    assert (0 <= drawn.min() < 0.1, 0.9 < drawn.max() < 1) == (True, True)
    assert drawn.mean() == pytest.approx(0.5, abs=0.12)
    assert np.array_equal(measured(name, 1), measured(name, 1, [miss([0, 0])])) == lasts


@pytest.mark.parametrize(
    ("name", "spacing", "different"), [("on_lucky_second", 2, 2), ("on_lucky_third", 3, 6)]
)
def test_every_lucky_lattice_is_drawn_and_finds_a_ship_of_its_spacing(name, spacing, different):
    lattices = {tuple(measured(name, seed)[:100]) for seed in range(50)}
    assert len(lattices) == different
    for lattice in lattices:
        ships = (cells_of(each, spacing, 10) for each in placements(10, 10, spacing))
        assert {sum(lattice[cell] for cell in ship) for ship in ships} == {1}


def test_expectations_weigh_each_placement_by_two_to_its_score():
    rules = rules_of("classic", 4, 5, [3])
    wary = read_genome("classic", "all", {"along": "along_edge"}, {"expect": {"along": 2}})
    expected = np.zeros(20)
    for placement in placements(4, 5, 3):
        cells = list(cells_of(placement, 3, 5))
        along = all(cell // 5 in (0, 3) or cell % 5 in (0, 4) for cell in cells)
        expected[cells] += 0 if 7 in cells else 4 if along else 1
    density = density_of(started(rules, wary, events=[miss([1, 2])]))
    assert density == pytest.approx(3 * expected / expected.sum())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "tuned"),
    [
        ("471-arena", [("peek", "insight_ratio")]),
        ("classic", [("shoot", "lucky_ratio"), ("shoot", "planned_ratio")]),
        ("seawars", []),
    ],
)
def test_each_constant_changes_play_and_its_default_does_not(preset, tuned):
    rules = load_rules({"base": preset, "turn": "salvo"} if preset == "classic" else preset)
    champion = load_champion(SAMPLES / f"format-1/champions/{preset}-duel.yaml").player
    own = {each.name: each.expression for each in champion.feature_set.features}
    tables = [(own, champion.by_kind())]
    tables += [({"best": f"{measure} == 1"}, {kind: {"best": 1}}) for kind, measure in tuned]

    def games(constants):
        players = (read_genome(rules.game, "all", *table, constants) for table in tables)
        return [logged_games(rules, (player, champion), 15) for player in players]

    known, usual = champion.feature_set.engine.parameters, games({})
    assert games({each.name: each.default for each in known}) == usual
    for each in (each for each in known if not each.of_memory):  # those need a match
        assert any(games({each.name: each.doubled(n)}) != usual for n in (-4, 4)), each.name


def test_a_mixture_plays_each_table_by_its_share_in_both_drivers():
    tables = [strategy_of(CLASSIC, {"place": {"down == 1": sign * 99}}) for sign in (1, -1)]
    mixture = pickle.loads(pickle.dumps(mixed([1, 3], tables)))
    games = logged_games(CLASSIC, (mixture, "random"), 300)[::2]
    downs = [{event["down"] for event in game["events"][:10:2]} for game in games]
    assert {len(each) for each in downs} == {1}
    assert np.mean([True in each for each in downs]) == pytest.approx(0.25, abs=0.07)
    for game, down in zip(games[:20], downs, strict=False):
        decision = started(CLASSIC, mixture, seed=game["seeds"][0]).decide(
            {"phase": "place", "ship": "carrier"}
        )
        assert ({decision.action["down"]}, decision.table) == (down, 1 + (True in down))


def test_a_file_with_every_new_key_opens_whole_and_is_written_back():
    champion = load_champion(SAMPLE)
    first, second = champion.player.tables
    assert champion.player.shares == (0.75, 0.25)
    assert first.parameter_values() == {"hunting_noise": 3.0}
    assert second.by_kind() == {"shoot": {"best": 1}, "expect": {"on_edge": 0.5}}
    assert champion.text() == SAMPLE.read_text()
    player = load_player(SAMPLE)
    player.start()
    assert player.act({"phase": "place", "ship": "long"})["cell"] == [1, 2]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("hunting_noise", "hunting_nose", "Did you mean 'hunting_noise'"),
        ("noise: 3.0", "noise: 0", "hunting_noise must be from"),
        ("share: 0.25", "share: 0", "more than 0"),
        ("mixture:", "weights: {}\nmixture:", "go inside each of its tables"),
        ("[0, 0, 0]", "[1, 2, 0]", "overlap"),
        ("[1, 2, 1]", "[4, 2, 1]", "a cell must be"),
    ],
)
def test_mistakes_in_the_new_keys_are_explained(tmp_path, old, new, complaint):
    assert old in SAMPLE.read_text()
    (tmp_path / "edited.yaml").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(BadInputError, match=complaint):
        load_champion(tmp_path / "edited.yaml")


def test_stored_fleets_are_left_out_under_other_rules(tmp_path, caplog):
    rules = rules_of("classic", 5, 5, [3, 2])
    belief = BeliefSettings(fleets=StoredFleets.of(rules, [[0, 10]]))
    hider = with_belief(contestant("simple", rules, "duel"), belief)
    StoredChampion(rules, "duel", hider).save(tmp_path / "hider.yaml")
    apart = rules_of("classic", 5, 5, [3, 2], touching=False)
    assert belief_of(contestant(str(tmp_path / "hider.yaml"), apart, "duel")).fleets is None
    assert "plays without its fleets" in caplog.text
