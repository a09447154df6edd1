"""The form that starts a match: names, settings, and who goes first."""

from contextlib import suppress
from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from rumpus.bots.player import LEVELS, USUAL_LEVEL, level_named
from rumpus.core.errors import BadInput, NotFound
from rumpus.core.game import AnyGame
from rumpus.core.models import Model, validated
from rumpus.core.record import BEATS, Sign, checked_name
from rumpus.core.sides import Names, Side
from rumpus.server.dependencies import (
    FIELD,
    NamedGame,
    Posted,
    TheServices,
    TheVisitor,
    match_id_for,
)
from rumpus.server.rendering import render, to_table
from rumpus.service.houses import STANDARD_KEY
from rumpus.service.matches.kinds import (
    LOCAL,
    ONLINE,
    SCORED,
    compare_signs,
    random_sign,
    toss_a_coin,
)
from rumpus.service.services import Services
from rumpus.service.visitor import Visitor
from rumpus.store.listing import Seat

router = APIRouter()

_RULES_GONE = "The rules that you picked have been deleted. Pick others, and start again."


class SetUp(Model):
    opponent: Literal["computer", "friend", "online", "real"] = "computer"
    """"real" is two people at a real table."""
    house: str = STANDARD_KEY
    level: str = USUAL_LEVEL
    name_a: str = ""
    name_b: str = ""
    start: Literal["coin", "A", "B"] | Sign = "coin"
    sign_a: Sign | None = None
    """What A showed, while a friend is still to pick."""

    def names(self) -> Names:
        """A side that gives none gets its usual name, unless the other side has taken that."""
        is_pair = self.opponent in ("friend", "real")
        first = _typed(self.name_a, "The first player's name" if is_pair else "Your name")
        second = _typed(self.name_b, "The second player's name") if is_pair else ""
        first = first or _unlike(second, "Red", "Player 1")
        usual = ("Computer", "Rumpus") if self.opponent == "computer" else ("Blue", "Player 2")
        return {"A": first, "B": second or _unlike(first, *usual)}

    def seats(self, device: str) -> dict[Side, Seat]:
        names = self.names()
        level = self.level if self.opponent == "computer" else None
        holder = None if self.opponent in ("computer", "online") else device
        return {"A": Seat(names["A"], holder=device), "B": Seat(names["B"], level, holder)}


def _typed(name: str, subject: str) -> str:
    return name.strip() and checked_name(name, subject)


def _unlike(taken: str, usual: str, spare: str) -> str:
    return spare if taken.casefold() == usual.casefold() else usual


_SET_UP = TypeAdapter(SetUp)


@router.get("/games/{game_name}/new")
def ask(
    request: Request,
    game: NamedGame,
    services: TheServices,
    visitor: TheVisitor,
    opponent: str = "computer",
    level: str = USUAL_LEVEL,
    house: str = STANDARD_KEY,
) -> Response:
    set_up = validated(_SET_UP, {"opponent": opponent, "level": level_named(level), "house": house})
    form = partial(_form, request, game, services, visitor, set_up, {})
    try:
        services.houses.find(game, house, visitor)
    except NotFound:
        return form(_RULES_GONE, 404)
    return form()


@router.post("/games/{game_name}/new")
def answer(
    request: Request, game: NamedGame, services: TheServices, visitor: TheVisitor, posted: Posted
) -> Response:
    match_id = match_id_for(visitor, posted)
    if match_id and services.matches.store.find(
        match_id
    ):  # Or the signs might be a draw this time.
        return to_table(match_id)
    rules = game.presentation.rules_in(posted)
    asked = {name: posted[name] for name in posted if name not in (*rules, FIELD)}
    set_up = validated(_SET_UP, asked)
    level_named(set_up.level)

    def again(changes: dict[str, Any], notice: str | None = None, status: int = 200) -> Response:
        changed = set_up.model_copy(update=changes)
        return _form(request, game, services, visitor, changed, rules, notice, status)

    try:
        house = services.houses.find(game, set_up.house, visitor).house
        seats = set_up.seats(visitor.device)
    except NotFound:
        return again({"sign_a": None}, _RULES_GONE, 404)
    except BadInput as error:
        return again({"sign_a": None}, str(error), 400)
    fields: dict[str, Any] = (
        {"rules": rules} if set_up.house == STANDARD_KEY else dict(house.fields)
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
        return to_table(services.matches.start(game, seats, fields, kind, match_id))
    except BadInput as error:
        return again({}, str(error), status=400)


@router.post("/games/{game_name}/practice")
def practise(
    game: NamedGame, services: TheServices, visitor: TheVisitor, posted: Posted
) -> Response:
    return to_table(services.matches.start_practice(game, visitor, match_id_for(visitor, posted)))


def _houses(game: AnyGame, services: Services, visitor: Visitor, picked: str) -> dict[str, str]:
    """Names by key. There is no choice before somebody's first game, unless a house has rules."""
    offered = services.houses.offered(game, visitor)
    if all(each.key != picked for each in offered):  # Another device's, by its link.
        with suppress(NotFound):
            offered.append(services.houses.find(game, picked, visitor))
    has_rules = picked != STANDARD_KEY or any(each.is_saved for each in offered)
    if not has_rules and not services.matches.has_played(visitor):
        return {}
    return {each.key: each.title for each in offered}


def _form(
    request: Request,
    game: AnyGame,
    services: Services,
    visitor: Visitor,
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
        houses=_houses(game, services, visitor, set_up.house),
    )
