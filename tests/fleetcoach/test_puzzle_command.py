"""`fleetcoach puzzle`, as a user meets it."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from matplotlib.image import imread

from benchmarks.puzzle_checker import faults
from fleetgames.battleship.puzzle.reading import read_puzzles
from tests.support import ROOT, SAMPLES, needs_ortools

HARBOUR = SAMPLES / "puzzles" / "harbour.yaml"
BIMARU = SAMPLES / "puzzles" / "bimaru-ist.txt"
EXAMPLE = ["--rows", "2,1,2,3", "--columns", "1,3,2,2", "--fleet", "3,2,2,1"]
ENDLESS = ["--rows", "? " * 12, "--columns", "? " * 12, "--fleet", "4,3,3,2,2,2,1,1,1,1", "--count"]
GENERATE = ["--generate", "8x9", "--fleet", "4,3,2,2,1,1", "--no-touching"]
SAT_MODELS = [pytest.param(name, marks=needs_ortools) for name in ("placements", "cells")]
WITHOUT_ORTOOLS = (
    "import sys; sys.modules['ortools'] = None; from fleetcoach.cli import main; main()"
)


def test_an_answer_is_given_as_json(cli):
    result = cli("puzzle", HARBOUR, "--json").json
    assert result["status"] == "solved"
    assert "solutions" not in result
    assert faults(read_puzzles(HARBOUR)[0], result["ships"]) == []


def test_an_answer_is_drawn(cli):
    assert cli("puzzle", HARBOUR).out.splitlines()[:-1] == [
        "◀ ■ ▶ · · ▲  4",
        "· · · · · ▼  1",
        "▲ · ● · · ·  2",
        "▼ · · · · ·  1",
        "· ~ · · ● ·  1",
        "3 1 2 0 1 2",
    ]


def test_hints_and_touching_can_be_set_aside(cli):
    options = ([], ["--no-hints"], ["--no-hints", "--touching"])
    counts = [cli("puzzle", BIMARU, "--count", "--json", *o).json["solutions"] for o in options]
    assert 1 == counts[0] < counts[1] < counts[2]


@needs_ortools
def test_a_puzzle_can_be_typed(cli):
    assert "11 answers" in cli("puzzle", *EXAMPLE, "--count", "--model", "Cells").out
    result = cli("puzzle", *EXAMPLE, "--fleet", "3,2,2", "--count", "--json")
    assert (result.status, result.json["status"], result.json["solutions"]) == (0, "impossible", 0)
    assert "the fleet has 7 cells" in result.json["reason"]


def test_each_puzzle_in_a_file_gets_a_line(cli):
    fact = "problem({}, [1:1], [1, 0], [0, {}], []).\n"
    Path("two").write_text(fact.format("a", 1) + fact.format("b\x1b", 2))
    lines = map(json.loads, cli("puzzle", "two", "--json").out.splitlines())
    assert [(each["status"], each["ships"]) for each in lines] == [
        ("solved", [[[0, 1]]]),
        ("impossible", []),
    ]
    assert "Puzzle b\\x1b\nImpossible: " in cli("puzzle", "two").out
    assert "holds 2" in cli("puzzle", "two", "--picture", "two.png").err


@pytest.mark.parametrize("model", ["auto", "ships", *SAT_MODELS])
def test_a_count_that_runs_out_of_time_gives_no_total(cli, model):
    result = cli("puzzle", *ENDLESS, "--model", model, "--time-limit", 0.1, "--json")
    assert (result.status, result.json["status"], result.json["solutions"]) == (0, "timeout", None)


@pytest.mark.slow
@pytest.mark.parametrize("model", ["ships", SAT_MODELS[0]])
def test_ctrl_c_stops_a_long_count(tmp_path, model):
    endless = {"rows": [None] * 12, "columns": [None] * 12, "fleet": [3, 3, 2, 2, 1, 1]}
    path = tmp_path / "two.json"
    path.write_text(json.dumps([{"rows": [1], "columns": [1], "fleet": [1]}, endless]))
    command = [
        sys.executable,
        "-m",
        "fleetcoach",
        "puzzle",
        path,
        "--count",
        "--json",
        "--model",
        model,
    ]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.5)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stdout.read()) == (130, b"")


@pytest.mark.slow
def test_a_plain_install_and_a_plain_terminal_are_enough():
    def run(*arguments):
        command = [sys.executable, "-c", WITHOUT_ORTOOLS, "puzzle", *arguments]
        environment = os.environ | {"PYTHONIOENCODING": "ascii"}
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)

    assert run(HARBOUR).stdout.startswith("< # > . . ^  4\n")
    refused = run(HARBOUR, "--model", "cells")
    assert refused.returncode == 2
    assert "pip install '.[puzzle]'" in refused.stderr


def test_a_seed_gives_one_puzzle_with_one_answer(cli):
    text = cli("puzzle", *GENERATE, "--seed", 5).out
    assert text != cli("puzzle", *GENERATE, "--seed", 6).out
    for seed in (6, 5):
        assert cli("puzzle", *GENERATE, "--seed", seed, "--out", "new/made.yaml").status == 0
    assert Path("new/made.yaml").read_text().startswith(text)
    assert cli("puzzle", "new/made.yaml", "--count", "--json").json["solutions"] == 1
    Path("made.json").write_text(cli("puzzle", *GENERATE, "--seed", 5, "--json").out)
    assert read_puzzles(Path("made.json")) == read_puzzles(Path("new/made.yaml"))


def test_a_generator_out_of_time_says_so(cli):
    result = cli("puzzle", *GENERATE, "--time-limit", 1e-9)
    assert (result.status, result.out) == (1, "")
    assert "Raise --time-limit" in result.err


def test_the_picture_is_dark_where_the_ships_are(cli):
    ships = cli("puzzle", HARBOUR, "--picture", "answer.png", "--json").json["ships"]
    pixels = imread("answer.png")
    cell = len(pixels) / (5 + 1.4)
    dark = [
        [row, column]
        for row in range(5)
        for column in range(6)
        if pixels[int((row + 0.9) * cell), int((column + 0.9) * cell), :3].max() < 0.3
    ]
    assert dark == sorted(cell for ship in ships for cell in ship)


@pytest.mark.parametrize("name", ["a.png", "a.SVG"])
def test_a_picture_replaces_only_a_picture_of_a_puzzle(cli, name):
    assert cli("puzzle", *GENERATE, "--picture", name).status == 0
    first = Path(name).read_bytes()
    assert cli("puzzle", HARBOUR, "--picture", name).status == 0
    assert Path(name).read_bytes() != first
    Path(name).write_bytes(other := first.replace(b"fleetcoach", b"a painter!"))
    assert cli("puzzle", HARBOUR, "--picture", name).status == 2
    assert Path(name).read_bytes() == other


def test_a_generated_puzzle_does_not_replace_another_file(cli):
    Path("mine.yaml").write_text(HARBOUR.read_text())
    assert cli("puzzle", *GENERATE, "--out", "mine.yaml").status == 2
    assert Path("mine.yaml").read_text() == HARBOUR.read_text()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "give a file"),
        (["absent.txt"], "absent.txt: there is no such file"),
        (["cut.dzn"], "cut.dzn: line 1: the file ends in the middle"),
        ([HARBOUR, "--fleet", "1"], "--fleet has no meaning with a file"),
        ([HARBOUR, "--seed", "0"], "--seed has no meaning without --generate"),
        ([HARBOUR, "--time-limit", "nan"], "more than 0"),
        ([HARBOUR, "--picture", "a.gif"], ".png or .svg"),
        ([HARBOUR, "--picture", "cut.dzn/a.png"], "cannot write"),
        (EXAMPLE[:4], "--fleet 3,2,2,1"),
        ([*EXAMPLE, "--rows", "2,,x"], "--rows: expected a whole number"),
        ([*GENERATE, "--count"], "--count has no meaning with --generate"),
        (["--generate", "33x8", "--fleet", "1"], "from 1 to 32"),
        (["--generate", "2x2", "--fleet", "2,2,2"], "larger board"),
    ],
)
def test_bad_input_is_explained(cli, arguments, complaint):
    Path("cut.dzn").write_text("rowsum = [1, 2")
    result = cli("puzzle", *arguments)
    assert (result.status, result.out) == (2, "")
    assert complaint in result.err


def test_the_manuals_examples_run(cli):
    manual = (ROOT / "docs/puzzle.md").read_text()
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", manual, re.DOTALL))
    Path("harbour.yaml").write_text(blocks["yaml"])
    results = [cli(*shlex.split(line)[2:]) for line in blocks["console"].splitlines()]
    assert {result.status for result in results} == {0}
    assert results[0].out.startswith(blocks["text"])
