"""What each act writes: one transaction, whichever write fails, and no more late than early."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, permutations

import jinja2
import pytest
from openskill.models import PlackettLuce

import rumpus
from tests.forms import form_in, refusal_in
from tests.running_tournament import FORTY, RunningTournament
from tests.watched_server import watched_server

NEW = "/games/carpetball/tournament"
CLEARED = "throw", "A1", "A2", "A3"
_UNUSED = permutations("bdfgklu")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with watched_server(tmp_path_factory.mktemp("watched")) as running:
        yield running


def new_names(how_many):
    return [f"Kid {''.join(next(_UNUSED)).title()}" for _ in range(how_many)]


def code_in(answer):
    return None if answer.status_code == 303 else refusal_in(answer)[1]


def posting(device, path, /, **form):
    """An act that returns the refusal's code, or None."""
    return lambda: code_in(device.post(path, **form))


def assert_whole_or_nothing(server, act, *pages):
    """Fails its first write, then its second, and so on, until it gets through."""

    def everything():
        return server.dump(), [server.host().get(each).text for each in pages]

    before = everything()
    for failing in count(1):
        server.disk.start_counting(failing)
        refusal = act()
        has_failed, commits = server.disk.has_failed, server.disk.commits
        server.disk.start_counting()
        if not has_failed:
            break
        assert refusal == "store.disk-full", failing
        assert everything() == before, failing
    assert (refusal, commits, failing > 2) == (None, 1, True)
    assert server.dump() != before[0]


class TestTournaments:
    @pytest.fixture
    def cup(self, server):
        cup = RunningTournament(server, new_names(6), "double 1", house="quick")
        cup.play(1)
        return cup

    def check(self, cup, act):
        pages = cup.path, f"{cup.path}/results.csv", "/people"
        assert_whole_or_nothing(cup.server, act, *pages)

    def changing(self, cup, kind, **fields):
        return posting(cup.host, f"{cup.path}/changes", type=kind, **fields)

    def test_starting(self, server, host):
        roster = "\n".join(new_names(3))
        form = form_in(host, host.post(NEW, roster=roster), "Start the tournament")
        act = posting(host, NEW, **form.fields, roster=roster)
        assert_whole_or_nothing(server, act, "/events", "/people")

    def test_a_result(self, cup):
        bout = cup.at(1)
        tap = {"bout": bout.number, "first": 0, "second": 0, "winner": bout.players[0]}
        self.check(cup, self.changing(cup, "report", request="once", **tap))

    def test_a_forfeit(self, cup):
        bout = cup.at(1)
        self.check(cup, self.changing(cup, "forfeit", bout=bout.number, player=bout.players[0]))

    def test_a_withdrawal(self, cup):
        leaver = cup.at(1).players[0]
        self.check(cup, self.changing(cup, "presence", player=leaver, presence="withdrawn"))

    def test_a_latecomer(self, cup):
        self.check(cup, posting(cup.host, f"{cup.path}/latecomers", name=new_names(1)[0]))

    def test_opening_a_game(self, cup):
        form = {"bout": cup.at(1).number, "kind": "scored"}
        self.check(cup, posting(cup.host, f"{cup.path}/matches", **form))

    def test_a_winning_tap_its_undo_and_the_other_sides_win(self, cup):
        bout = cup.at(1)
        with cup.host.screen(cup.open_game()) as screen:
            self.check(cup, partial(screen.call, *CLEARED))
            assert cup.stored.tournament.numbered(bout.number).winner == bout.players[1]
            self.check(cup, partial(screen.tap, "undo"))
            assert cup.at(1).number == bout.number
            self.check(cup, partial(screen.tap, "override", answers={"winner": "A"}))
        assert cup.stored.tournament.numbered(bout.number).winner == bout.players[0]

    def test_giving_up_on_screen(self, cup):
        with cup.host.screen(cup.open_game(kind="tournament")) as screen:
            self.check(cup, partial(screen.tap, "resign"))

    def test_a_correction_that_lets_a_scored_game_count(self, cup):
        bout = cup.at(1)
        with cup.host.screen(cup.open_game()) as screen:
            cup.report(bout)
            screen.call(*CLEARED)
        form = form_in(cup.host, f"{cup.path}/games/{bout.number}", "It has not been played yet")
        self.check(cup, lambda: code_in(form.send()))
        assert cup.stored.tournament.numbered(bout.number).winner == bout.players[1]

    @pytest.mark.parametrize("route", ["dismiss-scorers", "delete"])
    def test_clearing_up(self, cup, route):
        cup.scorer()
        cup.open_game()
        self.check(cup, posting(cup.host, f"{cup.path}/{route}"))

    @pytest.mark.parametrize("route", ["", "/erase", "/merge"])
    def test_changing_a_person_of_two_tournaments(self, cup, route):
        person = cup.at(1).players[0]
        RunningTournament(cup.server, [cup.stored.names[person], *new_names(2)])
        stranger = RunningTournament(cup.server, new_names(2)).stored.tournament.entrants[0]
        form = {"name": new_names(1)[0], "other": person}
        path = f"/people/{stranger if route == '/merge' else person}{route}"
        self.check(cup, posting(cup.host, path, **form))


