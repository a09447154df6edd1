import html
import re
import sqlite3
import time
from contextlib import closing

import pytest

from rumpus.files.rosters import Picks, RosterFile
from rumpus.files.rules import usual_house
from rumpus.games import GAMES
from rumpus.service.services import Services
from rumpus.store.campers import CamperStore
from rumpus.store.database import FILE_NAME, Database
from rumpus.store.tournaments import TournamentStore
from rumpus.tournaments.campers import Camper
from rumpus.tournaments.results import reported
from tests.forms import form_in, refusal_in
from tests.running_tournament import FORTY, RunningTournament
from tests.stored_matches import record_at, store_in
from tests.tournaments.playing import ratings_from

FOUR = ["Al", "Bo", "Cy", "Di"]
NEW = "/games/carpetball/tournament"


@pytest.fixture
def cup(server):
    return RunningTournament(server, FOUR)


def go_ahead(cup, question):
    return form_in(cup.host, question, "Go ahead")


class TestStarting:
    def test_the_preview_shows_a_files_names_and_which_formats_fit(self, server):
        file = "Week 2\nLast name;First name;Cabin\nLee;Sam;Pine\nLee;Sam;Oak\nNg;Zoë;Oak\nTotal"
        files = {"file": ("r.csv", file.encode("cp1252"))}
        page = server.host().request("POST", NEW, data={"minutes": "10"}, files=files).text
        names = "3 players", "Sam Lee (Pine)", "Zoë Ng", "Left out"
        for expected in (*names, "6 min, fits", "15 min, too long"):
            assert expected in html.unescape(page)

    @pytest.mark.parametrize(
        ("form", "cause"),
        [
            ({"roster": "Al"}, "needs two players"),
            ({"tables": "17"}, "Tables: should be at most 16"),
            ({"minutes": "soon"}, "Minutes in all: should be a number"),
            ({"name": ""}, "Title: should not be empty"),
            ({"teams": "yes"}, "Al has none"),
        ],
    )
    def test_a_fault_is_named_in_plain_words_and_the_names_are_kept(self, server, form, cause):
        page = server.host().post(NEW, **{"roster": "Al\nBo", **form})
        assert (page.status_code, cause in page.text, ">\nAl" in page.text) == (400, True, True)

    def test_names_that_changed_since_the_preview_are_shown_before_it_starts(self, host):
        form = form_in(host, host.post(NEW, roster="Al\nBo"), "Start the tournament")
        again = form.send(roster="Al\nBo\nCy")
        assert (again.status_code, "3 players" in again.text) == (200, True)

    def test_starting_twice_makes_one_tournament(self, cup):
        cup.play(1)
        assert cup.form.go() == cup.path
        assert len(cup.stored.tournament.results()) == 1

    @pytest.mark.parametrize("change", [{"plan": "double 1"}, {"tables": "1"}, {"name": "Other"}])
    def test_going_back_and_changing_the_form_starts_another(self, cup, change):
        assert cup.form.go(**change) != cup.path

    def test_rules_that_were_deleted_meanwhile_leave_the_form_as_it_was(self, server):
        answer = server.host().post(NEW, roster="Al\nBo", house="0123456789ab")
        assert (answer.status_code, ">\nAl\nBo" in answer.text) == (400, True)

    def test_ratings_carry_over_and_seed_the_next_one(self, server):
        names = [f"Rated {each}" for each in FOUR]
        first = RunningTournament(server, names)
        first.play(3)
        champion = first.stored.tournament.results()[-1].winner
        seeded = RunningTournament(server, names, seeding="rating").stored.tournament
        assert seeded.entrants[0] == champion
        assert "won 2, lost 0" in first.host.get("/people").text


