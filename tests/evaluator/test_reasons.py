from itertools import islice

import pytest

from benchmarks.games import contestant, logged_games, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.interface.registry import GAMES, engine_type
from evaluator.players.phrases import words_for
from fleetcore.shipped import shipped_path
from fleetcore.yaml_text import read_yaml
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from tests.support import rules_of, started

CLASSIC = load_rules("classic")


def decision_of(weights, rules=CLASSIC):
    player = started(rules, strategy_of(rules, {"shoot": weights}, "solo"), "solo")
    return player.decide({"phase": "shoot"})


@pytest.mark.parametrize("game", GAMES)
def test_every_measure_has_a_phrase(game):
    phrases = read_yaml(shipped_path(f"configs/phrases/{game}.yaml"))
    assert set(phrases) - {"always"} == {m.name for m in engine_type(game).measures} - {"always"}


def test_a_feature_reads_without_its_code_names():
    strategy = strategy_of(CLASSIC, {"shoot": {"ship_chance > 0.25 and edge == 0": 1}})
    words = words_for(strategy.feature_set.slots[0], strategy.feature_set)
    assert "over 25%" in words
    assert not set(words) & set("_=<>{}")


def test_thresholds_on_one_measure_are_one_line():
    weights = {"ship_chance > 0.05": 1, "ship_chance > 0.2": 0.25, "ship_chance > 0.9": 5}
    (reason,) = decision_of(weights).candidates[0].reasons
    assert (reason.weight, "over 20%" in reason.words, "5%" in reason.words) == (1.25, True, False)


def test_the_sentence_names_what_parts_a_move_from_the_next_best_and_owns_up_to_ties():
    why = decision_of({"always": 9, "edge == 1": 0.5}, rules_of("classic", 3, 3, [2])).why
    assert "ties with 7 other moves" in why
    assert "0.500 more than shooting B2, because" in why
    assert "edge" in why.partition("because")[2]


@pytest.mark.parametrize("preset", ["471-arena", "classic", "salvo", "seawars"])
def test_the_lines_add_up_to_the_score(preset):
    rules = load_rules(preset)
    game = LoggedGame.of(logged_games(rules, ["champion"] * 2, 1)[0])
    player = Player(contestant("champion", rules, "duel"))
    for _, request in islice(game.turns(player, 0), 30):
        for each in player.decide(request).candidates:
            assert round(sum(reason.weight for reason in each.reasons), 3) == round(each.score, 3)
