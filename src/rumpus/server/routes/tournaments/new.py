"""The form that starts a tournament: the roster, its preview, and the formats that fit."""

import asyncio
import hashlib
import re
import secrets
import zlib
from datetime import date
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field, TypeAdapter

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.forms import FormField, fields_from, in_their_words
from rumpus.core.game import AnyGame
from rumpus.core.house import House, house_of
from rumpus.core.models import Model, Number, Whole, validated
from rumpus.core.record import Name
from rumpus.files.rosters import MAX_BYTES, Roster, cabins_as_teams
from rumpus.files.rosters.picks import fingerprint_of
from rumpus.server.dependencies import NamedGame, TheOrganiser, TheServices, Upload, upload_in
from rumpus.server.rendering import go_to, render
from rumpus.server.routes.tournaments.roster_form import RosterForm
from rumpus.service.houses import STANDARD_KEY
from rumpus.service.services import Services
from rumpus.service.visitor import Visitor
from rumpus.tournaments.campers import Camper, RosterEntry
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.planning import GAMES_A_BOUT, Day, Plan, plan_for
from rumpus.tournaments.ratings import Rating
from rumpus.tournaments.tournament import MAX_TABLES, MIN_ENTRANTS, Tournament

router = APIRouter()


class Settings(Model):
    tables: Annotated[Whole, Field(ge=1, le=MAX_TABLES)]
    minutes: Annotated[Whole, Field(ge=1, le=10_000)]
    minutes_a_game: Annotated[Number, Field(ge=0.25, le=240)]
    name: Name
    house: str
    teams: Literal["no", "yes", "named"]
    seeding: Literal["random", "rating"]
    streak_cap: Annotated[Whole, Field(ge=1, le=99)]


_SETTINGS = TypeAdapter(Settings)
_WHO_PLAYS = {"no": "Each name", "yes": "Each cabin, as a team", "named": "Each name is a team"}


@router.get("/games/{game_name}/tournament")
def ask(
    request: Request, game: NamedGame, services: TheServices, visitor: TheOrganiser
) -> Response:
    return _Form(request, game, services, visitor, {}).page()


@router.post("/games/{game_name}/tournament")
async def answer(
    request: Request, game: NamedGame, services: TheServices, visitor: TheOrganiser
) -> Response:
    upload = await upload_in(request, "file", MAX_BYTES)
    return await asyncio.to_thread(
        lambda: _Form(request, game, services, visitor, upload.fields).answered(upload)
    )


