import gc
import json
import os
import shutil
from types import SimpleNamespace

import pytest
from hypothesis import settings
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import sync_playwright

from evaluator.interface.registry import GAMES
from evaluator.scoring.features import forget_parsed
from evaluator.scoring.own_measures import DECLARED
from fleetcoach import evolve
from fleetcoach.cli import run
from tests.support import TINY_CAMPAIGN

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


def pytest_collection_finish():
    """The libraries hold many objects, which every full garbage collection would visit."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _forget_own_measures_and_games():
    yield
    for name in [each for each in GAMES if ":" in each]:
        del GAMES[name]
    if DECLARED:
        DECLARED.clear()
        forget_parsed()


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        status = run([str(each) for each in arguments])
        out, err = capsys.readouterr()
        parsed = (
            json.loads(out, parse_constant=pytest.fail)
            if out.startswith("{") and out.count("\n") == 1
            else None
        )
        return SimpleNamespace(status=status, out=out, err=err, json=parsed)

    return command


@pytest.fixture(scope="session")
def tiny_campaign(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny") / "campaign"
    evolve(TINY_CAMPAIGN, folder)
    return folder


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium: the one in $CHROMIUM or on the PATH, else Playwright's own."""
    found = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, ("chromium", "chromium-browser", "google-chrome")),
    ]
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                executable_path=next(filter(None, found), None), args=quiet
            )
        except PlaywrightError:
            if os.environ.get("CI"):
                raise
            pytest.skip("SKIPPED THE BROWSER TESTS: install Chromium, or set CHROMIUM to its path.")
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Opens a page, and fails the test on any console message or request."""
    page, trouble = browser.new_page(), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("request", lambda r: r.is_navigation_request() or trouble.append(r.url))

    def opened(path):
        page.goto(path.absolute().as_uri())
        return page

    yield opened
    page.close()
    assert not trouble


@pytest.fixture
def brief_report(monkeypatch):
    """Makes a report play few games."""
    for limit in ("MOST_GAMES", "MOST_GAMES_PER_MATCH", "MOST_EFFORT"):
        monkeypatch.setattr(f"fleetcoach.report.trials.{limit}", 20)
