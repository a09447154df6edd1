"""Winner stays on: one queue feeds every table, for a set number of bouts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field

from rumpus.tournaments.caching import RunningTotal
from rumpus.tournaments.formats.format import Format
from rumpus.tournaments.tournament import Bout, Entrant, Pairing, Standing, Tournament


class WinnerStays(Format):
    title = "Winner stays on"
    blurb = "Lose, and you join the queue again."
    tie_breaks = (
        "Most wins comes first. Ties go to the longest streak, then to fewer losses, and then to "
        "whoever got there first."
    )
    is_known_ahead = False

    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        begun = _begun(tournament)
        yield from (bout.pairing for bout in begun)
        if len(begun) >= self.bouts_left(tournament):
            return
        line = _Line(tournament)
        holder, after = line.holders.get(table, (None, None))
        # With nobody in the queue, those who hold other tables come over.
        waiting = [holder, *line.queue, *(each for each, _ in line.holders.values())]
        players = [each for each in dict.fromkeys(waiting) if each]
        if len(players) > 1:
            yield Pairing(str(tournament.bouts_called + 1), (players[0], players[1]), after)

    def next_up(self, tournament: Tournament) -> Iterator[tuple[Entrant, ...]]:
        is_more = self.bouts_left(tournament) > len(tournament.calls)
        return ((each,) for each in _Line(tournament).queue if is_more)

    def stale(self, tournament: Tournament) -> list[str]:
        """Only unplayed ones. A game stands even if the wrong player had stayed on for it."""
        stale = [
            bout.key
            for bout in tournament.unfinished()
            if (earlier := tournament.bouts.get(bout.pairing.after or ""))
            and earlier.winner != bout.players[0]
        ]
        others = [bout.key for bout in _begun(tournament) if bout.key not in stale]
        return stale + others[self.bouts_left(tournament) :]

    def standings(self, tournament: Tournament) -> list[Standing]:
        history = _history_of(tournament)
        wins, losses, longest = history.wins, history.losses, history.longest
        streaks = {each: f"{length} in a row" for each, length in longest.items() if length > 1}

        def rank(each: Entrant) -> tuple[int, ...]:
            never_came = each in tournament.withdrawn and each not in history.came_off
            return never_came, -wins[each], -longest[each], losses[each], history.last_win[each]

        return [
            Standing(each, place, wins[each], losses[each], streaks.get(each, ""))
            for place, each in enumerate(sorted(tournament.entrants, key=rank), start=1)
        ]

    def label(self, tournament: Tournament, bout: Bout) -> str:
        if bout.winner is not None or bout.pairing.after is None:
            return f"Game {bout.number}"
        streak = _history_of(tournament).streaks[bout.players[0]]
        return f"Game {bout.number}, streak {streak} of {tournament.streak_cap}"

    def bouts_left(self, tournament: Tournament) -> int:
        has_rivals = len(tournament.entrants) - len(tournament.withdrawn) > 1
        return max(tournament.length - len(tournament.results()), 0) if has_rivals else 0


def _begun(tournament: Tournament) -> list[Bout]:
    return [bout for bout in tournament.unfinished() if not tournament.has_leaver(bout)]


@dataclass
class _History:
    """What the results add up to."""

    streak_cap: int
    played: int = 0
    wins: Counter[Entrant] = field(default_factory=Counter)
    losses: Counter[Entrant] = field(default_factory=Counter)
    streaks: Counter[Entrant] = field(default_factory=Counter)
    longest: Counter[Entrant] = field(default_factory=Counter)
    last_win: Counter[Entrant] = field(default_factory=Counter)
    came_off: dict[Entrant, int] = field(default_factory=dict)
    holders: dict[int, tuple[Entrant, str]] = field(default_factory=dict)
    """By table: who won there last and may stay on, and the key of that bout."""

    def extended(self, results: Sequence[Bout]) -> "_History":
        later = _History(**{name: copy(value) for name, value in vars(self).items()})
        for bout in results:
            later._add(bout)
        return later

    def _add(self, bout: Bout) -> None:
        winner, loser = bout.ranked
        streak = self.streaks[winner] + 1
        self.played += 1
        self.wins[winner] += 1
        self.losses[loser] += 1
        self.last_win[winner] = self.played
        self.longest[winner] = max(self.longest[winner], streak)
        self.streaks[winner], self.streaks[loser] = streak % self.streak_cap, 0
        self.came_off[loser], self.came_off[winner] = 2 * self.played, 2 * self.played + 1
        self.holders = {
            table: held
            for table, held in self.holders.items()
            if table != bout.table and held[0] not in bout.players
        }
        if self.streaks[winner]:
            self.holders[bout.table] = winner, bout.key


_HISTORIES = RunningTotal(_History.extended)


def _history_of(tournament: Tournament) -> _History:
    key = tournament.entrants, tournament.streak_cap
    return _HISTORIES.of(tournament.results(), key, lambda: _History(tournament.streak_cap))


class _Line:
    """Who holds each free table, and who waits."""

    def __init__(self, tournament: Tournament) -> None:
        history = _history_of(tournament)
        free = set(tournament.entrants) - tournament.unavailable
        idle = set(tournament.open_tables) - set(tournament.calls)
        self.holders = {
            table: held
            for table, held in history.holders.items()
            if table in idle and held[0] in free
        }
        free -= {holder for holder, _ in self.holders.values()}
        waiting = (each for each in tournament.entrants if each in free)
        self.queue = sorted(waiting, key=lambda each: history.came_off.get(each, -1))
