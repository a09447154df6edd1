"""Puts the routes together."""

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from rumpus.core.errors import BadInput, RumpusError
from rumpus.server import history, pages, set_up, sockets
from rumpus.server.rendering import BUNDLE, render
from rumpus.service.host import Host, NoSuchMatch


def create_app(host: Host) -> FastAPI:
    if not BUNDLE.is_dir():
        raise RumpusError("The browser files have not been built. Run scripts/play to build them.")
    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(openapi_url=None)
    app.state.host = host
    app.add_middleware(GZipMiddleware)
    app.mount("/static", StaticFiles(directory=BUNDLE))
    for routes in (history, pages, set_up, sockets):
        app.include_router(routes.router)
    app.add_exception_handler(RumpusError, _problem_page)
    app.add_exception_handler(HTTPException, _problem_page)
    return app


def _problem_page(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.status_code
        message = "There is no page at this address." if status == 404 else f"{error.detail}."
    else:
        status, message = {NoSuchMatch: 404, BadInput: 400}.get(type(error), 500), str(error)
    return render(request, "problem.html", status, message=message)
