"""The docs' examples run."""

import json
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import nbclient
import nbformat
import pytest

from evaluator.interface.loading import load_rules
from evaluator.interface.registry import GAMES
from evolver.coach.settings import Campaign, checked_campaign
from fleetcore.schema import Settings
from fleetcore.yaml_text import parse_yaml
from fleetgames.battleship.playing.player import load_player
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize("page", ["README.md", "docs/comparing.md", "docs/patterns.md"])
def test_the_first_commands_run(cli, brief_report, page):
    for arguments in commands(page):
        shorter = ["--set", "generations=6", "--set", "population=16"] * (arguments[0] == "evolve")
        assert cli(*arguments, *shorter).status == 0, arguments


def test_the_readmes_python_runs(capsys):
    exec(blocks("README.md", "python")[0])
    assert float(capsys.readouterr().out.split()[-1]) > 0.8


def test_a_loaded_champion_shoots_as_described(capsys):
    exec(blocks("docs/champions.md", "python")[0])
    assert len(set(re.findall(r"'cell': (.*?)}", capsys.readouterr().out))) == 2


def commands(page):
    lines = "".join(blocks(page, "console")).splitlines()
    return [shlex.split(line)[2:] for line in lines]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "made"), [("learning", "learned.yaml"), ("tournament", "results/games-0.html")]
)
def test_the_courses_tournament_runs_in_both_divisions(cli, page, made):
    for arguments in commands(f"docs/{page}.md"):
        redirected = ">" in arguments
        result = cli(*arguments[: -2 if redirected else None])
        assert result.status == 0, result.err
        if redirected:
            Path(arguments[-1]).write_text(result.out)
    assert Path(made).exists()


def test_the_advice_pages_position_is_answered(cli):
    Path("game.txt").write_text(blocks("docs/advice.md", "text")[0])
    (arguments,) = commands("docs/advice.md")
    assert "Shooting" in cli(*arguments).out


@pytest.mark.slow
def test_a_memory_is_saved_shown_and_used_as_described(cli):
    assert [cli(*arguments).status for arguments in commands("docs/adapting.md")] == [0] * 3


@pytest.mark.slow
def test_the_tutorial_ends_in_a_real_gain(cli):
    Path("plain.yaml").write_text(blocks("docs/tutorial.md", "yaml")[0])
    for arguments in commands("docs/tutorial.md"):
        result = cli(*arguments, *["--json"] * (arguments[0] == "solo"))
        assert result.status == 0, result.err
        if arguments[0] == "solo":
            assert json.loads(result.out)[1]["difference_high"] < 0


@pytest.mark.slow
def test_a_measure_and_a_kind_of_player_can_be_added_as_described(tmp_path):
    for folder in (*ROOT.glob("fleet*"), *ROOT.glob("ev*"), ROOT / "configs"):
        shutil.copytree(folder, tmp_path / folder.name)
    shutil.copytree(ROOT / "populations/champions", tmp_path / "populations/champions")
    declared, computed, kind = blocks("docs/contributing.md", "python")
    for name, more in (("declared", f"    {declared}"), ("hunting", computed)):
        with (tmp_path / f"fleetgames/battleship/classic/measures/{name}.py").open("a") as file:
            file.write(more)
    (tmp_path / "evaluator/players/kinds/passer.py").write_text(kind)
    listed, _, league = (
        subprocess.check_output(
            [sys.executable, "-m", "fleetcoach", *each, *["--workers", "1"] * (each[0] != "list")],
            cwd=tmp_path,
            text=True,
        )
        for each in commands("docs/contributing.md")
    )
    assert "The cell's row" in listed
    assert "low: row > 4" in (tmp_path / "populations/classic-solo/champion.yaml").read_text()
    assert "passer" in league


@pytest.mark.parametrize("page", ["measures", "api"])
def test_a_generated_page_is_up_to_date(capsys, page):
    runpy.run_path(ROOT / f"docs/write_{page}.py")
    assert capsys.readouterr().out == (ROOT / f"docs/{page}.md").read_text(), "run `make docs`"