class TestRoles:
    def test_everybody_reads_and_nobody_sees_the_scorers_code(self, server, cup):
        for page in ("", "/board", "/print", "/results.csv"):
            for device in (server.stranger(), cup.host):
                response = device.get(cup.path + page)
                assert response.status_code == 200
                assert cup.stored.scorer_token not in response.text
        assert "<form" not in server.stranger().get(cup.path).text

    def test_only_the_organiser_organises(self, server, cup):
        person, before = cup.id_of("Al"), cup.stored.tournament
        for device in (server.stranger(), cup.scorer()):
            pages = NEW, f"{cup.path}/organise", "/people", f"/people/{person}"
            forms = [f"{cup.path}/{each}" for each in ("latecomers", "delete", "dismiss-scorers")]
            forms += NEW, f"/people/{person}", f"/people/{person}/erase"
            refused = [
                *map(device.get, pages),
                *(device.post(each, name="Ed") for each in forms),
                cup.change("presence", device, player=person, presence="withdrawn"),
                cup.change("table", device, table=1, is_open=False),
            ]
            assert {each.status_code for each in refused} == {403}
        assert cup.stored.tournament == before

    def test_a_scorer_reports_until_signed_out(self, server, cup):
        scorer, old_code = cup.scorer(), cup.stored.scorer_token
        assert cup.report(cup.at(1), by=server.stranger()).status_code == 403
        assert cup.report(cup.at(1), by=scorer).status_code == 303
        cup.host.go(f"{cup.path}/dismiss-scorers")
        assert cup.report(cup.at(2), by=scorer).status_code == 403
        assert scorer.get(f"{cup.path}/score/{old_code}").status_code == 403

    def test_a_scorer_corrects_a_wrong_tap_but_nothing_older(self, server):
        cup = RunningTournament(server, FORTY[:8], tables=1)
        scorer = cup.scorer()
        cup.play(2)
        assert cup.change("correct", scorer, bout=1, first=1, second=0).status_code == 403
        assert cup.change("correct", scorer, bout=2, first=0, second=1).status_code == 303


def test_two_phones_that_report_one_game_count_once(server):
    cup = RunningTournament(server, FOUR, "single 3")
    bout = cup.at(1)
    answers = [cup.report(bout, side, cup.scorer()).status_code for side in (0, 0, 1)]
    assert (answers, cup.at(1).wins) == ([303, 303, 400], (1, 0))


@pytest.mark.parametrize("plan", ["single 1", "single 3"])
def test_a_second_phone_that_taps_once_its_page_has_moved_on_is_asked(server, plan):
    cup = RunningTournament(server, FOUR, plan, tables=1)
    first, second = cup.scorer(), cup.scorer()
    cup.report(cup.at(1), by=first, at_once=True)
    before = cup.stored.tournament
    asked = cup.report(cup.at(1), by=second, at_once=True)
    assert ("Is this another game?" in asked.text, cup.stored.tournament) == (True, before)
    winner, loser = (cup.stored.names[each] for each in cup.at(1).players)
    form_in(second, asked, f"Yes, {winner} has won another, against {loser}").go()
    assert cup.report(cup.at(1), by=second, at_once=True).status_code == 303


def test_a_correction_is_shown_first_and_again_if_more_has_been_played(cup):
    cup.play(2)
    asked = cup.change("correct", bout=1, first=1, second=0)
    assert "Game 3, final" in asked.text
    cup.play(1)
    asked_again = go_ahead(cup, asked).send()
    assert (asked_again.status_code, len(cup.stored.tournament.results())) == (200, 3)
    go_ahead(cup, asked_again).go()
    assert [bout.number for bout in cup.stored.tournament.results()] == [1, 2]


def test_a_latecomer_is_added_once_and_a_refused_one_is_not_stored(cup):
    statuses = [cup.host.post(f"{cup.path}/latecomers", name="Ed").status_code for _ in "12"]
    assert (statuses, len(cup.stored.names)) == ([303, 400], 5)
    cup.play(3)
    late = cup.host.post(f"{cup.path}/latecomers", name="Unstored")
    assert refusal_in(late) == (400, "tournament.too-late-to-join")
    assert "Unstored" not in cup.host.get("/people").text


def test_finish_now_takes_in_a_result_that_has_come_since_the_page_was_opened(server):
    cup = RunningTournament(server, FORTY[:6], "winner-stays 1")
    cup.play(1)
    finish = form_in(cup.host, f"{cup.path}/organise", "Finish now")
    cup.play(1)
    go_ahead(cup, finish.send()).go()
    assert (cup.stored.is_over, len(cup.stored.tournament.results())) == (True, 2)


