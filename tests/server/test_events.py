import csv
import html
import io

import pytest

from rumpus.camp.roster import read_roster
from rumpus.store.database import FILE_NAME
from tests.running_event import FORTY, RunningEvent, hidden_fields
from tests.running_server import RunningServer
from tests.stored_matches import record_at, store_in

FOUR = ["Al", "Bo", "Cy", "Di"]
NEW = "/games/carpetball/tournament"


def words(response):
    return html.unescape(response.text)


class TestStarting:
    def test_the_preview_shows_a_files_names_and_which_formats_fit(self, server):
        file = "Week 2\nLast name;First name;Cabin\nLee;Sam;Pine\nLee;Sam;Oak\nNg;Zoë;Oak".encode(
            "cp1252"
        )
        page = words(
            server.host().request(
                "POST", NEW, data={"minutes": "10"}, files={"file": ("r.csv", file)}
            )
        )
        for expected in (
            "3 players",
            "Sam Lee (Pine)",
            "Zoë Ng",
            "Left out",
            "6 min, fits",
            "15 min, too long",
        ):
            assert expected in page

    @pytest.mark.parametrize(
        ("form", "cause"),
        [
            ({"roster": "Al"}, "needs two players"),
            ({"tables": "17"}, "Tables: should be at most 16"),
            ({"minutes": "soon"}, "Minutes in all: should be a number"),
            ({"teams": "yes"}, "Al has none"),
        ],
    )
    def test_a_fault_is_named_and_the_names_are_kept(self, server, form, cause):
        response = server.host().post(NEW, **{"roster": "Al\nBo", **form})
        assert (response.status_code, cause in response.text, ">\nAl" in response.text) == (
            400,
            True,
            True,
        )

    def test_names_that_changed_since_the_preview_are_shown_before_it_starts(self, server):
        form = hidden_fields(server.host().post(NEW, roster="Al\nBo").text)
        again = server.host().post(NEW, **form, roster="Al\nBo\nCy", plan="single 1", start="yes")
        assert (again.status_code, "3 players" in again.text) == (200, True)

    def test_starting_twice_makes_one_tournament(self, server):
        event = RunningEvent(server, FOUR)
        event.play(1)
        assert event.host.go(NEW, **event.form) == event.path
        assert len(event.stored.tournament.results()) == 1

    def test_ratings_carry_over_and_seed_the_next_one(self, server):
        names = [f"Rated {each}" for each in FOUR]
        first = RunningEvent(server, names)
        first.play(3)
        champion = first.stored.tournament.results()[-1].winner
        assert (
            RunningEvent(server, names, seeding="rating").stored.tournament.entrants[0] == champion
        )
        assert "won 2, lost 0" in first.host.get("/people").text


class TestRoles:
    def test_everybody_reads_and_nobody_sees_the_scorers_code(self, server):
        event = RunningEvent(server, FOUR)
        for page in ("", "/board", "/print", "/results.csv"):
            for device in (server.stranger(), event.host):
                response = device.get(event.path + page)
                assert (response.status_code, event.stored.scorer_token in response.text) == (
                    200,
                    False,
                )
        assert "<form" not in server.stranger().get(event.path).text

    def test_only_the_organiser_organises(self, server):
        event = RunningEvent(server, FOUR)
        person, before = event.id_of("Al"), event.stored.tournament
        for device in (server.stranger(), event.scorer()):
            refused = [
                *map(device.get, (NEW, f"{event.path}/organise", "/people", f"/people/{person}")),
                *(
                    device.post(f"{event.path}/{each}", name="Ed")
                    for each in ("latecomers", "delete", "dismiss-scorers")
                ),
                *(
                    device.post(path, name="Ed")
                    for path in (NEW, f"/people/{person}", f"/people/{person}/erase")
                ),
                event.change("presence", device, player=person, presence="withdrawn"),
                event.change("table", device, table=1, is_open=False),
            ]
            assert {each.status_code for each in refused} == {403}
        assert event.stored.tournament == before

    def test_a_scorer_reports_until_signed_out(self, server):
        event = RunningEvent(server, FOUR)
        scorer, old_code = event.scorer(), event.stored.scorer_token
        assert event.report(event.at(1), by=server.stranger()).status_code == 403
        assert event.report(event.at(1), by=scorer).status_code == 303
        event.host.go(f"{event.path}/dismiss-scorers")
        assert event.report(event.at(2), by=scorer).status_code == 403
        assert scorer.get(f"{event.path}/score/{old_code}").status_code == 403

    def test_a_scorer_corrects_a_wrong_tap_but_nothing_older(self, server):
        event = RunningEvent(server, FORTY[:8], tables=1)
        scorer = event.scorer()
        event.play(2)
        assert event.change("correct", scorer, bout=1, first=1, second=0).status_code == 403
        assert event.change("correct", scorer, bout=2, first=0, second=1).status_code == 303


