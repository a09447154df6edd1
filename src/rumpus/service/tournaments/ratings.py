"""Everybody's ratings, kept up to date without going through every tournament again."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from rumpus.store.tournaments import TournamentStore
from rumpus.tournaments.caching import RunningTotal
from rumpus.tournaments.ratings import Rating, Ratings, Teams, ratings_after
from rumpus.tournaments.tournament import Bout, Entrant


@dataclass
class _History:
    """One game's tournaments, the oldest first."""

    stamps: list[tuple[str, str]] = field(default_factory=list)
    replaced: list[dict[Entrant, Rating | None]] = field(default_factory=list)
    """The ratings that each one changed, as it found them."""
    ratings: Ratings = field(default_factory=dict)

    def take_back_last(self) -> None:
        self.stamps.pop()
        earlier = {**self.ratings, **self.replaced.pop()}
        self.ratings = {person: rating for person, rating in earlier.items() if rating}

    def add(self, stamped: tuple[str, str], after: Ratings, players: set[Entrant]) -> None:
        self.stamps.append(stamped)
        self.replaced.append({each: self.ratings.get(each) for each in players})
        self.ratings = after


class RatingCache:
    """Each game's ratings. A change to a tournament redoes only that one and those after it."""

    def __init__(self, tournaments: TournamentStore) -> None:
        self._tournaments, self._one_at_a_time = tournaments, threading.Lock()
        self._histories = defaultdict[str, _History](_History)
        self._totals = RunningTotal(_extended)

    def of(self, game_name: str) -> Ratings:
        with self._one_at_a_time:
            history, stamps = self._histories[game_name], self._tournaments.stamps_of(game_name)
            while history.stamps != stamps[: len(history.stamps)]:
                history.take_back_last()
            for stamped in stamps[len(history.stamps) :]:
                self._add(history, stamped)
            return history.ratings

    def _add(self, history: _History, stamped: tuple[str, str]) -> None:
        tournament = self._tournaments.glance_at(*stamped)
        results, teams = (tournament.results(), tournament.teams) if tournament else ([], {})
        # So that a long tournament carries on from its last result, while those before it stand.
        start = stamped[0], hash((*history.stamps, *teams.items()))
        after, _ = self._totals.of(results, start, lambda: (history.ratings, teams))
        players = {each for bout in results for each in bout.players}
        history.add(stamped, after, players.union(*teams.values()))


def _extended(total: tuple[Ratings, Teams], results: Sequence[Bout]) -> tuple[Ratings, Teams]:
    ratings, teams = total
    return ratings_after(ratings, results, teams), teams