def test_forfeits_and_walkovers_are_on_the_page_the_paper_and_in_the_file(server):
    cup = RunningTournament(server, FOUR, "round-robin 3", tables=1)
    bout = cup.at(1)
    stayer, leaver = map(cup.stored.names.get, bout.players)
    cup.change("forfeit", bout=bout.number, player=bout.players[1])
    cup.change("presence", player=bout.players[1], presence="withdrawn")
    assert sorted(row[2:7] for row in cup.rows_of("results")) == [
        [winner, leaver, "2", "0", "yes"] for winner in FOUR if winner != leaver
    ]
    for page in ("", "/print"):
        assert cup.host.get(cup.path + page).text.count("<td>W* 2–0</td>") == 3

    striking = form_in(cup.host, f"{cup.path}/organise", f"Strike out their games {leaver}")
    go_ahead(cup, striking.send()).go()
    assert cup.rows_of("results") == []
    assert {row[1]: row[2] for row in cup.rows_of("standings")}[stayer] == "0"
    assert form_in(cup.host, f"{cup.path}/organise", f"Count their games {leaver}")


def test_somebody_who_has_withdrawn_is_not_still_in(server):
    cup = RunningTournament(server, FOUR, tables=1)
    cup.report(bout := cup.at(1))
    cup.change("presence", player=bout.players[0], presence="withdrawn")
    rows = cup.host.get(cup.path).text.split("<tr>")
    assert [("Still in" in row) for row in rows if "Withdrew" in row] == [False]


def test_a_tap_that_is_sent_again_does_not_reverse_its_correction(cup):
    tap = {"bout": 1, "first": 0, "second": 0, "winner": cup.at(1).players[0], "request": "one"}
    cup.change("report", **tap)
    cup.change("correct", bout=1, first=0, second=0)
    assert cup.change("report", **tap).status_code == 303
    assert cup.stored.tournament.results() == []


def test_a_no_show_that_arrives_after_the_game_was_played_is_refused(cup):
    bout = cup.at(1)
    late = form_in(cup.host, cup.path, f"Wait for {cup.stored.names[bout.players[0]]}")
    cup.report(bout)
    assert refusal_in(late.send()) == (400, "service.played-since")


def test_the_list_shows_the_format_and_the_champion(server):
    cup = RunningTournament(server, ["Listed Al", "Listed Bo"], "round-robin 1")
    cup.play(1)
    (tile,) = (each for each in server.get("/events").text.split("<li>") if cup.path in each)
    assert ("round robin" in tile, cup.rows_of("standings")[0][1] in tile) == (True, True)


def with_a_result(stored):
    bout = stored.tournament.bout_at(1)
    return reported(stored.tournament, bout.number, bout.wins, bout.players[0])


def test_every_result_of_a_long_day_can_be_reached(server):
    cup = RunningTournament(server, FORTY[:21], "round-robin 1", tables=1)
    with closing(Database(server.data_dir)) as database, database.writing():
        store, key = TournamentStore(database), cup.path.rpartition("/")[2]
        for _ in range(201):
            store.revise(key, with_a_result)
    first = cup.host.get(f"{cup.path}/organise").text
    second = cup.host.get(re.search(r'href="([^"#]+)#results">Older', first)[1]).text
    assert len(set(re.findall(r"/games/(\d+)", first + second))) == 201


