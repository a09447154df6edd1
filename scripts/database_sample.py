"""Stores a sample of today's database version for the tests. Run it with .venv's Python."""

import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from environment import ROOT

sys.path.insert(0, str(ROOT))
from rumpus.store.database import FILE_NAME, versions
from tests.running_server import RunningServer
from tests.running_tournament import FORTY, RunningTournament
from tests.running_week import RunningWeek, campers


def use(server: RunningServer) -> None:
    """Leaves a row in every table."""
    with server.screen(server.new_match("carpetball", name_a="Zoë", start="A")) as screen:
        screen.act("throw", speed=4)
        screen.receive()
    server.go("/players", name="Mo")
    server.win(server.go("/games/carpetball/rivals/duckling"))
    path, al, _ = server.online_match("move-or-shoot")
    with al.screen(path) as screen:
        screen.act("flick", speed=1)
        screen.act("resign")
    path, al, _ = server.online_match("carpetball", pace="no-hurry", start="A")
    with al.screen(path) as screen:
        screen.act("throw", speed=1)
    server.get(server.new_match("carpetball", opponent="online"))
    house = server.host().go("/games/carpetball/houses/sheet/edit", house="Pine Lake")
    for plan in ("single 1", "double 3", "round-robin 1", "winner-stays 1"):
        event = RunningTournament(server, FORTY[:5], plan, house=house.rpartition("/")[2])
        event.play(2)
        event.host.go(f"{event.path}/latecomers", name="Zed")
    event.host.go(f"/people/{event.id_of(FORTY[0])}", name="Ava O.")
    event.change("table", table=3, is_open=True, request="a tap")
    RunningTournament(server, ["Oak", "Pine"], teams="named").play(1)
    scorer = event.scorer()
    with scorer.screen(scorer.go(f"{event.path}/matches", bout=3, kind="scored")) as screen:
        screen.call("throw", "B1")
        screen.call("throw")
        screen.tap("undo")
    week = RunningWeek(server, campers(FORTY[8:20]))
    week.start("groups 1")
    week.start("single 3", who="together", teams="cabin-mates")
    week.beat(*FORTY[8:10], by=week.scorer())
    week.report(1)
    server.stranger().go("/join", code=server.return_code())


sample = ROOT / f"tests/store/samples/v{versions()[0]}.sql"
if sample.exists():
    sys.exit(f"{sample} is there already. A version's sample never changes.")
with tempfile.TemporaryDirectory() as folder:
    with RunningServer(Path(folder, "data")) as server:
        use(server)
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as database:
        sample.write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
