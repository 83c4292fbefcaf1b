from dataclasses import replace

import pytest

from evaluator.interface.loading import load_rules
from evaluator.players.champion import load_champion
from evaluator.players.genome import Genome
from evaluator.players.roster import shipped_champion
from evolver.analysis.conditions import Conditions
from evolver.analysis.solo import solo_each
from fleetcoach.api.measuring import compare
from fleetcore.errors import BadInputError
from fleetcore.shipped import DataFolder
from fleetgames.battleship.playing.player import load_player
from tests.support import SAMPLES, rules_of

SAMPLE = SAMPLES / "champion-1.yaml"


def test_format_1_opens_whole():
    champion = load_champion(SAMPLE)
    assert champion.player.by_kind() == {
        "peek": {"likeliest": 1.5, "dear": 0.25},
        "shoot": {"likely and left": 2.125},
        "pass": {"base": 1.0},
    }
    assert (champion.rules.rows, champion.mode, champion.provenance["seed"]) == (6, "duel", 7)


@pytest.mark.parametrize("path", DataFolder.CHAMPION.files().values(), ids=lambda path: path.stem)
def test_a_shipped_champion_is_exactly_what_the_coach_writes(path):
    champion = load_champion(path)
    assert champion.text() == path.read_text()
    if path.stem.endswith("-raider"):
        released = SAMPLES / "format-1/champions" / path.name.replace("raider", "duel")
        assert path.read_text() == released.read_text()
    else:
        assert champion.provenance["campaign"] == path.stem
        assert path.stem in DataFolder.CAMPAIGN.files()


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [path for name, path in DataFolder.CHAMPION.files().items() if "-family-" not in name],
    ids=lambda path: path.stem,
)
def test_a_shipped_champion_is_as_strong_as_its_file_says(path):
    champion = load_champion(path)
    claim = champion.provenance["strength"]
    if champion.mode == "duel":
        match = compare(path, claim["of"].split()[-1], games=1000)
        mean, reach = match.score, match.score_high - match.score_low
    else:
        (result,) = solo_each([path], Conditions(games=1000))
        mean, reach = result.mean, result.mean_high - result.mean_low
    assert mean == pytest.approx(claim["mean"], abs=reach + 0.002)


def test_a_file_cut_off_anywhere_is_refused(tmp_path):
    text, path = load_champion(SAMPLE).text().rstrip(), tmp_path / "cut.yaml"
    for length in range(len(text)):
        path.write_text(text[:length])
        with pytest.raises(BadInputError):
            load_champion(path)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format: 1", "format: 2", "newer fleetcoach"),
        ("weights:", "wieghts:", "Did you mean 'weights'"),
        ("dear: 0.25", "daer: 0.25", "Did you mean 'dear'"),
        ("dear: 0.25", "dear: no", "weights.peek.dear: expected a number"),
        ("dear: 0.25", "dear: 1e9", "at most 1000"),
        ("base: 1}", "dear: 1}", "paid exists only for peek"),
        ("  pass:", "  pas:", "Did you mean 'pass'"),
    ],
)
def test_mistakes_in_a_champion_are_explained(tmp_path, old, new, complaint):
    assert old in SAMPLE.read_text()
    (tmp_path / "edited.yaml").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(BadInputError, match=f"edited.yaml: .*{complaint}"):
        load_player(tmp_path / "edited.yaml")


def test_with_all_weights_zero_the_champion_plays_nonsense(tmp_path):
    champion = shipped_champion(load_rules("471-arena"), "duel")
    blank = Genome.zeros(champion.player.tables[0].feature_set)
    replace(champion, player=blank).save(tmp_path / "blank.yaml")
    assert compare(tmp_path / "blank.yaml", "hunter", games=200).score < 0.1


def test_the_shipped_champion_is_chosen_by_mode_first():
    assert shipped_champion(rules_of("471-course", 6, 6), "duel").mode == "duel"
    assert shipped_champion(load_rules("471-arena"), "solo").mode == "solo"
