"""A bracket with its results so far filled in."""

from dataclasses import dataclass

from rumpus.camp.tournament import Bout, Entrant, Pair, Source, Tournament, opponent_of


@dataclass(frozen=True)
class Meeting:
    players: tuple[Entrant | None, Entrant | None]
    winner: Entrant | None = None
    bout: Bout | None = None
    is_needed: bool = True
    """A second final is not, once the first has given somebody their second loss."""

    @property
    def pair(self) -> Pair | None:
        one, another = self.players
        return None if one is None or another is None else (one, another)

    @property
    def loser(self) -> Entrant | None:
        return opponent_of(self.winner, self.pair) if self.winner and self.pair else None

    @property
    def is_walkover(self) -> bool:
        return self.winner is not None and (self.bout is None or self.bout.winner is None)


def meetings_in(tournament: Tournament) -> dict[int, Meeting]:
    found: dict[int, Meeting] = {}

    def arriving(source: Source) -> Entrant | None:
        kind, key = source
        if kind == "entrant":
            return key
        return meeting_at(key).winner if kind == "winner" else meeting_at(key).loser

    def meeting_at(key: int) -> Meeting:
        if key not in found:
            node = tournament.bracket[key]
            one, another = map(arriving, node.sources)
            if one is None or another is None:
                found[key] = Meeting((one, another))
            elif node.part == "second final" and one == found[node.sources[0][1]].players[0]:
                found[key] = Meeting((None, None), is_needed=False)
            else:
                found[key] = _between(tournament, key, (one, another))
        return found[key]

    return {key: meeting_at(key) for key in tournament.bracket}


def _between(tournament: Tournament, key: int, players: Pair) -> Meeting:
    bout = tournament.bouts.get(str(key))
    bout = bout if bout and bout.players == players else None
    if bout and bout.winner is not None:
        return Meeting(players, bout.winner, bout)
    # If both have left, the first to go had already given the other a walkover.
    gone = next((player for player in tournament.withdrawn if player in players), None)
    return Meeting(players, None if gone is None else opponent_of(gone, players), bout)
