"""Input as people really write it, from the command line and from Python."""

import json
import os
import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from rich.console import Console

from evaluator.interface.loading import load_rules
from evaluator.players.champion import load_champion
from fleetcoach import evolve
from fleetcoach.api.measuring import compare
from fleetcore.errors import BadInputError
from fleetcore.shipped import DataFolder
from fleetcore.tables import print_table
from fleetcore.yaml_text import format_yaml, parse_yaml
from fleetgames.battleship.puzzle.formats import minizinc, own
from tests.support import ROOT, TINY_CAMPAIGN

PUZZLE = "{rows: [2, 0, 1], columns: [2, 1, 0], fleet: %s}"


@pytest.mark.parametrize("fleet", ["[2, 1]", "{big: 2, small: 1}", "[[a, 2], [b, 1]]", "'2,1'"])
def test_rules_and_puzzles_take_a_fleet_in_any_form(fleet):
    assert load_rules({"fleet": parse_yaml(fleet)}).lengths == (2, 1)
    assert own.read(PUZZLE % fleet)[0].fleet == (2, 1)


def test_the_standard_lengths_are_the_standard_fleet():
    assert load_rules({"base": "classic", "fleet": [5, 4, 3, 3, 2]}) == load_rules("classic")


def test_a_fleet_of_numbers_with_numbers_is_ambiguous(caplog):
    with pytest.raises(BadInputError, match="ambiguous"):
        load_rules(parse_yaml("fleet: {5: 1, 4: 1, 3: 2}"))
    for fleet in ("{2: 1, 1: 1}", "[[2, 1], [1, 1]]"):
        with pytest.raises(BadInputError, match="ambiguous"):
            own.read(PUZZLE % fleet)
    assert load_rules({"fleet": [["5", 1]]}).names == ("5",)
    assert not caplog.text
    assert load_rules({"fleet": [[5, 1]]}).names == ("5",)
    assert "ambiguous" in caplog.text


def test_minizinc_arrays_are_read():
    head = "width=3; height=2; maxship=1; ship=[1]; colsum=[0,1,0];"
    plain = minizinc.read(head + "rowsum=[0,1]; hint=[|0,0,1|0,2,0|];")
    shaped = head + "rowsum=array1d(1..2,[0,1]); hint=array2d(1..2, 1..%d, [0,0,1,0,2,0]);"
    assert minizinc.read(shaped % 3) == plain
    with pytest.raises(BadInputError, match="say 2 x 4 entries, not 6"):
        minizinc.read(shaped % 4)


@pytest.mark.parametrize(
    "layout",
    [
        lambda boards: "\n".join(json.dumps(board, indent=2) for board in boards),
        lambda boards: "".join(map(json.dumps, boards)),
        lambda boards: json.dumps(boards, indent=1),
        lambda boards: f"{json.dumps(boards[0])}\n# more\n{json.dumps(boards[1:])}",
    ],
)
def test_boards_are_read_in_any_json_layout(cli, layout):
    lines = cli("boards", "--count", 3).out
    means = []
    for text in (lines, layout(list(map(json.loads, lines.splitlines())))):
        Path("boards").write_text(text)
        result = cli("solo", "hunter", "--boards", "boards", "--json").json
        means.append((result["games"], result["mean"]))
    assert means[0] == means[1]


def test_a_typo_in_a_json_list_is_given_its_line(cli):
    boards = list(map(json.loads, cli("boards", "--count", 2).out.splitlines()))
    lines = json.dumps(boards, indent=1).splitlines()
    Path("boards").write_text("\n".join([*lines[:149], "oops", *lines[149:]]))
    assert "on line 150" in cli("solo", "hunter", "--boards", "boards").err
    Path("boards").write_text("\n".join(lines[:-1]))
    assert "cut off" in cli("solo", "hunter", "--boards", "boards").err


def test_learn_says_when_it_leaves_boards_out(cli, caplog, monkeypatch):
    monkeypatch.setattr("fleetcoach.api.learning.MOST_BOARDS", 3)
    for count in (3, 4):
        Path("boards").write_text(cli("boards", "--count", count).out)
        assert cli("learn", "boards", "--out", f"{count}.yaml").status == 0
        assert ("more boards than the 3" in caplog.text) == (count == 4)


def test_an_accent_matches_however_it_is_typed(cli):
    Path("rules.yaml").write_text("fleet: {Frégate: 3}", encoding="utf-8")
    board = {"ships": [{"name": unicodedata.normalize("NFD", "Frégate")}]}
    board["ships"][0]["cells"] = [[0, 0], [0, 1], [0, 2]]
    Path("boards").write_text(json.dumps(board))
    assert cli("solo", "hunter", "--rules", "rules.yaml", "--boards", "boards").status == 0


