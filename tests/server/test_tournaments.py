import csv
import html
import io
import re
import sqlite3
import time
from contextlib import closing

import pytest

from rumpus.files.rosters import Picks, RosterFile
from rumpus.store.database import FILE_NAME
from rumpus.tournaments.ratings import ratings_from
from tests.running_server import RunningServer
from tests.running_tournament import FORTY, RunningTournament, hidden_fields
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
        event = RunningTournament(server, FOUR)
        event.play(1)
        assert event.host.go(NEW, **event.form) == event.path
        assert len(event.stored.tournament.results()) == 1

    @pytest.mark.parametrize("change", [{"plan": "double 1"}, {"tables": "1"}, {"name": "Other"}])
    def test_going_back_and_changing_the_form_starts_another(self, server, change):
        event = RunningTournament(server, FOUR)
        assert event.host.go(NEW, **event.form | change) != event.path

    def test_rules_that_were_deleted_meanwhile_leave_the_form_as_it_was(self, server):
        answer = server.host().post(NEW, roster="Al\nBo", house="0123456789ab")
        assert (answer.status_code, ">\nAl\nBo" in answer.text) == (400, True)

    def test_ratings_carry_over_and_seed_the_next_one(self, server):
        names = [f"Rated {each}" for each in FOUR]
        first = RunningTournament(server, names)
        first.play(3)
        champion = first.stored.tournament.results()[-1].winner
        assert (
            RunningTournament(server, names, seeding="rating").stored.tournament.entrants[0]
            == champion
        )
        assert "won 2, lost 0" in first.host.get("/people").text


class TestRoles:
    def test_everybody_reads_and_nobody_sees_the_scorers_code(self, server):
        event = RunningTournament(server, FOUR)
        for page in ("", "/board", "/print", "/results.csv"):
            for device in (server.stranger(), event.host):
                response = device.get(event.path + page)
                assert (response.status_code, event.stored.scorer_token in response.text) == (
                    200,
                    False,
                )
        assert "<form" not in server.stranger().get(event.path).text

    def test_only_the_organiser_organises(self, server):
        event = RunningTournament(server, FOUR)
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
        event = RunningTournament(server, FOUR)
        scorer, old_code = event.scorer(), event.stored.scorer_token
        assert event.report(event.at(1), by=server.stranger()).status_code == 403
        assert event.report(event.at(1), by=scorer).status_code == 303
        event.host.go(f"{event.path}/dismiss-scorers")
        assert event.report(event.at(2), by=scorer).status_code == 403
        assert scorer.get(f"{event.path}/score/{old_code}").status_code == 403

    def test_a_scorer_corrects_a_wrong_tap_but_nothing_older(self, server):
        event = RunningTournament(server, FORTY[:8], tables=1)
        scorer = event.scorer()
        event.play(2)
        assert event.change("correct", scorer, bout=1, first=1, second=0).status_code == 403
        assert event.change("correct", scorer, bout=2, first=0, second=1).status_code == 303


def test_two_phones_that_report_one_game_count_once(server):
    event = RunningTournament(server, FOUR, "single 3")
    bout = event.at(1)
    answers = [event.report(bout, side, event.scorer()).status_code for side in (0, 0, 1)]
    assert (answers, event.at(1).wins) == ([303, 303, 400], (1, 0))


@pytest.mark.parametrize("plan", ["single 1", "single 3"])
def test_a_second_phone_that_taps_once_its_page_has_moved_on_is_asked(server, plan):
    event = RunningTournament(server, FOUR, plan, tables=1)
    first, second = event.scorer(), event.scorer()
    event.report(event.at(1), by=first, at_once=True)
    before = event.stored.tournament
    asked = event.report(event.at(1), by=second, at_once=True)
    assert ("Is this another game?" in asked.text, event.stored.tournament) == (True, before)
    second.go(f"{event.path}/changes", **hidden_fields(asked.text))
    assert event.report(event.at(1), by=second, at_once=True).status_code == 303


def test_a_correction_is_shown_first_and_again_if_more_has_been_played(server):
    event = RunningTournament(server, FOUR)
    event.play(2)
    asked = event.change("correct", bout=1, first=1, second=0)
    assert "Game 3, final" in asked.text
    event.play(1)
    asked_again = event.host.post(f"{event.path}/changes", **hidden_fields(asked.text))
    assert (asked_again.status_code, len(event.stored.tournament.results())) == (200, 3)
    event.host.go(f"{event.path}/changes", **hidden_fields(asked_again.text))
    assert [bout.number for bout in event.stored.tournament.results()] == [1, 2]


