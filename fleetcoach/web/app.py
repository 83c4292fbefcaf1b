"""The routes: the page's files, and a small JSON interface to the games."""

import json
from collections.abc import Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from fleetcoach.web.advice_desk import AdviceDesk
from fleetcoach.web.catalog import Catalog
from fleetcoach.web.guard import Guard
from fleetcoach.web.journal import Journal
from fleetcoach.web.lobby import Lobby
from fleetcoach.web.menu import menu_of
from fleetcoach.web.warming import Warmer
from fleetcore.errors import BadInputError
from fleetcore.messages import Message
from fleetgames.battleship.classic.advice.position import ConflictError

MOST_BODY_BYTES = 4096
MOST_POSITION_BYTES = 2**17
PAGES = {"/": "index.html", "/advise": "advise.html"}
STATIC = Path(__file__).parent / "static"
# Not left to the system's table, which on some machines calls a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def new_app(catalog: Catalog, journal: Journal, shared: bool = False) -> ASGIApp:
    warmer = Warmer()
    lobby, desk = Lobby(catalog, journal, warmer), AdviceDesk(catalog, warmer)
    files = {path.name: path for path in STATIC.iterdir() if path.suffix in MEDIA_TYPES}

    def send_menu(request: Request) -> Response:
        return JSONResponse(menu_of(catalog))

    def send_earlier(request: Request) -> Response:
        return JSONResponse(journal.listing())

    async def send_status(request: Request) -> Response:
        return JSONResponse({"compiling": list(warmer.compiling)})

    async def send_file(request: Request) -> Response:
        path = files.get(request.path_params.get("name") or PAGES[request.url.path])
        if path is None:
            raise HTTPException(404)
        return FileResponse(path, media_type=MEDIA_TYPES[path.suffix])

    routes = [
        *(Route(path, send_file) for path in (*PAGES, "/static/{name}")),
        Route("/api/menu", send_menu),
        Route("/api/earlier", send_earlier),
        Route("/api/status", send_status),
        _work("/api/games", lobby.open),
        _work("/api/games/{key}/{command}", lobby.command),
        _work("/api/advice", desk.advise, MOST_POSITION_BYTES),
    ]
    handlers = {BadInputError: _refuse, HTTPException: _refuse}
    return Guard(Starlette(routes=routes, exception_handlers=handlers), shared)


def _work(path: str, job: Callable[..., Message], most_bytes: int = MOST_BODY_BYTES) -> Route:
    """Each request has a thread, so that a slow one holds up no other."""

    async def endpoint(request: Request) -> Response:
        body = await _read_body(request, most_bytes)
        return JSONResponse(await run_in_threadpool(job, body, **request.path_params))

    return Route(path, endpoint, methods=["POST"])


async def _read_body(request: Request, most_bytes: int) -> Message:
    # Another site's form cannot send this type without the browser asking leave first.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "Send application/json.")
    raw = b""
    async for chunk in request.stream():
        raw += chunk
        if len(raw) > most_bytes:
            raise HTTPException(413, f"Send at most {most_bytes} bytes.")
    try:
        body = json.loads(raw)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise BadInputError("send one JSON object.")
    return body


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    lines = [entry.line for entry in error.entries] if isinstance(error, ConflictError) else None
    return JSONResponse({"error": str(error)} | ({"conflict": lines} if lines else {}), 400)
