"""Listening: on loopback, unless the user asks for more."""

import errno
import os
import socket
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from fleetcoach.web.guard import is_address
from fleetcore.errors import BadInputError, quote

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
NOWHERE = ("192.0.2.1", 9)  # an address that is kept for examples
HIGHEST_PORT = 65535


def listen(port: int, host: str = LOOPBACK) -> socket.socket:
    host = LOOPBACK if host.lower() == "localhost" else host
    if not is_address(host):
        raise BadInputError(f"--host must be an address such as {EVERYWHERE}, not {quote(host)}.")
    if not 0 <= port <= HIGHEST_PORT:
        raise BadInputError(f"--port must be from 0 to {HIGHEST_PORT}, not {port}.")
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise BadInputError(f"{host} is not this machine's. Try --host {EVERYWHERE}.") from None
        busy = error.errno == errno.EADDRINUSE
        why = "is in use" if busy else f"cannot be opened ({os.strerror(error.errno or 0)})"
        raise BadInputError(
            f"port {port} {why}. Choose another with --port, or any free one with --port 0."
        ) from None


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()
    return f"http://{_network_address() if host == EVERYWHERE else host}:{port}/"


def is_shared(listener: socket.socket) -> bool:
    return bool(listener.getsockname()[0] != LOOPBACK)


def _network_address() -> str:
    """Connecting a datagram socket sends nothing. It only looks up the way out."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(NOWHERE)
        return probe.getsockname()[0]
    return LOOPBACK


def server_of(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,  # Ctrl-C does not wait for the compiler
    )
    return uvicorn.Server(config)