class _Form:
    def __init__(
        self,
        request: Request,
        game: AnyGame,
        services: Services,
        visitor: Visitor,
        answers: dict[str, str],
    ) -> None:
        self._request, self._game, self._services, self._visitor = request, game, services, visitor
        self._answers, self._questions = dict(answers), _questions(game, services, visitor)
        self._roster_form: RosterForm | None = None
        if not re.fullmatch("[0-9a-f]{16}", answers.get("id", "")):
            self._answers["id"] = secrets.token_hex(8)

    def page(self, notice: str | None = None, preview: dict[str, Any] | None = None) -> Response:
        shown: dict[str, Any] = {"questions": self._questions, "answers": self._answers}
        shown |= {"game": self._game, "notice": notice, "preview": preview}
        shown |= {"form": self._roster_form}
        return render(self._request, "tournaments/new.html", 400 if notice else 200, **shown)

    def answered(self, upload: Upload) -> Response:
        try:
            self._roster_form = RosterForm(upload, self._services.tournaments.column_mappings.all())
            roster = self._roster_form.roster
            entries = roster.entries()
            settings = validated(_SETTINGS, fields_from(self._questions, self._answers))
            house = self._house(settings.house)
            entries = cabins_as_teams(entries) if settings.teams == "yes" else entries
            if len(entries) < MIN_ENTRANTS:
                raise BadInput(
                    f"A tournament needs two players, and there is only {entries[0].name}."
                )
        except (BadInput, NotFound) as error:
            return self.page(str(in_their_words(error, self._questions)))
        day = Day(len(entries), settings.tables, settings.minutes, settings.minutes_a_game)
        plans = {
            f"{name} {games}": plan_for(day, name, games)
            for name in FORMATS
            for games in GAMES_A_BOUT
        }
        plan = plans.get(self._answers.get("plan", ""))
        # Nothing starts from names that have not been shown.
        if plan and "start" in self._answers and self._answers.get("seen") == _seal_of(entries):
            return self._start(roster, entries, settings, house, plan)
        preview = {"seal": _seal_of(entries), "plans": plans, "picked": plan or _usual(plans)}
        return self.page(preview=preview | self._recognised(roster, entries, settings))

    def _house(self, key: str) -> House:
        if key != STANDARD_KEY:
            return self._services.houses.find(self._game, key, self._visitor).house
        return house_of(self._game, {"rules": self._game.presentation.rules_in(self._answers)})

    def _recognised(
        self, roster: Roster, entries: list[RosterEntry], settings: Settings
    ) -> dict[str, Any]:
        tournaments = self._services.tournaments
        ratings = tournaments.ratings.of(self._game.name)
        campers = tournaments.recognised(entries, settings.teams != "no")
        known = {each.roster_name.casefold() for each in tournaments.campers.known()}
        strangers = (
            each for each in campers if not each.id and each.roster_name.casefold() in known
        )
        rated = [(each, each.id and ratings.get(each.id, Rating())) for each in campers]
        keys = (each.key for each in roster.lines if not each.left_out)
        return {
            "campers": rated,
            "by_line": {} if settings.teams == "yes" else dict(zip(keys, rated, strict=True)),
            "notes": [
                *(
                    f"{each.name} is taken to be new, and not the earlier {each.roster_name}."
                    for each in strangers
                ),
                *(
                    f"{entry.name} is taken to be {camper.name}."
                    for entry, camper in zip(entries, campers, strict=True)
                    if camper.id and _is_a_guess(entry, camper)
                ),
            ],
            "formats": FORMATS,
            "best_ofs": list(GAMES_A_BOUT),
        }

    def _start(
        self,
        roster: Roster,
        entries: list[RosterEntry],
        settings: Settings,
        house: House,
        plan: Plan,
    ) -> Response:
        blank = Tournament(
            plan.format,
            entrants=(),
            tables=settings.tables,
            best_of=plan.best_of,
            streak_cap=settings.streak_cap,
            length=plan.bouts,
            minutes_a_game=settings.minutes_a_game,
            is_for_teams=settings.teams != "no",
        )
        # A second tap on Start opens the same tournament, and a changed form starts another.
        form = self._answers["id"], settings.name, settings.seeding, house.fields, blank
        tournament_id = hashlib.blake2b(repr((form, entries)).encode(), digest_size=8).hexdigest()
        tournaments, headings = (
            self._services.tournaments,
            roster.sheet.row(roster.mapping.heading_row),
        )
        with tournaments.database.writing():
            tournaments.start(
                tournament_id, settings.name, house, entries, blank, settings.seeding == "rating"
            )
            if headings.cells:
                tournaments.column_mappings.save(fingerprint_of(headings), roster.mapping)
        return go_to(f"/events/{tournament_id}")


def _is_a_guess(entry: RosterEntry, camper: Camper) -> bool:
    """Unless they go by that name, or by it and the cabin that tells them from a namesake."""
    shown, name = camper.name.casefold(), entry.name.casefold()
    return shown != name and not (entry.cabin and shown.startswith(f"{name} ("))


def _seal_of(entries: list[RosterEntry]) -> str:
    return f"{zlib.crc32(ascii(entries).encode()):x}"


def _usual(plans: dict[str, Plan]) -> Plan:
    """The format that gives everybody most games in the time."""
    fitting = (plans[f"{name} 1"] for name in ("round-robin", "double", "single"))
    return next((plan for plan in fitting if plan.fits), plans["winner-stays 1"])


def _questions(game: AnyGame, services: Services, visitor: Visitor) -> list[FormField]:
    houses = {each.key: each.title for each in services.houses.offered(game, visitor)}
    today = date.today()
    return [
        FormField("tables", "Tables", "number", "2"),
        FormField("minutes", "Minutes in all", "number", "90"),
        FormField(
            "minutes_a_game", "Minutes a game", "number", str(game.scorekeeping.usual_minutes)
        ),
        FormField("house", "Rules", "one", STANDARD_KEY, houses),
        FormField("name", "Title", "text", f"{game.presentation.title}, {today.day} {today:%B}"),
        FormField("teams", "Who plays", "one", "no", _WHO_PLAYS),
        FormField(
            "seeding", "Seeding", "one", "random", {"random": "At random", "rating": "By rating"}
        ),
        FormField("streak_cap", "Wins in a row allowed", "number", "3", hint="For winner stays on"),
    ]
