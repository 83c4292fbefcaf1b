"""Listening, on loopback only."""

import errno
import os
import socket

import uvicorn

from fleetcoach.web.app import new_app
from fleetcoach.web.catalog import Catalog
from fleetcore.errors import BadInputError

LOOPBACK = "127.0.0.1"
HIGHEST_PORT = 65535


def listen(port: int) -> socket.socket:
    if not 0 <= port <= HIGHEST_PORT:
        raise BadInputError(f"--port must be from 0 to {HIGHEST_PORT}, not {port}.")
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        why = "is in use" if busy else f"cannot be opened ({os.strerror(error.errno or 0)})"
        raise BadInputError(
            f"port {port} {why}. Choose another with --port, or any free one with --port 0."
        ) from None


def url_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


def new_server(catalog: Catalog, listener: socket.socket) -> uvicorn.Server:
    config = uvicorn.Config(
        new_app(catalog, listener.getsockname()[1]),
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,  # Ctrl-C does not wait for the compiler
    )
    return uvicorn.Server(config)
