"""What is claimed of campaigns and sweeps."""

import html
from dataclasses import replace
from itertools import count

import pytest

import fleetcoach
from benchmarks.games import strategy_of
from evolver.analysis.explaining import confirmed, weights_in_use
from evolver.arena.arena import Arena
from evolver.arena.cross_table import Margin
from evolver.coach.conclusions import on_campaign, on_sweep
from evolver.coach.storage.snapshot import take_snapshot
from tests.support import TINY_CAMPAIGN, rules_of

RULES = rules_of("classic", 6, 7, [3, 2])
BAD, FAIR, GOOD = (
    strategy_of(RULES, {"shoot": weights})
    for weights in ({"chance_ratio == 1": -1}, {"cell_luck > 0.5": 1}, {"chance_ratio == 1": 1})
)


@pytest.mark.parametrize("mode", ["duel", "solo"])
@pytest.mark.parametrize(
    ("players", "crowned", "claims"),
    [
        ([GOOD] * 4, 2, ["It shows no clear learning.", "No generation is clearly the best."]),
        (
            [BAD, FAIR, GOOD, GOOD],
            3,
            [
                "It learned.",
                "The clear gains came by generation 2.",
                "No generation is clearly the best.",
            ],
        ),
        (
            [BAD, BAD, FAIR, GOOD],
            3,
            [
                "It learned.",
                "It was still learning after generation 2.",
                "Generation 3 is the best of those tried.",
            ],
        ),
        (
            [FAIR, BAD, BAD, GOOD],
            0,
            [
                "It learned.",
                "It was still learning after generation 2.",
                "Generation 3 is better than the champion.",
            ],
        ),
        (
            [GOOD, BAD, BAD, FAIR],
            3,
            ["It shows no clear learning.", "Generation 0 is better than the champion."],
        ),
    ],
)
def test_the_claims_fit_the_players_and_each_other(tiny_campaign, mode, players, crowned, claims):
    snapshot = take_snapshot(tiny_campaign)
    champion = replace(
        snapshot.champion, player=players[crowned], provenance={"generation": crowned}
    )
    snapshot = replace(snapshot, champion=champion, _bests=dict(enumerate(players)))
    with Arena(RULES, mode, 1) as arena:
        assert [each.claim for each in on_campaign(snapshot, arena)] == claims


@pytest.mark.parametrize(
    ("score", "claim"),
    [
        # The champion's lead over generation 0 is gone on fresh games.
        (lambda pair, round_: 0.7 if round_ == 1 else 0.5, "It shows no clear learning."),
        # Generation 1 beats the champion, which alone beats generation 0.
        (lambda pair, round_: {(2, 0): 0.7, (2, 1): 0.3}.get(pair, 0.5), "It learned."),
    ],
)
def test_learning_is_the_champions_lasting_lead(tiny_campaign, monkeypatch, score, claim):
    rounds = count(1)

    def margins(arena, contests, games, key):
        round_ = next(rounds)
        means = (score(pair, round_) for pair in contests)
        return [Margin(mean, mean - 0.1, mean + 0.1, 0.5) for mean in means]

    monkeypatch.setattr("evolver.coach.conclusions.margins", margins)
    snapshot = take_snapshot(tiny_campaign)
    champion = replace(snapshot.champion, player=2, provenance={"generation": 2})
    snapshot = replace(snapshot, champion=champion, _bests={0: 0, 1: 1, 2: 2, 3: 3})
    with Arena(RULES, "duel", 1) as arena:
        assert on_campaign(snapshot, arena)[0].claim == claim


@pytest.mark.slow
def test_evolve_league_and_the_report_say_the_same(cli, tmp_path, brief_report):
    settings = [f"--set={key}={value}" for key, value in TINY_CAMPAIGN.items()]
    evolved = cli("evolve", "--out", "c", *settings)
    assert "fleetcoach report c --live" in evolved.err
    lines = fleetcoach.league("c", games=2, seed=5).verdict.splitlines()
    assert evolved.out.splitlines()[-len(lines) :] == lines
    assert cli("report", "c", "--seed", 7).status == 0
    page = html.unescape((tmp_path / "c/report.html").read_text()).replace("</b>", "")
    assert all(line in page for line in lines)


def test_a_weight_that_only_looked_valuable_is_not_confirmed():
    idle = {f"cell_luck > 0.{n}": 0.01 for n in range(10, 40)}
    player = strategy_of(RULES, {"shoot": {"chance_ratio == 1": 1} | idle})
    with Arena(RULES, "duel", 1) as arena:
        rows = weights_in_use(arena, player, 20, 0)
        lucky = [replace(row, worth=127.0) if "luck" in row.feature else row for row in rows]
        assert [row.feature for row in confirmed(arena, player, lucky, 400, 0)] == [
            "chance_ratio == 1"
        ]


@pytest.mark.parametrize(
    ("strengths", "says"),
    [
        ([[0.7, 0.71, 0.72], [0.5, 0.52, 0.51]], "is real"),
        ([[0.7, 0.5, 0.6], [0.5, 0.65, 0.55]], "may be luck"),
        ([[0.5, 0.52, 0.51], [0.7, 0.71, 0.72]], "may be luck"),
        ([[0.9], [0.1]], "perhaps by luck"),
    ],
)
def test_a_sweeps_lead_is_real_only_if_it_outlasts_the_seeds(strengths, says):
    assert says in on_sweep(["a", "b"], strengths).claim
