"""A week's forms and pages, one matter at a time."""

import re
from itertools import count

import pytest

from tests.forms import form_in, refusal_in, words_in
from tests.running_server import RunningServer
from tests.running_tournament import RunningTournament
from tests.running_week import RunningWeek, campers, week_form

_families = count()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("weeks") / "data") as running:
        yield running


@pytest.fixture
def names():
    """Sixteen whom the server has not met."""
    family = "".join("bcdfghjklm"[int(digit)] for digit in str(next(_families)))
    return [f"{first}a Mac{family}" for first in "BCDFGHJKLMNPRSTV"]


@pytest.fixture
def week(server, names):
    return RunningWeek(server, campers(names))


def lined_up(device, path):
    """The forms with which the first-named wins each game on a table's page."""
    forms = re.findall(
        r'action="(\S+)" data-quick>\s*(<input[^>]*"first".*?)<button',
        device.get(path).text,
        re.DOTALL,
    )
    return [(action, dict(re.findall(r'name="(\w+)" value="(.*?)"', x))) for action, x in forms]


def test_a_second_tap_on_start_opens_the_same_week_and_the_same_tournaments(week):
    assert week.form.go() == week.path
    assert not week.stored.is_closed
    form, _ = week.tournament_form()
    assert form.go() == form.go()
    assert [each.format for each in week.stored.tournaments] == ["ladder", "single", "single"]


def test_a_cabin_or_a_division_is_one_however_it_is_typed(server, names):
    typed = ("Oak", "Juniors"), ("oak cabin.", "JUNIORS"), ("\uff2fak", "juniors."), ("", "")
    _, page = week_form(server, dict(zip(names, typed, strict=False)))
    assert "Cabins: Oak (3), and 1 in none Divisions: Juniors (3), and 1 in none" in words_in(page)


def test_only_scorers_report_and_only_the_organiser_organises(week, names, guest):
    scorer = week.scorer()
    assert refusal_in(week.beat(*names[:2], by=guest)) == (403, "service.not-scorer")
    assert week.beat(*names[:2], by=scorer).status_code == 303
    for page in ("organise", "people", "certificates", "signs", "games/carpetball/tournament"):
        assert scorer.get(f"{week.path}/{page}").status_code == 403
    for act in ("close", "reopen", "erase", "delete", "settings", "tables", "people", "latecomers"):
        assert scorer.post(f"{week.path}/{act}").status_code == 403
    week.host.go(f"{week.path}/dismiss-scorers")
    assert refusal_in(week.beat(*names[:2], by=scorer)) == (403, "service.not-scorer")


def test_a_ladders_result_counts_once_and_another_phones_is_questioned(week, names):
    one, another = week.scorer(), week.scorer()
    for _ in range(2):
        assert week.beat(*names[:2], by=one, request="a tap").status_code == 303
    asked = week.beat(names[1], names[0], by=another)
    assert f"{names[0]} beat {names[1]}" in words_in(asked)
    assert len(week.ladder.rows_of("results")) == 1
    assert week.beat(*names[:2], by=another, waited=600).status_code == 303
    assert len(week.ladder.rows_of("results")) == 2


def test_a_scored_ladder_game_counts_by_itself_and_only_once(week, names):
    pair = {"starter": week.ids[names[1]], "other": week.ids[names[0]]}
    game = week.host.go(f"{week.ladder.path}/challenges", **pair)
    assert week.host.go(f"{week.ladder.path}/challenges", **pair) == game
    with week.host.screen(game) as screen:
        assert screen.view["pads"][0]["headline"] == f"{names[1]} to throw"
        screen.call("throw", "B1", "B2", "B3", "B4", "B5")
        screen.call("throw")
    assert "counted by itself" in words_in(week.beat(names[1], names[0]))
    assert [row[2:4] for row in week.ladder.rows_of("results")] == [[names[1], names[0]]]


