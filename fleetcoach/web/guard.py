"""Keeps other web pages out. Any page in the user's browser can send requests to loopback."""

import re
from ipaddress import IPv4Address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOCAL_NAMES = ("127.0.0.1", "localhost", "[::1]")
SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, shared: bool = False) -> None:
        self.app, self.shared = app, shared

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in SAFETY_HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        objection = scope["type"] != "lifespan" and self._objection(Headers(scope=scope))
        answer = JSONResponse({"error": objection}, 403) if objection else self.app
        await answer(scope, receive, send_safely)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return "Use the address that fleetcoach printed."
        if headers.get("origin") not in (None, f"http://{host}"):
            return "Only this server's own page may use it."
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but not an address.

        The port may be any, since a forwarded one need not have the server's number.
        """
        name = re.sub(r":[0-9]+$", "", host)
        return name in LOCAL_NAMES or (self.shared and is_address(name))


def is_address(text: str) -> bool:
    try:
        IPv4Address(text)
    except ValueError:
        return False
    return True
