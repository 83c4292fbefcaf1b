import shlex

import pytest

import fleetcoach
from benchmarks.families import REPORTED
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.champion import load_champion
from evaluator.players.roster import caution, find_entrant, shipped_champion
from evolver.arena.family_arena import FamilyArena
from fleetcoach import evolve
from fleetcore.errors import BadInputError
from fleetgames.battleship.family import FleetFamily
from tests.support import TINY_CAMPAIGN, rules_of

SMALL = {"size": 4, "rows": [5, 7], "columns": [5, 7], "ships": [1, 3], "lengths": [2, 3]}


@pytest.mark.parametrize("preset", ["classic", "471-arena", "seawars"])
def test_members_keep_to_the_ranges_and_follow_the_seed(preset):
    family = FleetFamily.checked(SMALL | {"size": 40, "vary": {"touching": [True, False]}})
    members = family.members(load_rules(preset), 1)
    assert all(not family.misfit(each) and set(each.lengths) <= {2, 3} for each in members)
    assert {each.touching for each in members} == {True, False}
    assert len(set(members)) > 20
    assert members == family.members(load_rules(preset), 1) != family.members(members[0], 2)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"rows": [9, 5]}, "least first"),
        ({"vary": {"rows": [5]}}, "Give ranges"),
        ({"vary": {"tuoching": [True]}}, "touching"),
        ({"ships": 20}, "hardly any"),
    ],
)
def test_a_bad_family_is_explained(change, says):
    with pytest.raises(BadInputError, match=says):
        FleetFamily.checked(SMALL | change).members(load_rules("classic"), 1)


def test_a_match_is_shared_evenly_among_the_members():
    full = [rules_of("classic", 2, side, [side, side]) for side in (2, 3, 4)]
    player = find_entrant("random").under(full[0], "solo")
    with FamilyArena(full, full[0], "solo", 1) as arena:
        (played,) = arena.play([Match((player,), Series(1, 6))])
    assert sorted(played.results["scores"][:, 0, 0]) == [4, 4, 6, 6, 8, 8]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["duel", "solo"])
def test_a_campaign_over_a_family_does_not_depend_on_its_workers(tmp_path, mode):
    campaign = TINY_CAMPAIGN | {"rules": "classic", "mode": mode, "family": SMALL}
    for workers in (1, 2):
        evolve(campaign, tmp_path / str(workers), workers=workers)
    one, two = (load_champion(tmp_path / name / "champion.yaml") for name in "12")
    assert one.player.weights == two.player.weights
    mine = find_entrant(tmp_path / "1")
    assert caution(mine, rules_of("classic", 6, 7, [2]), mode) is None
    assert "boards from 5 x 5 to 7 x 7" in caution(mine, load_rules("classic"), mode)


def test_other_rules_get_the_champion_of_a_family():
    def campaign(rules, mode):
        return shipped_champion(rules, mode).provenance["campaign"]

    assert campaign(load_rules("russian"), "duel") == "russian-duel"
    assert campaign(load_rules("salvo"), "solo") == "classic-sunk-solo"
    assert campaign(rules_of("classic", 8, 8), "solo") == "classic-family-solo"
    assert campaign(rules_of("471-arena", 20, 20), "duel") == "471-family-duel"


@pytest.mark.slow
@pytest.mark.parametrize(("given", "mode", "baseline"), REPORTED)
def test_the_champion_is_not_behind_a_baseline_far_from_its_preset(given, mode, baseline):
    if mode == "duel":
        assert fleetcoach.compare("champion", baseline, given, games=200).score_high > 0.5
    else:
        lead = fleetcoach.solo([baseline, "champion"], given, games=1000)[1]
        assert lead.difference_low < 0 if lead.score_name == "shots" else lead.difference_high > 0


def test_far_from_its_rules_a_champion_says_so_with_a_command_that_runs(cli, caplog):
    cli("solo", "champion", "--rules", "russian", "--games", 2)
    assert "was evolved for" not in caplog.text
    cli("solo", "classic-solo", "--rules", "russian", "--games", 2)
    assert "was evolved for another fleet" in caplog.text
    text = caution(find_entrant("classic-solo"), rules_of("classic", 4, 4, [2]), "solo")
    _, *command = shlex.split(text.partition("them: ")[2])
    short = ["generations=1", "games={fitness: 8, title: 8, progress: 8, strength: 8}"]
    result = cli(*command, "--out", "mine", *(word for each in short for word in ("--set", each)))
    assert result.status == 0, result.err
    assert caution(find_entrant("mine"), rules_of("classic", 4, 4, [2]), "solo") is None
