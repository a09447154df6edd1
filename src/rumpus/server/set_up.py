"""The form that starts a match: names, settings, and who goes first."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from rumpus.bots.levels import LEVELS, USUAL_LEVEL, level_named
from rumpus.core.errors import BadInput
from rumpus.core.game import AnyGame
from rumpus.core.models import Model
from rumpus.core.record import BEATS, Sign
from rumpus.core.sides import Side
from rumpus.core.validation import validated
from rumpus.server.dependencies import NamedGame, Posted, TheLibrary, TheVisitor
from rumpus.server.rendering import render, to_table
from rumpus.service.houses import SHEET
from rumpus.service.kinds import LOCAL, ONLINE, SCORED
from rumpus.service.library import Library, usual_name
from rumpus.service.toss import compare_signs, random_sign, toss_a_coin
from rumpus.service.visitor import Visitor
from rumpus.store.listing import Seat

router = APIRouter()


class SetUp(Model):
    opponent: Literal["computer", "friend", "online", "real"] = "computer"
    """"real" is two people at a real table."""
    house: str = SHEET
    level: str = USUAL_LEVEL
    name_a: str = ""
    name_b: str = ""
    start: Literal["coin", "A", "B"] | Sign = "coin"
    sign_a: Sign | None = None
    """What A showed, while a friend is still to pick."""

    @property
    def friend(self) -> str:
        return self.name_b.strip() or "Blue"

    def seats(self, device: str) -> dict[Side, Seat]:
        name = self.name_a.strip() or "Red"
        opponents = {
            "computer": Seat("Computer", self.level),
            "friend": Seat(self.friend, holder=device),
            "real": Seat(self.friend, holder=device),
            "online": Seat(usual_name(unlike=name)),
        }
        return {"A": Seat(name, holder=device), "B": opponents[self.opponent]}


_SET_UP = TypeAdapter(SetUp)


@router.get("/games/{game_name}/new")
def ask(
    request: Request,
    game: NamedGame,
    library: TheLibrary,
    visitor: TheVisitor,
    opponent: str = "computer",
    level: str = USUAL_LEVEL,
    house: str = SHEET,
) -> Response:
    set_up = validated(_SET_UP, {"opponent": opponent, "level": level_named(level), "house": house})
    return _form(request, game, _houses(game, library, visitor, house), set_up, {})


@router.post("/games/{game_name}/new")
def answer(
    request: Request, game: NamedGame, library: TheLibrary, visitor: TheVisitor, posted: Posted
) -> Response:
    rules = game.presentation.rules_in(posted)
    set_up = validated(_SET_UP, {name: posted[name] for name in posted if name not in rules})
    level_named(set_up.level)
    house = library.houses.find(game, set_up.house, visitor).house
    fields: dict[str, Any] = {"rules": rules} if set_up.house == SHEET else dict(house.fields)

    def again(changes: dict[str, Any], notice: str | None = None, status: int = 200) -> Response:
        houses = _houses(game, library, visitor, set_up.house)
        return _form(
            request, game, houses, set_up.model_copy(update=changes), rules, notice, status
        )

    if set_up.start in ("A", "B"):
        fields["first"] = set_up.start
    elif set_up.start == "coin":
        if game.needs_toss or set_up.opponent == "real":
            fields["first"], fields["toss"] = toss_a_coin()
    elif set_up.opponent == "friend" and set_up.sign_a is None:
        return again({"sign_a": set_up.start})
    else:
        signs = (set_up.sign_a, set_up.start) if set_up.sign_a else (set_up.start, random_sign())
        result = compare_signs(*signs)
        if result is None:
            return again({"sign_a": None}, f"You both picked {set_up.start}. Go again!")
        fields["first"], fields["toss"] = result

    kind = {"online": ONLINE, "real": SCORED}.get(set_up.opponent, LOCAL)
    try:
        return to_table(library.start(game, set_up.seats(visitor.device), fields, kind))
    except BadInput as error:
        return again({}, str(error), status=400)


@router.post("/games/{game_name}/practice")
def practise(game: NamedGame, library: TheLibrary, visitor: TheVisitor) -> Response:
    return to_table(library.start_practice(game, visitor))


def _houses(game: AnyGame, library: Library, visitor: Visitor, picked: str) -> dict[str, str]:
    """Names by key. There is no choice before somebody's first game, unless a house has rules."""
    offered = [*library.houses.offered(game, visitor), library.houses.find(game, picked, visitor)]
    has_rules = picked != SHEET or any(each.is_saved for each in offered)
    if not has_rules and not library.history(visitor, limit=1, skip=0):
        return {}
    return {each.key: each.house.name for each in offered}


def _form(
    request: Request,
    game: AnyGame,
    houses: dict[str, str],
    set_up: SetUp,
    rules: dict[str, int],
    notice: str | None = None,
    status: int = 200,
) -> Response:
    return render(
        request,
        "set_up.html",
        status,
        game=game,
        set_up=set_up,
        rules=rules,
        notice=notice,
        is_draw=notice is not None and status == 200,
        levels=LEVELS,
        signs=list(BEATS),
        houses=houses,
    )
