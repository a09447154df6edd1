"""Puts the routes together."""

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from rumpus.core.errors import Busy, NotAllowed, NotFound, RumpusError
from rumpus.server.addresses import Addresses
from rumpus.server.middleware import identity
from rumpus.server.middleware.guard import Guard
from rumpus.server.rendering import BUNDLE, problem_page
from rumpus.server.routes import history, houses, invitations, pages, people, set_up, sockets
from rumpus.server.routes.tournaments import changes, new, public
from rumpus.service.services import Services
from rumpus.store.errors import StoreError

ROUTERS = [
    each.router
    for each in (
        sockets,
        history,
        identity,
        invitations,
        pages,
        set_up,
        houses,
        new,
        public,
        changes,
        people,
    )
]
_STATUS: dict[type[Exception], int] = {NotAllowed: 403, NotFound: 404, Busy: 503, StoreError: 503}


def create_app(services: Services, addresses: Addresses, host_token: str) -> FastAPI:
    if not BUNDLE.is_dir():
        raise RumpusError("The browser files have not been built. Run scripts/play to build them.")
    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    services.open_matches.warm_up()
    app.state.services = services
    app.state.addresses, app.state.host_token = addresses, host_token
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(identity.Identify)
    app.add_middleware(Guard, addresses=addresses)
    app.mount("/static", StaticFiles(directory=BUNDLE))
    for router in ROUTERS:
        app.include_router(router)
    for refusal in (RumpusError, HTTPException, ClientDisconnect):
        app.add_exception_handler(refusal, _explain)
    return app


def _explain(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return problem_page(request, _STATUS.get(type(error), 400), str(error))
    if error.status_code == 404:
        return problem_page(request, 404, "There is no page at this address.")
    return problem_page(request, error.status_code, f"{error.detail.removesuffix('.')}.")
