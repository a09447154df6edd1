import asyncio
import threading
from contextlib import closing

import httpx

from rumpus.games import GAMES
from rumpus.server.app import create_app
from rumpus.service import warm_up
from rumpus.service.host import Host
from rumpus.store.matches import MatchStore, Seat


def test_the_home_page_and_the_table_answer_and_say_so_while_the_compiler_runs(
    tmp_path, monkeypatch
):
    compiled = threading.Event()
    monkeypatch.setattr(warm_up, "attempt_turn", lambda *_: compiled.wait(60))

    async def visit(host):
        match_id = host.start(GAMES["move-or-shoot"], {"A": Seat("Red"), "B": Seat("Blue")}, {})
        updates, transport = asyncio.Queue(), httpx.ASGITransport(create_app(host))
        async with (
            httpx.AsyncClient(transport=transport, base_url="http://localhost") as client,
            host.showing(match_id, updates.put_nowait),
        ):
            assert "warming up" in (await client.get("/")).text
            assert (await updates.get()).type == "present"
            assert not (await updates.get()).ready
            compiled.set()
            assert (await updates.get()).ready
            assert "warming up" not in (await client.get("/")).text

    with closing(MatchStore(tmp_path)) as store:
        asyncio.run(asyncio.wait_for(visit(Host(store)), 120))
