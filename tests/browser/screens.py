"""Every screen and state, for the layout test and scripts/screens.py.

Each walk is a generator, which yields a screen's name while that screen is on show.
"""

from playwright.sync_api import expect

from rumpus.games import GAMES
from rumpus.server.middleware.identity import fingerprint
from rumpus.tournaments.formats import SCHEDULED
from tests.browser.table_page import sign_in
from tests.review.games import begun, play_on, with_a_dribble
from tests.running_server import RunningServer, patched
from tests.running_tournament import FORTY, RunningTournament
from tests.running_week import RunningWeek, campers, roster_of

SPACED = "Maximiliana Featherstone-Cholmondeley Jr"
UNBROKEN = "Wolfeschlegelsteinhausenbergerdorffwelch"
NAMES = {"name_a": SPACED, "name_b": UNBROKEN}
"""As long as names can be."""
ROSTER = [SPACED, UNBROKEN, *FORTY]
SHOW_THE_TOSS_AGAIN = """async () => {
    const served = new DOMParser().parseFromString(await (await fetch("")).text(), "text/html");
    const card = Object.assign(served.getElementById("toss"), { hidden: false });
    document.querySelector(".arena").append(card);
}"""
"""It goes by too quickly to be looked at."""


def server_for_screens(folder):
    """It shows its codes for other devices, a win can be claimed at once, and tosses, shots and
    draws come out the same each time."""
    command = patched(
        "the('rumpus.service.sessions.online').AWAY_SECONDS = 0",
        "the('rumpus.core.match').fresh_seed = lambda: 1",
        "the('secrets').choice = lambda options: options[0]",
        "the('random').shuffle = lambda entrants: None",
    )
    return RunningServer(folder / "data", command, options=["--lan"])


class Tour:
    """One page, on the host's device."""

    def __init__(self, server, table):
        self.server, self.table, self.page = server, table, table.page
        self.host = server.host()
        sign_in(self.page.context, self.host, server.url)

    def open(self, path):
        """Returns the path, as the screen's name."""
        self.page.goto(self.server.url + path)
        return path

    def open_table(self, path):
        self.open(path)
        self.page.wait_for_selector("#match[data-number]")

    def start(self, game, **form):
        path = self.host.new_match(game, **{"opponent": "friend", "start": "A", **NAMES, **form})
        self.open_table(path)
        return path

    def tap(self, *names):
        for name in names:
            self.table.tap_button(name)

    def score(self, *names):
        self.tap(*names)
        self.page.wait_for_selector("#match[data-waiting='0']")

    def submit(self, name):
        with self.page.expect_navigation():
            self.tap(name)

    def see(self, selector):
        self.page.locator(selector).first.wait_for()

    def unfold(self):
        """Opens every `details`, even those of which only one opens at a time."""
        self.page.locator("details:not(#tricks)").evaluate_all(
            "all => all.forEach(each => Object.assign(each, { name: '', open: true }))"
        )

    def pages(self, *paths):
        for path in paths:
            self.open(path)
            self.unfold()
            yield path


def forms_and_rules(tour):
    yield from tour.pages("/", "/camp", "/matches", "/events", "/people")
    yield from tour.pages("/nowhere", "/join?code=1")
    for opponent in ("computer", "friend", "online", "real"):
        yield tour.open(f"/games/carpetball/new?opponent={opponent}")
    tour.open("/games/carpetball/new?opponent=friend")
    tour.page.get_by_label("Second player").fill(UNBROKEN)
    tour.submit("Rock")
    yield "the second player's sign"

    for game, preset in (("carpetball", "free-for-all"), ("move-or-shoot", "young-players")):
        houses = f"/games/{game}/houses"
        tour.open(f"{houses}/{preset}/edit")
        tour.page.get_by_label("Name", exact=True).fill(UNBROKEN)
        tour.submit("Save")
        tour.unfold()
        yield f"{game}: the poster of saved rules"
        yield from tour.pages(houses, f"{houses}/{preset}/does-that-count", f"/games/{game}/rules")
    yield tour.open("/games/move-or-shoot/new?opponent=computer")


