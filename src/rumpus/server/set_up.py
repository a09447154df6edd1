"""The form that starts a match: names, settings, and who goes first."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from rumpus.bots.levels import LEVELS, USUAL_LEVEL, level_named
from rumpus.core.errors import BadInput
from rumpus.core.game import AnyGame
from rumpus.core.models import Model
from rumpus.core.record import BEATS, MAX_NAME_LENGTH, Sign
from rumpus.core.sides import Side
from rumpus.core.validation import validated
from rumpus.core.wording import listed
from rumpus.server.dependencies import NamedGame, Posted, TheLibrary, TheVisitor
from rumpus.server.rendering import render, to_table
from rumpus.service.kinds import LOCAL, ONLINE
from rumpus.service.library import usual_name
from rumpus.service.toss import compare_signs, random_sign, toss_a_coin
from rumpus.store.listing import Seat

router = APIRouter()


class SetUp(Model):
    opponent: Literal["computer", "friend", "online"] = "computer"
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
            "online": Seat(usual_name(unlike=name)),
        }
        return {"A": Seat(name, holder=device), "B": opponents[self.opponent]}


_SET_UP = TypeAdapter(SetUp)


@router.get("/games/{game_name}/new")
def ask(
    request: Request, game: NamedGame, opponent: str = "computer", level: str = USUAL_LEVEL
) -> Response:
    set_up = validated(_SET_UP, {"opponent": opponent, "level": level_named(level)})
    return _form(request, game, set_up, {})


@router.post("/games/{game_name}/new")
def answer(
    request: Request, game: NamedGame, library: TheLibrary, visitor: TheVisitor, posted: Posted
) -> Response:
    rules = _take_rules(game, posted)
    set_up = validated(_SET_UP, posted)
    level_named(set_up.level)
    fields: dict[str, Any] = {"rules": rules}

    if set_up.start in ("A", "B"):
        fields["first"] = set_up.start
    elif set_up.start == "coin":
        if game.needs_toss:
            fields["first"], fields["toss"] = toss_a_coin()
    elif set_up.opponent == "friend" and set_up.sign_a is None:
        return _form(request, game, set_up.model_copy(update={"sign_a": set_up.start}), rules)
    else:
        signs = (set_up.sign_a, set_up.start) if set_up.sign_a else (set_up.start, random_sign())
        result = compare_signs(*signs)
        if result is None:
            again = set_up.model_copy(update={"sign_a": None})
            return _form(request, game, again, rules, f"You both picked {set_up.start}. Go again!")
        fields["first"], fields["toss"] = result

    kind = ONLINE if set_up.opponent == "online" else LOCAL
    try:
        return to_table(library.start(game, set_up.seats(visitor.device), fields, kind))
    except BadInput as error:
        return _form(request, game, set_up, rules, str(error), status=400)


@router.post("/games/{game_name}/practice")
def practise(game: NamedGame, library: TheLibrary, visitor: TheVisitor) -> Response:
    return to_table(library.start_practice(game, visitor))


def _take_rules(game: AnyGame, posted: dict[str, Any]) -> dict[str, int]:
    rules = {}
    for setting in game.presentation.settings:
        offered = {str(value): value for value in setting.values}
        picked = posted.pop(setting.name, str(setting.values[0]))
        if picked not in offered:
            raise BadInput(f"{setting.label} should be {listed(offered, 'or')}.")
        rules[setting.name] = offered[picked]
    return rules


def _form(
    request: Request,
    game: AnyGame,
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
        max_name_length=MAX_NAME_LENGTH,
    )
