"""The form that starts a tournament from a roster."""

import asyncio
from collections.abc import Sequence
from datetime import date

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.core.forms import fields_from, in_their_words
from rumpus.core.game import Game
from rumpus.core.models import validated
from rumpus.core.wording import say
from rumpus.files.rosters import MAX_BYTES, Roster
from rumpus.server.dependencies import NamedGame, OrganisersVisit, Upload, Visit, upload_in
from rumpus.server.rendering import go_to
from rumpus.server.routes.tournaments.roster_form import RosterForm
from rumpus.server.routes.tournaments.settings import (
    SETTINGS,
    Plans,
    Settings,
    house_for,
    questions_for,
    seal_of,
    with_form_id,
)
from rumpus.tournaments.campers import Camper, RosterEntry
from rumpus.tournaments.ratings import Rating
from rumpus.tournaments.teams import Team, drawn_teams, team_name
from rumpus.tournaments.tournament import MIN_ENTRANTS

router = APIRouter()

_WHO_PLAYS = {
    "no": "Each name",
    "random": "Teams, drawn at random",
    "cabin-mates": "Teams of cabin-mates",
    "listed": "Teams, in the order of the list",
    "yes": "Each cabin, as a team",
    "named": "Each name is a team",
}


@router.get("/games/{game_name}/tournament")
def ask(game: NamedGame, visit: OrganisersVisit) -> Response:
    return _Form(visit, game, {}).page()


@router.post("/games/{game_name}/tournament")
async def answer(request: Request, game: NamedGame, visit: OrganisersVisit) -> Response:
    upload = await upload_in(request, "file", MAX_BYTES)
    return await asyncio.to_thread(lambda: _Form(visit, game, upload.fields).answered(upload))


class _Form:
    """One showing or sending of the form."""

    def __init__(self, visit: Visit, game: Game, answers: dict[str, str]) -> None:
        self._visit, self._game, self._tournaments = visit, game, visit.tournaments
        self._houses, today = visit.houses.offered(game, visit.visitor), date.today()
        title = f"{game.presentation.title}, {today.day} {today:%B}"
        self._questions = questions_for(game, self._houses, title, _WHO_PLAYS)
        self._answers = with_form_id(answers)
        self._roster_form: RosterForm | None = None

    def page(self, notice: RumpusError | None = None, preview: object = None) -> Response:
        shown = {"game": self._game, "questions": self._questions, "answers": self._answers}
        shown |= {"form": self._roster_form, "preview": preview, "houses": self._houses}
        shown |= {"weeks": self._visit.weeks.store.open()}
        return self._visit.page("tournaments/new.html", notice, 400 if notice else 200, **shown)

    def answered(self, upload: Upload) -> Response:
        questions, form_id = list(self._questions.values()), self._answers["id"]
        try:
            self._roster_form = RosterForm(upload, self._tournaments.column_mappings.all())
            entries = self._roster_form.roster.entries()
            settings = validated(SETTINGS, fields_from(questions, self._answers))
            house = house_for(self._visit, self._game, settings.house, self._answers)
            teams = _teams_of(entries, settings, form_id)
            names = [_name_of(each, entries) for each in teams] or [each.name for each in entries]
            if len(names) < MIN_ENTRANTS:
                raise BadInput("server.one-player", name=names[0])
        except (BadInput, NotFound) as error:
            return self.page(in_their_words(error, questions))
        plans = Plans(settings, [len(names)], self._answers.get("plan", ""))
        seal = seal_of((entries, teams))
        if plans.is_picked and "start" in self._answers and self._answers.get("seen") == seal:
            new = plans.tournament(form_id, settings.name, house, len(names), (entries, teams))
            with self._tournaments.database.writing():
                self._tournaments.entries.start(new, entries, teams)
                self._roster_form.remember(self._tournaments.column_mappings)
            return go_to(f"/events/{new.id}")
        preview = {"seal": seal, "plans": plans, "size": len(names), "teams": teams and names}
        return self.page(
            preview=preview | self._recognised(self._roster_form.roster, entries, settings)
        )

    def _recognised(
        self, roster: Roster, entries: list[RosterEntry], settings: Settings
    ) -> dict[str, object]:
        """The part of the preview that says who has played before."""
        ratings = self._tournaments.ratings.of(self._game.name)
        campers = self._tournaments.entries.recognised(entries, settings.teams == "named")
        known = {each.roster_name.casefold() for each in self._tournaments.campers.known()}
        notes = [
            say("server.taken-as-new", name=each.name, earlier=each.roster_name)
            for each in campers
            if not each.id and each.roster_name.casefold() in known
        ] + [
            say("server.taken-as", name=entry.name, camper=camper.name)
            for entry, camper in zip(entries, campers, strict=True)
            if camper.id and _is_a_guess(entry, camper)
        ]
        rated = [(each, each.id and ratings.get(each.id, Rating())) for each in campers]
        by_line = dict(zip((each.key for each in roster.kept), rated, strict=True))
        return {"by_line": by_line, "notes": notes}


def _teams_of(entries: Sequence[RosterEntry], settings: Settings, seed: str) -> list[Team]:
    if settings.draw == "cabins" and (nameless := [x.name for x in entries if not x.cabin]):
        raise BadInput("roster.no-cabin", name=nameless[0])
    cabins = {index: each.cabin for index, each in enumerate(entries)}
    return drawn_teams(cabins, settings.team_size, settings.draw, seed) if settings.draw else []


def _name_of(team: Team, entries: Sequence[RosterEntry]) -> str:
    return team.cabin or team_name([entries[each].name for each in team.members])


def _is_a_guess(entry: RosterEntry, camper: Camper) -> bool:
    """Whether they go by another name, not counting a cabin that tells them from a namesake."""
    shown, name = camper.name.casefold(), entry.name.casefold()
    return shown != name and not (entry.cabin and shown.startswith(f"{name} ("))
