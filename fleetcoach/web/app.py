"""The routes: the page's files, and a small JSON interface to the games."""

import asyncio
import json
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from fleetcoach.web.catalog import Catalog
from fleetcoach.web.guard import Guard
from fleetcoach.web.live_game import LiveGame
from fleetcoach.web.view import view_of
from fleetcore.errors import BadInputError
from fleetgames.messages import Message

MOST_BODY_BYTES = 4096
MOST_GAMES = 16
STATIC = Path(__file__).parent / "static"
# Not left to the system's table, which on some machines calls a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
COMMANDS: dict[str, Callable[[LiveGame, Message], None]] = {
    "look": lambda game, body: None,
    "act": lambda game, body: game.act(body.get("action")),
    "step": lambda game, body: game.step(),
    "resign": lambda game, body: game.resign(),
}


class Lobby:
    """The games in play. The one left alone longest makes room for a new one."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.games: OrderedDict[str, LiveGame] = OrderedDict()

    def open(self, path: dict[str, str], body: Message) -> Message:
        key = secrets.token_hex(12)
        self.games[key] = LiveGame(self.catalog.lineup(body))
        if len(self.games) > MOST_GAMES:
            self.games.popitem(last=False)
        return self.command({"key": key, "command": "look"}, body)

    def command(self, path: dict[str, str], body: Message) -> Message:
        key = path["key"]
        if path["command"] not in COMMANDS:
            raise HTTPException(404)
        if key not in self.games:
            raise HTTPException(404, "That game is no longer kept. Start a new one.")
        self.games.move_to_end(key)
        COMMANDS[path["command"]](self.games[key], body)
        return {"id": key, **view_of(self.games[key], body.get("reasons") is True)}


def new_app(catalog: Catalog, port: int) -> ASGIApp:
    lobby, menu = Lobby(catalog), catalog.menu()
    files = {path.name: path for path in STATIC.iterdir() if path.suffix in MEDIA_TYPES}
    # One thread does all the playing: games need no locks, and compiling never blocks the loop.
    worker = ThreadPoolExecutor(1, "play")

    def on_worker(
        job: Callable[[dict[str, str], Message], Message],
    ) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            body = await _read_body(request)
            work = worker.submit(job, request.path_params, body)
            return JSONResponse(await asyncio.wrap_future(work))

        return endpoint

    async def send_menu(request: Request) -> Response:
        return JSONResponse(menu)

    async def send_file(request: Request) -> Response:
        path = files.get(request.path_params.get("name", "index.html"))
        if path is None:
            raise HTTPException(404)
        return FileResponse(path, media_type=MEDIA_TYPES[path.suffix])

    routes = [
        Route("/", send_file),
        Route("/static/{name}", send_file),
        Route("/api/menu", send_menu),
        Route("/api/games", on_worker(lobby.open), methods=["POST"]),
        Route("/api/games/{key}/{command}", on_worker(lobby.command), methods=["POST"]),
    ]
    handlers = {BadInputError: _refuse, HTTPException: _refuse}
    return Guard(Starlette(routes=routes, exception_handlers=handlers), port)


async def _read_body(request: Request) -> Message:
    # Another site's form cannot send this type without the browser asking leave first.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "Send application/json.")
    raw = b""
    async for chunk in request.stream():
        raw += chunk
        if len(raw) > MOST_BODY_BYTES:
            raise HTTPException(413, f"Send at most {MOST_BODY_BYTES} bytes.")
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
    return JSONResponse({"error": str(error)}, 400)