class TestMatches:
    def test_a_scored_game_has_the_houses_rules_counts_and_can_be_undone(self, server):
        cup = RunningTournament(server, FOUR, house="quick")
        first, second, bout = cup.scorer(), cup.scorer(), cup.at(1)
        path = cup.open_game(by=first)
        assert cup.open_game(by=second) == path
        with second.screen(path) as screen:
            assert screen.call("throw", "A1", "A2", "A3") is None
            assert cup.stored.tournament.numbered(bout.number).winner == bout.players[1]
            assert screen.tap("undo") is None
            assert (cup.at(1).number, cup.at(1).winner) == (bout.number, None)
            assert screen.call("throw", "A1", "A2", "A3") is None
            cup.play(2)
            assert screen.tap("undo") == "tournament.moved-on"
        assert record_at(server, path)["house"] == "Quick"

    def test_the_goals_to_win_and_the_usual_board_hold_for_every_game(self, server):
        cup = RunningTournament(server, FOUR, game="move-or-shoot", goals_to_win="5")
        record = record_at(server, cup.open_game())
        assert record["rules"]["goals_to_win"] == 5
        assert record["board"] == usual_house(GAMES["move-or-shoot"]).fields["board"]

    def test_a_scorer_is_told_when_a_tap_has_overtaken_their_game(self, server):
        cup = RunningTournament(server, FOUR, house="quick")
        bout = cup.at(1)
        with cup.host.screen(cup.open_game()) as screen:
            cup.report(bout)
            screen.call("throw", "A1", "A2", "A3")
            assert "no longer counts" in screen.view["warning"]
        cup.change("correct", bout=bout.number, first=0, second=0)
        assert cup.stored.tournament.numbered(bout.number).winner == bout.players[1]

    def test_a_game_that_ended_while_a_player_had_withdrawn_counts_once_they_are_back(self, server):
        cup = RunningTournament(server, FOUR, "round-robin 1", house="quick")
        bout = cup.at(1)
        with cup.host.screen(cup.open_game()) as screen:
            cup.change("presence", player=bout.players[0], presence="withdrawn")
            screen.call("throw", "A1", "A2", "A3")
            assert screen.view["warning"]
        cup.change("presence", player=bout.players[0], presence="here")
        assert cup.stored.tournament.numbered(bout.number).winner == bout.players[1]

    def test_a_tap_just_after_ones_own_scored_game_is_not_blamed_on_another_phone(self, server):
        cup = RunningTournament(server, FOUR, house="quick", tables=1)
        with cup.host.screen(cup.open_game()) as screen:
            screen.call("throw", "A1", "A2", "A3")
        asked = cup.report(cup.at(1), at_once=True).text
        assert ("Is this another game?" in asked, "Another phone" in asked) == (True, False)

    def test_a_game_on_screen_counts_and_has_no_coach_or_undo(self, cup):
        scorer, bout = cup.scorer(), cup.at(1)
        with scorer.screen(cup.open_game(by=scorer, kind="tournament")) as screen:
            assert {screen.act(each)["type"] for each in ("coach", "throw", "undo")} == {"refused"}
            screen.act("resign")
        assert cup.stored.tournament.numbered(bout.number).winner == bout.players[0]

    def test_a_game_that_ended_as_the_server_stopped_counts_at_the_next_start(self, server):
        cup = RunningTournament(server, ["Al", "Bo"])
        match_id = cup.open_game().rpartition("/")[2]
        with store_in(server.data_dir) as store:
            store.append(match_id, 1, {"type": "resign", "by": "A"}, None, {"winner": "B"})
        assert not cup.stored.is_over
        with closing(Database(server.data_dir)) as database:
            Services(database)
        assert cup.stored.is_over

    def test_deleting_a_match_or_its_tournament_leaves_the_other_whole(self, cup):
        cup.host.go(f"{cup.open_game()}/delete")
        assert sorted(cup.stored.names.values()) == FOUR
        assert 'href="/matches/' not in cup.host.get(cup.path).text
        path = cup.open_game()
        cup.host.go(f"{cup.path}/delete")
        assert [cup.host.get(each).status_code for each in (cup.path, path)] == [404, 200]


