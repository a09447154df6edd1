"""The formats, by name. See docs/camp.md."""

from collections.abc import Iterator
from typing import Protocol

from rumpus.tournaments.formats.elimination import Elimination
from rumpus.tournaments.formats.round_robin import RoundRobin
from rumpus.tournaments.formats.winner_stays import WinnerStays
from rumpus.tournaments.tournament import Bout, Entrant, FormatName, Pairing, Standing, Tournament


class Format(Protocol):
    """A way to pair entrants and rank them. A new one is also named in `FormatName`."""

    title: str
    blurb: str
    tie_breaks: str
    lives: int
    """The losses that put a player out of a bracket, which is then drawn; or 0 for no bracket."""

    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        """What a free table could play now, the most urgent first. Unfinished bouts are too."""

    def next_up(self, tournament: Tournament) -> Iterator[tuple[Entrant, ...]]:
        """Who should get ready, in pairs where those are known."""

    def stale(self, tournament: Tournament) -> list[str]:
        """The keys of the bouts that the results before them no longer lead to."""

    def champion(self, tournament: Tournament) -> Entrant | None: ...
    def standings(self, tournament: Tournament) -> list[Standing]: ...
    def walkovers(self, tournament: Tournament) -> list[Bout]:
        """The games that were won without being called. They have the number 0."""

    def stage(self, tournament: Tournament, bout: Bout) -> str:
        """The title of a bout or a walkover, as in "Game 12, semi-final"."""

    def bouts_left(self, tournament: Tournament) -> int: ...
    def waves(self, tournament: Tournament) -> list[int]:
        """For timing: the bouts that may be left, in each group that waits for the one before."""


FORMATS: dict[FormatName, Format] = {
    "winner-stays": WinnerStays(),
    "single": Elimination(lives=1),
    "double": Elimination(lives=2),
    "round-robin": RoundRobin(),
}
