import io
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from benchmarks.games import logged_games, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.genome import Genome
from evaluator.players.mixture import mixed
from evaluator.players.roster import shipped_champion
from fleetcoach.export import export, relay
from fleetcoach.export.standalone import hackerrank, placing
from fleetgames.battleship.boards.grid import cells_of
from fleetgames.battleship.measuring.candidates import AFTER_CELLS
from fleetgames.battleship.playing.player import Player
from tests.support import measure_of, started, state_of

RULES = load_rules("hackerrank")


def as_input(board):
    return "10\n" + "\n".join(board[row : row + 10] for row in range(0, 100, 10)) + "\n"


def boards_of(game):
    board = ["-"] * 100
    for event in game["events"]:
        if (event["seat"], event["do"]) == (0, "shoot"):
            yield "".join(board)
            mark = {"miss": "m", "hit": "h", "sunk": "d"}[event["result"]]
            for row, column in event.get("cells", [event["cell"]]):
                board[10 * row + column] = mark


def exportable(strategy):
    kept = {
        slot: w
        for slot, w in strategy.by_slot().items()
        if slot.feature.comparisons[0].measure.name in export.exported_measures()
    }
    patterns = {
        "shoot": {"pattern(hit hit *)": 2, "pattern(open * !wreck)": 0.1},
        "place": {"pattern(ship . / . *)": -1, "pattern(off open *) and down": 0.2},
    }
    return Genome.from_mapping(strategy.feature_set, kept | strategy_of(RULES, patterns).by_slot())


@cache
def search_of(strategy):
    searching, luck = export.fixed_luck(strategy, RULES)
    return export.tables_of(strategy)[searching], luck


def best_cells(strategy, board):
    return hackerrank.best_cells(*search_of(strategy), board)


STRATEGIES = [shipped_champion(RULES, "duel").player, exportable(random_strategy(RULES, 3))]
STRATEGIES.append(mixed([1, 1], STRATEGIES))


@pytest.mark.parametrize("strategy", STRATEGIES, ids=["champion", "every measure", "mixture"])
def test_both_bots_find_the_same_best_cells(strategy):
    player = Player(strategy)
    for game in logged_games(RULES, ["champion", "champion"], 3)[::2]:
        for board in boards_of(game):
            row, column = map(int, relay.answer(player, as_input(board)).split())
            scores = state_of(player).candidates.offers[0].scores[0, :100]
            best = best_cells(strategy, board)
            assert np.flatnonzero(scores == scores.max()).tolist() == best
            assert 10 * row + column in best


@pytest.mark.parametrize("strategy", STRATEGIES, ids=["champion", "every measure", "mixture"])
def test_both_bots_score_placements_alike(strategy):
    player = started(RULES, strategy, seed=4)
    fleet = []
    for name, length in RULES.fleet:
        ours = player.score_all({"phase": "place", "ship": name})
        ships = [tuple(cells_of(code - AFTER_CELLS, length, 10)) for code in ours.choices[:, 2]]
        terms = export.tables_of(strategy)[player._seat.table]["place"]
        theirs = placing.placement_scores(
            hackerrank.SEA, terms, fleet, length, measure_of(player, "game_luck")
        )
        assert theirs == dict(zip(ships, ours.scores.tolist(), strict=True))
        fleet.append(ships[ours.chosen])


def test_an_ambiguous_wreck_is_read_so_that_the_rest_fits():
    # With the five and the four sunk, two wounds in line can only be the three: ddd is 2 + 1.
    board = (
        "ddddd-----"
        + "dddd------"
        + "-" * 10
        + "ddd-------"
        + "-" * 10
        + "mm--------"
        + "hh--------"
        + "mm"
    ).ljust(100, "-")
    found = hackerrank.read_board(board, [])
    assert sorted(map(len, found.wrecks.values())) == [1, 2, 4, 5]


@pytest.mark.parametrize("board", ["d" * 99 + "-", "h" * 60 + "m" * 39 + "-"])
def test_a_board_that_fits_no_fleet_still_gets_an_untried_cell(board):
    assert relay.answer(Player(STRATEGIES[0]), as_input(board)) == "9 9"
    assert best_cells(STRATEGIES[0], board) == [99]


def check_fleet(text):
    cells = []
    for line, length in zip(text.splitlines(), [1, 1, 2, 2, 3, 4, 5], strict=True):
        assert re.fullmatch(r"\d \d" + r":\d \d" * (length > 1), line)
        ends = [tuple(map(int, end.split())) for end in line.split(":")]
        (top, left), (bottom, right) = ends[0], ends[-1]
        cells += [(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]
    assert len(set(cells)) == len(cells) == 18


def test_the_command_and_the_exported_file_speak_the_protocol(cli, monkeypatch):
    def command(text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return cli("bot", "champion", "--protocol", "hackerrank").out

    def exported(text):
        isolated = [sys.executable, "-I", "-S", "bot.py"]
        return subprocess.run(isolated, input=text, capture_output=True, text=True).stdout

    assert cli("export", "champion", "--out", "bot.py").status == 0
    for bot in (command, exported):
        check_fleet(bot("INIT\r\n"))
        assert bot(as_input("hh" + "-" * 98)) == "0 2\n"
        assert bot("10\n---\n") == ""


def test_a_measure_that_the_export_lacks_is_named(cli):
    strategy = strategy_of(RULES, {"shoot": {"in_vertex_cover == 1": 1}})
    replace(shipped_champion(RULES, "duel"), player=strategy).save(Path("cover.yaml"))
    result = cli("export", "cover.yaml", "--out", "bot.py")
    assert (result.status, "the measure in_vertex_cover" in result.err) == (2, True)
    assert not Path("bot.py").exists()