def test_a_latecomer_is_added_once_and_a_refused_one_is_not_stored(server):
    event = RunningTournament(server, FOUR)
    statuses = [event.host.post(f"{event.path}/latecomers", name="Ed").status_code for _ in "12"]
    assert (statuses, len(event.stored.names)) == ([303, 400], 5)
    event.play(3)
    assert "too late" in event.host.post(f"{event.path}/latecomers", name="Unstored").text
    assert "Unstored" not in event.host.get("/people").text


def forms_on(page):
    """The fields of each, by the words on its button."""
    forms = re.findall(r"<form.*?</form>", page.text, re.DOTALL)
    return {" ".join(re.sub("<.*?>", "", each).split()): hidden_fields(each) for each in forms}


def confirmed(event, fields):
    asked = event.host.post(f"{event.path}/changes", **fields)
    event.host.go(f"{event.path}/changes", **hidden_fields(asked.text))


def rows_of(event, file):
    data = event.host.get(f"{event.path}/{file}.csv").content
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))[1:]


def test_finish_now_takes_in_a_result_that_has_come_since_the_page_was_opened(server):
    event = RunningTournament(server, FORTY[:6], "winner-stays 1")
    event.play(1)
    finish = forms_on(event.host.get(f"{event.path}/organise"))["Finish now"]
    event.play(1)
    confirmed(event, finish)
    assert (event.stored.is_over, len(event.stored.tournament.results())) == (True, 2)


def test_forfeits_and_walkovers_are_on_the_page_the_paper_and_in_the_file(server):
    event = RunningTournament(server, FOUR, "round-robin 3", tables=1)
    bout = event.at(1)
    stayer, leaver = map(event.stored.names.get, bout.players)
    event.change("forfeit", bout=bout.number, player=bout.players[1])
    event.change("presence", player=bout.players[1], presence="withdrawn")
    assert sorted(row[2:] for row in rows_of(event, "results")) == [
        [winner, leaver, "2", "0", "yes"] for winner in FOUR if winner != leaver
    ]
    for page in ("", "/print"):
        assert event.host.get(event.path + page).text.count("<td>W* 2–0</td>") == 3

    offered = forms_on(event.host.get(f"{event.path}/organise"))
    confirmed(event, offered[f"Strike out their games {leaver}"])
    assert rows_of(event, "results") == []
    assert {row[1]: row[2] for row in rows_of(event, "standings")}[stayer] == "0"
    assert f"Count their games {leaver}" in forms_on(event.host.get(f"{event.path}/organise"))


def test_somebody_who_has_withdrawn_is_not_still_in(server):
    event = RunningTournament(server, FOUR, tables=1)
    event.report(bout := event.at(1))
    event.change("presence", player=bout.players[0], presence="withdrawn")
    rows = event.host.get(event.path).text.split("<tr>")
    assert [("Still in" in row) for row in rows if "Withdrew" in row] == [False]


def test_a_tap_that_is_sent_again_does_not_reverse_its_correction(server):
    event = RunningTournament(server, FOUR)
    tap = {"bout": 1, "first": 0, "second": 0, "winner": event.at(1).players[0], "request": "one"}
    event.change("report", **tap)
    event.change("correct", bout=1, first=0, second=0)
    assert (event.change("report", **tap).status_code, event.stored.tournament.results()) == (
        303,
        [],
    )


def test_a_no_show_that_arrives_after_the_game_was_played_is_refused(server):
    event = RunningTournament(server, FOUR)
    bout = event.at(1)
    late = forms_on(event.host.get(event.path))[f"Wait for {event.stored.names[bout.players[0]]}"]
    event.report(bout)
    assert event.host.post(f"{event.path}/changes", **late).status_code == 400


def test_the_list_shows_the_format_and_the_champion(server):
    event = RunningTournament(server, ["Listed Al", "Listed Bo"], "round-robin 1")
    event.play(1)
    (tile,) = (each for each in server.get("/events").text.split("<li>") if event.path in each)
    assert ("round robin" in tile, rows_of(event, "standings")[0][1] in tile) == (True, True)