def test_results_for_lined_up_games_count_once_and_a_conflict_is_refused(week):
    week.start("round-robin 1")
    phone, page = week.scorer(), f"{week.path}/tables/1"
    now, _, then, _, last, other_winner = lined_up(phone, page)
    assert [form["type"] for _, form in (now, then, last)] == ["report", "ahead", "ahead"]
    assert week.host.post(other_winner[0], **other_winner[1], seal="sure").status_code == 303
    for _ in range(2):
        assert [phone.go(x, **form, waited=600) for x, form in (now, then)] == [page, page]
    assert refusal_in(phone.post(last[0], **last[1])) == (400, "tournament.other-result")
    assert sum(len(each.rows_of("results")) for each in week.tournaments()) == 3


def test_a_lined_up_game_that_is_no_longer_due_is_refused(week):
    week.start("single 1")
    action, form = lined_up(week.host, f"{week.path}/tables/1")[2]
    week.move([week.stored.names[int(form["another"])]], "gone")
    assert refusal_in(week.host.post(action, **form)) == (400, "tournament.no-longer-due")


def test_anybody_can_look_up_when_and_where_they_play(week, names, guest):
    week.start("single 1")
    stored, bout = week.at_tables()[2]
    one, another = (stored.names[each] for each in bout.players)
    lines = guest.get(f"{week.path}/find").text.split("<li ")[1:]
    assert len(lines) == len(names)
    assert [x for x in lines if "No tournament game" in x] == []
    (line,) = (each for each in lines if f'data-words="{one}' in each)
    assert f"Now, at table 2</b>, against <bdi>{another}" in line
    assert sum("At table" in each for each in lines) == 8


def test_the_scorekeeper_says_whose_throw_it_is(week):
    (doubles,) = week.start(who="together", teams="random")
    stored, bout = week.at_tables()[1]
    red, blue = ([stored.names[x] for x in stored.tournament.teams[team]] for team in bout.players)
    with week.host.screen(doubles.open_game(first="A")) as screen:
        throwers = []
        for _ in range(5):
            throwers.append(screen.view["pads"][0]["headline"].removesuffix(" to throw"))
            screen.call("throw")
    assert throwers == [red[0], blue[0], red[1], blue[1], red[0]]


def test_teams_can_be_written_by_hand_and_a_latecomer_joins_one(week, names):
    form, page = week.tournament_form(who="together", teams="random")
    box = re.search('<textarea name="(.*?)"', page.text)[1]
    assert refusal_in(form.send(**{box: "Nobody & Else"})) == (400, "tournament.not-in-field")
    assert refusal_in(form.send(**{box: f"{names[0]}\n{names[0]}"})) == (
        400,
        "tournament.in-two-teams",
    )
    typed = {box: f"{names[0]}&{names[1].upper()}\r\n\r\n{names[2]} and {names[3]}\n{names[4]}"}
    checked = form_in(week.host, form.send(**typed), "Start the tournament")
    checked.go(**typed)
    event = week.tournaments("single")[0]
    week.host.go(f"{event.path}/latecomers", name=names[5])
    assert refusal_in(week.host.post(f"{event.path}/latecomers", name="Zed")) == (
        400,
        "tournament.not-on-list",
    )
    members = [row[6].split(" & ") for row in event.rows_of("standings")]
    assert sorted(each for team in members for each in team) == names[:6]
    assert sorted(team[0] for team in members) == names[0:5:2]


def test_a_drawn_teams_name_follows_its_members_even_once_its_tournament_is_gone(week, names):
    (doubles,) = week.start(who="together", teams="random")
    stored, bout = week.at_tables()[1]
    member, game = stored.tournament.teams[bout.players[0]][0], doubles.open_game()
    week.host.go(f"/people/{member}", name="Xiomara Quill")
    assert doubles.stored.names[bout.players[0]].startswith("Xiomara Quill & ")
    week.host.go(f"{doubles.path}/delete")
    week.host.go(f"/people/{member}/erase")
    assert "Xiomara" not in week.host.get(f"{game}/record").text


def test_a_tournament_by_itself_has_teams_with_members_too(server, names):
    lines = ["Name\tCabin", *(f"{name}\t{cabin}" for name, (cabin, _) in campers(names).items())]
    cabins = RunningTournament(server, lines, teams="yes").rows_of("standings")
    assert sorted(row[6] for row in cabins) == [" & ".join(names[n::4]) for n in range(4)]
    assert all(row[1] == row[5] for row in cabins)
    pairs = RunningTournament(server, names[:5], teams="listed").rows_of("standings")
    assert sorted(row[6] for row in pairs) == [" & ".join(names[:2]), " & ".join(names[2:5])]


