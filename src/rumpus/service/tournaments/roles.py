"""Who may do what in a tournament or a week."""

import secrets
from typing import Literal

from rumpus.core.errors import NotAllowed
from rumpus.service.visitor import Visitor
from rumpus.store.tournaments import Version

Role = Literal["organiser", "scorer", "reader"]


def role_in(stored: Version, visitor: Visitor) -> Role:
    if visitor.is_host:
        return "organiser"
    return "scorer" if visitor.device in stored.scorers else "reader"


def require_organiser(visitor: Visitor) -> None:
    if not visitor.is_host:
        raise NotAllowed("service.not-organiser")


def require_scorer(stored: Version, visitor: Visitor) -> None:
    if role_in(stored, visitor) == "reader":
        raise NotAllowed("service.not-scorer")
    require_open(stored)


def require_open(stored: Version) -> None:
    if stored.is_closed:
        raise NotAllowed("service.week-closed")


def require_token(given: str, scorer_token: str) -> None:
    if not (given.isascii() and secrets.compare_digest(given, scorer_token)):
        raise NotAllowed("service.old-scorer-token")
