"""A tournament's games that are scored on a phone or played on screen, and their results."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.match import Match
from rumpus.core.sides import SIDES, Side
from rumpus.games import game_named
from rumpus.service.matches.kinds import SCORED
from rumpus.service.matches.toss import toss_a_coin
from rumpus.service.sessions.views import summary_of
from rumpus.service.tournaments.recent_results import A_MATCH, RecentResults
from rumpus.service.tournaments.roles import require_open, require_scorer
from rumpus.service.visitor import Visitor
from rumpus.store.database import Database
from rumpus.store.listing import Listing, Seat
from rumpus.store.matches import MatchStore, NewMatch
from rumpus.store.tournaments import StoredTournament, TournamentStore
from rumpus.store.weeks import WeekStore
from rumpus.tournaments import results
from rumpus.tournaments.arrangements import without_people
from rumpus.tournaments.campers import unmarked
from rumpus.tournaments.results import bout_numbered
from rumpus.tournaments.tournament import Pair, Tournament


class TournamentMatches:
    def __init__(self, database: Database, store: TournamentStore, recent: RecentResults) -> None:
        self._database, self._store, self._recent = database, store, recent
        self._matches, self._weeks = MatchStore(database), WeekStore(database, store)

    def open(
        self, tournament_id: str, number: int, visitor: Visitor, kind: str, first: Side | None
    ) -> str:
        """The bout's match, which is made afresh unless somebody has played in it."""
        with self._database.writing():
            stored = self._store.find(tournament_id)
            require_scorer(stored, visitor)
            bout = bout_numbered(stored.tournament, number)
            if bout.winner is not None:
                raise BadInput("service.has-result")
            if not set(bout.players).isdisjoint(stored.tournament.withdrawn):
                raise BadInput("service.withdrawn")
            begun = self._matches.find(bout.match) if bout.match else None
            is_alike = begun and begun.kind == kind and first in (None, begun.header["first"])
            if begun and (begun.action_count or is_alike):
                return begun.id
            starter, toss = (first, None) if first else toss_a_coin()
            fields = {**stored.house, "first": starter, "toss": toss}
            match = Match.begin(game_named(stored.game), fields)
            players = zip(SIDES, bout.players, strict=True)
            seats = {side: Seat(stored.names[each], person=each) for side, each in players}
            new = NewMatch(kind, match.record, seats, summary_of(match), tournament_id=stored.id)
            made = self._matches.create(new)
            self._store.revise(stored.id, lambda now: results.linked(now.tournament, number, made))
            return made

    def open_challenge(self, tournament_id: str, players: Pair, visitor: Visitor) -> str:
        """The match that scores a ladder's game between two people. The first of them starts."""
        with self._database.writing():
            stored = self._store.find(tournament_id)
            require_scorer(stored, visitor)
            after, bout = results.challenged(stored.tournament, players)
            self._store.revise(tournament_id, lambda _: after)
            first = SIDES[bout.players.index(players[0])]
            return self.open(tournament_id, bout.number, visitor, SCORED, first)

    def members_in(self, match: Listing) -> dict[Side, list[str]]:
        """For each side that is a team, the names of those who take turns for it."""
        stored = self._store.find(match.tournament_id) if match.tournament_id else None
        bout = stored and results.bout_of(stored.tournament, match.id)
        if not (stored and bout and stored.tournament.teams):
            return {}
        here = self._weeks.find(stored.week_id).week.present if stored.week_id else stored.names
        return {
            side: [
                unmarked(stored.names[each])
                for each in stored.tournament.teams.get(team, ())
                if each in here and each not in stored.erased
            ]
            for side, team in zip(SIDES, bout.players, strict=True)
        }

    @contextmanager
    def saving(self, match: Listing) -> Iterator[None]:
        """Makes one transaction of a write to a match and what it does to its tournament.

        It is refused if it changes a finished match whose result has been built on.
        """
        with self._database.writing():
            if version := match.tournament_id and self._store.version_of(match.tournament_id):
                require_open(version)
                self._apply(match.id, _uncounted)
            yield
            if version:
                self._apply(match.id, self._counted)

    def unlink(self, match: Listing) -> None:
        """Takes a match that is to be deleted off its tournament's pages."""
        if match.tournament_id:
            self._store.revise(
                match.tournament_id, lambda now: results.unlinked(now.tournament, match.id)
            )

    def caught_up(self, tournament: Tournament) -> Tournament:
        """Counts the games that ended while a wrong tap or a withdrawal stood in their way."""
        for bout in list(tournament.unfinished()):
            match = self._matches.find(bout.match) if bout.match else None
            if match and (winner := match.snapshot["winner"]):
                tournament = results.counted(tournament, match.id, SIDES.index(winner))
        return tournament

    def is_stray(self, match: Listing) -> bool:
        """Whether its tournament has moved on without it."""
        with suppress(NotFound):
            if match.tournament_id:
                tournament = self._store.find(match.tournament_id).tournament
                return not results.is_counting(tournament, match.id)
        return False

    def _counted(self, stored: StoredTournament, match_id: str, winner: int) -> Tournament:
        after = results.counted(stored.tournament, match_id, winner)
        if after is not stored.tournament:
            self._recent.note(stored, results.latest_scored(after, stored.tournament), A_MATCH)
        return after

    def _apply(
        self, match_id: str, change: Callable[[StoredTournament, str, int], Tournament]
    ) -> None:
        """Changes a match's tournament by its winner as stored, if it has one."""
        match = self._matches.find(match_id)
        if match and match.tournament_id and (winner := match.snapshot["winner"]):
            index = SIDES.index(winner)
            self._store.revise(
                match.tournament_id,
                lambda now: without_people(change(now, match_id, index), now.erased),
            )


def _uncounted(stored: StoredTournament, match_id: str, winner: int) -> Tournament:
    return results.uncounted(stored.tournament, match_id, winner)
