"""Fills in page templates. Everything that goes into one is escaped."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from secrets import token_hex

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from fastapi.templating import Jinja2Templates
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.core.wording import counted, say
from rumpus.games import GAMES
from rumpus.service.visitor import free_side


@dataclass(frozen=True)
class WayOn:
    words: str
    path: str


def way_on_from(path: str) -> WayOn | None:
    """The list that the page belongs to."""
    match re.findall("[^/]+", path):
        case ["matches", *_]:
            return WayOn("History", "/matches")
        case ["events", *_] | ["games", _, "tournament"] | ["people"]:
            return WayOn("Tournaments", "/events")
        case ["people", *_]:
            return WayOn("People", "/people")
        case ["games", game, "houses", *_] if game in GAMES:
            return WayOn("The list of rules", f"/games/{game}/houses")
    return None


BUNDLE = Path(__file__).parent / "bundle"


@cache
def _static(name: str) -> str:
    """The address changes with each build, so no browser mixes files from two."""
    return f"/static/{name}?v={(BUNDLE / name).stat().st_mtime_ns:x}"


_environment = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals |= {
    "static": _static,
    "free_side": free_side,
    "counted": counted,
    "say": say,
    "token_hex": token_hex,
    "in_utc": partial(datetime.fromtimestamp, tz=UTC),
    "max_name_length": MAX_NAME_LENGTH,
}
_templates = Jinja2Templates(env=_environment)


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    # With no-store, the back button shows today's list of matches and not a remembered one.
    headers = {"Cache-Control": "no-store"}
    return _templates.TemplateResponse(request, template, context, status, headers)


def rendered(template: str, **context: object) -> str:
    """As text, for a page that is kept and sent to many."""
    return _environment.get_template(template).render(context)


def problem_page(request: Request, status: int, message: str) -> Response:
    way_on = way_on_from(request.scope["path"])
    return render(request, "problem.html", status, message=message, way_on=way_on)


def go_to(path: str) -> Response:
    return RedirectResponse(path, 303)


def to_table(match_id: str) -> Response:
    return go_to(f"/matches/{match_id}")


def download(data: bytes, file_name: str, media_type: str) -> Response:
    """`file_name` is ours, and never a user's text."""
    disposition = f'attachment; filename="{file_name}"'
    return Response(
        data, 200, {"Content-Disposition": disposition, "Cache-Control": "no-store"}, media_type
    )
