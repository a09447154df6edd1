import re
from html import unescape

import pytest

from tests.forms import refusal_in


def opening_words(server, match_path):
    with server.screen(match_path) as screen:
        return screen.greeting["entries"][0]["rulings"][-1]["text"]


@pytest.mark.parametrize(
    ("path", "some"),
    [
        ("/", {"/camp", "/games/carpetball", "/games/move-or-shoot"}),
        ("/camp", {"/events", "/matches", "/games/move-or-shoot/new?opponent=real"}),
    ],
)
def test_everything_that_home_and_the_office_link_to_is_here(server, path, some):
    links = set(re.findall(r'(?:href|src)="(/[^"]*)"', server.get(path).text))
    assert some <= links
    assert {link: server.get(link).status_code for link in links} == dict.fromkeys(links, 200)


def test_the_fonts_and_scenery_are_served_here_with_the_fonts_notices(server):
    files = set(re.findall(r'url\("(.+?)"\)', server.get("/static/style.css").text))
    assert {name.rpartition(".")[2] for name in files} == {"svg", "woff2"}
    assert {server.get(f"/static/{name}").status_code for name in files} == {200}
    notices = server.get("/static/NOTICES.txt").text
    assert ("Caprasimo Project" in notices, "Nunito Project" in notices) == (True, True)


def test_the_rules_page_has_every_rule_with_its_source(server, game):
    page = unescape(server.get(f"/games/{game.name}/rules").text)
    for rule in game.rules:
        assert f'id="{rule.name}"' in page
        assert f'{rule.meaning} <span class="chip" data-source="{rule.source}">' in page
    assert game.presentation.credit in page


@pytest.mark.parametrize("path", ["/nowhere", "/games/chess/rules", "/matches/unknown", "/docs"])
def test_a_wrong_address_gets_a_page_that_leads_home(server, path):
    response = server.get(path)
    assert response.status_code == 404
    assert 'href="/">Home<' in response.text


@pytest.mark.parametrize(
    ("path", "way_on"),
    [
        ("/matches/gone", "/matches"),
        ("/matches/gone/replay", "/matches"),
        ("/games/carpetball/houses/gone/edit", "/games/carpetball/houses"),
        ("/events/gone/board", "/events"),
        ("/people/99999", "/people"),
    ],
)
def test_something_that_has_gone_leads_to_its_list(host, path, way_on):
    assert f'href="{way_on}"' in host.get(path).text.partition("<main>")[2]
    assert host.get(way_on).status_code == 200


@pytest.mark.parametrize(
    ("opponent", "side", "name"),
    [
        ("friend", "A", "Blue"),
        ("real", "B", "red"),
        ("computer", "A", "Computer"),
        ("online", "A", "\u202eBlue"),
    ],
)
def test_a_player_may_take_the_other_sides_usual_name(server, opponent, side, name):
    path = server.new_match("carpetball", opponent=opponent, **{f"name_{side.lower()}": name})
    names = server.get(f"{path}/record").json()["names"]
    assert names[side] == name.strip("\u202e")
    assert names["A"].casefold() != names["B"].casefold()


def test_a_coin_falls_both_ways(server):
    tosses = (server.new_match("carpetball", opponent="friend", start="coin") for _ in range(40))
    told = (opening_words(server, path) for path in tosses)
    first = next(told)
    assert {first, next(each for each in told if each != first)} == {
        f"{name} wins the coin toss. {name} throws first." for name in ("Red", "Blue")
    }


def test_two_friends_pick_their_signs_one_after_the_other(server):
    asked = server.post("/games/carpetball/new", opponent="friend", name_b="Bo", start="rock").text
    assert "Now <bdi>Bo</bdi> picks" in asked
    path = server.new_match(
        "carpetball", opponent="friend", name_b="Bo", sign_a="rock", start="paper"
    )
    assert opening_words(server, path) == "Bo's paper beats Red's rock. Bo throws first."


def test_equal_signs_are_played_again(server):
    again = server.post("/games/carpetball/new", opponent="friend", sign_a="rock", start="rock")
    assert refusal_in(again) == (200, "server.same-signs")
    assert 'name="sign_a"' not in again.text


def test_a_name_stays_text_on_every_page(server):
    path = server.new_match("carpetball", opponent="friend", name_a='<i x="">&', start="A")
    with server.screen(path) as screen:
        screen.act("throw", speed=0.5)
    form = server.post("/games/carpetball/new", opponent="friend", name_a='<i x="">&', start="rock")
    for page in (server.get(path).text, server.get("/").text, form.text):
        assert "&lt;i x=&#34;&#34;&gt;&amp;" in page
        assert "<i x" not in page


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"name_a": "x" * 41}, "Your name should be at most 40 characters"),
        ({"name_b": "x" * 41, "opponent": "real"}, "The second player&#39;s name should be"),
        ({"name_a": "a\x1b[2Jb"}, "no control characters"),
        ({"name_a": "\u200b"}, "should not be empty"),
        ({"name_a": "bo", "name_b": "Bo", "opponent": "friend"}, "Both sides are called bo"),
        ({"goals_to_win": "0"}, "Goals to win should be 1, 3, 5 or 11"),
        ({"opponent": "cat"}, "opponent: should be"),
    ],
)
def test_a_bad_form_is_refused_in_plain_words(server, form, cause):
    response = server.post("/games/move-or-shoot/new", **form)
    assert response.status_code == 400
    assert cause in response.text
