"""A game that is not Battleship, written against the interface alone, needs no change elsewhere."""

import re
from pathlib import Path
from random import Random
from typing import ClassVar

import numpy as np
import pytest

import fleetcoach
from evaluator.interface.engine import Engine
from evaluator.interface.match import GameResult, Played
from evaluator.interface.registry import GAMES
from evaluator.interface.series import Stream
from evaluator.players.champion import load_champion
from evaluator.scoring.measures import Measure, Span, of_each
from tests.support import ROOT

pytestmark = pytest.mark.slow


class NimMeasure(Measure):
    remainder = of_each(("take",), Span(0, 3), "The stones that are left, modulo 4.")
    taken = of_each(("take",), Span(1, 3), "The stones that this move takes.")


class Nim(Engine):
    """Players take one to three stones in turn, and whoever takes the last one wins."""

    kinds = ("take",)
    measures = NimMeasure
    baselines: ClassVar = {"careless": "It takes a random number of stones."}
    reference = "careless"

    def play(self, match, count_games):
        results = np.zeros((match.series.count, 2), GameResult.dtype)
        for (position, swapped), _ in np.ndenumerate(results):
            rng = Random(int(match.series.seeds()[position, Stream.POSITION]))
            stones, seat = rng.randint(10, 21), 0
            while stones := stones - move(match.players[seat ^ swapped], stones, rng):
                seat = 1 - seat
            results["winner"][position, swapped] = seat
        count_games(results.size)
        return Played(results, [])


def move(player, stones, rng):
    def score(taken):
        values = {"remainder": (stones - taken) % 4, "taken": taken}
        return sum(
            weight
            for table in player.tables
            for slot, weight in table.by_slot().items()
            if all(each.holds(values[each.measure.name]) for each in slot.feature.comparisons)
        )

    legal = range(1, min(stones, 3) + 1)
    return max(rng.sample(legal, len(legal)), key=score)


CAMPAIGN = {
    "rules": {"game": "nim"},
    "generations": 12,
    "population": 24,
    "games": {"fitness": 16, "strength": 40},
    "features": {
        **{f"leaves_{n}": f"remainder == {n}" for n in range(4)},
        **{f"takes_{n}": f"taken == {n}" for n in (1, 2, 3)},
    },
}


@pytest.fixture(autouse=True)
def _registered(monkeypatch, tmp_path):
    monkeypatch.setitem(GAMES, "nim", Nim)
    monkeypatch.chdir(tmp_path)


def test_it_is_evolved_compared_and_ranked():
    fleetcoach.evolve(CAMPAIGN, "nim")
    champion = load_champion(Path("nim/champion.yaml")).player
    winnable = [stones for stones in range(1, 22) if stones % 4]
    assert [move(champion, each, Random(0)) for each in winnable] == [n % 4 for n in winnable]
    assert fleetcoach.compare("nim", "careless", games=200).score_low > 0.85
    table = fleetcoach.league(["nim@-1", "careless"], games=100).table
    assert [row.player for row in table] == ["nim@-1", "careless"]
    assert len(fleetcoach.league("nim", games=20, generations=4).table) >= 4


def test_it_resumes_exactly_whatever_the_workers():
    fleetcoach.evolve(CAMPAIGN, "whole", workers=2)
    fleetcoach.evolve(CAMPAIGN, "cut", workers=1, overrides={"generations": 3})
    fleetcoach.evolve(out="cut", resume=True, overrides={"generations": 12})
    assert Path("cut/champion.yaml").read_text() == Path("whole/champion.yaml").read_text()


def test_it_needs_no_baseline_and_no_shipped_champion(monkeypatch):
    monkeypatch.setattr(Nim, "baselines", {})
    monkeypatch.setattr(Nim, "reference", None)
    assert "generation 0" in fleetcoach.evolve(CAMPAIGN, "nim").strength_of
    assert fleetcoach.exploit("nim", effort=1000).score <= 0.5
    worths = {row.feature: row.worth for row in fleetcoach.explain("nim", games=100).weights}
    assert len(worths) == len(CAMPAIGN["features"])


@pytest.mark.parametrize("setting", [{"family": {}}, {"generator": "coastal"}, {"adapt": True}])
def test_an_extra_that_it_lacks_is_refused(setting):
    with pytest.raises(fleetcoach.BadInputError, match=r"has no (families|generators|memory)"):
        fleetcoach.evolve(CAMPAIGN | setting, "nim")


def test_the_coach_and_the_evaluator_do_not_speak_of_battleship():
    """Only the names that stored files and settings use are allowed."""
    stored = (
        r"""[.'"`]beliefs?\b|beliefs?: (Any|str|list)|generator, belief|fleet(coach|core|games)"""
    )
    for path in [*ROOT.glob("evaluator/**/*.py"), *ROOT.glob("evolver/*/**/*.py")]:
        text = re.sub(stored, "", path.read_text())
        assert not re.findall(
            r"(?i)(?<![a-z])(?:ships?|fleets?|hiders?|beliefs?)(?![a-z])", text
        ), path
