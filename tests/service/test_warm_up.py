import asyncio
import threading
from contextlib import closing

import httpx

from rumpus.games import GAMES
from rumpus.server.addresses import Addresses
from rumpus.server.app import create_app
from rumpus.server.hosting import Hosting
from rumpus.service.matches import bot_pool
from rumpus.service.visitor import Visitor


def test_the_home_page_and_the_table_answer_and_say_so_while_the_compiler_runs(
    tmp_path, monkeypatch
):
    compiled = threading.Event()
    monkeypatch.setattr(bot_pool, "attempt_turn", lambda *_, watched: compiled.wait(60))

    async def visit(hosting, visitor):
        services = hosting.services
        match_id = services.matches.start_practice(GAMES["move-or-shoot"], visitor)
        app = create_app(hosting)
        updates, transport = asyncio.Queue(), httpx.ASGITransport(app)
        async with (
            httpx.AsyncClient(transport=transport, base_url="http://localhost") as client,
            services.open_matches.showing(match_id, visitor, updates.put_nowait),
        ):
            assert "warming up" in (await client.get("/")).text
            assert (await updates.get()).type == "snapshot"
            assert not (await updates.get()).ready
            compiled.set()
            assert (await updates.get()).ready
            assert "warming up" not in (await client.get("/")).text

    with closing(Hosting(tmp_path, None, Addresses(80))) as hosting:
        asyncio.run(asyncio.wait_for(visit(hosting, Visitor("phone")), 120))
