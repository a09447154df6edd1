"""A match, as messages for a screen."""

from collections.abc import Iterable

from rumpus.bots.coach import advice_for, path_of
from rumpus.core.errors import IllegalAction, RumpusError
from rumpus.core.match import Match, Step
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import Side
from rumpus.service.kinds import PRACTICE
from rumpus.service.messages import Advised, Entry, MatchView, Refused, RuleOnShow, RulingOnShow
from rumpus.service.practice import is_play, last_play

RECENT_ENTRIES = 30


def view_of(match: Match, number: int, computer: Iterable[Side], kind: str) -> MatchView:
    presentation, state = match.game.presentation, match.position.state
    return MatchView(
        number=number,
        names=state.names,
        computer=list(computer),
        turn=match.turn,
        winner=match.winner,
        status=presentation.status(state),
        choices=match.legal(),
        scene=presentation.scene(match.position).model_dump(mode="json"),
        can_retry=kind == PRACTICE and last_play(match) is not None,
    )


def advice_on_show(match: Match, number: int) -> Advised:
    advice = advice_for(match)
    path = path_of(match, advice.choice)
    return Advised(number=number, advice=advice, headline=advice.headline, path=path)


def entry_of(match: Match, step: Step) -> Entry:
    title = match.game.presentation.describe(step.before.state, step.action)
    return Entry(title=title, by=step.before.state.turn, rulings=_on_show(step.rulings))


def recent_entries(match: Match, kind: str) -> list[Entry]:
    opening = Entry(title="Ready to play", by=None, rulings=_on_show(match.opening_rulings))
    steps = (step for step in match.steps[-RECENT_ENTRIES:] if kind != PRACTICE or is_play(step))
    recent = [opening, *(entry_of(match, step) for step in steps)]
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
