"""The results of bouts: reported, forfeited, corrected, or counted from a linked match."""

from dataclasses import replace

from rumpus.core.errors import BadInput, NotAllowed
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.scheduling import called, without, without_stale
from rumpus.tournaments.tournament import (
    Bout,
    Entrant,
    Pair,
    Pairing,
    Score,
    Tournament,
    opponent_of,
)

MAX_LADDER_GAMES = 10_000


def bout_numbered(tournament: Tournament, number: int) -> Bout:
    bout = tournament.numbered(number)
    if bout is None:
        raise BadInput("tournament.called-off")
    return bout


def reported(tournament: Tournament, number: int, seen: Score, winner: Entrant) -> Tournament:
    """With one more win. `seen` is the score that the reporter had, so two reports count once."""
    bout = bout_numbered(tournament, number)
    side = _side_of(winner, bout)
    if bout.wins[side] > seen[side] or bout.winner == winner:
        return tournament
    if bout.wins != seen or bout.winner is not None:
        raise BadInput("tournament.other-result")
    wins = (seen[0] + (side == 0), seen[1] + (side == 1))
    scored = _scored(tournament, bout, wins)
    # A bout that is over keeps its match, in case this tap was wrong and is corrected.
    return _with_result(tournament, scored if scored.winner else replace(scored, match=None))


def reported_ahead(
    tournament: Tournament, pairing: Pairing, table: int, seen: Score, winner: Entrant
) -> Tournament:
    """With a win in a game that was only lined up, when the reporter's phone last heard."""
    bout, format = tournament.bouts.get(pairing.key), FORMATS[tournament.format]
    may_be_due = format.is_known_ahead and 1 <= table <= tournament.tables
    if bout is None and may_be_due and pairing in format.pairings(tournament, table):
        bout = Bout(tournament.bouts_called + 1, pairing, table)
        tournament = replace(with_bout(tournament, bout), bouts_called=bout.number)
    if bout is None or bout.players != pairing.players:
        raise BadInput("tournament.no-longer-due")
    return reported(tournament, bout.number, seen, winner)


def challenged(tournament: Tournament, players: Pair) -> tuple[Tournament, Bout]:
    """A ladder with a game between two people, and that game. They may have begun it already."""
    if tournament.format != "ladder":
        raise BadInput("tournament.no-ladder")
    if tournament.is_finished:
        raise BadInput("tournament.over")
    if players[0] == players[1] or not set(players) <= set(tournament.entrants):
        raise BadInput("tournament.not-two-people")
    if begun := next((x for x in tournament.unfinished() if {*x.players} == {*players}), None):
        return tournament, begun
    if len(tournament.bouts) >= MAX_LADDER_GAMES:
        raise BadInput("tournament.ladder-full", limit=MAX_LADDER_GAMES)
    number = tournament.bouts_called + 1
    bout = Bout(number, Pairing(str(number), players), 0)
    return replace(with_bout(tournament, bout), bouts_called=number), bout


def forfeited(tournament: Tournament, number: int, absentee: Entrant) -> Tournament:
    bout = bout_numbered(tournament, number)
    _side_of(absentee, bout)
    if bout.loser == absentee:
        return tournament
    if bout.winner is not None:
        raise BadInput("tournament.already-played")
    winner = opponent_of(absentee, bout.players)
    return _with_result(tournament, replace(bout, winner=winner, is_forfeit=True))


def corrected(tournament: Tournament, number: int, wins: Score) -> Tournament:
    """With another score. Only the bouts that the old result led to are undone."""
    old = bout_numbered(tournament, number)
    if not 0 <= min(wins) < tournament.wins_needed or max(wins) > tournament.wins_needed:
        raise BadInput("tournament.impossible-score", best_of=tournament.best_of, wins=wins)
    bout = replace(_scored(tournament, old, wins), counted=())
    if old.winner is None:
        return _with_result(tournament, bout)
    after = without_stale(with_bout(tournament, bout))
    if bout.winner is None and not tournament.is_shared and tournament.latest_at(old.table) == old:
        after = _back_at_its_table(after, bout)
    return called(after)


def latest_scored(after: Tournament, before: Tournament) -> Bout:
    """The bout that one win has changed."""
    scored = (each for each in reversed(after.bouts.values()) if any(each.wins))
    return next(each for each in scored if each != before.bouts.get(each.key))


