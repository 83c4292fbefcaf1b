import json
import threading
from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe

from fleetcoach.web.app import new_app
from fleetcoach.web.catalog import Catalog
from fleetcoach.web.journal import Journal
from fleetcoach.web.server import listen, server_of, url_of
from tests.browsers import DESKTOP, PHONE, Chromium

TINY = {"rows": 4, "columns": 4, "fleet": [["a", 2], ["b", 1]]}


class Site:
    """A real server, which can be stopped and started again on its port."""

    def __init__(self, folder):
        self._folder, self._running, self._port = folder, ExitStack(), 0

    def serve(self, base, *players, **more):
        path = self._folder / "small.yaml"
        path.write_text(json.dumps({"base": base} | TINY | more))
        self._catalog = Catalog(players, str(path))
        return self.start()

    def start(self):
        return self.show(new_app(self._catalog, Journal(self._folder / "games")))

    def show(self, app):
        listener = self._running.enter_context(listen(self._port))
        self._port, server = listener.getsockname()[1], server_of(app)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        self._running.callback(thread.join)
        self._running.callback(setattr, server, "should_exit", True)
        return url_of(listener)

    def moves(self):
        """The number of actions in each game that the server has kept."""
        return [each["moves"] for each in Journal(self._folder / "games").listing()]

    def stop(self):
        self._running.close()


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.stop()


@pytest.fixture
def open_page(browser, site):
    """Each page is a tab of one Chromium window. An error in a script fails the test."""
    errors, contexts = [], []

    def opened(url, phone=False, settles=True):
        if not contexts:
            size = PHONE if phone else DESKTOP
            contexts.append(
                browser.new_context(viewport=size, has_touch=phone, reduced_motion="reduce")
            )
        page = contexts[0].new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Policy" in line.text and errors.append(line.text))
        page.goto(url)
        window = Chromium(page)
        if settles:
            window.settle()
        return window

    yield opened
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def barriers():
    """What axe finds wrong with a page, unless it calls that minor."""
    axe = Axe()

    def found(page):
        violations = axe.run(page).response["violations"]
        return [
            (each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]

    return found
