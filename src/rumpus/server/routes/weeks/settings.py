"""What the forms ask about a week itself."""

from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rumpus.core.forms import FormField
from rumpus.core.game import Game
from rumpus.core.models import Model, Whole
from rumpus.core.record import Name
from rumpus.server.dependencies import Visit
from rumpus.service.houses import STANDARD_KEY
from rumpus.store.weeks import StoredWeek
from rumpus.tournaments.tournament import MAX_TABLES
from rumpus.tournaments.week import CupPoints, Week

_Points = Annotated[Whole, Field(ge=0, le=1_000)]
_POINTS_FOR = {
    "first": "First place",
    "second": "Second place",
    "third": "Third place",
    "win": "Each win",
    "taking_part": "Taking part",
}
_SCORES = {"per camper": "Its points for each camper", "total": "All its points"}


class SetUp(Model):
    """A new week. Its tables and its rules are by game."""

    name: Name
    tables: dict[str, Annotated[Whole, Field(ge=0, le=MAX_TABLES)]]
    houses: dict[str, str]


class CupSettings(Model):
    name: Name
    first: _Points
    second: _Points
    third: _Points
    win: _Points
    taking_part: _Points
    score: Literal["per camper", "total"]

    @property
    def points(self) -> CupPoints:
        figures = self.first, self.second, self.third, self.win, self.taking_part
        return CupPoints(*figures, is_per_camper=self.score == "per camper")


SET_UP, CUP_SETTINGS = TypeAdapter(SetUp), TypeAdapter(CupSettings)


def usual_house_key(visit: Visit, game: Game, week: Week) -> str:
    """The rules that a week plays by, unless they have since been deleted."""
    offered = {each.key for each in visit.houses.offered(game, visit.visitor)}
    key = week.answers.get(f"{game.name} house", STANDARD_KEY)
    return key if key in offered else STANDARD_KEY


def house_question(visit: Visit, game: Game, week: Week) -> FormField:
    offered = {each.key: each.title for each in visit.houses.offered(game, visit.visitor)}
    label, usual = f"{game.presentation.title} rules", usual_house_key(visit, game, week)
    return FormField(f"houses.{game.name}", label, "one", usual, offered)


def cup_questions(stored: StoredWeek) -> list[FormField]:
    points = asdict(stored.week.points)
    score = "per camper" if stored.week.points.is_per_camper else "total"
    hint = "With points for each camper, a small cabin has the same chance as a large one."
    return [
        *(FormField(key, label, "number", str(points[key])) for key, label in _POINTS_FOR.items()),
        FormField("score", "A cabin's score is", "one", score, _SCORES, hint),
        FormField("name", "The week's title", "text", stored.name),
    ]