def own_tables(tour):
    yield tour.open("/games/carpetball/houses/sheet/measure")
    for row, (distance, seconds) in enumerate([(200, 2.6), (240, 2.9), (280, 3.0)], start=1):
        tour.page.get_by_label(f"Roll {row}: From").fill(str(distance))
        tour.page.get_by_label(f"Roll {row}: Seconds").fill(str(seconds))
    tour.submit("Work it out")
    tour.see("#estimates")
    yield "a table measured"
    page = tour.page
    for game, field, answer in (("carpetball", "Table width", "2"), ("move-or-shoot", "Rows", "3")):
        tour.open(f"/games/{game}/houses/sheet/edit")
        page.locator(".handle[role]").last.press(
            "ArrowDown" if game == "carpetball" else "ArrowLeft"
        )
        tour.see("#differences li")
        tour.see("[data-state=drawn]")
        yield f"{game}: a handle that has been moved"
        tour.unfold()
        page.get_by_role("textbox", name=field).first.fill(answer)
        tour.see("[data-state=impossible]")
        page.get_by_role("button", name="Save").scroll_into_view_if_needed()
        yield f"{game}: answers that cannot be played"
    for field, answer in (("Rows", "50"), ("Columns", "26"), ("Second player's pegs", "")):
        page.get_by_role("textbox", name=field).first.fill(answer)
        tour.see("[data-state=drawn]")
    yield "the largest board, with a warning"
    page.context.set_offline(True)
    tour.tap("Rows: fewer")
    tour.see("[data-state=lost]")
    yield "a plan with no connection"
    page.context.set_offline(False)


def at_one_screen(tour):
    page, table = tour.page, tour.table
    for game in GAMES:
        path = tour.start(game)
        table.wait_for_turn()
        yield f"{game}: the first turn"
        table.shoot(0, 75)
        tour.tap("Assisted")
        yield f"{game}: the other way to shoot"
        table.fling_at(-12, 1.5, (0.5, 0.95))
        table.wait_for_turn(1)
        yield f"{game}: after a swipe"
        page.get_by_text("Tricks", exact=True).click()
        yield f"{game}: tricks"
        tour.tap("What happened")
        yield f"{game}: what happened"
        tour.tap("Back to the table", "How to play")
        tour.unfold()
        yield f"{game}: how to play"
        tour.tap("Give up this game")
        yield f"{game}: asked before giving up"
        page.locator("#question button").first.click()
        tour.see("#result")
        yield f"{game}: the result"
        tour.open_table(f"{path}/replay#2")
        yield f"{game}: the replay"

    tour.start("carpetball")
    table.wait_for_turn()
    table.shoot(0, 110)
    tour.see("#watch-again")
    yield "a great shot"

    path = tour.start("carpetball", house="free-for-all", start="coin")
    tour.see("#next-shape")
    yield "setting up the balls"
    page.evaluate(SHOW_THE_TOSS_AGAIN)
    yield "the toss"
    page.context.set_offline(True)
    tour.see("#notice")
    yield "a table with no connection"
    page.context.set_offline(False)
    tour.open(f"{path}/poster")
    yield "a game's poster"
    tour.start("move-or-shoot", opponent="computer", level="beginner", start="coin")
    table.wait_for_turn()
    yield "the opening flicks, against the computer"
    yield from tour.pages("/", "/matches")


def on_the_trail(tour):
    yield from tour.pages(*(f"/games/{name}" for name in GAMES), "/players")
    tour.server.stranger().go("/players", name=SPACED)
    tour.host.go("/players", name=UNBROKEN)
    path = tour.host.go("/games/carpetball/rivals/duckling")
    tour.open_table(path)
    tour.see("#remark")
    yield "a rival's greeting"
    tour.host.win(path)
    tour.see("#next-rival")
    yield "a rival beaten"
    tour.submit("Meet")
    tour.table.wait_for_turn()
    tour.table.give_up()
    tour.see("#result")
    yield "beaten by a rival"
    yield from tour.pages("/games/carpetball", "/players")


def learning(tour):
    for game in GAMES.values():
        tour.open_table(f"/games/{game.name}/lesson")
        for step in range(1, len(game.presentation.lesson) + 1):
            tour.tap(f"Step {step}")
            expect(tour.page.get_by_role("button", name=f"Step {step}")).to_have_attribute(
                "aria-current", "step"
            )
            yield f"{game.name}: step {step} of the lesson"
        tour.open_table(tour.host.go(f"/games/{game.name}/practice"))
        tour.tap("Coach")
        tour.see("#take-advice")
        yield f"{game.name}: practice, with the coach"
    tour.tap("Arrange")
    yield "arranging in practice"