def test_two_phones_that_report_one_game_count_once(server):
    event = RunningEvent(server, FOUR, "single 3")
    bout = event.at(1)
    answers = [event.report(bout, side, event.scorer()).status_code for side in (0, 0, 1)]
    assert (answers, event.at(1).wins) == ([303, 303, 400], (1, 0))


@pytest.mark.parametrize("plan", ["single 1", "single 3"])
def test_a_second_phone_that_taps_once_its_page_has_moved_on_is_asked(server, plan):
    event = RunningEvent(server, FOUR, plan, tables=1)
    first, second = event.scorer(), event.scorer()
    event.report(event.at(1), by=first, at_once=True)
    before = event.stored.tournament
    asked = event.report(event.at(1), by=second, at_once=True)
    assert ("Is this another game?" in asked.text, event.stored.tournament) == (True, before)
    second.go(f"{event.path}/changes", **hidden_fields(asked.text))
    assert event.report(event.at(1), by=second, at_once=True).status_code == 303


def test_a_correction_is_shown_first_and_again_if_more_has_been_played(server):
    event = RunningEvent(server, FOUR)
    event.play(2)
    asked = event.change("correct", bout=1, first=1, second=0)
    assert "Game 3, final" in asked.text
    event.play(1)
    asked_again = event.host.post(f"{event.path}/changes", **hidden_fields(asked.text))
    assert (asked_again.status_code, len(event.stored.tournament.results())) == (200, 3)
    event.host.go(f"{event.path}/changes", **hidden_fields(asked_again.text))
    assert [bout.number for bout in event.stored.tournament.results()] == [1, 2]


def test_a_latecomer_is_added_once_and_a_refused_one_is_not_stored(server):
    event = RunningEvent(server, FOUR)
    statuses = [event.host.post(f"{event.path}/latecomers", name="Ed").status_code for _ in "12"]
    assert (statuses, len(event.stored.names)) == ([303, 400], 5)
    event.play(3)
    assert "too late" in event.host.post(f"{event.path}/latecomers", name="Unstored").text
    assert "Unstored" not in event.host.get("/people").text


