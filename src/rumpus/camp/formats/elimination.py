"""Single and double elimination."""

from collections import Counter
from collections.abc import Iterator

from rumpus.camp.formats import draw
from rumpus.camp.formats.progress import meetings_in
from rumpus.camp.tournament import Bout, Entrant, Pairing, Standing, Tournament


class Elimination:
    tie_breaks = "Players who go out in the same round share a place."

    def __init__(self, lives: int) -> None:
        self.lives = lives
        self.title = "Single elimination" if lives == 1 else "Double elimination"
        self.blurb = (
            "One loss and you are out." if lives == 1 else "Everybody gets a second chance."
        )

    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        meetings, urgencies = meetings_in(tournament), draw.urgencies(tournament.bracket)
        for key in sorted(meetings, key=lambda key: -urgencies[key]):
            if (pair := meetings[key].pair) and meetings[key].winner is None:
                yield Pairing(str(key), pair)

    def next_up(self, tournament: Tournament) -> Iterator[tuple[Entrant, ...]]:
        unavailable = tournament.unavailable
        return (
            each.players
            for each in self.pairings(tournament, 1)
            if unavailable.isdisjoint(each.players)
        )

    def stale(self, tournament: Tournament) -> list[str]:
        meetings = meetings_in(tournament)
        return [key for key in tournament.bouts if meetings[int(key)].bout is None]

    def champion(self, tournament: Tournament) -> Entrant | None:
        meetings = meetings_in(tournament)
        ends = (
            draw.last_of(tournament.bracket, part) for part in ("second final", "final", "winners")
        )
        return next(meetings[key].winner for key in ends if key and meetings[key].is_needed)

    def standings(self, tournament: Tournament) -> list[Standing]:
        meetings, bracket = meetings_in(tournament), tournament.bracket
        wins = Counter(each.winner for each in meetings.values())
        losses = Counter(each.loser for each in meetings.values())
        fatal = draw.depths(bracket, "winners" if self.lives == 1 else "losers")
        places = {
            meetings[key].loser: 1 + self.lives + sum(other < depth for other in fatal.values())
            for key, depth in fatal.items()
        }
        if champion := self.champion(tournament):
            places = dict.fromkeys(tournament.entrants, 2) | places | {champion: 1}
        rows = (
            Standing(each, places.get(each), wins[each], losses[each])
            for each in tournament.entrants
        )
        return sorted(rows, key=lambda row: (row.place or 0, row.losses, -row.wins))

    def stage(self, tournament: Tournament, bout: Bout) -> str:
        return f"Game {bout.key}, {round_name(tournament.bracket, int(bout.key)).lower()}"

    def bouts_left(self, tournament: Tournament) -> int:
        """A second final counts once it is certain."""
        return sum(
            each.winner is None
            and (each.pair is not None or tournament.bracket[key].part != "second final")
            for key, each in meetings_in(tournament).items()
        )

    def waves(self, tournament: Tournament) -> list[int]:
        urgencies, meetings = draw.urgencies(tournament.bracket), meetings_in(tournament)
        left = (key for key, each in meetings.items() if each.is_needed and each.winner is None)
        return list(Counter(urgencies[key] for key in left).values())


def round_name(bracket: draw.Bracket, key: int) -> str:
    part = bracket[key].part
    if part in ("final", "second final"):
        return "Grand final" if part == "final" else "Second final"
    depths = draw.depths(bracket, part)
    depth = depths[key]
    numbered = f"round {max(depths.values()) - depth + 1}"
    if any(node.part == "final" for node in bracket.values()):
        return f"{part.capitalize()}' {numbered if depth else 'final'}"
    return ("Final", "Semi-final", "Quarter-final")[depth] if depth < 3 else numbered.capitalize()