def undone(before: Tournament, after: Tournament) -> list[Bout]:
    """The bouts that a change wipes out or calls off."""
    kept = {bout.number for bout in after.bouts.values()}
    return [bout for bout in before.bouts.values() if bout.number not in kept]


def with_bout(tournament: Tournament, bout: Bout) -> Tournament:
    return replace(tournament, bouts={**tournament.bouts, bout.key: bout})


def _side_of(player: Entrant, bout: Bout) -> int:
    if player not in bout.players:
        raise BadInput("tournament.not-in-bout")
    return bout.players.index(player)


def _scored(tournament: Tournament, bout: Bout, wins: Score) -> Bout:
    is_over = max(wins) == tournament.wins_needed
    winner = bout.players[wins.index(max(wins))] if is_over else None
    ended = bout.finished_at if is_over else None
    return replace(bout, wins=wins, winner=winner, is_forfeit=False, finished_at=ended)


def _with_result(tournament: Tournament, bout: Bout) -> Tournament:
    is_called = bout.key in tournament.calls.values()
    if not is_called and tournament.has_leaver(bout):
        raise BadInput("tournament.player-withdrawn")
    if bout.winner is not None:
        bout = replace(bout, pairing=replace(bout.pairing, after=None))
    bouts = dict(tournament.bouts)
    del bouts[bout.key]  # So that it becomes the latest.
    return called(replace(tournament, bouts={**bouts, bout.key: bout}))


def _back_at_its_table(tournament: Tournament, bout: Bout) -> Tournament:
    """With a bout called again. After a wrong tap its players are still there."""
    in_the_way = [
        each
        for each in map(tournament.bouts.__getitem__, tournament.calls.values())
        if each.table == bout.table or not set(each.players).isdisjoint(bout.players)
    ]
    if any(each.has_begun for each in in_the_way):
        return tournament
    tournament = without(tournament, [each.key for each in in_the_way])
    return replace(tournament, calls={**tournament.calls, bout.table: bout.key})


def linked(tournament: Tournament, number: int, match: str) -> Tournament:
    """With a bout's next game scored on a phone, or played on screen, as that match."""
    return with_bout(tournament, replace(bout_numbered(tournament, number), match=match))


def unlinked(tournament: Tournament, match: str) -> Tournament:
    """Without that match. A result that it has given stands."""
    bout = bout_of(tournament, match)
    if bout is None:
        return tournament
    others = tuple(each for each in bout.counted if each != match)
    open_match = None if bout.match == match else bout.match
    return with_bout(tournament, replace(bout, match=open_match, counted=others))


def is_counting(tournament: Tournament, match: str) -> bool:
    """Whether its result has counted, or will."""
    bout = bout_of(tournament, match)
    return bout is not None and (match in bout.counted or _awaits_its_match(tournament, bout))


def _awaits_its_match(tournament: Tournament, bout: Bout) -> bool:
    return bout.winner is None and bout.match is not None and not tournament.has_leaver(bout)


def counted(tournament: Tournament, match: str, winner: int) -> Tournament:
    """With a match's result, unless its game has had one. `winner` is 0 or 1."""
    bout = bout_of(tournament, match)
    if bout is None or bout.match != match or not _awaits_its_match(tournament, bout):
        return tournament
    noted = with_bout(tournament, replace(bout, match=None, counted=(*bout.counted, match)))
    return reported(noted, bout.number, bout.wins, bout.players[winner])


def uncounted(tournament: Tournament, match: str, winner: int) -> Tournament:
    """Takes a match's result back, if nothing has been built on it."""
    bout = bout_of(tournament, match)
    if bout is None or match not in bout.counted:
        return tournament
    is_last = bout.counted[-1] == match and bout.match is None and not bout.is_forfeit
    if is_last and not tournament.has_leaver(bout):
        wins = bout.wins[0] - (winner == 0), bout.wins[1] - (winner == 1)
        after = corrected(tournament, bout.number, wins)
        reopened = bout_numbered(after, bout.number)
        if not (reopened.winner or any(each.has_begun for each in undone(tournament, after))):
            return with_bout(after, replace(reopened, match=match, counted=bout.counted[:-1]))
    raise NotAllowed("tournament.moved-on")


def bout_of(tournament: Tournament, match: str) -> Bout | None:
    latest_first = reversed(tournament.bouts.values())
    return next((each for each in latest_first if match in (each.match, *each.counted)), None)