def test_a_quoted_number_is_a_number(tmp_path):
    shipped = DataFolder.CHAMPION.find("classic-solo")
    text = re.sub(r"(format|rows): (\d+)", r'\1: "\2"', shipped.read_text())
    (tmp_path / "quoted.yaml").write_text(text)
    assert load_champion(tmp_path / "quoted.yaml") == load_champion(shipped)


@pytest.mark.slow
def test_a_name_that_a_pipe_cannot_encode_is_escaped(tmp_path):
    (tmp_path / "p.yaml").write_text(f"- {PUZZLE % '[2, 1], name: Крейсер'}\n" * 2, "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "fleetcoach", "puzzle", tmp_path / "p.yaml"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        cwd=ROOT,
    )
    assert (done.returncode, b"\\u041a" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    "setting", ["opponents={fixed: [mine]}", "start_from=mine@1", "reference=./mine"]
)
def test_a_typed_path_starts_from_the_working_folder(cli, tiny_campaign, setting):
    shutil.copytree(tiny_campaign, "mine")
    Path("elsewhere").mkdir()
    Path("elsewhere/tiny.yaml").write_text(format_yaml(TINY_CAMPAIGN | {"generations": 1}))
    Path("few").write_text("sure: ship_chance > 0.5")
    typed = ("--set", setting, "--set", "features=[battleship471, few]")
    assert cli("evolve", "elsewhere/tiny.yaml", *typed).status == 0


def test_an_unknown_campaign_key_is_answered_with_the_keys(cli):
    assert "generations, population" in cli("evolve", "--set", "xyzzy=1").err


def test_python_callers_may_pass_numpy_numbers_and_paths(tmp_path, tiny_campaign):
    one, settings = np.int64(1), {"population": np.int32(4), "margin": np.float32(0.5)}
    campaign = TINY_CAMPAIGN | {"start_from": tiny_campaign, "generations": one}
    result = evolve(campaign, tmp_path / "out", seed=one, workers=one, overrides=settings)
    rules = {"rows": np.int64(7), "fleet": np.array([3, 2])}
    match = compare(
        Path(result.out),
        "hunter",
        rules,
        games=4 * one,
        seed=one,
        workers=one,
        sprt=np.array([0, 10]),
    )
    assert match.games == 4


def test_errors_name_an_argument_as_the_caller_would_type_it(cli, tiny_campaign):
    with pytest.raises(BadInputError, match=r"Add `resume=True`.* another `out=`"):
        evolve(TINY_CAMPAIGN, tiny_campaign)
    assert "Add --resume" in cli("evolve", "--out", tiny_campaign).err


def test_long_work_is_never_silent(cli, caplog, monkeypatch):
    monkeypatch.setattr("evolver.arena.meter.QUIET_SECONDS", 0)
    caplog.set_level("INFO", "fleetcoach")
    evolve(TINY_CAMPAIGN, "out")
    compare("hunter", "idle", games=10)
    assert "fresh boards: 20 of 20 games" in caplog.text
    assert "hunter against idle: 10 of 10 games" in caplog.text


@pytest.mark.parametrize("width", [20, 50, 80])
def test_no_number_in_a_table_is_split_or_dropped(capsys, width):
    out = Console(width=width, force_terminal=True)
    rows = [["a long name " * 4, *range(1000 * row, 1000 * row + 30)] for row in (1, 2)]
    print_table(out, ["", *"x" * 30], rows)
    lines = re.sub(r"\x1b\[[0-9;]*m", "", capsys.readouterr().out)
    assert sorted(map(int, re.findall(r"[0-9]+", lines))) == rows[0][1:] + rows[1][1:]
    assert max(map(len, lines.splitlines())) <= width


def test_a_list_is_kept_to_one_game(cli):
    for option, name in (("--game", "Classic"), ("--rules", "hackerrank")):
        rows = cli("list", "measures", option, name, "--json").json["measures"]
        assert {row["game"] for row in rows} == {"classic"}


def test_export_says_whose_rules_the_bot_plays(cli, caplog):
    assert cli("export", "hackerrank-duel", "--out", "bot.py").status == 0
    assert not caplog.text
    cli("export", "classic-duel", "--out", "bot.py")
    assert "fleet [5, 4, 3, 2, 2, 1, 1], not [5, 4, 3, 3, 2]" in caplog.text
    assert "needs a classic one" in cli("export", "471-arena-duel", "--out", "bot.py").err


@pytest.mark.parametrize("key", ["base", "game", "rows", "fleet"])
def test_a_rule_left_empty_is_named(key):
    with pytest.raises(BadInputError, match=key):
        load_rules({key: None})