def test_every_result_of_a_long_day_can_be_reached(server):
    event = RunningTournament(server, FORTY[:21], "round-robin 1", tables=1)
    event.play(201)
    first = event.host.get(f"{event.path}/organise").text
    second = event.host.get(re.search(r'href="([^"#]+)#results">Older', first)[1]).text
    assert len(set(re.findall(r"/games/(\d+)", first + second))) == 201


class TestMatches:
    def opened(self, event, device, kind="scored"):
        return device.go(f"{event.path}/matches", bout=event.at(1).number, kind=kind, first="B")

    def test_a_scored_game_has_the_houses_rules_counts_and_can_be_undone(self, server):
        event = RunningTournament(server, FOUR, house="quick")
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
        event = RunningTournament(server, FOUR, game="move-or-shoot", goals_to_win="3")
        assert record_at(server, self.opened(event, event.host))["rules"]["goals_to_win"] == 3

    def test_a_scorer_is_told_when_a_tap_has_overtaken_their_game(self, server):
        event = RunningTournament(server, FOUR, house="quick")
        bout = event.at(1)
        with event.host.screen(self.opened(event, event.host)) as screen:
            event.report(bout)
            screen.call("throw", "A1", "A2", "A3")
            assert "no longer counts" in screen.view["warning"]
        event.change("correct", bout=bout.number, first=0, second=0)
        assert event.stored.tournament.numbered(bout.number).winner == bout.players[1]

    def test_a_game_that_ended_while_a_player_had_withdrawn_counts_once_they_are_back(self, server):
        event = RunningTournament(server, FOUR, "round-robin 1", house="quick")
        bout = event.at(1)
        with event.host.screen(self.opened(event, event.host)) as screen:
            event.change("presence", player=bout.players[0], presence="withdrawn")
            screen.call("throw", "A1", "A2", "A3")
            assert screen.view["warning"]
        event.change("presence", player=bout.players[0], presence="here")
        assert event.stored.tournament.numbered(bout.number).winner == bout.players[1]

    def test_a_tap_just_after_ones_own_scored_game_is_not_blamed_on_another_phone(self, server):
        event = RunningTournament(server, FOUR, house="quick", tables=1)
        with event.host.screen(self.opened(event, event.host)) as screen:
            screen.call("throw", "A1", "A2", "A3")
        asked = event.report(event.at(1), at_once=True).text
        assert ("Is this another game?" in asked, "Another phone" in asked) == (True, False)

    def test_a_game_on_screen_counts_and_has_no_coach_or_undo(self, server):
        event = RunningTournament(server, FOUR)
        scorer, bout = event.scorer(), event.at(1)
        with scorer.screen(self.opened(event, scorer, "tournament")) as screen:
            assert [screen.act(each)["type"] for each in ("coach", "throw", "undo")] == [
                "refused"
            ] * 3
            screen.act("resign")
        assert event.stored.tournament.numbered(bout.number).winner == bout.players[0]

    def test_a_game_that_ended_as_the_server_stopped_counts_at_the_next_start(self, tmp_path):
        with RunningServer(tmp_path / "data") as server:
            event = RunningTournament(server, ["Al", "Bo"])
            match_id = self.opened(event, event.host).rpartition("/")[2]
            server.kill()
            with store_in(server.data_dir) as store:
                store.append(match_id, 1, {"type": "resign", "by": "A"}, None, {"winner": "B"})
            server.start()
            assert event.stored.is_over

    def test_deleting_a_match_or_its_tournament_leaves_the_other_whole(self, server):
        event = RunningTournament(server, FOUR)
        event.host.go(f"{self.opened(event, event.host)}/delete")
        assert sorted(event.stored.names.values()) == FOUR
        assert 'href="/matches/' not in event.host.get(event.path).text
        path = self.opened(event, event.host)
        event.host.go(f"{event.path}/delete")
        assert [event.host.get(each).status_code for each in (event.path, path)] == [404, 200]


