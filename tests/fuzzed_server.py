"""A server to fuzz, with every route that it has and good values for them."""

from functools import cache

import rumpus
from rumpus.games import GAMES
from rumpus.server.app import ROUTERS
from rumpus.server.middleware.identity import fingerprint
from rumpus.tournaments.formats import SCHEDULED
from tests.running_server import patched
from tests.running_tournament import FORTY, RunningTournament
from tests.running_week import RunningWeek, campers

ROUTES = [
    (method, route.path)
    for router in ROUTERS
    for route in router.routes
    for method in sorted(getattr(route, "methods", ()))
    # One would end the run, and the other would open a port to the network.
    if route.path not in ("/hosting/quit", "/hosting/phones")
]
TABLES = [
    lambda server, game: server.online_match(game, start="A")[:2],
    lambda server, game: (server.new_match(game, opponent="friend"), server),
    lambda server, game: (server.go(f"/games/{game}/practice"), server),
    lambda server, game: (f"/games/{game}/lesson/1", server),
    lambda server, game: (server.get(f"/games/{game}/puzzles/today").headers["location"], server),
    lambda server, game: (server.new_match(game, opponent="real"), server),
]
"""Each opens a table of one kind, and gives its path and a device that plays there."""
UNHURRIED = patched(
    "guard = the('rumpus.server.middleware.guard')",
    "Rate = the('rumpus.server.middleware.rates:Rate')",
    "guard.REQUESTS = guard.UPLOADS = guard.CODE_TRIES = Rate(1e9, 9)",
)


@cache
def good_record(game):
    match = rumpus.new(game, seed=5)
    while match.turn and len(match.steps) < 6:
        match.play(rumpus.suggest(match, "beginner"))
    match.declare("override", turn="A", note="Agreed")
    match.declare("resign")
    return match.record


def good_values(server):
    paths = [
        path
        for game in [*GAMES] * 3
        for path in (
            server.open_record(good_record(game)),
            server.new_match(game, opponent="online"),
            server.online_match(game)[0],
            server.go(f"/games/{game}/practice"),
        )
    ]
    tournaments = [RunningTournament(server, FORTY[:6], f"{each} 3") for each in [*SCHEDULED] * 2]
    paths += [each.open_game() for each in tournaments]
    weeks = [RunningWeek(server, campers(FORTY[:8]), close="") for _ in range(3)]
    tournaments += [each for week in weeks for each in (week.ladder, *week.start("groups 1"))]
    small = [str(number) for number in range(7)]
    return {
        "tournament_id": [each.path.split("/")[2] for each in tournaments],
        "week_id": [each.path.split("/")[2] for each in weeks],
        "act": ["division", "cabin", "gone", "back"],
        "who": ["divisions", "together", "picked"],
        "teams": ["random", "cabin-mates", "yes"],
        **{name: [] for name in ("to", "cabin", "back", "person 1", "in Juniors", "week", "added")},
        "house_key": ["sheet", "quick"],
        "house": ["sheet", "quick", "Ours"],
        "roster": ["Al\nBo\nCy"],
        "type": ["report", "forfeit", "correct", "presence", "table", "length", "challenge"],
        **dict.fromkeys(("person", "bout", "player", "winner", "loser", "table", "tables"), small),
        **{name: [] for name in ("rules.balls", "board.pegs#A", "equipment.length", "minutes")},
        "device": [fingerprint(server.token)],
        "adapter": [],
        "match_id": [path.split("/")[2] for path in paths],
        "game_name": list(GAMES),
        "number": ["0", "1", "2"],
        "opponent": ["computer", "friend", "online"],
        "start": ["coin", "A", "paper"],
        "level": ["beginner"],
        **{name: [] for name in ("name", "name_a", "name_b", "sign_a", "goals_to_win")},
        **{name: [] for name in ("page", "code")},
    }