class TestPeople:
    def test_names_stay_text_in_pages_and_spreadsheets(self, server):
        names = ["=1+1", "<b>Bo</b>", '@Cy, "Ace", Wu', "+Di"]
        quoted = ['"' + each.replace('"', '""') + '"' for each in names]
        cup = RunningTournament(server, ["Name", *quoted])
        cup.play(3)
        for page in ("", "/board", "/print", "/organise", "/games/1"):
            assert "<b>Bo" not in cup.host.get(cup.path + page).text
        for file in ("standings", "results"):
            cells = {cell for row in cup.rows_of(file) for cell in row}
            assert cells >= {"'=1+1", "<b>Bo</b>", '\'@Cy, "Ace", Wu', "'+Di"}
        exported = cup.host.get(f"{cup.path}/standings.csv").content
        assert {each.name for each in RosterFile(exported).read(Picks()).entries()} == set(names)

    def test_a_new_name_reaches_the_tournament_and_its_open_match(self, server):
        cup = RunningTournament(server, ["Smm", "Tia"])
        path = cup.open_game()
        with cup.host.screen(path) as screen:
            taken = cup.host.post(f"/people/{cup.id_of('Smm')}", name="tia")
            assert refusal_in(taken) == (400, "service.name-taken")
            cup.host.go(f"/people/{cup.id_of('Smm')}", name="Samira")
            assert set(screen.receive()["names"].values()) == {"Samira", "Tia"}
        assert "Samira" in cup.host.get(cup.path).text

    def test_an_erased_name_is_gone_from_the_disk_and_the_results_stay(self, server):
        roster = ["Name,Cabin", "Quillon,Zanzibar", "Ora,Pine", "Pim,Pine", "Rex,Pine"]
        cup = RunningTournament(server, roster, "double 1")
        for table in (1, 2):
            cup.open_game(table)
        cup.play(2)
        person = cup.id_of("Quillon")
        cup.host.go(f"/people/{person}/erase")
        on_disk = self.on_disk(server.data_dir)
        assert re.search(b"Quillon|Zanzibar", on_disk) is None
        assert b"Rex" in on_disk
        tournament = cup.stored.tournament
        assert (len(tournament.results()), tournament.withdrawn) == (2, (person,))

    def on_disk(self, folder):
        return b"".join(file.read_bytes() for file in folder.glob(f"{FILE_NAME}*"))

    def reader_of(self, server):
        reader = sqlite3.connect(server.data_dir / FILE_NAME, isolation_level=None)
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        return closing(reader)

    def test_an_erasure_that_another_program_holds_up_says_so_and_is_finished(self, server):
        cup = RunningTournament(server, ["Xiomara", "Yusuf", "Zeb"])
        cup.host.go(f"/people/{cup.id_of('Xiomara')}", name="Xiomy")
        with self.reader_of(server):
            page = cup.host.go(f"/people/{cup.id_of('Xiomy')}/erase")
            assert refusal_in(cup.host.get(page)) == (200, "store.being-read")
        for _ in range(600):
            if "store.being-read" not in cup.host.get(page).text:
                break
            time.sleep(0.1)
        assert b"Xiom" not in self.on_disk(server.data_dir)

    def test_an_erasure_that_was_cut_short_is_finished_at_the_next_start(self, database, tmp_path):
        campers = CamperStore(database)
        campers.erase(*campers.enrol([Camper(None, "Xiomara", "Xiomara", "", False, ())]))
        assert b"Xiomara" in self.on_disk(tmp_path)
        Services(database)
        assert b"Xiomara" not in self.on_disk(tmp_path)

    def test_an_erased_player_has_no_dead_link_and_does_not_come_back(self, server):
        cup = RunningTournament(server, ["Goner", "Al", "Bo"])
        link = f"/people/{(person := cup.id_of('Goner'))}"
        assert [cup.host.go(f"{link}/erase") for _ in "12"] == ["/people"] * 2
        assert f'"{link}"' not in cup.host.get(f"{cup.path}/organise").text
        assert cup.host.get(link).status_code == 200
        back = cup.change("presence", player=person, presence="here")
        assert refusal_in(back) == (400, "service.erased")

    def test_a_roster_with_any_earlier_name_finds_the_same_child(self, server):
        cup = RunningTournament(server, ["Jonothan", "Al"])
        person = cup.id_of("Jonothan")
        for name in ("Jonathan", "Jonny"):
            cup.host.go(f"/people/{person}", name=name)
        for name in ("Jonothan", "Jonathan", "Jonny"):
            assert RunningTournament(server, [name, "Al"]).id_of("Jonny") == person

    @pytest.mark.parametrize("plan", ["double 1", "round-robin 1", "winner-stays 1"])
    def test_two_who_are_one_can_be_merged_in_the_middle_of_a_tournament(self, server, plan):
        right, wrong = (f"{each} {plan[:6]}" for each in ("Kate", "Kaet"))
        earlier = RunningTournament(server, [right, "Al"])
        cup = RunningTournament(server, [wrong, "Al", "Bo", "Cy"], plan, minutes=9)
        game = cup.open_game()
        cup.play(2)
        kept, before = earlier.id_of(right), cup.rows_of("results")
        for other, status in ((cup.id_of("Al"), 400), (cup.id_of(wrong), 303)):
            assert cup.host.post(f"/people/{kept}/merge", other=other).status_code == status
        assert cup.rows_of("results") == [
            [right if cell == wrong else cell for cell in row] for row in before
        ]
        assert wrong not in cup.host.get("/people").text + cup.host.get(game).text
        cup.play(4)
        assert RunningTournament(server, [wrong, "Al"]).id_of(right) == kept

    def test_a_name_means_whoever_has_it_now_and_a_guess_is_shown(self, server):
        person = RunningTournament(server, ["Tam", "Al"]).id_of("Tam")
        server.host().go(f"/people/{person}", name="Tam Lee")
        assert "Tam is taken to be Tam Lee" in server.host().post(NEW, roster="Tam\nAl").text
        cup = RunningTournament(server, ["Tam", "Tam Lee"])
        assert (cup.id_of("Tam Lee"), cup.id_of("Tam") != person) == (person, True)

    def test_a_latecomer_who_could_be_either_of_two_is_asked_about(self, server):
        RunningTournament(server, ["Name,Cabin", "Max Ito,Pine", "Max Ito,Oak"])
        cup = RunningTournament(server, FOUR)
        asked = cup.host.post(f"{cup.path}/latecomers", name="Max Ito")
        assert (asked.status_code, "Max Ito (Oak)" in asked.text) == (400, True)
        cup.host.go(f"{cup.path}/latecomers", name="Max Ito (Oak)")

    def test_a_correction_does_not_call_an_erased_player_to_a_table(self, server):
        cup = RunningTournament(server, [f"Late {each}" for each in FOUR])
        cup.play(3)
        first = cup.stored.tournament.numbered(1)
        cup.host.go(f"/people/{first.loser}/erase")
        wins = {"first": first.wins[1], "second": first.wins[0]}
        go_ahead(cup, cup.change("correct", bout=1, **wins)).go()
        assert (cup.stored.tournament.calls, cup.stored.is_over) == ({}, True)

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
        assert by_cabin.stored.tournament.teams.keys() < by_name.stored.names.keys()
        assert RunningTournament(server, ["Willow", "Al"]).id_of("Willow") == child

    def test_a_cabin_is_one_team_however_it_is_written(self, server):
        rows = ["Name,Cabin", "Al,Oak", "Bo,Oak Cabin", "Cy,Cabin 1", "Di,Tent 1"]
        first = RunningTournament(server, rows, teams="yes")
        assert sorted(row[1] for row in first.rows_of("standings")) == ["Cabin 1", "Oak", "Tent 1"]
        again = RunningTournament(server, [rows[0], *rows[2:]], teams="yes")
        assert again.stored.tournament.teams.keys() == first.stored.tournament.teams.keys()

    def test_ratings_follow_a_correction_and_a_deletion_in_the_past(self, server):
        names = [f"Past {each}" for each in FOUR]
        cups = [RunningTournament(server, names, "round-robin 1") for _ in range(3)]

        def assert_as_if_worked_out_afresh():
            page = cups[0].host.get("/people").text
            for person, rating in ratings_from(each.stored.tournament for each in cups).items():
                row = page.partition(f'"/people/{person}"')[2].partition("</tr>")[0]
                assert f"{rating.points}</b> <small>won {rating.wins}," in row

        for cup in cups * 2:
            cup.play(2)
            assert_as_if_worked_out_afresh()
        wins = cups[0].stored.tournament.numbered(1).wins
        cups[0].change("correct", bout=1, first=wins[1], second=wins[0])
        assert_as_if_worked_out_afresh()
        cups[0].host.go(f"{cups.pop(1).path}/delete")
        assert_as_if_worked_out_afresh()
