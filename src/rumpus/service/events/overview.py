"""A tournament as its pages show it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from rumpus.camp.arrangements import Presence, presence_of, removable
from rumpus.camp.bracket_sheets import SLIDE, Sheet, sheets_of
from rumpus.camp.formats import FORMATS
from rumpus.camp.planning import minutes_left
from rumpus.camp.tournament import Bout, Entrant, Standing
from rumpus.service.events.changes import Correct
from rumpus.store.events import Event

_NEXT_UP = 6
_WIDEST_CROSS_TABLE = 48


@dataclass(frozen=True)
class Correction:
    words: str
    change: Correct
    cost: list[Bout]


class Overview:
    def __init__(self, event: Event) -> None:
        self._names, self._tournament = event.names, event.tournament
        self.format = FORMATS[event.tournament.format]
        self.champion = self.format.champion(event.tournament)

    @cached_property
    def standings(self) -> list[Standing]:
        return self.format.standings(self._tournament)

    @cached_property
    def sheets(self) -> list[Sheet]:
        return list(sheets_of(self._tournament))

    @cached_property
    def slides(self) -> list[Sheet]:
        """The parts of the bracket that are being played, or else the last."""
        parts = list(sheets_of(self._tournament, SLIDE))
        return [each for each in parts if each.tree.is_live] or parts[-1:]

    @property
    def removable(self) -> Entrant | None:
        return removable(self._tournament)

    @cached_property
    def longest_name(self) -> int:
        return max(map(len, self._names.values()))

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
    def by_name(self) -> list[tuple[Entrant, Presence]]:
        entrants = sorted(self._names, key=lambda each: self._names[each].casefold())
        return [(each, presence_of(self._tournament, each)) for each in entrants]

    @cached_property
    def cross_table(self) -> dict[Entrant, list[str]]:
        """For a round robin that fits a page: each player's result against each other."""
        entrants, results = self._tournament.entrants, self._tournament.results()
        if self._tournament.format != "round-robin" or len(entrants) > _WIDEST_CROSS_TABLE:
            return {}
        marks: dict[object, str] = {(each, each): "×" for each in entrants}
        for bout in results:
            marks[bout.winner, bout.loser], marks[bout.loser, bout.winner] = "W", "L"
        return {one: [marks.get((one, other), "") for other in entrants] for one in entrants}

    def stage(self, bout: Bout) -> str:
        return self.format.stage(self._tournament, bout)

    def told(self, bout: Bout) -> str:
        """As in "Al beat Bo 2–1"."""
        one, another = (self._names[each] for each in bout.players)
        if bout.winner is None:
            so_far = f", at {bout.wins[0]}–{bout.wins[1]}" if any(bout.wins) else ""
            return f"{one} v {another}{so_far}"
        winner, loser = (one, another) if bout.winner == bout.players[0] else (another, one)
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
