"""A game at a real table. A scorer's taps become facts, and every tap gets a receipt."""

import asyncio
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from rumpus.core.errors import BadInput, NotAllowed
from rumpus.core.forms import FormField, fields_from, in_their_words
from rumpus.core.match import Match
from rumpus.core.models import Model, validated
from rumpus.core.sides import other
from rumpus.service.matches.bot_pool import BotPool
from rumpus.service.matches.live_match import LiveMatch
from rumpus.service.matches.service import MatchService
from rumpus.service.sessions.messages import Act, FormFieldView, Scoresheet, Screen
from rumpus.service.sessions.views import recent_entries
from rumpus.store.matches import StoredMatch

_STRAY = "This no longer counts in the tournament."


class _Call(Model):
    type: Literal["call"]
    call: str
    picked: list[str]


class _Override(Model):
    type: Literal["override"]
    answers: dict[str, str]


class _Undo(Model):
    type: Literal["undo"]


_TAP: TypeAdapter[_Call | _Override | _Undo] = TypeAdapter(
    Annotated[_Call | _Override | _Undo, Field(discriminator="type")]
)


class ScoredMatch(LiveMatch):
    def __init__(self, service: MatchService, bots: BotPool, stored: StoredMatch) -> None:
        super().__init__(service, bots, stored)
        self._is_stray = service.tournament_matches.is_stray(self.listing)
        self._scorers: dict[int, str] = {}
        """The device that answered each state, since the match was opened."""

    async def _take(self, act: Act, screen: Screen) -> None:
        if not self.screens.get(screen):
            raise NotAllowed("This phone is not scoring this game.")
        device = self._visitors[screen].device
        if self._is_stale(act):
            reason = self._why_stale(act, device)
            raise BadInput(f"{reason} Check that this is not counted already.")
        if self.listing.tournament_id:
            self._is_stray = await asyncio.to_thread(
                self._service.tournament_matches.is_stray, self.listing
            )
        tap = validated(_TAP, {**act.values, "type": act.type})
        if not isinstance(tap, _Undo):
            await self._save(self.match.judged(_action_for(self.match, tap)), act.request)
            self._tell(self._present())
        elif self.match.steps:
            await self._rewind(len(self.match.steps) - 1, act.request)
        else:
            raise BadInput("There is nothing to undo.")
        self._scorers[act.number] = device

    def _why_stale(self, act: Act, device: str) -> str:
        scorers = {scorer for number, scorer in self._scorers.items() if number >= act.number}
        if scorers - {device}:
            return "Another phone scored first."
        if act.number in self._scorers:
            return "This phone has scored since, perhaps in another tab."
        return "The game has moved on since this tap."

    def _present(self) -> Scoresheet:
        match, state = self.match, self.match.position.state
        return Scoresheet(
            number=self._number,
            names=state.names,
            turn=state.turn,
            winner=state.winner,
            status=match.game.presentation.status(state),
            pads=match.game.scorekeeping.pads(state),
            override=[FormFieldView.of(each) for each in _override_questions(match)],
            warning=_STRAY if self._is_stray else None,
            can_undo=bool(match.steps),
            entries=recent_entries(match, self.listing.kind),
        )


def _action_for(match: Match, tap: _Call | _Override) -> Any:
    if isinstance(tap, _Call):
        facts = match.game.scorekeeping.facts(match.position.state, tap.call, tap.picked)
        return validated(match.game.action_type, facts)
    # Only what was changed, since the form may have been filled in before taps that were waiting.
    questions = [each for each in _override_questions(match) if each.path in (*tap.answers, "turn")]
    try:
        return validated(
            match.game.action_type, {**fields_from(questions, tap.answers), "type": "override"}
        )
    except BadInput as error:
        raise in_their_words(error, questions) from None


def _override_questions(match: Match) -> list[FormField]:
    names: dict[str, str] = dict(match.position.state.names.items())
    turns = names if match.winner else {"": "No change", **names}
    return [
        *match.game.scorekeeping.override(match.position.state),
        FormField(
            "turn", "Who goes next", "one", other(match.winner) if match.winner else "", turns
        ),
        FormField("winner", "Who has won", "one", "", {"": "As the score says", **names}),
        FormField("note", "Why, if you like", "text", "", hint="It stays in the record."),
    ]
