"""Serving a campaign's report while the campaign runs.

Until it ends, the page shows only what is in its folder, and plays no games.
"""

import threading
import time
from pathlib import Path

from joblib import cpu_count
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import read_history
from evolver.coach.storage.snapshot import check_campaign_folder, take_snapshot
from fleetcoach.report.lineage import Lineage
from fleetcoach.report.page import campaign_page
from fleetcoach.report.templating import render
from fleetcoach.web.guard import Guard
from fleetcore.errors import BadInputError
from fleetcore.messages import Message

PROCESSOR_SHARE = 0.02  # of the whole machine, for drawing the page again
HEADERS = {"Content-Security-Policy": "frame-ancestors 'none'"}  # the page itself has the rest


class Follower:
    """Keeps the latest page, and draws a new one only when it is due and a browser asks."""

    def __init__(self, folder: Path, seed: int, workers: int | None) -> None:
        self._folder, self._options = Folder(folder), (seed, workers)
        self._lineage, self._lock = Lineage(folder), threading.Lock()
        self._page, self._version, self._due = "", "", 0.0

    def progress(self) -> Message:
        """`version` is that of the page which a request would now get."""
        is_due = not self._version or time.monotonic() >= self._due
        version = self._on_disk() if is_due else self._version
        try:
            last = read_history(self._folder.history)[-1]
        except (BadInputError, IndexError):
            return {"version": version}
        return {"version": version, "generations": last.generation + 1, "games": last.games}

    def page(self) -> str:
        with self._lock:
            if (version := self.progress()["version"]) != self._version:
                began = time.thread_time()
                self._page, is_running = self._drawn(version)
                pause = (time.thread_time() - began) / PROCESSOR_SHARE / cpu_count()
                self._version, self._due = version, time.monotonic() + pause * is_running
            return self._page

    def _on_disk(self) -> str:
        paths = self._folder.history, self._folder.champion
        return "-".join(str(path.exists() and path.stat().st_mtime_ns) for path in paths)

    def _drawn(self, version: str) -> tuple[str, bool]:
        """Also returns whether the campaign is still running."""
        try:
            snapshot = take_snapshot(self._folder.path)
            is_running = not snapshot.is_finished
            page = campaign_page(snapshot, self._lineage, *self._options, version, not is_running)
        except BadInputError as error:
            return render("waiting.html", why=str(error), live=version), False
        return page, is_running


def live_app(folder: Path, seed: int = 0, workers: int | None = None) -> ASGIApp:
    check_campaign_folder(folder)
    follower = Follower(folder, seed, workers)

    def send_page(request: Request) -> Response:
        return HTMLResponse(follower.page(), headers=HEADERS)

    def send_progress(request: Request) -> Response:
        return JSONResponse(follower.progress())

    return Guard(Starlette(routes=[Route("/", send_page), Route("/progress", send_progress)]))
