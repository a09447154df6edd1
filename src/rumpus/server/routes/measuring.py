"""Measure your table: from a tape and a stopwatch to house rules that match."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.house import House, house_of
from rumpus.core.measuring import Estimate, Experiment
from rumpus.files.measurements import UNITS, fitted
from rumpus.server.dependencies import AnyVisit, Posted, Visit
from rumpus.server.rendering import go_to
from rumpus.server.routes.houses import NamedHouse
from rumpus.service.houses import HouseOption

router = APIRouter()

ROWS = 8
Answers = Mapping[str, str]


@router.get("/games/{game_name}/houses/{house_key}/measure")
def work_out(visit: AnyVisit, offered: NamedHouse, request: Request) -> Response:
    """The readings are in the address, so Back and a bookmark bring them again."""
    answers = dict(request.query_params)
    try:
        estimates = _fitted(offered, answers)[1] if "unit" in answers else []
    except BadInput as error:
        return _form(visit, offered, answers, notice=error)
    return _form(visit, offered, answers, estimates)


@router.post("/games/{game_name}/houses/{house_key}/measure")
def save(visit: AnyVisit, offered: NamedHouse, posted: Posted) -> Response:
    estimates: list[Estimate] = []
    try:
        house, estimates = _fitted(offered, posted)
        name = posted.get("house", "").strip() or "Our table"
        named = house_of(house.game, {**house.fields, "house": name})
        key = visit.houses.save(offered.key, named, visit.visitor)
    except BadInput as error:
        return _form(visit, offered, posted, estimates, error)
    readings = urlencode({field: text for field, text in posted.items() if field != "house"})
    return go_to(f"/games/{house.game.name}/houses/{key}/measure?{readings}")


def _experiments(offered: HouseOption) -> Mapping[str, Experiment]:
    if (measuring := offered.house.game.measuring) is None:
        raise NotFound("server.no-page")
    return measuring.experiments


def _fitted(offered: HouseOption, answers: Answers) -> tuple[House, list[Estimate]]:
    readings = {
        name: [
            {x: answers.get(f"{name}.{row}.{x}", "").strip() for x in each.readings}
            for row in range(ROWS)
        ]
        for name, each in _experiments(offered).items()
    }
    return fitted(offered.house, {"unit": answers.get("unit"), **readings})


def _form(
    visit: Visit,
    offered: HouseOption,
    answers: Answers,
    estimates: Sequence[Estimate] = (),
    notice: BadInput | None = None,
) -> Response:
    house, experiments = offered.house, _experiments(offered)
    fault = notice.details if notice else {}
    if notice and notice.code == "file.bad-reading":
        labels = next(x.readings for x in experiments.values() if x.trial == fault["trial"])
        notice = notice.restated(notice.code, name=labels[fault["name"]])
    equipment = house.fields["equipment"]
    return visit.page(
        "measure.html",
        notice,
        game=house.game,
        offered=offered,
        size=house.game.rules_form.size(house.opening().position),
        answers=answers,
        estimates=estimates,
        is_saved=offered.is_saved and all(equipment[x.name] == x.value for x in estimates),
        at_fault=(fault.get("trial"), fault.get("number")),
        rows=ROWS,
        units=UNITS,
    )
