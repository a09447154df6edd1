"""Who may do what in a tournament."""

from typing import Literal

from rumpus.core.errors import NotAllowed
from rumpus.service.visitor import Visitor
from rumpus.store.tournaments import TournamentVersion

Role = Literal["organiser", "scorer", "reader"]


def role_in(stored: TournamentVersion, visitor: Visitor) -> Role:
    if visitor.is_host:
        return "organiser"
    return "scorer" if visitor.device in stored.scorers else "reader"


def require_organiser(visitor: Visitor) -> None:
    if not visitor.is_host:
        raise NotAllowed("service.not-organiser")


def require_scorer(stored: TournamentVersion, visitor: Visitor) -> None:
    if role_in(stored, visitor) == "reader":
        raise NotAllowed("service.not-scorer")
