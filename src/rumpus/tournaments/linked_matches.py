"""A bout's game that is scored on a phone, or played on screen, as a match of its own."""

from dataclasses import replace

from rumpus.core.errors import NotAllowed
from rumpus.tournaments.results import bout_numbered, corrected, reported, undone, with_bout
from rumpus.tournaments.tournament import Bout, Tournament


def linked(tournament: Tournament, number: int, match: str) -> Tournament:
    return with_bout(tournament, replace(bout_numbered(tournament, number), match=match))


def unlinked(tournament: Tournament, match: str) -> Tournament:
    """A result that it has given stands."""
    bout = _bout_of(tournament, match)
    if bout is None:
        return tournament
    others = tuple(each for each in bout.counted if each != match)
    open_match = None if bout.match == match else bout.match
    return with_bout(tournament, replace(bout, match=open_match, counted=others))


def is_counting(tournament: Tournament, match: str) -> bool:
    """Whether its result has counted, or will."""
    bout = _bout_of(tournament, match)
    return bout is not None and (match in bout.counted or _awaits_its_match(tournament, bout))


def _awaits_its_match(tournament: Tournament, bout: Bout) -> bool:
    is_on = bout.winner is None and set(bout.players).isdisjoint(tournament.withdrawn)
    return is_on and bout.match is not None


def counted(tournament: Tournament, match: str, winner: int) -> Tournament:
    """`winner` is 0 or 1. Nothing happens if its game has had a result some other way."""
    bout = _bout_of(tournament, match)
    if bout is None or bout.match != match or not _awaits_its_match(tournament, bout):
        return tournament
    noted = with_bout(tournament, replace(bout, match=None, counted=(*bout.counted, match)))
    return reported(noted, bout.number, bout.wins, bout.players[winner])


def uncounted(tournament: Tournament, match: str, winner: int) -> Tournament:
    """Takes a match's result back, if nothing has been built on it."""
    bout = _bout_of(tournament, match)
    if bout is None or match not in bout.counted:
        return tournament
    is_last = bout.counted[-1] == match and bout.match is None and not bout.is_forfeit
    if is_last and set(bout.players).isdisjoint(tournament.withdrawn):
        wins = bout.wins[0] - (winner == 0), bout.wins[1] - (winner == 1)
        after = corrected(tournament, bout.number, wins)
        reopened = bout_numbered(after, bout.number)
        if not (reopened.winner or any(each.has_begun for each in undone(tournament, after))):
            return with_bout(after, replace(reopened, match=match, counted=bout.counted[:-1]))
    raise NotAllowed("The tournament has moved on. Ask the organiser to correct this result.")


def _bout_of(tournament: Tournament, match: str) -> Bout | None:
    latest_first = reversed(tournament.bouts.values())
    return next((each for each in latest_first if match in (each.match, *each.counted)), None)
