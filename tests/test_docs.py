"""The docs' examples run."""

import re
import shlex
from pathlib import Path

import pytest

from evaluator import load_player
from evolver.coach.settings import Campaign, checked_campaign
from fleetgames.documents import parse_yaml
from fleetgames.games import load_rules
from fleetgames.schema import Settings
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def test_the_readmes_commands_run(cli):
    for line in blocks("README.md", "console")[0].splitlines():
        assert cli(*shlex.split(line, comments=True)[2:]).status == 0, line


def test_the_readmes_python_runs(capsys):
    exec(blocks("README.md", "python")[0])
    assert float(capsys.readouterr().out.split()[-1]) > 0.9


def test_the_yaml_examples_load(tmp_path):
    assert load_rules(parse_yaml(blocks("docs/games.md", "yaml")[0])).columns == 12
    features, campaign, champion = blocks("docs/players.md", "yaml")[:3]
    for document in (blocks("docs/campaigns.md", "yaml")[0], campaign):
        assert checked_campaign(parse_yaml(document), {}).feature_set().slots
    assert checked_campaign({"features": parse_yaml(features)}, {}).feature_set().slots
    Path(tmp_path / "champion.yaml").write_text(champion)
    player = load_player(tmp_path)
    player.start()
    assert player.act({"phase": "peek"})["do"] == "peek"


def test_every_campaign_setting_is_documented():
    text = (ROOT / "docs/campaigns.md").read_text()
    for name, field in Campaign.model_fields.items():
        inner = type(field.default).model_fields if isinstance(field.default, Settings) else ()
        for key in [f"{name}.{each}" for each in inner] or [name]:
            assert f"`{key}`" in text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [each for each in targets if not (page.parent / each).exists()] == []