def test_seeds_can_be_moved_until_the_first_result(week):
    event, _ = week.start("groups 1")
    last = event.stored.tournament.entrants[-1]
    assert event.change("seed", player=last, seed=1).status_code == 303
    assert event.stored.tournament.groups[0][0] == last
    assert len(week.at_tables()) == 2
    event.play(1)
    assert refusal_in(event.change("seed", player=last, seed=2)) == (
        400,
        "tournament.too-late-to-seed",
    )


def test_a_child_in_another_cabin_is_the_same_only_once_the_organiser_says_so(server, week, names):
    people = {names[0]: ("Oak", ""), names[1]: ("Oak", ""), names[2]: campers(names)[names[2]]}
    form, page = week_form(server, people)
    assert "2 names under Back again? still need an answer" in words_in(page)
    assert refusal_in(form.send()) == (400, "server.who-is-back")
    old = week.ids
    taps = ("back", "2.0", old[names[0]]), ("back", "3.0", 0)
    new = RunningWeek(server, people, taps).ids
    assert (new[names[0]], new[names[2]]) == (old[names[0]], old[names[2]])
    assert new[f"{names[1]} (Oak)"] not in old.values()
    assert week.stored.week.roster[old[names[0]]].cabin == "Alder"


def test_a_latecomer_who_may_have_been_here_before_is_asked_about(server, week, names):
    later = RunningWeek(server, campers(["Al Ray", "Bo Wu"]))
    late = {"name": names[0], "cabin": "Oak", "division": "seniors"}
    asked = later.host.post(f"{later.path}/latecomers", **late)
    form_in(later.host, asked, f"Yes: {names[0]}, who was in Alder").go()
    assert later.ids[names[0]] == week.ids[names[0]]
    assert refusal_in(later.host.post(f"{later.path}/latecomers", **late)) == (
        400,
        "service.on-the-list",
    )


def test_people_can_be_moved_to_a_new_division_and_their_points_go_with_them(week, names):
    week.beat(*names[:2])
    assert week.move(names[:3], "division", "Staff kids").status_code == 303
    assert week.move(names[:1], "cabin", "birch").status_code == 303
    assert {row[0] for row in week.rows_of("cup-points")} == {"Birch"}
    assert [len(x.stored.tournament.entrants) for x in week.start()] == [5, 8, 3]
    assert refusal_in(week.move([], "gone")) == (400, "service.nobody-ticked")


def test_closing_stops_everything_and_opening_again_loses_nothing(week, names):
    event, _ = week.start("single 3")
    event.play(1)
    (table,) = event.stored.tournament.calls
    bout, game = event.at(table), event.open_game(table)
    week.host.go(f"{week.path}/close")
    assert week.at_tables() == {}
    assert refusal_in(event.report(bout)) == (403, "service.week-closed")
    with week.host.screen(game) as screen:
        assert screen.call("throw") == "service.week-closed"
    for page in (
        "",
        "/find",
        "/cup",
        "/board",
        "/summary",
        "/tables/1",
        "/organise",
        "/certificates",
    ):
        assert "contender" not in week.host.get(week.path + page).raise_for_status().text
    week.host.go(f"{week.path}/reopen")
    assert bout.wins in [each.wins for _, each in week.at_tables().values()]
    assert week.beat(*names[:2]).status_code == 303


def test_a_table_for_another_game_brings_its_ladder_and_only_its_games(week):
    week.host.go(f"{week.path}/tables", table=3, game="move-or-shoot", is_open=True)
    week.host.go(f"{week.path}/tables", table=1, game="carpetball", is_open=False)
    week.start(game="move-or-shoot")
    week.start()
    assert {x: stored.game for x, (stored, _) in week.at_tables().items()} == {
        2: "carpetball",
        3: "move-or-shoot",
    }
    assert len(week.tournaments("ladder")) == 2


