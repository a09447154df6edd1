from tests.cli.running import complaint
from tests.forms import refusal_in
from tests.running_server import RunningServer

BOT = """
import rumpus

class First:
    def choose(self, match):
        return rumpus.to_choice(match, rumpus.observe(match)["action_mask"].argmax())
"""


def test_a_policy_plays_on_screen_and_its_game_waits_while_it_is_not_on_offer(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    with RunningServer(tmp_path / "data", options=["--bot", "mine:First"]) as server:
        assert "mine:First" in server.get("/games/carpetball/new").text
        path, later = (server.new_match("carpetball", level="own bot", start="B") for _ in range(2))
        with server.screen(path) as screen:
            assert screen.receive()["type"] == "played"
        record = server.get(f"{path}/record").json()
        assert record["actions"][0]["motion"]["input"]["speed"] == 2.75
        assert server.open_record(record)
        server.kill()
        server.options = ()
        server.start()
        with server.screen(later) as screen:
            assert screen.receive()["code"] == "service.no-own-bot"
        answer = server.post("/games/carpetball/new", level="own bot")
        assert refusal_in(answer) == (400, "lab.unknown-level")


def test_a_bot_that_cannot_be_imported_stops_the_start(tmp_path):
    assert "cannot be imported" in complaint(
        "serve", "--bot", "nowhere:Bot", "--data-dir", tmp_path
    )
