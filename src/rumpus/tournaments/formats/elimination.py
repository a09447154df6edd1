"""Single and double elimination."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rumpus.tournaments.caching import cached_by_identity
from rumpus.tournaments.formats import draw
from rumpus.tournaments.formats.format import Format
from rumpus.tournaments.formats.progress import meetings_in, winner_of
from rumpus.tournaments.tournament import (
    Bout,
    Entrant,
    Pairing,
    Source,
    Standing,
    Tournament,
    walkover,
)

_LAST_ROUNDS = {0: "Final", 1: "Semi-final", 2: "Quarter-final"}


class Elimination(Format):
    tie_breaks = "Players who go out in the same round share a place."

    def __init__(self, lives: int) -> None:
        self.lives = lives
        self.title = "Single elimination" if lives == 1 else "Double elimination"
        self.blurb = (
            "One loss and you are out." if lives == 1 else "Everybody gets a second chance."
        )

    def drawn(self, tournament: Tournament) -> Tournament:
        seeds: list[Source] = [("entrant", each) for each in tournament.entrants]
        bracket = draw.drawn_bracket(seeds, self.lives, tournament.has_third_place)
        return replace(tournament, bracket=bracket)

    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        meetings, urgencies = meetings_in(tournament), draw.urgencies(tournament.bracket)
        for key in sorted(meetings, key=lambda key: -urgencies[key]):
            if (pair := meetings[key].pair) and meetings[key].winner is None:
                yield Pairing(str(key), pair)

    def stale(self, tournament: Tournament) -> list[str]:
        meetings = meetings_in(tournament)
        return [key for key in tournament.bouts if meetings[int(key)].bout is None]

    def champion(self, tournament: Tournament) -> Entrant | None:
        meetings, third = meetings_in(tournament), draw.last_of(tournament.bracket, "third place")
        return None if third and meetings[third].is_to_come else winner_of(tournament, meetings)

    def standings(self, tournament: Tournament) -> list[Standing]:
        decided = [each for each in meetings_in(tournament).values() if each.loser]
        wins = Counter(each.winner for each in decided)
        losses = Counter(each.loser for each in decided)
        places, gone = self._places(tournament, wins), set(tournament.withdrawn)
        rows = (
            Standing(each, places.get(each), wins[each], losses[each])
            for each in tournament.entrants
        )
        return sorted(
            rows, key=lambda row: (row.place or 0, row.entrant in gone, row.losses, -row.wins)
        )

    def _places(self, tournament: Tournament, wins: Counter[Entrant | None]) -> dict[Entrant, int]:
        """The settled places. In a round that strands anybody, its leavers come last."""
        meetings, bracket = meetings_in(tournament), tournament.bracket
        fatal = draw.depths(bracket, "winners" if self.lives == 1 else "losers")
        drops_to = {
            source: key
            for key, node in bracket.items()
            for kind, source in node.sources
            if kind == "loser" and node.part != "third place"
        }
        going_out: dict[tuple[int, ...], list[Entrant | None]] = defaultdict(list)
        for key, meeting in meetings.items():
            if (last_chance := drops_to.get(key, key)) in fatal:
                for each in meeting.stranded:
                    going_out[fatal[last_chance], 1, -wins[each]].append(each)
        with_stranded = {depth for depth, *_ in going_out}
        for key, depth in fatal.items():
            if (meeting := meetings[key]).is_walkover and depth in with_stranded:
                going_out[depth, 1, -wins[meeting.loser]].append(meeting.loser)
            elif meeting.loser or meeting.is_to_come:
                going_out[depth, 0].append(meeting.loser)
        places: dict[Entrant, int] = {}
        left = 1 + len(draw.depths(bracket, "winners"))
        for _, players in sorted(going_out.items(), reverse=True):
            left -= len(players)
            places |= {each: left + 1 for each in players if each}
        if winner := winner_of(tournament, meetings):
            places = dict.fromkeys(tournament.entrants, 2) | places | {winner: 1}
        if third := draw.last_of(bracket, "third place"):
            game = meetings[third]
            if game.is_to_come:
                return {each: place for each, place in places.items() if each not in game.players}
            if game.winner and game.loser and places[game.winner] == places[game.loser]:
                places[game.loser] += 1
        return places

    def walkovers(self, tournament: Tournament) -> list[Bout]:
        return [
            walkover(each.winner, each.loser, str(key))
            for key, each in meetings_in(tournament).items()
            if each.is_walkover and each.winner and each.loser
        ]

    def label(self, tournament: Tournament, bout: Bout) -> str:
        name = f"Game {bout.key}, {round_name(tournament.bracket, int(bout.key)).lower()}"
        return name if bout.number else f"{name}, walkover"

    def bouts_left(self, tournament: Tournament) -> int:
        """How many are to come. A second final counts once it is certain."""
        return sum(
            each.is_to_come
            and (each.pair is not None or tournament.bracket[key].part != "second final")
            for key, each in meetings_in(tournament).items()
        )

    def waves(self, tournament: Tournament) -> list[int]:
        urgencies, meetings = draw.urgencies(tournament.bracket), meetings_in(tournament)
        left = (key for key, each in meetings.items() if each.is_to_come)
        return list(Counter(urgencies[key] for key in left).values())


def round_name(bracket: draw.Bracket, key: int) -> str:
    return _round_names(bracket)[key]


@cached_by_identity
def _round_names(bracket: draw.Bracket) -> dict[int, str]:
    finals = {"final": "Grand final", "second final": "Second final"}
    names = {key: finals[node.part] for key, node in bracket.items() if node.part in finals}
    is_double = bool(names)
    names |= {key: "Third place" for key, node in bracket.items() if node.part == "third place"}
    for part in ("winners", "losers"):
        depths = draw.depths(bracket, part)
        rounds = 1 + max(depths.values(), default=0)
        for key, depth in depths.items():
            if is_double:
                names[key] = (
                    f"{part.capitalize()}' {f'round {rounds - depth}' if depth else 'final'}"
                )
            else:
                names[key] = _LAST_ROUNDS.get(depth, f"Round {rounds - depth}")
    return names
