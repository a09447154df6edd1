"""Who is asking, and what is theirs."""

from dataclasses import dataclass

from rumpus.core.sides import Side
from rumpus.service.matches.kinds import ONLINE
from rumpus.store.listing import Listing
from rumpus.store.matches import EVERYONE


@dataclass(frozen=True)
class Visitor:
    """One browser."""

    device: str
    """The fingerprint of the token in their browser, or in the one whose return code they gave."""
    is_host: bool = False

    @property
    def keeper(self) -> str:
        """Whose list their History is, and their saved rules go on."""
        return EVERYONE if self.is_host else self.device

    def sides_in(self, match: Listing) -> frozenset[Side]:
        """The sides that they play. The host can stand in at one screen, for a lost token."""
        stands_in = (self.is_host and match.kind != ONLINE) or self.device in match.scorers
        return frozenset(
            side
            for side, seat in match.seats.items()
            if seat.level is None and (stands_in or seat.holder == self.device)
        )

    def may_delete(self, match: Listing) -> bool:
        holders = {seat.holder for seat in match.seats.values() if seat.holder}
        return self.is_host or holders == {self.device}


def free_side(match: Listing) -> Side | None:
    """The seat that an invitation offers, until somebody takes it."""
    free = (side for side, seat in match.seats.items() if seat.holder is None)
    return next(free, None) if match.kind == ONLINE else None
