"""A bracket with its results so far filled in."""

from dataclasses import dataclass

from rumpus.tournaments.caching import cached_by_identity
from rumpus.tournaments.formats import draw
from rumpus.tournaments.tournament import Bout, Entrant, Pair, Source, Tournament, opponent_of

NOBODY: Entrant = 0
"""In a place that stays empty, because all who could have filled it have withdrawn."""


@dataclass(frozen=True)
class Meeting:
    """A game of the bracket. A player or its winner is None until they are known."""

    players: tuple[Entrant | None, Entrant | None]
    winner: Entrant | None = None
    bout: Bout | None = None
    is_needed: bool = True
    """A second final is not, once the first has given somebody their second loss."""

    @property
    def pair(self) -> Pair | None:
        one, another = self.players
        return (one, another) if one and another else None

    @property
    def loser(self) -> Entrant | None:
        if NOBODY in (*self.players, self.winner):
            return NOBODY
        return opponent_of(self.winner, self.pair) if self.winner and self.pair else None

    @property
    def is_to_come(self) -> bool:
        return self.is_needed and self.loser is None

    @property
    def was_played(self) -> bool:
        return self.bout is not None and self.bout.winner is not None and not self.bout.is_forfeit

    @property
    def is_walkover(self) -> bool:
        return bool(self.loser) and (self.bout is None or self.bout.winner is None)

    @property
    def stranded(self) -> list[Entrant]:
        """Those who withdrew, and go out here with nobody to lose to."""
        return [each for each in self.players if each and self.winner == NOBODY]


@cached_by_identity
def meetings_in(tournament: Tournament) -> dict[int, Meeting]:
    meetings = _meetings(tournament, strands_leavers=True)
    # A correction can leave only leavers in the running, and still somebody has to be first.
    if tournament.withdrawn and meetings and winner_of(tournament, meetings) == NOBODY:
        return _meetings(tournament, strands_leavers=False)
    return meetings


def winner_of(tournament: Tournament, meetings: dict[int, Meeting]) -> Entrant | None:
    ends = (draw.last_of(tournament.bracket, part) for part in ("second final", "final", "winners"))
    return next(meetings[key].winner for key in ends if key and meetings[key].is_needed)


def _meetings(tournament: Tournament, strands_leavers: bool) -> dict[int, Meeting]:
    found: dict[int, Meeting] = {}

    def arriving(source: Source) -> Entrant | None:
        kind, key = source
        if kind in ("winner", "loser"):
            return meeting_at(key).winner if kind == "winner" else meeting_at(key).loser
        return key if kind == "entrant" else None  # Their group is still playing.

    def meeting_at(key: int) -> Meeting:
        if key not in found:
            node = tournament.bracket[key]
            one, another = map(arriving, node.sources)
            if node.part == "second final" and _is_decisive(found[node.sources[0][1]]):
                found[key] = Meeting((None, None), is_needed=False)
            elif one is None or another is None:
                found[key] = Meeting((one, another))
            else:
                found[key] = between(key, (one, another))
        return found[key]

    def between(key: int, players: Pair) -> Meeting:
        bout = tournament.bouts.get(str(key))
        bout = bout if bout and bout.players == players else None
        if bout and bout.winner is not None:
            return Meeting(players, bout.winner, bout)
        staying = [each for each in players if each and each not in tournament.withdrawn]
        if staying:
            return Meeting(players, staying[0] if len(staying) == 1 else None, bout)
        # Whoever went through and played on before leaving keeps what they won.
        last_gone = (each for each in reversed(tournament.withdrawn) if each in players)
        through = (each for each in last_gone if not strands_leavers or played_after(each, key))
        return Meeting(players, next(through, NOBODY), bout)

    def played_after(player: Entrant, key: int) -> bool:
        waiting_on = draw.urgencies(tournament.bracket)
        theirs = (each for each in tournament.bouts.values() if player in each.players)
        return any(
            each.has_begun and waiting_on[int(each.key)] < waiting_on[key] for each in theirs
        )

    return {key: meeting_at(key) for key in tournament.bracket}


def _is_decisive(final: Meeting) -> bool:
    """Unless the unbeaten player, who stands first, has lost it."""
    return final.loser is not None and not (final.loser and final.loser == final.players[0])
