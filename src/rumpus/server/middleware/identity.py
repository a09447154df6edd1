"""Tells visitors apart, by tokens in cookies that no script or link ever holds."""

import hashlib
import re
import secrets

from fastapi import APIRouter, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.responses import RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rumpus.core.errors import NotAllowed
from rumpus.service.visitor import Visitor

DEVICE_COOKIE, HOST_COOKIE = "rumpus_device", "rumpus_host"
_DEVICE_TOKEN = re.compile("[0-9a-f]{48}")
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.

router = APIRouter()


@router.get("/host/{token}")
def become_host(request: Request, token: str) -> Response:
    """The launch link. It leads on at once, so that the token is not left on show."""
    if not _is_host_token(request, token):
        raise NotAllowed("server.not-the-hosts-link")
    # Cookies ignore the port, so each Rumpus on one computer needs a name of its own.
    name = f"{HOST_COOKIE}_{fingerprint(token)[:8]}"
    return _with_cookie(RedirectResponse("/", 303), request, name, token)


class Identify:
    """Puts the `Visitor` into each request's state, and gives a new browser its token."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        token = connection.cookies.get(DEVICE_COOKIE, "")
        if not _DEVICE_TOKEN.fullmatch(token):
            token = secrets.token_hex(24)
        is_host = any(
            name.startswith(HOST_COOKIE) and _is_host_token(connection, value)
            for name, value in connection.cookies.items()
        )
        connection.state.browser = browser = fingerprint(token)
        device = connection.app.state.hosting.services.devices.device_of(browser)
        connection.state.visitor = Visitor(device, is_host)

        async def send_with_token(message: Message) -> None:
            # Never with a file, which a proxy might keep and hand to somebody else.
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if headers.get("cache-control") == "no-store" or "location" in headers:
                    giving = _with_cookie(Response(), connection, DEVICE_COOKIE, token)
                    headers.append("Set-Cookie", giving.headers["Set-Cookie"])
            await send(message)

        await self._app(scope, receive, send_with_token)


def fingerprint(token: str) -> str:
    """All that is stored of a token, so that no token can be read from a backup."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def _with_cookie(response: Response, connection: HTTPConnection, name: str, value: str) -> Response:
    is_secure = connection.scope["scheme"] == "https"
    response.set_cookie(name, value, _COOKIE_SECONDS, secure=is_secure, httponly=True)
    return response


def _is_host_token(connection: HTTPConnection, token: str) -> bool:
    return token.isascii() and secrets.compare_digest(token, connection.app.state.hosting.token)
