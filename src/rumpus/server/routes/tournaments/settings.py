"""What both forms that start tournaments ask, and the formats that fit their answers."""

import hashlib
import re
import secrets
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rumpus.core.forms import FormField
from rumpus.core.game import Game
from rumpus.core.house import House
from rumpus.core.models import Model, Number, Whole
from rumpus.core.record import Name
from rumpus.server.dependencies import Visit
from rumpus.service.houses import STANDARD_KEY, HouseOption
from rumpus.service.tournaments.entries import NewTournament
from rumpus.tournaments.formats import SCHEDULED
from rumpus.tournaments.planning import GAMES_A_BOUT, Day, plan_for, sized
from rumpus.tournaments.teams import MAX_TEAM_SIZE, TeamDraw
from rumpus.tournaments.tournament import MAX_TABLES, Tournament

_SEEDINGS = {"random": "At random", "rating": "By rating"}
_THROUGH = {"2": "The best two", "1": "The winner"}
_DRAWS: dict[str, TeamDraw] = {
    "random": "random",
    "cabin-mates": "cabin-mates",
    "listed": "listed",
    "yes": "cabins",
}


class Settings(Model):
    """The answers in a form, apart from the people and the plan."""

    tables: Annotated[Whole, Field(ge=1, le=MAX_TABLES)]
    minutes: Annotated[Whole, Field(ge=1, le=10_000)]
    minutes_a_game: Annotated[Number, Field(ge=0.25, le=240)]
    name: Name
    house: str
    teams: Literal["no", "yes", "named", "random", "cabin-mates", "listed"]
    team_size: Annotated[Whole, Field(ge=2, le=MAX_TEAM_SIZE)]
    seeding: Literal["random", "rating"]
    streak_cap: Annotated[Whole, Field(ge=1, le=99)]
    group_size: Annotated[Whole, Field(ge=3, le=16)]
    through: Literal["1", "2"]
    third_place: Literal["no", "yes"]

    @property
    def draw(self) -> TeamDraw | None:
        """How people are made into teams, if they are."""
        return _DRAWS.get(self.teams)


SETTINGS = TypeAdapter(Settings)


def questions_for(
    game: Game, offered: Sequence[HouseOption], title: str, who_plays: Mapping[str, str]
) -> dict[str, FormField]:
    houses, minutes = {x.key: x.title for x in offered}, str(game.scorekeeping.usual_minutes)
    questions = (
        FormField("tables", "Tables", "number", "2"),
        FormField("minutes", "Minutes in all", "number", "90"),
        FormField("minutes_a_game", "Minutes a game", "number", minutes),
        FormField("house", "Rules", "one", STANDARD_KEY, houses),
        FormField("name", "Title", "text", title),
        FormField("teams", "Who plays", "one", "no", who_plays),
        FormField("team_size", "People in a team", "number", "2", hint="2 is doubles"),
        FormField(
            "seeding",
            "Seeding",
            "one",
            "random",
            _SEEDINGS,
            "You can move seeds by hand once it has started.",
        ),
        FormField("streak_cap", "Wins in a row allowed", "number", "3", hint="For winner stays on"),
        FormField("group_size", "Most in a group", "number", "4", hint="For groups"),
        FormField("through", "Who goes on from a group", "one", "2", _THROUGH),
        FormField(
            "third_place",
            "A game for third place",
            "one",
            "no",
            {"no": "No", "yes": "Yes"},
            "For single elimination, and for groups",
        ),
    )
    return {each.path: each for each in questions}


def house_for(visit: Visit, game: Game, key: str, answers: Mapping[str, str]) -> House:
    offered = visit.houses.find(game, key, visit.visitor)
    return offered.with_settings(game.presentation.rules_in(answers))


class Plans:
    """Every way to play tournaments of these sizes together, by its value in the form."""

    def __init__(self, settings: Settings, sizes: Sequence[int], picked: str) -> None:
        self._settings, self.formats, self.best_ofs = settings, SCHEDULED, list(GAMES_A_BOUT)
        self._day = Day(tuple(sizes), settings.tables, settings.minutes, settings.minutes_a_game)
        self._blanks = {
            f"{name} {best_of}": Tournament(
                name,
                entrants=(),
                tables=settings.tables,
                best_of=best_of,
                streak_cap=settings.streak_cap,
                is_for_teams=settings.teams != "no",
                has_third_place=settings.third_place == "yes",
                group_size=settings.group_size,
                through=int(settings.through),
            )
            for name in SCHEDULED
            for best_of in GAMES_A_BOUT
        }
        self.all = {key: plan_for(self._day, blank) for key, blank in self._blanks.items()}
        self.is_picked = picked in self.all
        # Or else the format that gives everybody most games in the time.
        usual = (f"{name} 1" for name in ("round-robin", "double", "single"))
        fitting = next((each for each in usual if self.all[each].fits), "winner-stays 1")
        self.picked = picked if self.is_picked else fitting

    def tournament(
        self, form_id: str, name: str, house: House, size: int, who: object
    ) -> NewTournament:
        """As picked. A second tap on Start gives the same id, and a changed form another."""
        blank = replace(sized(self._blanks[self.picked], size, self._day), entrants=())
        key = id_for(form_id, name, self._settings.seeding, house.fields, blank, who)
        return NewTournament(key, name, house, blank, self._settings.seeding == "rating")


def with_form_id(answers: Mapping[str, str]) -> dict[str, str]:
    """The answers with an `id`, which is new each time that the form is opened."""
    is_given = re.fullmatch("[0-9a-f]{16}", answers.get("id", ""))
    return {**answers} if is_given else {**answers, "id": secrets.token_hex(8)}


def id_for(*answers: object) -> str:
    return hashlib.blake2b(ascii(answers).encode(), digest_size=8).hexdigest()


def seal_of(shown: object) -> str:
    """Stands for the names in a preview, since nothing starts from names that were not shown."""
    return f"{zlib.crc32(ascii(shown).encode()):x}"
