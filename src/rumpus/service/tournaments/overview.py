"""A tournament as its pages show it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from rumpus.service.tournaments.changes import Correct
from rumpus.store.tournaments import StoredTournament
from rumpus.tournaments.arrangements import Presence, can_be_redrawn, presence_of, removable
from rumpus.tournaments.bracket_pages import SLIDE, THIRD_PLACE, BracketPage, sheets_of
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.formats.groups import group_name, group_standings, is_in_play
from rumpus.tournaments.planning import minutes_left
from rumpus.tournaments.tournament import Bout, Entrant, Source, Standing, Tournament

_NEXT_UP = 6
_MOST_MEMBERS_SHOWN = 4
_WIDEST_CROSS_TABLE = 48
_ABSENCES = {"away": "Away", "withdrawn": "Withdrew", "struck": "Withdrew, games struck out"}


@dataclass(frozen=True)
class Correction:
    words: str
    change: Correct
    cost: list[Bout]


class Overview:
    def __init__(self, stored: StoredTournament) -> None:
        self.stored = stored
        self._names, self._erased, self._tournament = stored.names, stored.erased, stored.tournament
        self.format = FORMATS[stored.tournament.format]
        self.champion = self.format.champion(stored.tournament)

    @cached_property
    def standings(self) -> list[Standing]:
        return self.format.standings(self._tournament)

    @cached_property
    def groups(self) -> dict[str, list[Standing]]:
        """Each group's standings, by its name."""
        stages = self.format.stages(self._tournament)[:-1]
        return {x.title: group_standings(self._tournament, n) for n, x in enumerate(stages)}

    @cached_property
    def last_stage(self) -> Tournament:
        return self.format.stages(self._tournament)[-1].tournament

    @cached_property
    def sheets(self) -> list[BracketPage]:
        return list(sheets_of(self.last_stage))

    @cached_property
    def walkovers(self) -> list[Bout]:
        return self.format.walkovers(self._tournament)

    @property
    def counted_results(self) -> list[Bout]:
        """Every result that the standings count, with the walkovers last."""
        return [*filter(self._tournament.counts, self._tournament.results()), *self.walkovers]

    @cached_property
    def slides(self) -> list[BracketPage]:
        """The parts of the bracket that are at the tables or else waiting, or else the last."""
        parts = list(sheets_of(self.last_stage, SLIDE))
        called = set(self._tournament.calls.values())
        at_tables = [each for each in parts if any(str(key) in called for key in each.tree.keys)]
        last = [] if self.is_in_groups else [x for x in parts if x.title != THIRD_PLACE][-1:]
        return at_tables or [each for each in parts if each.tree.is_live] or last

    @property
    def is_in_groups(self) -> bool:
        return any(is_in_play(self._tournament, each[0]) for each in self._tournament.groups)

    @property
    def can_be_redrawn(self) -> bool:
        return can_be_redrawn(self._tournament)

    @property
    def removable(self) -> Entrant | None:
        return removable(self._tournament)

    @cached_property
    def longest_name(self) -> int:
        return max(len(self._names[each]) for each in self._tournament.entrants)

    @cached_property
    def next_up(self) -> list[tuple[Entrant, ...]]:
        return list(islice(self.format.next_up(self._tournament), _NEXT_UP))

    @cached_property
    def bouts_left(self) -> int:
        return self.format.bouts_left(self._tournament)

    @property
    def minutes_left(self) -> int:
        return minutes_left(self._tournament)

    @property
    def by_name(self) -> list[Entrant]:
        return sorted(self._tournament.entrants, key=lambda each: self._names[each].casefold())

    def absence_of(self, player: Entrant) -> str:
        return _ABSENCES.get(presence_of(self._tournament, player), "")

    def presences_for(self, player: Entrant) -> dict[Presence, str]:
        """What the organiser may change theirs to, with the words on each button."""
        now = presence_of(self._tournament, player)
        offered: dict[Presence, str] = {}
        if now != "here" and player not in self._erased:
            offered["here"] = "Back"
        if now == "here" and not self.champion:
            offered["away"] = "Away"
        if now in ("here", "away") and not self.champion:
            offered["withdrawn"] = "Withdraw"
        if now == "withdrawn" and self._tournament.format == "round-robin":
            offered["struck"] = "Strike out their games"
        if now == "struck":
            offered["withdrawn"] = "Count their games"
        return offered

    @cached_property
    def cross_table(self) -> dict[Entrant, dict[Entrant, str]]:
        """For a round robin that fits a page: each player's result against each other."""
        tournament = self._tournament
        if tournament.format != "round-robin" or len(tournament.entrants) > _WIDEST_CROSS_TABLE:
            return {}
        needed, struck = tournament.wins_needed, tournament.struck
        rows: dict[Entrant, dict[Entrant, str]] = {
            each: {} for each in tournament.entrants if each not in struck
        }
        for bout in self.counted_results:
            (winner, loser), (won, lost) = bout.ranked, bout.score(needed)
            star = "*" if bout.is_forfeit else ""
            rows[winner][loser] = f"W{star}" + (f" {won}–{lost}" if needed > 1 else "")
            rows[loser][winner] = f"L{star}" + (f" {lost}–{won}" if needed > 1 else "")
        return rows

    def note(self, row: Standing) -> str:
        leaving = self.absence_of(row.entrant) if row.entrant in self._tournament.withdrawn else ""
        return ". ".join(filter(None, (leaving, row.note)))

    def awaited(self, source: Source) -> str:
        """Whom an empty place in the bracket waits for."""
        kind, key = source
        rank = kind.removeprefix("group ")
        return f"{rank.capitalize()} of {key if rank == kind else group_name(key)}"

    def aside(self, row: Standing) -> str:
        """Its note, after the cabin or the members, where the name does not give those."""
        name, cabin = self._names[row.entrant], self._tournament.cabins.get(row.entrant, "")
        members = [self._names[each] for each in self._tournament.teams.get(row.entrant, ())]
        unsaid = members if len(members) <= _MOST_MEMBERS_SHOWN else []
        asides = [each for each in (cabin, *unsaid) if each not in name]
        return " · ".join(filter(None, (", ".join(asides), self.note(row))))

    def label(self, bout: Bout) -> str:
        return self.format.label(self._tournament, bout)

    def told(self, bout: Bout) -> str:
        """A bout in words, as in "Al beat Bo 2–1"."""
        if bout.winner is None:
            one, another = (self._names[each] for each in bout.players)
            so_far = f", at {bout.wins[0]}–{bout.wins[1]}" if any(bout.wins) else ""
            return f"{one} v {another}{so_far}"
        winner, loser = (self._names[each] for each in bout.ranked)
        score = f" {max(bout.wins)}–{min(bout.wins)}" if self._tournament.best_of > 1 else ""
        return f"{winner} beat {loser}{' by forfeit' if bout.is_forfeit else score}"

    def corrections(self, bout: Bout) -> list[Correction]:
        """Every other result, no result at all, and the score with one game taken back."""
        needed, (first, second) = self._tournament.wins_needed, bout.wins
        finals = [
            each for each in product(range(needed + 1), repeat=2) if min(each) < needed == max(each)
        ]
        scores = dict.fromkeys([*finals, (first - 1, second), (first, second - 1), (0, 0)])
        found = []
        for wins in scores:
            if min(wins) >= 0 and (wins != bout.wins or bout.is_forfeit):
                change = Correct(bout=bout.number, first=wins[0], second=wins[1])
                after = change.applied_to(self._tournament).numbered(bout.number)
                words = self.told(after) if after and any(wins) else "It has not been played yet"
                found.append(Correction(words, change, change.cost_in(self._tournament)))
        return found