@pytest.mark.slow
@pytest.mark.parametrize("number", range(4))
def test_the_python_recipes_are_short_and_run(cli, capsys, number):
    recipe = blocks("docs/python.md", "python")[number]
    assert len(recipe.splitlines()) <= 15
    Path("recipe.py").write_text(recipe)
    runpy.run_path("recipe.py")
    assert "_high" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "word"), [("player", "champion"), ("own_loop", "wins"), ("steering", "shots")]
)
def test_the_example_scripts_run(cli, capsys, script, word):
    runpy.run_path(ROOT / f"examples/{script}.py", run_name="__main__")
    assert word in capsys.readouterr().out


@pytest.mark.slow
def test_the_notebook_runs_and_shows_tables_and_plots(tmp_path):
    notebook = nbformat.read(ROOT / "examples/tour.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=600)
    shown = [
        out.data["text/html"]
        for cell in notebook.cells
        for out in cell.get("outputs", ())
        if "data" in out
    ]
    assert [len(shown), sum("<img" in each for each in shown)] == [7, 5]


def test_the_files_named_in_the_architecture_exist():
    paths = re.findall(r"`(\w+/[\w/.]*)`", (ROOT / "docs/contributing.md").read_text())
    real = [
        path
        for path in paths
        if "GAME" not in path and "passer" not in path and path != "measures/"
    ]
    assert [path for path in real if not (ROOT / path).exists()] == []


def test_each_game_has_the_files_that_a_new_one_needs():
    section = (ROOT / "docs/contributing.md").read_text().partition("## Adding a game")[2]
    names = re.findall(r"`(\w+\.py|\w+/)`", "".join(re.findall(r"(?m)^\|.*", section)))
    assert len(names) > 6
    for game, name in product(GAMES, names):
        assert (ROOT / "fleetgames/battleship" / game / name).exists()


def test_the_environment_example_runs():
    names = {}
    exec(blocks("docs/bots.md", "python")[0], names)
    assert names["reward"] == -1


def test_the_yaml_examples_load(tmp_path):
    assert load_rules(parse_yaml(blocks("docs/games.md", "yaml")[0])).columns == 12
    features, *campaigns = blocks("docs/players.md", "yaml")
    (champion,) = blocks("docs/champions.md", "yaml")
    campaigns += blocks("docs/campaigns.md", "yaml") + blocks("docs/settings.md", "yaml")
    for document in campaigns:
        assert checked_campaign(parse_yaml(document), {}).feature_set().slots
    assert checked_campaign({"features": parse_yaml(features)}, {}).feature_set().slots
    Path(tmp_path / "champion.yaml").write_text(champion)
    player = load_player(tmp_path)
    player.start()
    assert player.act({"phase": "peek"})["do"] == "peek"


def test_every_campaign_setting_is_documented():
    text = "".join((ROOT / f"docs/{p}.md").read_text() for p in ("settings", "coach", "patterns"))
    for name, field in Campaign.model_fields.items():
        inner = type(field.default).model_fields if isinstance(field.default, Settings) else ()
        for key in [f"{name}.{each}" for each in inner] or [name]:
            assert f"`{key}`" in text


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text().lower(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.slow
def test_the_page_on_own_games_goes_from_an_empty_file_to_a_report(cli, brief_report, capsys):
    game, script = blocks("docs/own-game.md", "python")
    Path("game.py").write_text(game)
    for arguments in commands("docs/own-game.md"):
        shorter = ["--set", "budget=40000"] * (arguments[0] == "evolve")
        assert cli(*arguments, *shorter, "--workers", 1).status == 0, arguments
    assert "It learned" in Path("mine/report.html").read_text()
    Path("script.py").write_text(game + script)
    runpy.run_path("script.py")
    assert capsys.readouterr().out == "[0.0, 0.0, 1.0] 4\n"