def puzzling(tour):
    for game in GAMES.values():
        here = f"/games/{game.name}/puzzles"
        wordiest = max(game.puzzles.puzzles, key=lambda each: len(game.puzzles.task_of(each)))
        tour.open_table(f"{here}/{wordiest.key}")
        tour.tap("Hint")
        tour.see("#take-advice")
        yield f"{game.name}: a puzzle's hint"
        for name in ("Show me", "Play it"):
            tour.page.get_by_role("button", name=name).press("Enter")
        tour.see("#earned")
        yield f"{game.name}: a solved puzzle"
        yield tour.open(here)
    path = tour.host.go("/games/carpetball/practice")
    tour.open(f"{path}/puzzle")
    yield "nothing to send"
    with tour.host.screen(path) as screen:
        screen.act("throw", speed=4.5)
    tour.open(f"{path}/puzzle")
    tour.see(".qr")
    yield "sending a puzzle"


def across_devices(tour):
    page, friend, watcher = tour.page, tour.server.stranger(), tour.server.stranger()
    invitation = {"opponent": "online", "house": "big-against-small", "start": "A"}
    tour.open(tour.host.new_match("carpetball", name_a=UNBROKEN, **invitation))
    yield "inviting"
    path = friend.new_match("carpetball", name_a=SPACED, **invitation)
    tour.open(path)
    yield "invited"
    page.get_by_label("Your name").fill(UNBROKEN)
    tour.submit("Accept and play")
    tour.see("#claim")
    yield "a win to claim"

    with friend.screen(path) as theirs, watcher.screen(path):
        expect(page.locator("#watchers")).to_contain_text("1")
        theirs.act("throw", speed=3)
        tour.table.wait_for_turn(0)
        yield "one's own turn, watched"
        theirs.send("ask_take_back")
        tour.see("#allow-take-back")
        yield "asked for an undo"
        tour.tap("How to play")
        tour.unfold()
        yield "the code for watchers"
        tour.tap("Got it")
        theirs.send("resign")
        tour.see("#result")
        while theirs.view["winner"] is None:
            theirs.receive()
        theirs.send("rematch")
        expect(page.locator("#rematch-news")).to_contain_text(SPACED[:8])
        yield "asked for a rematch"

    path = tour.host.new_match("carpetball", name_a=UNBROKEN, **invitation)
    friend.go(f"{path}/accept", name=SPACED)
    with tour.host.screen(path) as ours, watcher.screen(path):
        ours.act("throw", speed=0.5)
        tour.open_table(path)
        tour.tap("Ask to undo")
        tour.see("#withdraw-take-back")
        yield "asking somebody who has gone, watched"

    path = friend.new_match("move-or-shoot", opponent="online", name_a=UNBROKEN)
    watcher.go(f"{path}/accept", name=SPACED)
    tour.open(f"{path}/accept")
    yield "too late to accept"
    tour.open_table(path)
    expect(page.locator("#watchers")).to_contain_text("1")
    yield "watching"


def with_no_hurry(tour):
    friend = tour.server.stranger()
    invitation = {"opponent": "online", "pace": "no-hurry", "start": "A"}
    tour.open(tour.host.new_match("move-or-shoot", name_a=UNBROKEN, **invitation))
    yield "inviting"
    ended, path = (friend.new_match("carpetball", name_a=SPACED, **invitation) for _ in range(2))
    tour.host.go(f"{ended}/accept", name=UNBROKEN)
    tour.open(path)
    yield "invited"
    with friend.screen(ended) as theirs:
        theirs.tap("resign")
    tour.submit("Accept and play")
    expect(tour.page.locator("#hint")).to_contain_text("No hurry")
    yield "free to leave"
    yield tour.open("/")
    with friend.screen(path) as theirs:
        theirs.tap("throw", speed=3)
    tour.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    tour.see(f"[href='{path}'] [data-stage=yours]")
    yield "Home, on coming back to it"
    tour.open_table(path)
    tour.table.wait_for_turn(0)
    tour.table.shoot(0, 75)
    tour.tap("Ask to undo")
    tour.see("#withdraw-take-back")
    yield "asking somebody who is away"
    tour.open_table(ended)
    tour.tap("Rematch")
    expect(tour.page.locator("#rematch-news")).to_contain_text("will wait")
    yield "a rematch on offer"
    tour.open("/")
    expect(tour.page.locator(f"[href='{ended}']")).to_have_count(0)


