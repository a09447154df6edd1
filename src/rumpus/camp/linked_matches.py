"""A bout's game that is scored on a phone, or played on screen, as a match of its own."""

from dataclasses import replace

from rumpus.camp.calling import has_begun
from rumpus.camp.results import bout_numbered, corrected, reported, undone, with_bout
from rumpus.camp.tournament import Tournament
from rumpus.core.errors import NotAllowed


def linked(tournament: Tournament, number: int, match: str) -> Tournament:
    return with_bout(tournament, replace(bout_numbered(tournament, number), match=match))


def is_counting(tournament: Tournament, match: str) -> bool:
    """Whether its result has counted, or will."""
    return any(
        match in bout.counted or (bout.match == match and bout.winner is None)
        for bout in tournament.bouts.values()
    )


def counted(tournament: Tournament, match: str, winner: int) -> Tournament:
    """`winner` is 0 or 1. Nothing happens if its game has had a result some other way."""
    bout = next((each for each in tournament.unfinished() if each.match == match), None)
    if bout is None or not set(bout.players).isdisjoint(tournament.withdrawn):
        return tournament
    noted = with_bout(tournament, replace(bout, match=None, counted=(*bout.counted, match)))
    return reported(noted, bout.number, bout.wins, bout.players[winner])


def uncounted(tournament: Tournament, match: str, winner: int) -> Tournament:
    """Takes a match's result back, if nothing has been built on it."""
    bout = next((each for each in tournament.bouts.values() if match in each.counted), None)
    if bout is None:
        return tournament
    after = corrected(
        tournament, bout.number, (bout.wins[0] - (winner == 0), bout.wins[1] - (winner == 1))
    )
    is_last = bout.counted[-1] == match and bout.match is None and not bout.is_forfeit
    reopened = bout_numbered(after, bout.number)
    if not is_last or reopened.winner or any(map(has_begun, undone(tournament, after))):
        raise NotAllowed("The tournament has moved on. Ask the organiser to correct this result.")
    return with_bout(after, replace(reopened, match=match, counted=bout.counted[:-1]))
