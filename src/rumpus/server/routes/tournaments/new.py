"""The form that starts a tournament: the roster, its preview, and the formats that fit."""

import asyncio
import hashlib
import re
import secrets
import zlib
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field, TypeAdapter

from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.core.forms import FormField, fields_from, in_their_words
from rumpus.core.game import Game
from rumpus.core.house import House
from rumpus.core.models import Model, Number, Whole, validated
from rumpus.core.record import Name
from rumpus.core.wording import say
from rumpus.files.rosters import MAX_BYTES, Roster, cabins_as_teams
from rumpus.files.rosters.picks import fingerprint_of
from rumpus.server.dependencies import NamedGame, OrganisersVisit, Upload, Visit, upload_in
from rumpus.server.rendering import go_to
from rumpus.server.routes.tournaments.roster_form import RosterForm
from rumpus.service.houses import STANDARD_KEY, HouseOption
from rumpus.tournaments.campers import Camper, RosterEntry
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.planning import GAMES_A_BOUT, Day, Plan, plan_for
from rumpus.tournaments.ratings import Rating
from rumpus.tournaments.tournament import MAX_TABLES, MIN_ENTRANTS, Tournament

router = APIRouter()


class Settings(Model):
    """The answers in the form, apart from the roster and the plan."""

    tables: Annotated[Whole, Field(ge=1, le=MAX_TABLES)]
    minutes: Annotated[Whole, Field(ge=1, le=10_000)]
    minutes_a_game: Annotated[Number, Field(ge=0.25, le=240)]
    name: Name
    house: str
    teams: Literal["no", "yes", "named"]
    seeding: Literal["random", "rating"]
    streak_cap: Annotated[Whole, Field(ge=1, le=99)]


_SETTINGS = TypeAdapter(Settings)
_SEEDINGS = {"random": "At random", "rating": "By rating"}
_WHO_PLAYS = {"no": "Each name", "yes": "Each cabin, as a team", "named": "Each name is a team"}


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
        self._houses = visit.houses.offered(game, visit.visitor)
        self._answers, self._questions = dict(answers), _questions(game, self._houses)
        self._roster_form: RosterForm | None = None
        if not re.fullmatch("[0-9a-f]{16}", answers.get("id", "")):
            self._answers["id"] = secrets.token_hex(8)

    def page(self, notice: RumpusError | None = None, preview: object = None) -> Response:
        shown = {"game": self._game, "questions": self._questions, "answers": self._answers}
        shown |= {"form": self._roster_form, "preview": preview, "houses": self._houses}
        return self._visit.page("tournaments/new.html", notice, 400 if notice else 200, **shown)

    def answered(self, upload: Upload) -> Response:
        try:
            self._roster_form = RosterForm(upload, self._tournaments.column_mappings.all())
            roster = self._roster_form.roster
            entries = roster.entries()
            settings = validated(_SETTINGS, fields_from(self._questions, self._answers))
            house = self._house(settings.house)
            entries = cabins_as_teams(entries) if settings.teams == "yes" else entries
            if len(entries) < MIN_ENTRANTS:
                raise BadInput("server.one-player", name=entries[0].name)
        except (BadInput, NotFound) as error:
            return self.page(in_their_words(error, self._questions))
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
        preview |= {"formats": FORMATS, "best_ofs": list(GAMES_A_BOUT)}
        return self.page(preview=preview | self._recognised(roster, entries, settings))

    def _house(self, key: str) -> House:
        offered = self._visit.houses.find(self._game, key, self._visit.visitor)
        return offered.with_settings(self._game.presentation.rules_in(self._answers))

    def _recognised(
        self, roster: Roster, entries: list[RosterEntry], settings: Settings
    ) -> dict[str, object]:
        """The part of the preview that says who has played before."""
        ratings = self._tournaments.ratings.of(self._game.name)
        campers = self._tournaments.recognised(entries, settings.teams != "no")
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
        keys = (each.key for each in roster.lines if not each.left_out)
        by_line = {} if settings.teams == "yes" else dict(zip(keys, rated, strict=True))
        return {"campers": rated, "by_line": by_line, "notes": notes}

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
        headings = roster.sheet.row(roster.mapping.heading_row)
        by_rating = settings.seeding == "rating"
        with self._tournaments.database.writing():
            self._tournaments.start(tournament_id, settings.name, house, entries, blank, by_rating)
            if headings.cells:
                self._tournaments.column_mappings.save(fingerprint_of(headings), roster.mapping)
        return go_to(f"/events/{tournament_id}")


def _is_a_guess(entry: RosterEntry, camper: Camper) -> bool:
    """Whether they go by another name, not counting a cabin that tells them from a namesake."""
    shown, name = camper.name.casefold(), entry.name.casefold()
    return shown != name and not (entry.cabin and shown.startswith(f"{name} ("))


def _seal_of(entries: list[RosterEntry]) -> str:
    return f"{zlib.crc32(ascii(entries).encode()):x}"


def _usual(plans: dict[str, Plan]) -> Plan:
    """The format that gives everybody most games in the time."""
    fitting = (plans[f"{name} 1"] for name in ("round-robin", "double", "single"))
    return next((plan for plan in fitting if plan.fits), plans["winner-stays 1"])


def _questions(game: Game, offered: list[HouseOption]) -> list[FormField]:
    houses = {each.key: each.title for each in offered}
    today, minutes = date.today(), str(game.scorekeeping.usual_minutes)
    return [
        FormField("tables", "Tables", "number", "2"),
        FormField("minutes", "Minutes in all", "number", "90"),
        FormField("minutes_a_game", "Minutes a game", "number", minutes),
        FormField("house", "Rules", "one", STANDARD_KEY, houses),
        FormField("name", "Title", "text", f"{game.presentation.title}, {today.day} {today:%B}"),
        FormField("teams", "Who plays", "one", "no", _WHO_PLAYS),
        FormField("seeding", "Seeding", "one", "random", _SEEDINGS),
        FormField("streak_cap", "Wins in a row allowed", "number", "3", hint="For winner stays on"),
    ]
