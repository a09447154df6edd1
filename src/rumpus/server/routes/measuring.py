"""Measure your table: from a tape and a stopwatch to house rules that match."""

from fastapi import APIRouter, Response

from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.core.house import house_of
from rumpus.core.measuring import Estimate
from rumpus.files.measurements import UNITS, fitted
from rumpus.server.dependencies import AnyVisit, Posted, Visit
from rumpus.server.rendering import go_to
from rumpus.server.routes.houses import NamedHouse
from rumpus.service.houses import HouseOption

router = APIRouter()

ROWS = 8


@router.get("/games/{game_name}/houses/{house_key}/measure")
def ask(visit: AnyVisit, offered: NamedHouse) -> Response:
    return _form(visit, offered, {"house": offered.house.name if offered.is_yours else ""})


@router.post("/games/{game_name}/houses/{house_key}/measure")
def answer(visit: AnyVisit, offered: NamedHouse, posted: Posted) -> Response:
    """Works the figures out. With Save, it keeps them too."""
    game = offered.house.game
    estimates: list[Estimate] = []
    experiments = game.measuring.experiments if game.measuring else {}
    readings = {
        name: [
            {x: posted.get(f"{name}.{row}.{x}", "").strip() for x in each.readings}
            for row in range(ROWS)
        ]
        for name, each in experiments.items()
    }
    try:
        house, estimates = fitted(offered.house, {"unit": posted.get("unit"), **readings})
        if "save" in posted:
            named = house_of(
                game, {**house.fields, "house": posted.get("house", "").strip() or "Our table"}
            )
            return go_to(
                f"/games/{game.name}/houses/{visit.houses.save(offered.key, named, visit.visitor)}"
            )
    except BadInput as error:
        return _form(visit, offered, posted, estimates, error)
    return _form(visit, offered, posted, estimates)


def _form(
    visit: Visit,
    offered: HouseOption,
    answers: dict[str, str],
    estimates: list[Estimate] | None = None,
    notice: RumpusError | None = None,
) -> Response:
    game = offered.house.game
    if game.measuring is None:
        raise NotFound("server.no-page")
    shown = {"game": game, "offered": offered, "answers": answers, "estimates": estimates}
    return visit.page("measure.html", notice, rows=ROWS, units=UNITS, **shown)
