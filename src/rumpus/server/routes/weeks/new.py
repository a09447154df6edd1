"""The form that starts a week from a roster, with the last week's set-up."""

import asyncio
import re
from collections import Counter

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.core.forms import FormField, fields_from, in_their_words
from rumpus.core.models import validated
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.files.rosters import MAX_BYTES
from rumpus.games import GAMES
from rumpus.server.dependencies import OrganisersVisit, Upload, Visit, upload_in
from rumpus.server.rendering import go_to
from rumpus.server.routes.tournaments.roster_form import ALL, RosterForm
from rumpus.server.routes.tournaments.settings import house_for, id_for, seal_of, with_form_id
from rumpus.server.routes.weeks.settings import SET_UP, house_question
from rumpus.service.weeks.arrivals import Arrival, arrivals_of
from rumpus.tournaments.tournament import MAX_TABLES
from rumpus.tournaments.week import MAX_CAMPERS, Attendance, Week

router = APIRouter()

_DIVISION_HEADING = "division heading"
"""Its key among a week's answers."""


@router.get("/weeks/new")
def ask(visit: OrganisersVisit) -> Response:
    return _Form(visit, {}).page()


@router.post("/weeks/new")
async def answer(request: Request, visit: OrganisersVisit) -> Response:
    upload = await upload_in(request, "file", MAX_BYTES)
    return await asyncio.to_thread(lambda: _Form(visit, upload.fields).answered(upload))


class _Form:
    """One showing or sending of the form."""

    def __init__(self, visit: Visit, answers: dict[str, str]) -> None:
        self._visit, self._answers, store = visit, with_form_id(answers), visit.weeks.store
        self._last = next((store.find(each.id) for each in store.listed()), None)
        first = next(iter(GAMES))
        self._model = self._last.week if self._last else Week((first, first))
        self._questions = {each.path: each for each in self._asked()}
        self._roster_form: RosterForm | None = None
        self._column: int | None = None

    def page(self, notice: RumpusError | None = None, preview: object = None) -> Response:
        shown = {"questions": self._questions, "answers": self._answers, "last": self._last}
        shown |= {"form": self._roster_form, "preview": preview, "division_column": self._column}
        return self._visit.page("weeks/new.html", notice, 400 if notice else 200, **shown)

    def answered(self, upload: Upload) -> Response:
        visit, questions = self._visit, list(self._questions.values())
        try:
            self._roster_form = form = RosterForm(upload, visit.tournaments.column_mappings.all())
            self._column = form.division_column(self._model.answers.get(_DIVISION_HEADING, ""))
            arrivals = self._arrivals(form)
            set_up = validated(SET_UP, fields_from(questions, self._answers))
            tables = tuple(game for game, count in set_up.tables.items() for _ in range(count))
            if not 1 <= len(tables) <= MAX_TABLES:
                raise BadInput("server.tables", limit=MAX_TABLES)
            houses = [
                house_for(visit, GAMES[x], set_up.houses[x], {}) for x in dict.fromkeys(tables)
            ]
            answers = self._model.answers | {f"{x} house": key for x, key in set_up.houses.items()}
            answers[_DIVISION_HEADING] = form.headings.at(self._column)
            blank = Week(tables, points=self._model.points, answers=answers)
            stays = (Attendance(each.entry.cabin, each.division) for each in arrivals)
            imagined = blank.with_people(dict(enumerate(stays)))
        except (BadInput, NotFound) as error:
            return self.page(in_their_words(error, questions))
        seal = seal_of([(each.entry, each.division) for each in arrivals])
        doubts = sum(each.is_in_doubt for each in arrivals)
        is_wanted = "start" in self._answers and self._answers.get("seen") == seal
        if is_wanted and not doubts:
            week_id = id_for(self._answers["id"], set_up.name, tables, seal)
            with visit.tournaments.database.writing():
                scorers = self._last.scorers if self._last else ()
                visit.weeks.start(week_id, set_up.name, blank, arrivals, houses, scorers)
                form.remember(visit.tournaments.column_mappings)
                if (
                    self._last
                    and self._last.id != week_id
                    and self._answers.get("close") == self._last.id
                ):
                    visit.weeks.set_closed(self._last.id, True)
            return go_to(f"/weeks/{week_id}")
        by_line = dict(zip((each.key for each in form.roster.kept), arrivals, strict=True))
        preview = {"seal": seal, "arrivals": by_line, "week": imagined, "doubts": doubts}
        preview["cabins"] = Counter(each.cabin for each in imagined.roster.values())
        preview["divisions"] = Counter(each.division for each in imagined.roster.values())
        return self.page(
            BadInput("server.who-is-back", count=doubts) if is_wanted else None, preview
        )

    def _arrivals(self, form: RosterForm) -> list[Arrival]:
        roster, known = form.roster, self._visit.tournaments.campers.known()
        entries, said = roster.entries(MAX_CAMPERS), form.returning
        divisions = [roster.cell_beside(each, self._column) for each in roster.kept]
        answers = {n: said[each.key] for n, each in enumerate(roster.kept) if each.key in said}
        return arrivals_of(entries, divisions, known, answers, ALL in said)

    def _asked(self) -> list[FormField]:
        title = _title_after(self._last.name) if self._last else "Week 1"
        tables = Counter(self._model.tables)
        return [
            FormField("name", "Title", "text", title),
            *(
                FormField(
                    f"tables.{x}", f"{game.presentation.title} tables", "number", str(tables[x])
                )
                for x, game in GAMES.items()
            ),
            *(house_question(self._visit, game, self._model) for game in GAMES.values()),
        ]


def _title_after(title: str) -> str:
    """As "Week 3" comes after "Week 2". A year is left as it is."""
    following, found = re.subn(
        r"\b\d{1,2}\b", lambda number: str(int(number[0]) + 1), title, count=1
    )
    return (following if found else f"{title} 2")[:MAX_NAME_LENGTH]
