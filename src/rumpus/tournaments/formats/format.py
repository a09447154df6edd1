"""What every format can say of a tournament."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import chain

from rumpus.tournaments.tournament import Bout, Entrant, Pairing, Stage, Standing, Tournament


class Format(ABC):
    """A way to pair entrants and rank them. A new one is also named in `FormatName`."""

    title: str
    blurb: str
    tie_breaks: str
    lives = 0
    """The losses that put a player out of a bracket that a latecomer can join."""
    is_known_ahead = True
    """Whether a pairing stays due whatever happens at the tables, and so can be lined up."""

    def drawn(self, tournament: Tournament) -> Tournament:
        """With its bracket and its groups, if it has any."""
        return tournament

    def stages(self, tournament: Tournament) -> list[Stage]:
        return [Stage("", tournament)]

    @abstractmethod
    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        """What a free table could play now, the most urgent first. Unfinished bouts are too."""

    def next_up(self, tournament: Tournament) -> Iterator[tuple[Entrant, ...]]:
        """Who should get ready, in pairs where those are known."""
        called, taken = set(tournament.calls.values()), set(tournament.away)
        lined_up = (slot.pairing for slot in sorted(tournament.lineup, key=lambda x: x.turn))
        for pairing in chain(lined_up, self.pairings(tournament, 1)):
            if pairing.key not in called and taken.isdisjoint(pairing.players):
                taken.update(pairing.players)
                yield pairing.players

    def stale(self, tournament: Tournament) -> list[str]:
        """The keys of the bouts that the results before them no longer lead to."""
        return []

    def champion(self, tournament: Tournament) -> Entrant | None:
        """Nobody, until the last game is over."""
        return None if self.bouts_left(tournament) else self.standings(tournament)[0].entrant

    @abstractmethod
    def standings(self, tournament: Tournament) -> list[Standing]: ...

    def walkovers(self, tournament: Tournament) -> list[Bout]:
        """The games that were won without being called. They have the number 0."""
        return []

    def label(self, tournament: Tournament, bout: Bout) -> str:
        """The title of a bout or a walkover, as in "Game 12, semi-final"."""
        return f"Game {bout.number}" if bout.number else "Walkover"

    @abstractmethod
    def bouts_left(self, tournament: Tournament) -> int: ...

    def waves(self, tournament: Tournament) -> list[int]:
        """For timing: the bouts that may be left, in each group that waits for the one before."""
        return tournament.in_waves(self.bouts_left(tournament))