def at_a_real_table(tour):
    page = tour.page
    path = tour.start("carpetball", opponent="real")
    tour.score("ch's ball 2", "Ball off", "ch's ball 3", "White off", "Done")
    tour.tap("Jr's ball 1", "Dead-ball hit", "Jr's ball 2", "White stopped")
    tour.unfold()
    yield "Carpetball's pad"
    for opener in ("Overrule", "Does that count?", "Rules"):
        tour.tap(opener)
        yield f"the scorer's dialog: {opener}"
        page.keyboard.press("Escape")
    tour.tap("Own ball over halfway", "Jr's ball 3", "Done")
    tour.see("#refusal")
    yield "a refused tap"
    tour.tap("Drop this tap")
    page.context.set_offline(True)
    tour.tap("Jr's ball 1", "Done", "Foul by")
    expect(page.locator("#headline")).to_contain_text("2")
    yield "taps that are waiting"
    tour.host.go(f"{path}/delete")
    page.context.set_offline(False)
    expect(page.locator("#headline")).to_contain_text("deleted")
    yield "a deleted game"

    brief = {"house": "Brief", "rules.goals_to_win": "3", "rules.parking_limit": "2"}
    poster = tour.host.go("/games/move-or-shoot/houses/close-quarters/edit", **brief)
    tour.start("move-or-shoot", opponent="real", house=poster.rpartition("/")[2])
    yield "the pad for goals"
    tour.score("Every shot and move", "on b6", "on b8", "Peg moved")
    yield "the pad for every shot"
    tour.tap("on c8", "Flicked")
    yield "the ends of a flick"
    tour.score("Not forward", "ch's zone")
    expect(page.locator("#stage")).to_contain_text(UNBROKEN)
    yield "a parked ball"
    tour.tap("Overrule")
    yield "overruling the pegs"
    page.keyboard.press("Escape")
    tour.score("Goals only", *3 * ["Goal for"])
    yield "a scored game's end"


