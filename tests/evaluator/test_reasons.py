import re
from collections import Counter
from itertools import islice

import pytest

from benchmarks.games import contestant, logged_games, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.interface.registry import GAMES, engine_type
from evaluator.players.phrases import words_for
from evaluator.players.roster import load_named_champion
from fleetcore.shipped import DataFolder, shipped_path
from fleetcore.yaml_text import read_yaml
from fleetgames.battleship.agent import Choice
from fleetgames.battleship.cells import cell_name
from fleetgames.battleship.playing.decisions import scored
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from fleetgames.battleship.playing.why import LUCK_DECIDED, MARKED_DOWN
from tests.support import started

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


def after(weights, *events):
    strategy = strategy_of(CLASSIC, {"shoot": weights}, "solo")
    shots = [
        {"seat": 0, "do": "shoot", "cell": cell, "result": "hit", "ship": "submarine"}
        for cell in events
    ]
    return started(CLASSIC, strategy, "solo", events=shots)


def test_after_two_hits_the_reason_names_them_and_what_the_other_cell_lacks():
    decision = after({"chance_ratio == 1": 1}, [0, 2], [1, 2]).decide({"phase": "shoot"})
    assert decision.why.startswith("Shooting C3 continues the line of hits at C1 and C2. It ")
    assert decision.cells == [[0, 2], [1, 2]]


def test_a_cell_that_loses_by_a_negative_weight_is_said_to_be_marked_down():
    decision = after({"pattern(hit *)": -1}, [4, 4], [4, 5]).decide({"phase": "shoot"})
    assert decision.against["cell"] in ([4, 3], [4, 6])
    assert "because the latter is marked down: there is a hit at" in decision.why


def test_where_luck_decided_five_words_say_so():
    for weights in ({"always": 1}, {"cell_luck > 0.9": 1}):
        decision = decision_of(weights)
        assert (decision.why.rpartition(". ")[2], decision.causes) == (LUCK_DECIDED, [])
    assert len(LUCK_DECIDED.split()) == 5


def test_a_replay_compares_with_the_move_that_was_played():
    played = {"do": "shoot", "cell": [0, 0]}
    decision = after({"edge == 0": 1}).decide({"phase": "shoot"}, instead=played)
    assert decision.why.endswith("It beats shooting A1 because it is off the edge.")


def test_passing_is_not_explained_by_the_phase():
    rules = load_rules("471-arena")
    weights = {"pass": {"shoot_phase == 1": 1}, "shoot": {"shot_profit > 0": 2}}
    why = started(rules, strategy_of(rules, weights)).decide({"phase": "shoot"}).why
    assert re.fullmatch("Passing beats shooting .* has too little in its favour.", why)


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        (
            "rows_out >= -3 and rows_out <= 0",
            "the ship would have 0 to 3 rows to go to leave home waters",
        ),
        ("rows_out <= 0", "the ship would be in home waters or just out of them"),
        ("advance == -1", "it retreats 1 row"),
    ],
)
def test_an_amount_below_zero_is_put_the_other_way_round(expression, words):
    (slot,) = strategy_of(load_rules("seawars"), {"move": {expression: 1}}).feature_set.slots
    assert words_for(slot, "seawars") == words


@pytest.mark.parametrize("name", DataFolder.CHAMPION.files())
def test_over_a_whole_game_each_cause_is_true_and_accounts_for_the_gap(name):
    champion = load_named_champion(name)
    rules, mode = champion.rules, champion.mode
    (log, *_) = logged_games(rules, [name] * (1 + (mode == "duel")), 1)
    game, player = LoggedGame.of(log), Player(champion.player)
    for step, request in game.turns(player, 0):
        decision = player.decide(request, 1)
        assert decision.action.items() <= game.events[step].items()
        if decision.against:
            check_reason(decision, *both_scores(player, request, decision), game.events[:step])


def both_scores(player, request, decision):
    """Each feature's part in the two moves' scores, from the scorer itself."""
    agent, genome = player._seat.agent, player._weighted.tables[player._seat.table]
    every = scored(agent, genome, request)
    actions = (agent.action_of(Choice(*each), request) for each in every.choices.tolist())
    other = next(at for at, action in enumerate(actions) if action == decision.against)
    parts = [Counter(), Counter()]
    for part, at in zip(parts, (every.chosen, other), strict=True):
        for (slot, weight), count in zip(genome.by_slot().items(), every.true[at], strict=True):
            part[slot.name] += weight * count
    return parts


def check_reason(decision, ours, theirs, events):
    gap, cell = ours.total() - theirs.total(), decision.action.get("cell")
    lucky = sum(ours[name] - theirs[name] for name in {*ours, *theirs} if "luck" in name)
    assert decision.against != decision.action
    assert not cell or decision.against.get("cell") != cell
    if not decision.causes:
        assert decision.why.endswith(LUCK_DECIDED) or "ties with" in decision.why
        return
    assert gap > 0
    for cause in decision.causes:
        assert cause.words in decision.why
        assert 0 < cause.weight <= sum(abs(ours[n]) + abs(theirs[n]) for n in cause.features) + 1e-6
        if MARKED_DOWN in cause.words:
            assert any(theirs[name] < min(ours[name], 0) + 1e-9 for name in cause.features)
        elif "likelier to hold" in cause.words:
            first, second = (decision.chances[r][c] for r, c in (cell, decision.against["cell"]))
            assert first >= second
        elif not re.search("too little|less likely|surroundings", cause.words):
            assert any(ours[name] > 0 for name in cause.features)
    named = sum(cause.weight for cause in decision.causes)
    assert named >= (gap - max(lucky, 0)) / (2 if "chiefly" in decision.why else 1) - 1e-6
    hits = [e["cell"] for e in events if e["seat"] == 0 and e.get("result") in ("hit", "sunk")]
    for names in re.findall(r"the (?:line of )?hits? at ([^.]*)\.", decision.why):
        assert set(re.findall("[A-Z][0-9]+", names)) <= set(map(cell_name, hits))


@pytest.mark.parametrize("preset", ["471-arena", "classic", "salvo", "seawars"])
def test_the_lines_add_up_to_the_score(preset):
    rules = load_rules(preset)
    game = LoggedGame.of(logged_games(rules, ["champion"] * 2, 1)[0])
    player = Player(contestant("champion", rules, "duel"))
    for _, request in islice(game.turns(player, 0), 30):
        for each in player.decide(request).candidates:
            assert round(sum(reason.weight for reason in each.reasons), 3) == round(each.score, 3)
