import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from benchmarks.games import logged_games
from evaluator.interface.loading import load_rules
from evaluator.interface.series import Series
from evaluator.players.champion import load_champion
from evaluator.players.roster import find_entrant
from fleetcoach import evolve
from fleetcoach.api.measuring import compare
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.loop import play_game
from fleetgames.battleship.playing.player import Player
from tests.support import ROOT, SAMPLES


def learned(cli, rules, count, *generator):
    Path("boards").write_text(cli("boards", "--rules", rules, "--count", count, *generator).out)
    return cli("learn", "boards", "--rules", rules, "--out", "learned.yaml")


def gain(cli, *options, before="champion"):
    first, second = json.loads(cli("solo", before, "learned.yaml", "--json", *options).out)
    return -second["difference"] / first["mean"]


def test_each_ships_habits_are_learned_and_told(cli):
    told = learned(cli, "classic", 300, "--generator", "quarters").out
    assert "battleship lies down" in told
    assert "submarine keeps off the edge" in told
    assert gain(cli, "--generator", "quarters", "--games", 400) > 0.1
    assert (
        "exists already"
        in cli("learn", "boards", "--rules", "classic", "--out", "learned.yaml").err
    )


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "classic-sunk"])
def test_habits_between_ships_are_learned_and_used(cli, rules):
    assert "carrier and battleship touch" in learned(cli, rules, 300, "--generator", "convoy").out
    assert gain(cli, "--generator", "convoy", "--games", 400) > 0.08


@pytest.mark.parametrize("count", [1, 3, 30])
def test_a_few_uniform_boards_teach_nothing(cli, count):
    assert "No habit holds up" in learned(cli, "classic", count).out
    assert gain(cli, "--games", 100) == 0


@pytest.mark.slow
def test_the_471_champion_learns_from_a_log(cli):
    cli("compare", "hunter", "idle", "--generator", "coastal", "--games", 300, "--log", "log")
    assert cli("learn", "log", "--out", "learned.yaml", "--json").json["boards"] == 150
    assert compare("learned.yaml", "champion", games=600, generator="coastal").score_low > 0.55


def test_on_another_board_a_prior_is_set_aside_with_a_warning(cli, caplog):
    learned(cli, "classic", 50, "--generator", "coastal")
    Path("wide.yaml").write_text("{base: classic, columns: 11}")
    assert gain(cli, "--rules", "wide.yaml", "--games", 50, before="classic-solo") == 0
    assert "without its prior, made for another board or fleet" in caplog.text


@pytest.mark.parametrize("layouts", [1, 3])
def test_adapting_learns_fixed_layouts(cli, layouts):
    Path("fixed").write_text(cli("boards", "--rules", "classic", "--count", layouts).out * 12)
    cli("solo", "champion", "--rules", "classic", "--boards", "fixed", "--adapt", "--log", "log")
    shots = [json.loads(line)["scores"][0] for line in Path("log").read_text().splitlines()]
    assert shots[0] > 25
    assert np.mean(shots[5 * layouts :]) < 20


def test_adapting_exploits_a_biased_placement_with_any_workers():
    hider = ROOT / "tests/samples/edge-hider.yaml"
    one, two = (compare(hider, hider, "classic", games=120, workers=n, adapt=True) for n in (1, 2))
    assert (one.pairs, one.score > 0.6) == (two.pairs, True)


def test_a_bot_adapts_from_the_boards_that_it_is_shown():
    referee, player = (
        new_referee(load_rules("classic"), "solo"),
        Player(find_entrant("champion"), adapt=True),
    )
    (seeds,), (layouts,) = deal(referee, Series(1, 1))
    shots = [len(play_game(referee, [player], layouts, seeds)) for _ in range(5)]
    assert shots[0] > 25 > shots[-1]


def test_a_campaign_keeps_its_generator_and_belief_through_a_resume(tmp_path):
    teacher = shutil.copy(SAMPLES / "champion-1-belief.yaml", tmp_path / "teacher.yaml")
    belief, rules = (
        load_champion(teacher).player.belief,
        load_champion(teacher).rules.document(),
    )
    settings = {
        "rules": rules,
        "mode": "solo",
        "belief": str(teacher),
        "generations": 1,
        "population": 4,
    }
    evolve(settings | {"generator": {"constraints": [{"edge": True}]}}, tmp_path / "run")
    teacher.unlink()
    evolve(out=tmp_path / "run", overrides={"generations": 2}, resume=True)
    assert load_champion(tmp_path / "run/generations/0001.yaml").player.belief == belief
    assert "edge: true" in (tmp_path / "run/config.yaml").read_text()


def test_a_stored_belief_of_format_1_opens_whole_and_is_used():
    champion = load_champion(SAMPLES / "champion-1-belief.yaml")
    belief = champion.player.belief
    assert (belief.samples, belief.prior.pairs[0].touching) == (50, 4)
    assert belief.network.layers()[0].shape == (19, 1)
    assert logged_games(champion.rules, [champion.player], 1)[0]["events"][0]["cell"][0] == 0


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("compare density hunt --rules classic --generator coastal", "471 and solo classic"),
        ("boards --generator costal", "Did you mean 'coastal'"),
        ("solo density --rules classic --adapt", "only a champion can learn"),
        ("compare champion gunner --rules seawars --adapt", "cannot learn"),
        ("learn none --out new.yaml", "no such file"),
        ("train --rules 471-arena", "no use for a network"),
        ("train --channels 64", "Use fewer channels"),
    ],
)
def test_bad_input_is_explained(cli, arguments, complaint):
    result = cli(*arguments.split())
    assert (result.status, complaint in result.err) == (2, True)
