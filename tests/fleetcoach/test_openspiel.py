"""OpenSpiel's games need no features from the user, and judge the examples' rules."""

import runpy

import numpy as np
import pytest

import fleetcoach
from evaluator.interface.registry import GAMES
from tests.support import ROOT

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not built for this Python")
SHORT = {"generations": 6, "population": 40, "games.strength": 2}


def test_a_poker_champion_is_less_exploitable_than_random_play(tmp_path):
    from open_spiel.python import policy
    from open_spiel.python.algorithms.exploitability import nash_conv

    changes = SHORT | {"generations": 16, "games.fitness": 96}
    fleetcoach.evolve(out=tmp_path, rules="openspiel:kuhn_poker", overrides=changes, workers=1)
    del GAMES["openspiel:kuhn_poker"]  # its name in the file is enough
    player, game = fleetcoach.load_player(tmp_path), pyspiel.load_game("kuhn_poker")
    table = policy.tabular_policy_from_callable(
        game, lambda state: dict(zip(state.legal_actions(), player.chances(state), strict=True))
    )
    assert nash_conv(game, table) < 0.6  # random play has 0.917


@pytest.mark.parametrize(
    ("game", "patterns"), [("tic_tac_toe", True), ("nim(pile_sizes=1;2;3)", False)]
)
def test_an_open_game_learns_and_has_mcts_as_a_baseline(cli, game, patterns):
    rules = f"openspiel:{game}"
    run = fleetcoach.evolve(out="run", rules=rules, overrides=SHORT, workers=2)
    assert ("pattern(" in str(fleetcoach.load_champion(run).features)) == patterns
    assert fleetcoach.compare(run, "random", games=200, workers=1).score_low > 0.5
    result = cli("compare", "mcts", "random", "--rules", rules, "--games", 20, "--json")
    assert result.json["score"] > 0.7


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ("matrix_rps", "at the same time"),
        ("kuhn_poker(players=3)", "3 player"),
        ("tiny_hanabi", "oppose each other"),
        ("kuhn_pokr", "Did you mean 'kuhn_poker'"),
        ("kuhn_poker(cards=9)", "cannot load"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(cli, game, reason):
    result = cli("evolve", "--rules", f"openspiel:{game}")
    assert (result.status, reason in result.err) == (2, True), result.err


def test_mcts_is_not_offered_where_it_would_see_the_cards(cli):
    assert cli("compare", "mcts", "random", "--rules", "openspiel:kuhn_poker").status == 2


@pytest.mark.parametrize("name", ["Kuhn", "Leduc"])
def test_the_poker_examples_follow_openspiels_rules(name):
    ours = runpy.run_path(str(ROOT / "examples/games/poker.py"))[name]()
    theirs, rng = pyspiel.load_game(f"{name.lower()}_poker"), np.random.default_rng(0)
    for _ in range(300):
        cards = rng.permutation(len(ours.deck))[:3].tolist()
        deal = ours.start(rng)._replace(cards=tuple(ours.deck[each] for each in cards))
        state = theirs.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(cards.pop(0))
                continue
            assert ours.to_move(deal) == state.current_player()
            moves = ours.actions(ours.view(deal, state.current_player()))
            pairs = list(zip(moves, state.legal_actions(), strict=True))
            move, action = pairs[rng.integers(len(pairs))]
            deal, state = ours.play(deal, move, rng), state.child(action)
        assert (ours.to_move(deal), list(ours.scores(deal))) == (None, state.returns())
