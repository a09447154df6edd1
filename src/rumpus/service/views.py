"""A match, as messages for a screen."""

from collections.abc import Iterable

from rumpus.core.errors import IllegalAction, RumpusError
from rumpus.core.match import Match, Step
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import Side
from rumpus.service.messages import Entry, MatchView, Refused, RuleOnShow, RulingOnShow

RECENT_ENTRIES = 30


def view_of(match: Match, computer: Iterable[Side]) -> MatchView:
    presentation, state = match.game.presentation, match.position.state
    return MatchView(
        number=len(match.steps),
        names=state.names,
        computer=list(computer),
        turn=match.turn,
        winner=match.winner,
        status=presentation.status(state),
        choices=match.legal(),
        scene=presentation.scene(match.position).model_dump(mode="json"),
    )


def entry_of(match: Match, step: Step) -> Entry:
    title = match.game.presentation.describe(step.before.state, step.action)
    return Entry(title=title, by=step.before.state.turn, rulings=_on_show(step.rulings))


def recent_entries(match: Match) -> list[Entry]:
    opening = Entry(title="Ready to play", by=None, rulings=_on_show(match.opening_rulings))
    recent = [opening, *(entry_of(match, step) for step in match.steps[-RECENT_ENTRIES:])]
    return recent[-RECENT_ENTRIES:]


def refusal_of(error: RumpusError) -> Refused:
    if isinstance(error, IllegalAction):
        return Refused(text=error.message, rule=_rule_on_show(error.rule))
    return Refused(text=str(error), rule=None)


def _on_show(rulings: Iterable[Ruling]) -> list[RulingOnShow]:
    return [
        RulingOnShow(
            text=ruling.text,
            rule=_rule_on_show(ruling.rule),
            put_back=[each.piece for each in ruling.put_back],
        )
        for ruling in rulings
    ]


def _rule_on_show(rule: Rule) -> RuleOnShow:
    return RuleOnShow(name=rule.name, label=rule.label, source=rule.source)