class TestGames:
    @pytest.mark.parametrize(
        ("page", "form"),
        [
            ("new", {"opponent": "friend"}),
            ("new", {"opponent": "online"}),
            ("practice", {}),
            ("houses/sheet/edit", {"house": "Ours"}),
        ],
    )
    def test_starting_one_or_saving_rules(self, server, page, form):
        assert_whole_or_nothing(server, posting(server, f"/games/carpetball/{page}", **form))

    @pytest.mark.parametrize("answer", ["accept", "cancel"])
    def test_answering_an_invitation(self, server, answer):
        path = server.new_match("carpetball", opponent="online")
        assert_whole_or_nothing(server, posting(server.host(), f"{path}/{answer}", name="Bo"))

    def test_a_first_game_on_a_trail_and_erasing_its_player(self, server):
        device = server.stranger()
        assert_whole_or_nothing(server, posting(device, "/games/carpetball/rivals/duckling"))
        form = form_in(device, "/players", "Erase for good")
        assert_whole_or_nothing(server, lambda: code_in(form.send()))

    def test_a_rematch_between_devices(self, server):
        path, al, bo = server.online_match("carpetball")
        with al.screen(path) as first, bo.screen(path) as second:
            first.act("resign")
            first.tap("rematch")
            assert_whole_or_nothing(server, partial(second.tap, "rematch"))

    def test_a_throw_an_undo_a_rematch_and_deleting(self, server):
        path = server.new_match("carpetball", opponent="friend")
        with server.screen(path) as screen:
            assert_whole_or_nothing(server, partial(screen.tap, "throw", speed=1))
            assert_whole_or_nothing(server, partial(screen.tap, "undo"))
            screen.act("resign")
        server.host().go(f"{path}/rematch")  # The next one takes its place.
        assert_whole_or_nothing(server, posting(server, f"{path}/rematch"))
        assert_whole_or_nothing(server, posting(server, f"{path}/delete"))

    def test_opening_a_file_of_rules_or_a_record(self, server):
        rules = {"file": ("rules.toml", 'name = "Theirs"')}
        opening = partial(server.request, "POST", "/games/carpetball/houses", files=rules)
        assert_whole_or_nothing(server, lambda: code_in(opening()))
        match = rumpus.new("carpetball", seed=1)
        match.declare("throw", events=[])
        file = json.dumps(match.record).encode()
        assert_whole_or_nothing(server, lambda: code_in(server.upload(file)))


def test_a_late_result_writes_no_more_than_an_early_one(server):
    cup, written = RunningTournament(server, FORTY[:14], "round-robin 1"), []
    for _ in range(80):
        server.disk.start_counting()
        cup.play(1)
        written.append(server.disk.bytes)
    assert max(written[-10:]) < 1.5 * max(written[:10])


def test_a_tournament_is_drawn_once_for_each_change_however_many_follow_it(server, monkeypatch):
    cup, drawn, render = RunningTournament(server, FORTY[:8]), Counter(), jinja2.Template.render

    def counted(template, *context, **more):
        drawn[template.name] += 1
        return render(template, *context, **more)

    monkeypatch.setattr(jinja2.Template, "render", counted)
    for _ in range(3):
        cup.play(1)
        with ThreadPoolExecutor(8) as phones:
            pages = set(phones.map(lambda _: server.stranger().get(cup.path).text, range(16)))
        assert len(pages) == 1
        assert f'data-revision="{cup.stored.revision}"' in pages.pop()
    assert set(drawn.values()) == {3}


def test_ratings_are_worked_out_only_for_what_is_new(server, monkeypatch):
    cup = RunningTournament(server, new_names(6), "round-robin 1")
    rated, rate = [], PlackettLuce.rate
    monkeypatch.setattr(PlackettLuce, "rate", lambda *game: rated.append(game) or rate(*game))
    cup.play(5)
    cup.host.get("/people")
    rated.clear()
    cup.play(1)
    assert cup.host.get("/people").text == cup.host.get("/people").text
    assert len(rated) == 1