def tournaments(tour):
    page = tour.page
    tour.open("/games/carpetball/tournament")
    page.get_by_label("Who is playing?").fill("\n".join(ROSTER))
    tour.tap("Check the names")
    tour.see("#start")
    tour.unfold()
    yield "a new tournament's names and formats"
    text = f"Parent;Name;Cabin\nPat;{SPACED};{UNBROKEN}\nPat;{UNBROKEN};Chêne\n;Zoë;Oak\n;Total"
    file = {"name": UNBROKEN, "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    page.get_by_label("Bring a spreadsheet").set_input_files(file)
    tour.see("#spellings")
    page.locator("#people summary").first.click()
    yield "a roster's file as a grid"

    for name in SCHEDULED:
        event = RunningTournament(tour.server, ROSTER[:7], f"{name} 3", name=SPACED)
        event.play(9)
        for part in ("", "/board", "/print"):
            tour.open(event.path + part)
            yield f"{name}: /events/ID{part}"
    for part in ("/organise", "/games/1"):
        tour.open(event.path + part)
        tour.unfold()
        yield f"/events/ID{part}"

    tour.open(event.path)
    page.route("**/changes", lambda route: route.abort())
    page.locator("button.contender").first.click()
    tour.see("#taps > p")
    yield "a result that waits for the Wi-Fi"
    page.get_by_role("button", name="Stop").click()
    page.unroute("**/changes")
    for name in NAMES.values():
        event.change("presence", player=event.id_of(name), presence="withdrawn")
    tour.open(f"{event.path}/organise")
    tour.unfold()
    yield "leavers, and their walkovers"

    event = RunningTournament(tour.server, ROSTER[:4], tables=1, name=UNBROKEN)
    event.report(event.at(1), by=event.scorer())
    tour.open(event.path)
    page.locator("button.contender").first.click()
    tour.see("#question")
    yield "asked whether it is another game"
    event.change("presence", player=event.id_of(UNBROKEN), presence="withdrawn")
    event.play(len(event.stored.tournament.calls))
    tour.open(f"{event.path}/organise")
    tour.submit(f"Back {UNBROKEN}")
    tour.see("#question")
    yield "asked before undoing games"
    for part in ("", "/board"):
        tour.open(event.path + part)
        yield f"a champion: /events/ID{part}"
    yield from tour.pages("/", "/events", "/people", f"/people/{event.id_of(UNBROKEN)}")
    erased = f"/people/{event.id_of(FORTY[0])}"
    tour.host.go(f"{erased}/erase")
    tour.open(erased)
    yield "an erased person"

    event = RunningTournament(tour.server, ROSTER, "double 1")
    event.play(30)
    for part in ("", "/board"):
        tour.open(event.path + part)
        yield f"a large bracket: /events/ID{part}"


def a_busy_week(server):
    """With a champion, and with doubles and two divisions under way."""
    people = campers(FORTY[:22]) | {SPACED: (UNBROKEN, "Juniors"), UNBROKEN: (SPACED, SPACED)}
    people |= {"Al Ray": ("Oak", SPACED)}
    week = RunningWeek(server, people, tables=3, name=SPACED)
    for pair in ((SPACED, UNBROKEN), (UNBROKEN, FORTY[0]), FORTY[1:3]):
        week.beat(*pair)
    picked = {f"person {week.ids[each]}": "on" for each in ROSTER[:4]}
    week.start(name=UNBROKEN, who="picked", third_place="yes", **picked)
    week.play_out()
    week.start("groups 1", name="Monday")
    week.start("single 3", name="Doubles", who="together", teams="cabin-mates")
    for turn in range(6):
        week.report(min(week.at_tables()) + turn % 2)
    return week


def weeks(tour):
    page, week = tour.page, a_busy_week(tour.server)
    stored, bout = week.at_tables()[1]
    tour.host.go(
        f"/events/{stored.id}/changes", type="presence", player=bout.players[0], presence="away"
    )
    for part in ("", "/tables/1", "/find", "/cup", "/board", "/people", "/organise"):
        tour.open(week.path + part)
        tour.unfold()
        yield f"/weeks/ID{part}"
    tour.open(f"{week.path}/games/carpetball/tournament")
    page.get_by_label("Who plays").select_option("random")
    tour.see("#preview .notice")
    page.get_by_label("Divisions together").check()
    tour.see("#preview textarea")
    yield "a week's new tournament"
    tour.open(week.ladder.path)
    for name in NAMES.values():
        page.locator("#names bdi", has_text=name).click()
    yield "a ladder, with two picked"
    tour.open(f"{week.ladder.path}/board")
    yield "a ladder's projector"
    tour.open("/weeks/new")
    page.get_by_label("Who is at camp?").fill(roster_of(campers(ROSTER[:5], 3)))
    tour.tap("Check the names")
    tour.see("#start")
    page.locator("#returning").scroll_into_view_if_needed()
    yield "the next week, and who is back"
    tour.host.go(f"{week.path}/close")
    for part in ("", "/summary", "/organise", "/signs", "/certificates?only=places"):
        tour.open(week.path + part)
        yield f"a closed week: /weeks/ID{part}"


def reviewing(tour):
    names = {"A": SPACED, "B": UNBROKEN}
    flicked = play_on(begun("move-or-shoot", names=names), 24, "beginner")
    for match in (with_a_dribble(names=names), flicked):
        tour.open_table(tour.host.open_record(match.record).replace("/replay", "/review"))
        tour.see("#first-highlight")
        yield f"{match.game.name}: a review"
        for badge in ("bulb", "star"):
            tour.page.locator(f"#highlights .{badge}").first.click()
            tour.see("#match[data-mode=paused]")
            yield f"{match.game.name}: a highlight with a {badge}"


def hosting(tour):
    child = tour.server.stranger()
    child.go("/players", name=UNBROKEN)
    child.new_match("carpetball", opponent="friend", **NAMES)
    tour.host.go("/players", name=SPACED)
    tour.host.go("/hosting/backups/afresh")
    given = f"/hosting/devices/{fingerprint(child.token)}"
    yield from tour.pages(
        "/hosting", "/hosting/devices", given, f"/join?code={child.return_code()}"
    )
    tour.submit("Yes, carry on here")
    yield from tour.pages("/return")
    tour.submit("Switch back")
    tour.host.go("/hosting/phones", join="no")
    yield from tour.pages("/", "/hosting", tour.host.new_match("carpetball", opponent="online"))
    tour.submit("Let phones join")


WALKS = (
    forms_and_rules,
    own_tables,
    at_one_screen,
    on_the_trail,
    learning,
    puzzling,
    reviewing,
    across_devices,
    with_no_hurry,
    at_a_real_table,
    tournaments,
    weeks,
    hosting,
)