class TestMatches:
    def opened(self, event, device, kind="scored"):
        return device.go(f"{event.path}/matches", bout=event.at(1).number, kind=kind, first="B")

    def test_a_scored_game_has_the_houses_rules_counts_and_can_be_undone(self, server):
        event = RunningEvent(server, FOUR, house="quick")
        first, second, bout = event.scorer(), event.scorer(), event.at(1)
        path = self.opened(event, first)
        assert self.opened(event, second) == path
        with second.screen(path) as screen:
            assert screen.call("throw", "A1", "A2", "A3") is None
            assert event.stored.tournament.numbered(bout.number).winner == bout.players[1]
            assert screen.tap("undo") is None
            assert (event.at(1).number, event.at(1).winner) == (bout.number, None)
            assert screen.call("throw", "A1", "A2", "A3") is None
            event.play(2)
            assert "moved on" in screen.tap("undo")
        assert record_at(server, path)["house"] == "Quick"

    def test_the_goals_to_win_hold_for_every_game(self, server):
        event = RunningEvent(server, FOUR, game="move-or-shoot", goals_to_win="3")
        assert record_at(server, self.opened(event, event.host))["rules"]["goals_to_win"] == 3

    def test_a_scorer_is_told_when_a_tap_has_overtaken_their_game(self, server):
        event = RunningEvent(server, FOUR, house="quick")
        bout = event.at(1)
        with event.host.screen(self.opened(event, event.host)) as screen:
            event.report(bout)
            screen.call("throw", "A1", "A2", "A3")
            assert "no longer counts" in screen.view["warning"]
        event.change("correct", bout=bout.number, first=0, second=0)
        assert event.stored.tournament.numbered(bout.number).winner == bout.players[1]

    def test_a_game_on_screen_counts_and_has_no_coach_or_undo(self, server):
        event = RunningEvent(server, FOUR)
        scorer, bout = event.scorer(), event.at(1)
        with scorer.screen(self.opened(event, scorer, "tournament")) as screen:
            assert [screen.act(each)["type"] for each in ("coach", "throw", "undo")] == [
                "refused"
            ] * 3
            screen.act("resign")
        assert event.stored.tournament.numbered(bout.number).winner == bout.players[0]

    def test_a_game_that_ended_as_the_server_stopped_counts_at_the_next_start(self, tmp_path):
        with RunningServer(tmp_path / "data") as server:
            event = RunningEvent(server, ["Al", "Bo"])
            match_id = self.opened(event, event.host).rpartition("/")[2]
            server.kill()
            with store_in(server.data_dir) as store:
                store.append(match_id, 1, {"type": "resign", "by": "A"}, None, {"winner": "B"})
            server.start()
            assert event.stored.is_over

    def test_deleting_a_match_or_its_tournament_leaves_the_other_whole(self, server):
        event = RunningEvent(server, FOUR)
        event.host.go(f"{self.opened(event, event.host)}/delete")
        assert sorted(event.stored.names.values()) == FOUR
        path = self.opened(event, event.host)
        event.host.go(f"{event.path}/delete")
        assert [event.host.get(each).status_code for each in (event.path, path)] == [404, 200]


class TestPeople:
    def test_names_stay_text_in_pages_and_spreadsheets(self, server):
        names = ["=1+1", "<b>Bo</b>", '@Cy, "Ace"', "+Di"]
        event = RunningEvent(
            server, ["Name", *(f'"{each.replace(chr(34), 2 * chr(34))}"' for each in names)]
        )
        event.play(3)
        for page in ("", "/board", "/print", "/organise", "/games/1"):
            assert "<b>Bo" not in event.host.get(event.path + page).text
        for file in ("standings", "results"):
            data = event.host.get(f"{event.path}/{file}.csv").content
            cells = {
                cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row
            }
            assert cells >= {"'=1+1", "<b>Bo</b>", '\'@Cy, "Ace"', "'+Di"}
        exported = event.host.get(f"{event.path}/standings.csv").content
        assert {each.name for each in read_roster(exported).entries} == set(names)

    def test_a_new_name_reaches_the_tournament_and_its_open_match(self, server):
        event = RunningEvent(server, ["Smm", "Tia"])
        path = event.host.go(f"{event.path}/matches", bout=1, kind="scored")
        with event.host.screen(path) as screen:
            assert (
                "Somebody else" in event.host.post(f"/people/{event.id_of('Smm')}", name="tia").text
            )
            event.host.go(f"/people/{event.id_of('Smm')}", name="Samira")
            assert set(screen.receive()["names"].values()) == {"Samira", "Tia"}
        assert "Samira" in event.host.get(event.path).text

    def test_an_erased_name_is_gone_from_the_disk_and_the_results_stay(self, server):
        event = RunningEvent(
            server,
            ["Name,Cabin", "Quillon,Zanzibar", "Ora,Pine", "Pim,Pine", "Rex,Pine"],
            "double 1",
        )
        for table in (1, 2):
            event.host.go(f"{event.path}/matches", bout=table, kind="scored")
        event.play(2)
        person = event.id_of("Quillon")
        event.host.go(f"/people/{person}/erase")
        on_disk = b"".join(file.read_bytes() for file in server.data_dir.glob(f"{FILE_NAME}*"))
        assert (b"Quillon" in on_disk, b"Zanzibar" in on_disk, b"Rex" in on_disk) == (
            False,
            False,
            True,
        )
        tournament = event.stored.tournament
        assert (len(tournament.results()), tournament.withdrawn) == (2, (person,))
