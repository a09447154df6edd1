"""A game at a real table, where a scorer's taps become facts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from rumpus.core.errors import BadInput, NotAllowed
from rumpus.core.forms import FormField, fields_from, in_their_words
from rumpus.core.match import Match
from rumpus.core.models import validated
from rumpus.core.record import Action
from rumpus.core.scorekeeping import Pad
from rumpus.core.sides import Side, other
from rumpus.core.wording import say
from rumpus.service.sessions.commands import Call, Overrule, Undo
from rumpus.service.sessions.messages import FormFieldView, Scoresheet
from rumpus.service.sessions.session import Decision, Request, Session
from rumpus.service.sessions.views import recent_entries


@dataclass(frozen=True, kw_only=True)
class ScoredSession(Session):
    COMMANDS = Call, Overrule, Undo

    is_stray: bool = False
    """Whether its tournament has moved on without it."""
    members: Mapping[Side, Sequence[str]] = field(default_factory=dict)
    """Those who take turns for each side that is a team."""
    scorers: Mapping[int, str] = field(default_factory=dict)
    """The device that answered each state, since the match was opened."""

    def snapshot(self) -> Scoresheet:
        game, state = self.match.game, self.match.position.state
        return Scoresheet(
            number=self.number,
            names=state.names,
            turn=state.turn,
            winner=state.winner,
            status=game.presentation.status(state),
            pads=[self._for_a_member(each) for each in game.scorekeeping.pads(state)],
            override=[FormFieldView.of(each) for each in self._override_form()],
            warning=say("session.stray") if self.is_stray else None,
            can_undo=bool(self.match.steps),
            entries=recent_entries(self.match),
        )

    def _for_a_member(self, pad: Pad) -> Pad:
        """With a headline that says which of a team's members plays."""
        if not (members := self.members.get(pad.side)):
            return pad
        kinds = self.match.game.scorekeeping.plays
        plays = sum(
            x["type"] in kinds and x["by"] == pad.side for x in self.match.record["actions"]
        )
        team = self.match.position.state.names[pad.side]
        return replace(pad, headline=pad.headline.replace(team, members[plays % len(members)], 1))

    def _admit(self, request: Request) -> None:
        if not request.sides:
            raise NotAllowed("session.not-scoring")
        if self._is_stale(request):
            raise BadInput(self._why_stale(request)).within("session.check-the-count")

    def _why_stale(self, request: Request) -> str:
        since = {device for number, device in self.scorers.items() if number >= request.number}
        if since - {request.device}:
            return "session.another-phone"
        return "session.this-phone" if request.number in self.scorers else "session.moved-on"

    def _carry_out(self, request: Request) -> Decision:
        game, state = self.match.game, self.match.position.state
        match request.command:
            case Call(call=call, picked=picked):
                action = validated(game.action_type, game.scorekeeping.facts(state, call, picked))
            case Overrule(answers=answers):
                action = self._override(answers)
            case _:
                if not self.match.steps:
                    raise BadInput("session.nothing-to-undo")
                return self._rewound(request, len(self.match.steps) - 1)
        return self._declared(request, self.match.judged(action))

    def _changed(self, match: Match, request: Request | None) -> Self:
        scorer = {request.number: request.device} if request else {}
        return replace(super()._changed(match, request), scorers={**self.scorers, **scorer})

    def _override(self, answers: dict[str, str]) -> Action:
        """Of only what was changed, since the form may be older than taps that were waiting."""
        form = [each for each in self._override_form() if each.path in (*answers, "turn")]
        try:
            facts = {**fields_from(form, answers), "type": "override"}
            return validated(self.match.game.action_type, facts)
        except BadInput as error:
            raise in_their_words(error, form) from None

    def _override_form(self) -> list[FormField]:
        state, winner = self.match.position.state, self.match.winner
        names = {str(side): name for side, name in state.names.items()}
        turns = names if winner else {"": "No change", **names}
        return [
            *self.match.game.scorekeeping.override(state),
            FormField("turn", "Who goes next", "one", other(winner) if winner else "", turns),
            FormField("winner", "Who has won", "one", "", {"": "As the score says", **names}),
            FormField("note", "Why, if you like", "text", "", hint="It stays in the record."),
        ]
