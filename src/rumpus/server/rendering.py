"""Makes responses: pages, redirects and downloads. Everything that goes into a page is escaped."""

import re
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from secrets import token_hex

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rumpus.core.errors import Busy, NotAllowed, NotFound, RumpusError
from rumpus.core.presentation import DARK, IVORY
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.core.wording import counted, say
from rumpus.games import GAMES
from rumpus.service.reviews import is_open_to_review
from rumpus.service.tournaments.tables import games_at
from rumpus.service.visitor import free_side
from rumpus.store.errors import StoreError

BUNDLE = Path(__file__).parent / "bundle"
NO_STORE = {"Cache-Control": "no-store"}
"""With this, the back button shows today's list of matches and not a remembered one."""
_STATUS = {NotAllowed: 403, NotFound: 404, Busy: 503, StoreError: 503}


class TurnedAway(RumpusError):
    """A request that is refused with a particular HTTP `status`, which is one of its details."""


@cache
def _static(name: str) -> str:
    """A built file's address. It changes with each build, so no browser mixes files from two."""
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
    "is_open_to_review": is_open_to_review,
    "counted": counted,
    "say": say,
    "token_hex": token_hex,
    "games_at": games_at,
    "on_this_computer": datetime.fromtimestamp,
    "in_utc": partial(datetime.fromtimestamp, tz=UTC),
    "max_name_length": MAX_NAME_LENGTH,
    "games": GAMES,
    "ivory": IVORY,
    "dark": DARK,
}


def rendered(template: str, /, **context: object) -> str:
    return _environment.get_template(template).render(context)


def render(template: str, status: int, /, **context: object) -> Response:
    return HTMLResponse(rendered(template, **context), status, NO_STORE)


def status_of(error: RumpusError) -> int:
    if isinstance(error, TurnedAway):
        return int(error.details["status"])
    return _STATUS.get(type(error), 400)


def problem_page(error: RumpusError, path: str) -> Response:
    return render("problem.html", status_of(error), error=error, way_on=_way_on_from(path))


def _way_on_from(path: str) -> dict[str, str] | None:
    """The link to the list that a page belongs to."""
    match re.findall("[^/]+", path):
        case ["matches", *_]:
            return {"words": "History", "path": "/matches"}
        case ["events" | "weeks" | "tables", *_] | ["games", _, "tournament"] | ["people"]:
            return {"words": "Tournaments", "path": "/events"}
        case ["people", *_]:
            return {"words": "People", "path": "/people"}
        case ["games", game, "houses", *_] if game in GAMES:
            return {"words": "The list of rules", "path": f"/games/{game}/houses"}
    return None


def go_to(path: str) -> Response:
    return RedirectResponse(path, 303)


def to_table(match_id: str) -> Response:
    return go_to(f"/matches/{match_id}")


def download(data: bytes, file_name: str, media_type: str) -> Response:
    """A file to save. `file_name` has only letters, digits, hyphens and dots."""
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"', **NO_STORE}
    return Response(data, 200, headers, media_type)
