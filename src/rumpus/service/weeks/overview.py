"""A week as its pages show it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.tables import TableGame, games_at
from rumpus.service.weeks.whereabouts import Prospect, prospects_in
from rumpus.store.weeks import StoredWeek
from rumpus.tournaments.cup import Award, CabinStanding, cup_standings
from rumpus.tournaments.planning import minutes_left
from rumpus.tournaments.tournament import Bout, Standing

_LATEST = 8


@dataclass(frozen=True)
class Result:
    overview: Overview
    bout: Bout


class WeekOverview:
    def __init__(self, stored: StoredWeek) -> None:
        self.stored = stored
        self.by_id = {each.id: Overview(each) for each in stored.tournaments}
        self.ladders = [x for x in self.by_id.values() if x.stored.format == "ladder"]
        self.tournaments = [x for x in self.by_id.values() if x.stored.format != "ladder"]
        self.running = [x for x in self.tournaments if not (x.champion or stored.is_closed)]

    @cached_property
    def tables(self) -> dict[int, list[TableGame]]:
        numbers = range(1, len(self.stored.week.tables) + 1)
        return {table: games_at(table, self.running) for table in numbers}

    @cached_property
    def cup(self) -> list[CabinStanding]:
        return cup_standings(
            self.stored.week, {x.id: x.tournament for x in self.stored.tournaments}
        )

    @property
    def cup_leaders(self) -> list[str]:
        return [each.cabin for each in self.cup if each.place == 1 and each.score]

    @property
    def minutes_left(self) -> int:
        """Until all that are on are over."""
        by_game = defaultdict(list)
        for each in self.running:
            by_game[each.stored.game].append(each.stored.tournament)
        return max((minutes_left(*each) for each in by_game.values()), default=0)

    @property
    def games_played(self) -> int:
        results = (bout for each in self.stored.tournaments for bout in each.tournament.results())
        return sum(not bout.is_forfeit for bout in results)

    @cached_property
    def by_name(self) -> list[int]:
        """Without those who have been erased."""
        names, erased = self.stored.names, self.stored.erased
        return sorted(names.keys() - erased, key=lambda each: names[each].casefold())

    @cached_property
    def prospects(self) -> dict[int, list[Prospect]]:
        return prospects_in(self.running, self.tables)

    @cached_property
    def rungs(self) -> dict[int, list[tuple[str, Standing]]]:
        """Each person's standing on the ladders that they have played on, with their names."""
        found = defaultdict(list)
        for ladder in self.ladders:
            for row in ladder.standings:
                found[row.entrant].append((ladder.stored.name, row))
        return dict(found)

    def latest(self, table: int | None = None) -> list[Result]:
        """The last results of its tournaments, or the very last at one table."""
        found = [
            Result(each, bout)
            for each in self.tournaments
            for bout in each.stored.tournament.results()[-_LATEST * len(self.tables) :]
            if table in (None, bout.table)
        ]
        found.sort(key=lambda each: -(each.bout.finished_at or 0))
        return found[: 1 if table else _LATEST]

    def awards_by_person(self, cabin: CabinStanding) -> dict[int, list[Award]]:
        """Whoever has earned most comes first."""
        theirs = defaultdict(list)
        for award in cabin.awards:
            theirs[award.person].append(award)
        return dict(sorted(theirs.items(), key=lambda each: -sum(x.points for x in each[1])))
