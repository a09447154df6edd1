"""Puts the middleware and the routes together."""

import mimetypes

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from rumpus.core.errors import NotFound, RumpusError
from rumpus.server.hosting import Hosting
from rumpus.server.middleware import identity
from rumpus.server.middleware.guard import Guard
from rumpus.server.rendering import BUNDLE, TurnedAway, problem_page
from rumpus.server.routes import (
    devices,
    history,
    hosting,
    houses,
    invitations,
    measuring,
    pages,
    people,
    players,
    puzzles,
    reviews,
    set_up,
    sockets,
    trails,
)
from rumpus.server.routes.tournaments import changes, new, paper, public
from rumpus.server.routes.weeks import changes as week_changes
from rumpus.server.routes.weeks import new as new_week
from rumpus.server.routes.weeks import public as weeks
from rumpus.server.routes.weeks import tournaments as week_tournaments

ROUTERS = [
    # They are tried in order, and hundreds of phones ask these every second.
    *(each.router for each in (new, public, new_week, weeks)),
    *(each.router for each in (sockets, history, identity, invitations, pages, set_up, houses)),
    *(each.router for each in (trails, players, puzzles, reviews, devices, hosting, measuring)),
    *(each.router for each in (changes, paper, people, week_tournaments, week_changes)),
]


_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
"""Windows' registry may say otherwise, and a browser runs no module that comes as plain text."""


def create_app(running: Hosting) -> FastAPI:
    if not BUNDLE.is_dir():
        raise RumpusError("server.not-built")
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.hosting = running
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(identity.Identify)
    app.add_middleware(running.gate)
    app.add_middleware(Guard)
    app.mount("/static", StaticFiles(directory=BUNDLE))
    for router in ROUTERS:
        app.include_router(router)
    for refusal in (RumpusError, HTTPException, ClientDisconnect):
        app.add_exception_handler(refusal, _explain)
    return app


def _explain(request: Request, error: Exception) -> Response:
    match error:
        case RumpusError():
            ours = error
        case HTTPException(status_code=404):
            ours = NotFound("server.no-page")
        case HTTPException(status_code=status, detail=detail):
            ours = TurnedAway("server.bad-request", status=status, complaint=detail)
        case _:  # The browser has gone, so nobody will read this.
            return Response(status_code=400)
    return problem_page(ours, request.scope["path"])