def test_deleting_a_tournament_frees_its_tables_for_the_others(week):
    one, another = week.start()
    week.host.go(f"{one.path}/delete")
    assert len(another.stored.tournament.calls) == 2
    week.host.go(f"{week.path}/delete")
    assert week.host.get(another.path).status_code == week.host.get(week.path).status_code == 404


@pytest.mark.parametrize("teams", ["no", "random"])
@pytest.mark.parametrize("is_kept", [True, False])
def test_a_child_who_is_in_a_tournament_twice_is_merged_once_one_has_left(week, teams, is_kept):
    (event,) = week.start("round-robin 1", who="together", teams=teams)
    before, (_, bout) = event.stored, week.at_tables()[1]
    week.report(1)
    real = before.tournament.people_in(bout.players)[0]
    spare = next(
        x for x in before.tournament.people if x not in before.tournament.people_in(bout.players)
    )
    kept, other = (spare, real) if is_kept else (real, spare)
    assert refusal_in(week.host.post(f"/people/{kept}/merge", other=other)) == (
        400,
        "service.both-entered",
    )
    week.move([before.names[spare]], "gone")
    week.host.go(f"/people/{kept}/merge", other=other)
    week.play_out()
    assert sum(int(row[2]) for row in week.rows_of("cup")) == 15
    assert kept in week.stored.week.present
    assert event.stored.tournament.people.count(kept) == 1
    assert event.stored.is_over


def test_an_earlier_week_keeps_the_cabin_that_told_a_child_from_their_namesake(server, names):
    twins = {names[0]: ("Oak", ""), f"{names[0]} ": ("Elm", "")}
    first = RunningWeek(server, twins)
    (event,), scorer = first.start(), first.scorer()
    taps = [("back", "2.0", first.ids[f"{names[0]} (Oak)"])]
    second = RunningWeek(server, {names[0]: ("Fir", ""), names[1]: ("Fir", "")}, taps)
    assert first.ids[f"{names[0]} (Oak)"] == second.ids[f"{names[0]} (Fir)"]
    assert {row[1] for row in event.rows_of("standings")} == {*first.ids}
    assert second.beat(*second.ids, by=scorer).status_code == 303


def test_the_time_left_is_that_of_all_who_share_the_tables(week):
    form, page = week.tournament_form("round-robin 1")
    assert "84 min, fits" in words_in(page)
    form.go()
    assert "56 games to go, about 84 minutes" in words_in(week.host.get(week.path))
    assert "On already, with some of the same people" in words_in(week.tournament_form()[1])


def test_two_who_have_met_on_the_ladder_cannot_be_merged(week, names):
    week.beat(*names[:2])
    answer = week.host.post(f"/people/{week.ids[names[0]]}/merge", other=week.ids[names[1]])
    assert refusal_in(answer) == (400, "service.have-met")


def test_the_signs_lead_to_whichever_week_is_on(tmp_path, names):
    with RunningServer(tmp_path / "data") as server:
        assert server.get("/week").headers["location"] == "/events"
        for _ in range(2):
            week = RunningWeek(server, campers(names))
            assert "/tables/2" in week.host.get(f"{week.path}/signs").text
            assert server.get("/tables/2").headers["location"] == f"{week.path}/tables/2"


def test_what_was_typed_stays_text_on_every_page_and_in_every_file(server):
    people = {f"<dd>{n}Zo": (f"=<u>{n % 2}", '<s>"x') for n in range(4)}
    week = RunningWeek(server, people, name="<em>Week")
    (event,) = week.start("groups 1", name="<q>Cup")
    week.beat(*[*people][:2])
    week.play_out()
    pages = "", "/find", "/cup", "/board", "/summary", "/tables/1", "/organise", "/people"
    paths = [week.path + x for x in (*pages, "/certificates", "/games/carpetball/tournament")]
    paths += [
        x.path + y
        for x in (event, week.ladder)
        for y in ("", "/board", "/print", "/organise", "/certificates")
    ]
    for path in paths:
        assert not re.search("<(dd>|u>|s>|em>|q>)", week.host.get(path).raise_for_status().text), (
            path
        )
    assert (
        {row[1][0] for row in week.rows_of("cup")}
        == {row[0][0] for row in week.rows_of("cup-points")}
        == {"'"}
    )
