"""The host's page: letting phones join, backups, and quitting."""

import asyncio
import hashlib
import re
from datetime import date
from importlib.metadata import version
from typing import BinaryIO

from fastapi import APIRouter, Request, Response
from starlette.datastructures import UploadFile

from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.server.addresses import LOOPBACK
from rumpus.server.dependencies import HostsVisit, Posted, Visit, whole_in
from rumpus.server.networks import networks
from rumpus.server.rendering import NO_STORE, download, go_to
from rumpus.store import automatic_backups, backups

router = APIRouter()

_OWN_PATH = re.compile(r"(/[\w-]+)+", re.ASCII)
_NEWS = {
    "restored": "server.restored",
    "copied": "server.restored-a-copy",
    "afresh": "server.backups-afresh",
}


@router.get("/hosting")
@router.get("/hosting/restore")  # Where a refusal leaves the browser.
def page(visit: HostsVisit, done: str = "") -> Response:
    return _page(visit, news=_NEWS.get(done))


@router.get("/hosting/revision")
def revision(visit: HostsVisit) -> Response:
    return Response(_revision_of(_changing(visit)), headers=NO_STORE)


@router.post("/hosting/phones")
async def let_phones_join(visit: HostsVisit, posted: Posted) -> Response:
    """Leads back to the page that was waiting for phones, if there is now an address to show."""
    is_on = posted.get("join") == "yes"
    await visit.hosting.let_phones_join(is_on)
    back = posted.get("back", "")
    is_ready = _OWN_PATH.fullmatch(back) and visit.link_to("/").is_for_others
    return go_to(back if is_ready else "/hosting")


@router.post("/hosting/network")
def pick_network(visit: HostsVisit, posted: Posted) -> Response:
    visit.hosting.pick_adapter(posted.get("adapter", ""))
    return go_to("/hosting")


@router.get("/hosting/backup")
def back_up(visit: HostsVisit) -> Response:
    name = f"rumpus-{date.today()}.backup"
    response = download(backups.contents(visit.hosting.folder), name, "application/octet-stream")
    response.headers["Content-Encoding"] = "identity"  # Packing it would hold up every table.
    return response


@router.post("/hosting/restore")
async def restore_from_file(visit: HostsVisit, request: Request) -> Response:
    async with request.form(max_files=1, max_fields=1) as form:
        file = form.get("backup")
        if not isinstance(file, UploadFile) or not file.filename:
            return await asyncio.to_thread(_page, visit, BadInput("server.no-file"))
        return await _restore(visit, file.file)


@router.post("/hosting/backups/{number}/restore")
async def restore_automatic(visit: HostsVisit, number: str) -> Response:
    paths = {each.number: each.path for each in visit.hosting.backups.listed()}
    try:
        file = paths[whole_in(number)].open("rb")
    except (KeyError, OSError):
        return await asyncio.to_thread(_page, visit, NotFound("server.no-such-backup"))
    with file:
        return await _restore(visit, file)


@router.post("/hosting/backups/afresh")
async def start_backups_afresh(visit: HostsVisit) -> Response:
    await visit.hosting.start_backups_afresh()
    return go_to("/hosting?done=afresh")


@router.post("/hosting/quit")
async def stop(visit: HostsVisit, posted: Posted) -> Response:
    if posted.get("run") != visit.hosting.run:
        return go_to("/hosting")
    visit.hosting.quit()
    return visit.page("stopped.html")


async def _restore(visit: Visit, backup: BinaryIO) -> Response:
    done = "copied" if backups.is_copied_by_hand(backup) else "restored"
    try:
        await visit.hosting.restore(backup)
    except RumpusError as error:
        return await asyncio.to_thread(_page, visit, error)
    return go_to(f"/hosting?done={done}")


def _changing(visit: Visit) -> dict[str, object]:
    """What the page has to keep up with."""
    hosting, addresses = visit.hosting, visit.hosting.addresses
    connected = networks(addresses.adapter)
    on_show = [LOOPBACK, *(each.address for each in connected[:1])]  # A proxy uses loopback.
    return {
        "is_on_lan": addresses.is_on_lan,
        "networks": connected,
        "link": visit.link_to("/"),
        "phones": sum(each in on_show for each in [*hosting.gate.phones.values()]),
        "listed": hosting.backups.listed(),
        "run": hosting.run,
        "is_kept_awake": hosting.wake_lock.is_held,
    }


def _revision_of(changing: dict[str, object]) -> str:
    """It is no number, since a page passes over a revision that is lower than its own."""
    return f"#{hashlib.sha256(repr(changing).encode()).hexdigest()[:16]}"


def _page(visit: Visit, notice: RumpusError | None = None, news: str | None = None) -> Response:
    hosting, changing = visit.hosting, _changing(visit)
    return visit.page(
        "hosting.html",
        notice,
        news=news,
        revision=_revision_of(changing),
        host_link=visit.link_to(f"/host/{hosting.token}"),
        backups=hosting.backups,
        kept=automatic_backups.KEPT,
        folder=hosting.folder.absolute(),
        version=version("rumpus"),
        **changing,
    )
