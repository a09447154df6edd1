"""Certificates, and the signs for tables."""

from collections.abc import Iterable, Sequence

from fastapi import APIRouter, Response

from rumpus.games import game_named
from rumpus.server.dependencies import NamedTournament, NamedWeek, OrganisersVisit, Visit
from rumpus.service.tournaments.certificates import certificates_for
from rumpus.service.weeks.overview import WeekOverview
from rumpus.store.tournaments import StoredTournament

router = APIRouter()


@router.get("/events/{tournament_id}/certificates")
def certificates(stored: NamedTournament, visit: OrganisersVisit, only: str = "") -> Response:
    shown = {"title": stored.name, "path": f"/events/{stored.id}", "cup_winners": []}
    return _certificates(visit, [stored], only, **shown)


@router.get("/weeks/{week_id}/certificates")
def weeks_certificates(stored: NamedWeek, visit: OrganisersVisit, only: str = "") -> Response:
    winners = WeekOverview(stored).cup_leaders if stored.is_closed else []
    shown = {"title": stored.name, "path": f"/weeks/{stored.id}", "cup_winners": winners}
    return _certificates(visit, stored.tournaments, only, **shown)


@router.get("/events/{tournament_id}/signs")
def signs(stored: NamedTournament, visit: OrganisersVisit) -> Response:
    path = f"/events/{stored.id}"
    if stored.week_id:
        return weeks_signs(visit.weeks.store.find(stored.week_id), visit)
    return _signs(visit, [stored.game] * stored.tournament.tables, f"{path}#table-", path, path)


@router.get("/weeks/{week_id}/signs")
def weeks_signs(stored: NamedWeek, visit: OrganisersVisit) -> Response:
    """They name no week, so they last all summer."""
    return _signs(visit, stored.week.tables, "/tables/", "/week", f"/weeks/{stored.id}")


def _certificates(
    visit: Visit,
    tournaments: Sequence[StoredTournament],
    only: str,
    **shown: object,
) -> Response:
    made = [x for x in certificates_for(tournaments) if x.places or only != "places"]
    shown |= {"unfinished": [each.name for each in tournaments if not each.is_over], "only": only}
    played = dict.fromkeys(each.game for each in tournaments if each.tournament.results())
    times = [
        x.finished_at or each.created_at for each in tournaments for x in each.tournament.results()
    ]
    shown |= {"played": [*map(game_named, played)], "ended": max(times, default=0)}
    return visit.page("tournaments/certificates.html", None, 200, certificates=made, **shown)


def _signs(visit: Visit, games: Iterable[str], prefix: str, whole: str, path: str) -> Response:
    tables = [(game_named(x), visit.link_to(f"{prefix}{n}")) for n, x in enumerate(games, start=1)]
    return visit.page("tournaments/signs.html", tables=tables, link=visit.link_to(whole), path=path)
