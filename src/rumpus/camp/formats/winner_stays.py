"""Winner stays on: one queue feeds every table, for a set number of bouts."""

from collections import Counter
from collections.abc import Iterator

from rumpus.camp.tournament import Bout, Entrant, Pairing, Standing, Tournament


class WinnerStays:
    title = "Winner stays on"
    blurb = "Lose, and you join the queue again."
    tie_breaks = (
        "Most wins comes first. Ties go to the longest streak, then to fewer losses, and then to "
        "whoever got there first."
    )
    lives = 0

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
        """A game that has been played stands, even if the wrong player had stayed on for it."""
        stale = [
            bout.key
            for bout in tournament.unfinished()
            if (earlier := tournament.bouts.get(bout.pairing.after or ""))
            and earlier.winner != bout.players[0]
        ]
        others = [bout.key for bout in _begun(tournament) if bout.key not in stale]
        return stale + others[self.bouts_left(tournament) :]

    def champion(self, tournament: Tournament) -> Entrant | None:
        return None if self.bouts_left(tournament) else self.standings(tournament)[0].entrant

    def standings(self, tournament: Tournament) -> list[Standing]:
        results, longest = tournament.results(), _Line(tournament).longest
        wins = Counter(each.winner for each in results)
        losses = Counter(each.loser for each in results)
        streaks = {each: f"{length} in a row" for each, length in longest.items() if length > 1}
        last_win = {bout.winner: index for index, bout in enumerate(results)}

        def rank(each: Entrant) -> tuple[int, ...]:
            is_gone = each in tournament.withdrawn
            return is_gone, -wins[each], -longest[each], losses[each], last_win.get(each, 0)

        return [
            Standing(each, place, wins[each], losses[each], streaks.get(each, ""))
            for place, each in enumerate(sorted(tournament.entrants, key=rank), start=1)
        ]

    def stage(self, tournament: Tournament, bout: Bout) -> str:
        if bout.winner is not None or bout.pairing.after is None:
            return f"Game {bout.number}"
        streak = _Line(tournament).streaks[bout.players[0]]
        return f"Game {bout.number}, streak {streak} of {tournament.streak_cap}"

    def bouts_left(self, tournament: Tournament) -> int:
        has_rivals = len(tournament.entrants) - len(tournament.withdrawn) > 1
        return max(tournament.length - len(tournament.results()), 0) if has_rivals else 0

    def waves(self, tournament: Tournament) -> list[int]:
        return tournament.in_waves(self.bouts_left(tournament))


def _begun(tournament: Tournament) -> list[Bout]:
    gone = set(tournament.withdrawn)
    return [bout for bout in tournament.unfinished() if gone.isdisjoint(bout.players)]


class _Line:
    """Who holds each free table, and who waits, as the results so far have it."""

    def __init__(self, tournament: Tournament) -> None:
        self.streaks, self.longest = Counter[Entrant](), Counter[Entrant]()
        came_off: dict[Entrant, int] = {}
        holders: dict[int, tuple[Entrant, str]] = {}
        for index, bout in enumerate(tournament.results()):
            winner, loser = bout.players if bout.winner == bout.players[0] else bout.players[::-1]
            streak = self.streaks[winner] + 1
            self.longest[winner] = max(self.longest[winner], streak)
            self.streaks[winner], self.streaks[loser] = streak % tournament.streak_cap, 0
            came_off[loser], came_off[winner] = 2 * index, 2 * index + 1
            holders = {
                table: held
                for table, held in holders.items()
                if table != bout.table and held[0] not in bout.players
            }
            if self.streaks[winner]:
                holders[bout.table] = winner, bout.key

        free = set(tournament.entrants) - tournament.unavailable
        idle = set(tournament.open_tables) - set(tournament.calls)
        self.holders = {
            table: held for table, held in holders.items() if table in idle and held[0] in free
        }
        """By table: who won there last, and the key of that bout."""
        free -= {holder for holder, _ in self.holders.values()}
        waiting = (each for each in tournament.entrants if each in free)
        self.queue = sorted(waiting, key=lambda each: came_off.get(each, -1))
