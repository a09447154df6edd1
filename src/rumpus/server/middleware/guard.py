"""Turns away requests that come from the wrong place, too often or too large."""

from fastapi import WebSocket
from fastapi.requests import HTTPConnection
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rumpus.files.records import MAX_BYTES, MAX_MEGABYTES
from rumpus.server.addresses import Addresses
from rumpus.server.middleware.rates import Allowances, Rate
from rumpus.server.rendering import TurnedAway, problem_page

# Each is for one address, which forty children may share.
REQUESTS = Rate(a_second=200, at_once=2_000)
UPLOADS = Rate(a_second=0.5, at_once=200)
CODE_TRIES = Rate(a_second=1, at_once=200)

MAX_FORM_BYTES = 200_000
MAX_BACKUP_MEGABYTES = 2_000
_UPLOAD_OVERHEAD = 10_000  # bytes

_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._requests, self._uploads = Allowances(REQUESTS), Allowances(UPLOADS)
        self._code_tries = Allowances(CODE_TRIES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            connection = HTTPConnection(scope)
            _require_own_page(connection)
            self._require_within_rates(connection)
            _require_small_body(connection)
        except TurnedAway as refusal:
            if scope["type"] == "websocket":
                await WebSocket(scope, receive, send).close()
            else:
                await problem_page(refusal, scope["path"])(scope, receive, send_with_policy)
        else:
            await self._app(scope, receive, send_with_policy)

    def _require_within_rates(self, connection: HTTPConnection) -> None:
        address = connection.client.host if connection.client else ""
        if not self._requests.of(address).spend():
            raise TurnedAway("server.too-many-requests", status=429)
        if _is_upload(connection) and not self._uploads.of(address).spend():
            raise TurnedAway("server.too-many-files", status=429)
        if connection.scope["path"] == "/join" and not self._code_tries.of(address).spend():
            raise TurnedAway("server.too-many-codes", status=429)


def _require_own_page(connection: HTTPConnection) -> None:
    addresses: Addresses = connection.app.state.hosting.addresses
    host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
    if not addresses.answers_to(host):
        raise TurnedAway("server.unknown-host", status=421)
    # Browsers name the origin of every socket and form, and only they carry a player's cookie.
    if origin is not None and not addresses.is_own_origin(origin, host):
        raise TurnedAway("server.another-site", status=403)


def _is_upload(connection: HTTPConnection) -> bool:
    return connection.headers.get("content-type", "").lower().startswith("multipart/")


def _require_small_body(connection: HTTPConnection) -> None:
    if "transfer-encoding" in connection.headers:
        raise TurnedAway("server.no-length", status=411)
    size = int(connection.headers.get("content-length", 0))
    if not _is_upload(connection) and size > MAX_FORM_BYTES:
        raise TurnedAway("server.form-too-large", status=413, kilobytes=MAX_FORM_BYTES // 1000)
    # That route reads nothing until it knows that the host is asking.
    is_backup = connection.scope["path"] == "/hosting/restore"
    megabytes = MAX_BACKUP_MEGABYTES if is_backup else MAX_MEGABYTES
    if size > megabytes * (MAX_BYTES // MAX_MEGABYTES) + _UPLOAD_OVERHEAD:
        raise TurnedAway("server.file-too-large", status=413, megabytes=megabytes)
