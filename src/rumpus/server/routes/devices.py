"""Return codes: how a player gets their stars and games back in another browser."""

from fastapi import APIRouter, Response

from rumpus.core.errors import NotFound
from rumpus.server.dependencies import AnyVisit, HostsVisit, Posted, Visit
from rumpus.server.rendering import go_to

router = APIRouter()


@router.get("/return")
def own_code(visit: AnyVisit) -> Response:
    device, browser = visit.visitor.device, visit.connection.state.browser
    held = visit.devices.holdings_of(device)
    code = held and visit.devices.code_for(device)
    put_aside = visit.devices.holdings_of(browser) if browser != device else None
    return visit.page(
        "devices/own.html", held=held, code=code, is_itself=browser == device, put_aside=put_aside
    )


def offer(visit: Visit, code: str) -> Response | None:
    """The page that asks whether this is who they are, if it is a device's code."""
    device = visit.devices.with_code(code)
    if device is None:
        return None
    if device == visit.visitor.device:
        return go_to("/return")
    held, here = map(visit.devices.holdings_of, (device, visit.visitor.device))
    return visit.page("devices/offer.html", code=code, held=held, here=here)


# At the address of all other codes, so that one limit on guessing covers it.
@router.post("/join")
def carry_on(visit: AnyVisit, posted: Posted) -> Response:
    if (device := visit.devices.with_code(posted.get("code", ""))) is None:
        raise NotFound("server.wrong-code")
    visit.devices.carry_on_as(visit.connection.state.browser, device)
    return go_to("/")


@router.post("/return/leave")
def leave(visit: AnyVisit) -> Response:
    browser = visit.connection.state.browser
    visit.devices.carry_on_as(browser, browser)
    return go_to("/return")


@router.get("/hosting/devices")
def everybody(visit: HostsVisit) -> Response:
    return visit.page("devices/list.html", devices=visit.devices.holdings())


@router.get("/hosting/devices/{device}")
def somebodys_code(visit: HostsVisit, device: str) -> Response:
    if (held := visit.devices.holdings_of(device)) is None:
        raise NotFound("server.no-page")
    code = visit.devices.code_for(device)
    link = visit.link_to(f"/join?code={code}")
    return visit.page("devices/given.html", held=held, code=code, link=link)
