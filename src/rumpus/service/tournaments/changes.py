"""Everything that a button can do to a tournament, and whether a scorer may press it."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rumpus.core.errors import BadInput
from rumpus.core.models import Model
from rumpus.tournaments import arrangements, results
from rumpus.tournaments.tournament import Bout, Entrant, Pairing, Tournament


class Change(Model):
    """One change to a tournament. Its fields come from a form, so numbers are read from text."""

    def applied_to(self, tournament: Tournament) -> Tournament:
        raise NotImplementedError

    def is_for_scorers(self, tournament: Tournament) -> bool:
        return False

    def cost_in(self, tournament: Tournament) -> list[Bout]:
        """The bouts that it would undo, which have to be shown first."""
        return []


class _Undoing(Change):
    """A change that may undo later bouts."""

    def cost_in(self, tournament: Tournament) -> list[Bout]:
        return results.undone(tournament, self.applied_to(tournament))


class Win(Change):
    """One game's winner, as a scorer has tapped them."""

    winner: int

    def is_for_scorers(self, tournament: Tournament) -> bool:
        return True


class Report(Win):
    type: Literal["report"]
    bout: int
    first: int
    second: int
    """The two players' wins, as the reporter saw them beforehand."""

    def applied_to(self, tournament: Tournament) -> Tournament:
        return results.reported(tournament, self.bout, (self.first, self.second), self.winner)


class ReportAhead(Win):
    """A win in a game that was only lined up, from a phone that had no Wi-Fi."""

    type: Literal["ahead"]
    key: str
    one: int
    another: int
    table: int
    first: int
    second: int

    def applied_to(self, tournament: Tournament) -> Tournament:
        pairing, seen = Pairing(self.key, (self.one, self.another)), (self.first, self.second)
        return results.reported_ahead(tournament, pairing, self.table, seen, self.winner)


class Challenge(Win):
    """A result on a ladder."""

    type: Literal["challenge"]
    loser: int

    def applied_to(self, tournament: Tournament) -> Tournament:
        tournament, bout = results.challenged(tournament, (self.winner, self.loser))
        return results.reported(tournament, bout.number, bout.wins, self.winner)


class Forfeit(Change):
    type: Literal["forfeit"]
    bout: int
    player: int

    def applied_to(self, tournament: Tournament) -> Tournament:
        return results.forfeited(tournament, self.bout, self.player)

    def is_for_scorers(self, tournament: Tournament) -> bool:
        return True


class Correct(_Undoing):
    type: Literal["correct"] = "correct"
    bout: int
    first: int
    second: int

    def applied_to(self, tournament: Tournament) -> Tournament:
        return results.corrected(tournament, self.bout, (self.first, self.second))

    def is_for_scorers(self, tournament: Tournament) -> bool:
        """A scorer may mend a wrong tap, while nothing has been built on it."""
        bout = results.bout_numbered(tournament, self.bout)
        is_recent = tournament.is_recent(bout)
        return is_recent and not any(each.has_begun for each in self.cost_in(tournament))


class SetPresence(_Undoing):
    type: Literal["presence"]
    player: int
    presence: arrangements.Presence
    bout: int | None = None
    """The game that they are missing from, in case the tap is a long time on its way."""

    def applied_to(self, tournament: Tournament) -> Tournament:
        is_news = self.presence != arrangements.presence_of(tournament, self.player)
        if is_news and self.bout and results.bout_numbered(tournament, self.bout).winner:
            raise BadInput("service.played-since")
        return arrangements.with_presence(tournament, self.player, self.presence)

    def is_for_scorers(self, tournament: Tournament) -> bool:
        return self.presence in ("here", "away") and self.player not in tournament.withdrawn

    def is_a_return_of(self, leavers: Collection[Entrant]) -> bool:
        return self.presence in ("here", "away") and self.player in leavers

    def cost_in(self, tournament: Tournament) -> list[Bout]:
        """Coming back takes walkovers away. Leaving costs only the leaver's own game."""
        if self.presence == "struck":
            after = self.applied_to(tournament)
            counted = filter(tournament.counts, tournament.results())
            return [bout for bout in counted if not after.counts(bout)]
        return super().cost_in(tournament) if self.player in tournament.withdrawn else []


class Remove(Change):
    type: Literal["remove"]
    player: int

    def applied_to(self, tournament: Tournament) -> Tournament:
        return arrangements.without_latecomer(tournament, self.player)


class Reseed(Change):
    type: Literal["seed"]
    player: int
    seed: int

    def applied_to(self, tournament: Tournament) -> Tournament:
        return arrangements.with_seed(tournament, self.player, self.seed)


class SetTable(Change):
    type: Literal["table"]
    table: int
    is_open: bool

    def applied_to(self, tournament: Tournament) -> Tournament:
        return arrangements.with_table(tournament, self.table, self.is_open)


class SetLength(_Undoing):
    type: Literal["length"]
    games: int

    def applied_to(self, tournament: Tournament) -> Tournament:
        return arrangements.with_length(tournament, self.games)


class Finish(_Undoing):
    """Ends winner-stays-on with the games that have been played, however many those now are."""

    type: Literal["finish"]

    def applied_to(self, tournament: Tournament) -> Tournament:
        return arrangements.with_length(tournament, len(tournament.results()))


CHANGE: TypeAdapter[Change] = TypeAdapter(
    Annotated[
        Report
        | ReportAhead
        | Challenge
        | Forfeit
        | Correct
        | SetPresence
        | Remove
        | Reseed
        | SetTable
        | SetLength
        | Finish,
        Field(discriminator="type"),
    ]
)
