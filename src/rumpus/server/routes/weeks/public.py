"""What anybody may read of a week."""

from typing import Literal

from fastapi import APIRouter, Response

from rumpus.server.dependencies import AnyVisit, NamedWeek, Visit, whole_in
from rumpus.server.rendering import download, go_to
from rumpus.server.routes.tournaments.shared_pages import revision_of, shared_page
from rumpus.service.weeks.overview import WeekOverview
from rumpus.service.weeks.spreadsheets import cup_csv, cup_points_csv
from rumpus.tournaments.tournament import MAX_TABLES

router = APIRouter()


@router.get("/week")
def this_week(visit: AnyVisit) -> Response:
    return _to_this_week(visit, "")


@router.get("/tables/{table}")
def this_weeks_table(visit: AnyVisit, table: str) -> Response:
    return _to_this_week(visit, f"/tables/{whole_in(table, highest=MAX_TABLES)}")


@router.get("/weeks/{week_id}")
async def hub(visit: AnyVisit, week_id: str) -> Response:
    return await _page(visit, week_id, "hub", has_roles=True)


@router.get("/weeks/{week_id}/tables/{table}")
async def one_table(visit: AnyVisit, week_id: str, table: str) -> Response:
    number = whole_in(table, highest=MAX_TABLES)
    return await _page(visit, week_id, "table", has_roles=True, table=number)


@router.get("/weeks/{week_id}/board")
async def board(visit: AnyVisit, week_id: str) -> Response:
    return await _page(visit, week_id, "board", link=visit.link_to(f"/weeks/{week_id}/find"))


@router.get("/weeks/{week_id}/find")
async def find(visit: AnyVisit, week_id: str) -> Response:
    return await _page(visit, week_id, "find")


@router.get("/weeks/{week_id}/cup")
async def cup(visit: AnyVisit, week_id: str) -> Response:
    return await _page(visit, week_id, "cup")


@router.get("/weeks/{week_id}/summary")
async def summary(visit: AnyVisit, week_id: str) -> Response:
    return await _page(visit, week_id, "summary", has_roles=True)


@router.get("/weeks/{week_id}/revision")
async def revision(visit: AnyVisit, week_id: str) -> Response:
    return await revision_of(visit, visit.weeks.store, week_id)


@router.get("/weeks/{week_id}/cup.csv")
def cup_standings(stored: NamedWeek) -> Response:
    return download(cup_csv(WeekOverview(stored)), "cabin-cup.csv", "text/csv")


@router.get("/weeks/{week_id}/cup-points.csv")
def cup_points(stored: NamedWeek) -> Response:
    return download(cup_points_csv(WeekOverview(stored)), "cabin-cup-points.csv", "text/csv")


async def _page(
    visit: Visit,
    week_id: str,
    page: Literal["hub", "table", "board", "find", "cup", "summary"],
    has_roles: bool = False,
    **shown: object,
) -> Response:
    store = visit.weeks.store
    return await shared_page(visit, store, week_id, f"weeks/{page}.html", has_roles, **shown)


def _to_this_week(visit: Visit, page: str) -> Response:
    """The one that is open, or else the last. If several are open, the visitor picks."""
    weeks = visit.weeks.store.open() or visit.weeks.store.listed()[:1]
    return go_to(f"/weeks/{weeks[0].id}{page}" if len(weeks) == 1 else "/events")
