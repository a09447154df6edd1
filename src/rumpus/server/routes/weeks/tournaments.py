"""The form that starts a week's tournaments: one for each division, or for whoever is picked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from fastapi import APIRouter, Response

from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.core.forms import fields_from, in_their_words
from rumpus.core.game import Game
from rumpus.core.models import validated
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.server.dependencies import NamedGame, NamedWeek, OrganisersVisit, Posted, Visit
from rumpus.server.rendering import go_to
from rumpus.server.routes.tournaments.settings import (
    SETTINGS,
    Plans,
    Settings,
    house_for,
    questions_for,
    seal_of,
    with_form_id,
)
from rumpus.server.routes.tournaments.shared_pages import context_of
from rumpus.server.routes.weeks.settings import usual_house_key
from rumpus.service.tournaments.roles import require_open
from rumpus.service.weeks.service import Field
from rumpus.store.weeks import StoredWeek
from rumpus.tournaments.teams import Team, drawn_teams, teams_as_text, teams_in
from rumpus.tournaments.tournament import MAX_ENTRANTS, MIN_ENTRANTS

router = APIRouter()

_WHO_PLAYS = {
    "no": "Each by themselves",
    "random": "Teams, at random or by hand",
    "cabin-mates": "Teams of cabin-mates",
    "yes": "Each cabin, as a team",
}
_OFFERED_AGAIN = (
    *("minutes", "minutes_a_game", "house", "seeding", "streak_cap"),
    *("group_size", "through", "third_place", "plan"),
)


@router.get("/weeks/{week_id}/games/{game_name}/tournament")
def ask(stored: NamedWeek, game: NamedGame, visit: OrganisersVisit) -> Response:
    prefix, week = f"{game.name} ", stored.week
    answers = {x.removeprefix(prefix): y for x, y in week.answers.items() if x.startswith(prefix)}
    answers |= {"house": usual_house_key(visit, game, week), "who": "divisions"}
    answers |= {"is_plan_picked": answers.get("plan", "")}
    answers |= {f"in {each}": "yes" for each in week.divisions}
    return _Form(visit, stored, game, answers).answered()


@router.post("/weeks/{week_id}/games/{game_name}/tournament")
def answer(stored: NamedWeek, game: NamedGame, visit: OrganisersVisit, posted: Posted) -> Response:
    return _Form(visit, stored, game, posted).answered()


@dataclass(frozen=True)
class _Group:
    """Who would play in one tournament."""

    division: str
    people: list[int]
    teams: Sequence[Team] = ()
    drawn: str = ""
    """The teams as Rumpus drew them, which the organiser may have written over."""

    @property
    def size(self) -> int:
        return len(self.teams if self.drawn else self.people)

    @property
    def left_out(self) -> list[int]:
        playing = {person for team in self.teams for person in team.members}
        return [each for each in self.people if self.drawn and each not in playing]

    @property
    def field(self) -> str:
        """The name of the box with its teams. What was typed for another draw is not read."""
        return f"teams {seal_of(self.drawn)}"


class _Form:
    """One showing or sending of the form."""

    def __init__(
        self, visit: Visit, stored: StoredWeek, game: Game, answers: Mapping[str, str]
    ) -> None:
        require_open(stored)
        self._visit, self._stored, self._game = visit, stored, game
        self._houses = visit.houses.offered(game, visit.visitor)
        title = _unused(f"{date.today():%A}'s {game.presentation.title}", stored)
        self._questions = questions_for(game, self._houses, title, _WHO_PLAYS)
        self._tables = len(stored.week.tables_for(game.name))
        self._answers = with_form_id(answers) | {"tables": str(max(self._tables, 1))}
        self._groups: list[_Group] = []

    def answered(self) -> Response:
        try:
            return self._previewed_or_started()
        except (BadInput, NotFound) as error:
            return self._page(in_their_words(error, list(self._questions.values())))

    def _previewed_or_started(self) -> Response:
        settings = validated(SETTINGS, fields_from(self._questions.values(), self._answers))
        house = house_for(self._visit, self._game, settings.house, self._answers)
        self._groups = [self._drawn(each, settings) for each in self._picked()]
        self._groups = groups = [self._as_typed(each) for each in self._groups]
        if not groups:
            raise BadInput("server.nobody-picked")
        for each in groups:
            if not MIN_ENTRANTS <= each.size <= MAX_ENTRANTS:
                details = {"count": each.size, "least": MIN_ENTRANTS, "most": MAX_ENTRANTS}
                is_one_of_many = len(groups) > 1
                division = each.division or ("No division" if is_one_of_many else "")
                raise BadInput("server.field-size", division=division, **details)
        plans = Plans(settings, [each.size for each in groups], self._answers.get("plan", ""))
        seal = seal_of(groups)
        if not (plans.is_picked and "start" in self._answers and self._answers.get("seen") == seal):
            return self._page(
                None, {"plans": plans, "seal": seal, "overlapping": self._overlapping()}
            )
        fields = [
            Field(
                plans.tournament(self._answers["id"], _title(settings.name, x), house, x.size, x),
                [person for person in x.people if person not in x.left_out],
                x.teams,
            )
            for x in groups
        ]
        kept = *_OFFERED_AGAIN, *self._game.presentation.rules_in({})
        again = {
            f"{self._game.name} {x}": y[:MAX_NAME_LENGTH]
            for x, y in self._answers.items()
            if x in kept
        }
        self._visit.weeks.start_tournaments(self._stored.id, fields, again)
        return go_to(f"/weeks/{self._stored.id}")

    def _overlapping(self) -> list[str]:
        """The tournaments that are on, and have some of these people."""
        people = {person for each in self._groups for person in each.people}
        running = (x for x in self._stored.tournaments if not x.is_over and x.format != "ladder")
        return [each.name for each in running if not people.isdisjoint(each.tournament.people)]

    def _picked(self) -> list[_Group]:
        week, who = self._stored.week, self._answers.get("who")
        if who == "picked":
            return [_Group("", [x for x in week.present if f"person {x}" in self._answers])]
        divisions = [each for each in week.divisions if f"in {each}" in self._answers]
        groups = [
            _Group(each, [x for x, stay in week.present.items() if stay.division == each])
            for each in divisions
        ]
        together = [_Group("", [person for each in groups for person in each.people])]
        return together if who == "together" else [each for each in groups if each.people]

    def _drawn(self, group: _Group, settings: Settings) -> _Group:
        if not (settings.draw and group.people):
            return group
        cabins = {person: self._stored.week.roster[person].cabin for person in group.people}
        if settings.draw == "cabins" and (nameless := [x for x in cabins if not cabins[x]]):
            raise BadInput("roster.no-cabin", name=self._stored.names[nameless[0]])
        teams = drawn_teams(cabins, settings.team_size, settings.draw, self._answers["id"])
        return replace(group, teams=teams, drawn=teams_as_text(teams, self._stored.names))

    def _as_typed(self, group: _Group) -> _Group:
        typed = self._answers.get(group.field, group.drawn)
        if typed.split() == group.drawn.split() and typed.count("\n") == group.drawn.count("\n"):
            return group
        names = self._stored.names
        theirs = {person: names[person] for person in group.people}
        return replace(group, teams=teams_in(typed, theirs))

    def _page(self, notice: RumpusError | None, preview: object = None) -> Response:
        shown = context_of(self._stored) | {"game": self._game, "houses": self._houses}
        shown |= {"questions": self._questions, "answers": self._answers, "tables": self._tables}
        shown |= {"groups": self._groups, "preview": preview}
        return self._visit.page("weeks/tournament.html", notice, 400 if notice else 200, **shown)


def _title(name: str, group: _Group) -> str:
    return f"{name}: {group.division}" if group.division else name


def _unused(title: str, stored: StoredWeek) -> str:
    """With a number, if the week has had that title already."""
    used = {each.name.partition(":")[0] for each in stored.tournaments}
    titles = (title, *(f"{title} {number}" for number in range(2, len(used) + 2)))
    return next(each for each in titles if each not in used)[:MAX_NAME_LENGTH]
