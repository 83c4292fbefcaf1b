import io
import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

from benchmarks.games import contestant, logged_games, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.roster import shipped_champion
from fleetcoach.export import export, relay
from fleetcoach.export.standalone import hackerrank
from fleetgames.battleship.playing.player import Player
from tests.support import luck_of, state_of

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


CHAMPION = shipped_champion(RULES, "duel").player


def exported_player(strategy=CHAMPION):
    names = {"__name__": "exported"}
    exec(export.source_of(strategy, RULES, "hackerrank"), names)
    return names["Player"]()


@pytest.mark.slow
def test_from_the_board_alone_both_bots_score_the_cells_alike():
    real, exported, agreed = Player(CHAMPION), exported_player(), []
    for board in boards_of(logged_games(RULES, ["champion", "champion"], 1)[0]):
        relay.answer(real, as_input(board))
        scores = state_of(real).candidates.offers[0].scores[0, :100]
        exported.start()
        exported._given |= luck_of(CHAMPION, RULES, relay.SEED)
        for shot in hackerrank.shots_on(board, RULES.names):
            exported.observe(shot)
        agreed.append(exported.scores() == {c: scores[c] for c in range(100) if board[c] == "-"})
    assert np.mean(agreed) > 0.96  # 32-bit and 64-bit floats may round a ratio apart


@pytest.mark.slow
def test_its_file_keeps_the_true_shots_one_draw_of_luck_and_a_memory(tmp_path):
    path, adapting = tmp_path / "state.json", contestant("champion+adapt", RULES, "duel")
    (log,), seeds, kind = (
        logged_games(RULES, ["champion"], 1),
        set(),
        type(exported_player(adapting)),
    )
    hackerrank.answer(kind(), None, path)
    for board in boards_of(log):
        hackerrank.answer(kind(), board, path)
        kept = json.loads(path.read_text())["fleetcoach game"]
        seeds.add(kept["seed"])
    told, true = (
        [(e["cell"], e["result"], e.get("cells")) for e in events]
        for events in (kept["shots"], log["events"][:-1])
    )
    assert (told, len(seeds)) == (true, 1)
    check_fleet(hackerrank.answer(kind(), None, path))
    assert json.loads(path.read_text())["fleetcoach game"]["memory"]["games"] == 1


def test_it_plays_on_without_a_file_and_replaces_no_other(tmp_path):
    (tmp_path / "mine.json").write_text("[1]")
    for path in (tmp_path / "mine.json", tmp_path / "missing" / "state.json"):
        assert hackerrank.answer(exported_player(), "m" * 99 + "-", path) == "9 9"
    assert (tmp_path / "mine.json").read_text() == "[1]"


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
    assert sorted(map(len, hackerrank.wrecks_on(board).values())) == [1, 2, 4, 5]


def test_more_sunk_cells_than_the_fleet_has_are_not_searched(monkeypatch):
    monkeypatch.setattr(hackerrank, "_wreck_readings", Mock(wraps=hackerrank._wreck_readings))
    assert hackerrank.wrecks_on("d" * 19 + "-" * 81) is None
    assert hackerrank._wreck_readings.call_count == 1


@pytest.mark.parametrize("board", ["d" * 99 + "-", "h" * 60 + "m" * 39 + "-"])
def test_a_board_that_fits_no_fleet_still_gets_an_untried_cell(board, tmp_path):
    assert relay.answer(Player(CHAMPION), as_input(board)) == "9 9"
    assert hackerrank.answer(exported_player(), board, tmp_path / "state") == "9 9"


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
        assert bot(as_input("h-m-------m" + "-" * 89)) == "0 1\n"
        assert bot("10\n---\n") == ""


def test_a_measure_that_the_export_lacks_is_named(cli):
    strategy = strategy_of(RULES, {"shoot": {"in_vertex_cover == 1": 1}})
    replace(shipped_champion(RULES, "duel"), player=strategy).save(Path("cover.yaml"))
    result = cli("export", "cover.yaml", "--out", "bot.py")
    assert (result.status, "the measure in_vertex_cover" in result.err) == (2, True)
    assert not Path("bot.py").exists()