class TestPeople:
    def test_names_stay_text_in_pages_and_spreadsheets(self, server):
        names = ["=1+1", "<b>Bo</b>", '@Cy, "Ace", Wu', "+Di"]
        event = RunningTournament(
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
            assert cells >= {"'=1+1", "<b>Bo</b>", '\'@Cy, "Ace", Wu', "'+Di"}
        exported = event.host.get(f"{event.path}/standings.csv").content
        assert {each.name for each in RosterFile(exported).read(Picks()).entries()} == set(names)

    def test_a_new_name_reaches_the_tournament_and_its_open_match(self, server):
        event = RunningTournament(server, ["Smm", "Tia"])
        path = event.host.go(f"{event.path}/matches", bout=1, kind="scored")
        with event.host.screen(path) as screen:
            assert (
                "Somebody else" in event.host.post(f"/people/{event.id_of('Smm')}", name="tia").text
            )
            event.host.go(f"/people/{event.id_of('Smm')}", name="Samira")
            assert set(screen.receive()["names"].values()) == {"Samira", "Tia"}
        assert "Samira" in event.host.get(event.path).text

    def test_an_erased_name_is_gone_from_the_disk_and_the_results_stay(self, server):
        event = RunningTournament(
            server,
            ["Name,Cabin", "Quillon,Zanzibar", "Ora,Pine", "Pim,Pine", "Rex,Pine"],
            "double 1",
        )
        for table in (1, 2):
            event.host.go(f"{event.path}/matches", bout=table, kind="scored")
        event.play(2)
        person = event.id_of("Quillon")
        event.host.go(f"/people/{person}/erase")
        on_disk = self.on_disk(server)
        assert (b"Quillon" in on_disk, b"Zanzibar" in on_disk, b"Rex" in on_disk) == (
            False,
            False,
            True,
        )
        tournament = event.stored.tournament
        assert (len(tournament.results()), tournament.withdrawn) == (2, (person,))

    def on_disk(self, server):
        return b"".join(file.read_bytes() for file in server.data_dir.glob(f"{FILE_NAME}*"))

    def reader_of(self, server):
        reader = sqlite3.connect(server.data_dir / FILE_NAME, isolation_level=None)
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        return closing(reader)

    def test_an_erasure_that_another_program_holds_up_says_so_and_is_finished(self, server):
        event = RunningTournament(server, ["Xiomara", "Yusuf", "Zeb"])
        event.host.go(f"/people/{event.id_of('Xiomara')}", name="Xiomy")
        with self.reader_of(server):
            page = event.host.go(f"/people/{event.id_of('Xiomy')}/erase")
            assert "Another program is reading" in event.host.get(page).text
        for _ in range(600):
            if "Another program" not in event.host.get(page).text:
                break
            time.sleep(0.1)
        assert b"Xiom" not in self.on_disk(server)

    def test_an_erasure_that_was_cut_short_is_finished_at_the_next_start(self, tmp_path):
        with RunningServer(tmp_path / "data") as server:
            event = RunningTournament(server, ["Xiomara", "Yusuf"])
            with self.reader_of(server):
                event.host.go(f"/people/{event.id_of('Xiomara')}/erase")
                server.kill()
            assert b"Xiomara" in self.on_disk(server)
            server.start()
            assert b"Xiomara" not in self.on_disk(server)

    def test_an_erased_player_has_no_dead_link_and_does_not_come_back(self, server):
        event = RunningTournament(server, ["Goner", "Al", "Bo"])
        link = f"/people/{(person := event.id_of('Goner'))}"
        assert [event.host.go(f"{link}/erase") for _ in "12"] == ["/people"] * 2
        assert f'"{link}"' not in event.host.get(f"{event.path}/organise").text
        assert event.host.get(link).status_code == 200
        assert event.change("presence", player=person, presence="here").status_code == 400

    def test_a_roster_with_any_earlier_name_finds_the_same_child(self, server):
        event = RunningTournament(server, ["Jonothan", "Al"])
        person = event.id_of("Jonothan")
        for name in ("Jonathan", "Jonny"):
            event.host.go(f"/people/{person}", name=name)
        for name in ("Jonothan", "Jonathan", "Jonny"):
            assert RunningTournament(server, [name, "Al"]).id_of("Jonny") == person

    @pytest.mark.parametrize("plan", ["double 1", "round-robin 1", "winner-stays 1"])
    def test_two_who_are_one_can_be_merged_in_the_middle_of_a_tournament(self, server, plan):
        right, wrong = (f"{each} {plan[:6]}" for each in ("Kate", "Kaet"))
        earlier = RunningTournament(server, [right, "Al"])
        event = RunningTournament(server, [wrong, "Al", "Bo", "Cy"], plan, minutes=9)
        game = event.host.go(f"{event.path}/matches", bout=1, kind="scored")
        event.play(2)
        kept, before = earlier.id_of(right), rows_of(event, "results")
        for other, status in ((event.id_of("Al"), 400), (event.id_of(wrong), 303)):
            assert event.host.post(f"/people/{kept}/merge", other=other).status_code == status
        assert rows_of(event, "results") == [
            [right if cell == wrong else cell for cell in row] for row in before
        ]
        assert wrong not in event.host.get("/people").text + event.host.get(game).text
        event.play(4)
        assert RunningTournament(server, [wrong, "Al"]).id_of(right) == kept

    def test_a_name_means_whoever_has_it_now_and_a_guess_is_shown(self, server):
        person = RunningTournament(server, ["Tam", "Al"]).id_of("Tam")
        server.host().go(f"/people/{person}", name="Tam Lee")
        assert "Tam is taken to be Tam Lee" in server.host().post(NEW, roster="Tam\nAl").text
        event = RunningTournament(server, ["Tam", "Tam Lee"])
        assert (event.id_of("Tam Lee"), event.id_of("Tam") != person) == (person, True)

    def test_a_latecomer_who_could_be_either_of_two_is_asked_about(self, server):
        RunningTournament(server, ["Name,Cabin", "Max Ito,Pine", "Max Ito,Oak"])
        event = RunningTournament(server, FOUR)
        asked = event.host.post(f"{event.path}/latecomers", name="Max Ito")
        assert (asked.status_code, "Max Ito (Oak)" in asked.text) == (400, True)
        event.host.go(f"{event.path}/latecomers", name="Max Ito (Oak)")

    def test_a_correction_does_not_call_an_erased_player_to_a_table(self, server):
        event = RunningTournament(server, [f"Late {each}" for each in FOUR])
        event.play(3)
        first = event.stored.tournament.numbered(1)
        event.host.go(f"/people/{first.loser}/erase")
        wins = {"first": first.wins[1], "second": first.wins[0]}
        confirmed(event, {"type": "correct", "bout": 1, **wins})
        assert (event.stored.tournament.calls, event.stored.is_over) == ({}, True)

    def test_a_child_is_not_merged_into_a_team(self, server):
        rows = ["Name,Cabin", "Jon,Birch", "Jan,Hazel"]
        child = RunningTournament(server, rows).id_of("Jon")
        team = RunningTournament(server, rows, teams="yes").id_of("Birch")
        assert server.host().post(f"/people/{team}/merge", other=child).status_code == 400

    def test_a_team_is_not_the_child_of_the_same_name(self, server):
        child = RunningTournament(server, ["Willow", "Al"]).id_of("Willow")
        by_cabin = RunningTournament(server, ["Name,Cabin", "Al,Willow", "Bo,Larch"], teams="yes")
        assert child not in by_cabin.stored.names
        by_name = RunningTournament(server, ["Larch", "Maple", "Rowan"], teams="named")
        by_name.host.go(f"{by_name.path}/latecomers", name="Willow")
        assert by_cabin.stored.names.keys() < by_name.stored.names.keys()
        assert RunningTournament(server, ["Willow", "Al"]).id_of("Willow") == child

    def test_a_cabin_is_one_team_however_it_is_written(self, server):
        rows = ["Name,Cabin", "Al,Oak", "Bo,Oak Cabin", "Cy,Cabin 1", "Di,Tent 1"]
        first = RunningTournament(server, rows, teams="yes")
        assert sorted(first.stored.names.values()) == ["Cabin 1", "Oak", "Tent 1"]
        again = RunningTournament(server, [rows[0], *rows[2:]], teams="yes")
        assert again.stored.names == first.stored.names

    def test_ratings_follow_a_correction_and_a_deletion_in_the_past(self, server):
        names = [f"Past {each}" for each in FOUR]
        events = [RunningTournament(server, names, "round-robin 1") for _ in range(3)]

        def assert_as_if_worked_out_afresh():
            page = events[0].host.get("/people").text
            for person, rating in ratings_from(each.stored.tournament for each in events).items():
                row = page.partition(f'"/people/{person}"')[2].partition("</tr>")[0]
                assert f"{rating.points}</b> <small>won {rating.wins}," in row

        for event in events * 2:
            event.play(2)
            assert_as_if_worked_out_afresh()
        wins = events[0].stored.tournament.numbered(1).wins
        events[0].change("correct", bout=1, first=wins[1], second=wins[0])
        assert_as_if_worked_out_afresh()
        events[0].host.go(f"{events.pop(1).path}/delete")
        assert_as_if_worked_out_afresh()
