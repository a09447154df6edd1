"""The form that starts a match: names, settings, and who goes first."""

from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from rumpus.bots.own_bots import OWN_LEVEL
from rumpus.bots.player import LEVELS, USUAL_LEVEL, level_named
from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.core.game import Game
from rumpus.core.models import Model, validated
from rumpus.core.record import BEATS, Sign, checked_name
from rumpus.core.sides import Names, Side
from rumpus.server.dependencies import ONCE, AnyVisit, NamedGame, Posted, Visit
from rumpus.server.rendering import to_table
from rumpus.service.houses import STANDARD_KEY, HouseOption
from rumpus.service.matches.kinds import LOCAL, ONLINE, SCORED
from rumpus.service.matches.toss import compare_signs, random_sign, toss_a_coin
from rumpus.store.listing import Seat

router = APIRouter()


class SetUp(Model):
    """The answers in the form, apart from the game's own settings."""

    opponent: Literal["computer", "friend", "online", "real"] = "computer"
    """"real" is two people at a real table."""
    pace: Literal["now", "no-hurry"] = "now"
    """For another device."""
    house: str = STANDARD_KEY
    level: str = USUAL_LEVEL
    name_a: str = ""
    name_b: str = ""
    start: Literal["coin", "A", "B"] | Sign = "coin"
    sign_a: Sign | None = None
    """What A showed, while a friend is still to pick."""

    def names(self) -> Names:
        """Both names. A blank is the side's usual one, unless the other side has taken that."""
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
    visit: AnyVisit,
    game: NamedGame,
    opponent: str = "computer",
    level: str = USUAL_LEVEL,
    house: str = STANDARD_KEY,
) -> Response:
    set_up = validated(_SET_UP, {"opponent": opponent, "level": level_named(level), "house": house})
    if opponent != "real" and (player := visit.players.current(visit.visitor)):
        set_up = set_up.model_copy(update={"name_a": player.name})
    try:
        key = visit.houses.find(game, house, visit.visitor).key
    except NotFound:
        return _form(visit, game, {}, set_up, NotFound("server.picked-house-deleted"))
    return _form(visit, game, {}, set_up.model_copy(update={"house": key}), None)


@router.post("/games/{game_name}/new")
def answer(visit: AnyVisit, game: NamedGame, posted: Posted) -> Response:
    match_id = visit.match_id_for(posted)
    if match_id and visit.matches.store.find(match_id):  # Or the signs might be a draw this time.
        return to_table(match_id)
    rules = game.presentation.rules_in(posted)
    set_up = validated(_SET_UP, {key: posted[key] for key in posted if key not in (*rules, ONCE)})
    if set_up.level not in _levels(visit):
        level_named(set_up.level)

    def again(notice: RumpusError | None, sign_a: str | None = None) -> Response:
        return _form(visit, game, rules, set_up.model_copy(update={"sign_a": sign_a}), notice)

    try:
        house = visit.houses.find(game, set_up.house, visit.visitor).with_settings(rules)
        seats = set_up.seats(visit.visitor.device)
    except NotFound:
        return again(NotFound("server.picked-house-deleted"))
    except BadInput as error:
        return again(error)
    fields = dict(house.fields)

    if set_up.start in ("A", "B"):
        fields["first"] = set_up.start
    elif set_up.start == "coin":
        if game.needs_toss or set_up.opponent == "real":
            fields["first"], fields["toss"] = toss_a_coin()
    elif set_up.opponent == "friend" and set_up.sign_a is None:
        return again(None, sign_a=set_up.start)
    else:
        signs = (set_up.sign_a, set_up.start) if set_up.sign_a else (set_up.start, random_sign())
        result = compare_signs(*signs)
        if result is None:
            return again(BadInput("server.same-signs", sign=set_up.start))
        fields["first"], fields["toss"] = result

    kind = {"online": ONLINE, "real": SCORED}.get(set_up.opponent, LOCAL)
    has_no_hurry = set_up.pace == "no-hurry"
    try:
        return to_table(visit.matches.start(game, seats, fields, kind, match_id, has_no_hurry))
    except BadInput as error:
        return again(error, set_up.sign_a)


@router.post("/games/{game_name}/practice")
def practise(visit: AnyVisit, game: NamedGame, posted: Posted) -> Response:
    return to_table(visit.matches.start_practice(game, visit.visitor, visit.match_id_for(posted)))


def _levels(visit: Visit) -> dict[str, str]:
    own_bot = visit.open_matches.bots.own_bot
    return LEVELS | ({OWN_LEVEL: own_bot} if own_bot else {})


def _houses(visit: Visit, game: Game, picked: str) -> list[HouseOption]:
    """There is no choice before somebody's first game, unless a house has rules."""
    offered = visit.houses.offered(game, visit.visitor)
    if all(each.key != picked for each in offered):  # Another device's, by its link.
        with suppress(NotFound):
            offered.append(visit.houses.find(game, picked, visit.visitor))
    has_rules = picked != STANDARD_KEY or any(each.is_saved for each in offered)
    return offered if has_rules or visit.matches.has_played(visit.visitor) else []


def _form(
    visit: Visit, game: Game, rules: dict[str, int], set_up: SetUp, notice: RumpusError | None
) -> Response:
    is_draw = notice is not None and notice.code == "server.same-signs"
    shown = {"game": game, "set_up": set_up, "rules": rules, "is_draw": is_draw}
    shown |= {
        "levels": _levels(visit),
        "signs": list(BEATS),
        "houses": _houses(visit, game, set_up.house),
    }
    return visit.page("set_up.html", notice, 200 if is_draw else None, **shown)
