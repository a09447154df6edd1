"""A match, as messages for a screen."""

from collections.abc import Iterable
from typing import Any

from rumpus.bots.coach import path_of
from rumpus.core.advice import Advice
from rumpus.core.errors import IllegalAction, RumpusError
from rumpus.core.game import AnyGame
from rumpus.core.match import Match, Step
from rumpus.core.position import AnyPosition, State
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import SIDES
from rumpus.service.matches.kinds import PRACTICE
from rumpus.service.matches.messages import (
    Advised,
    Entry,
    LessonOnShow,
    MatchView,
    Refused,
    RuleOnShow,
    RulingOnShow,
)

RECENT_ENTRIES = 30


def view_of(
    match: Match, position: AnyPosition, number: int, lesson: LessonOnShow | None = None
) -> MatchView:
    presentation, state = match.game.presentation, position.state
    return MatchView(
        number=number,
        names=state.names,
        turn=state.turn,
        winner=state.winner,
        status=presentation.status(state),
        choices=[] if state.turn is None else match.game.choices(position),
        scene=presentation.scene(position).model_dump(mode="json"),
        narration=presentation.narrate(position),
        lesson=lesson,
    )


def snapshot_of(game: AnyGame, state: State) -> dict[str, Any]:
    """What a list of matches shows."""
    return {**state.summary(), "score": game.presentation.status(state).score}


def advice_on_show(match: Match, advice: Advice, number: int) -> Advised:
    words = {"headline": advice.headline, "reason": advice.reason}
    return Advised(number=number, choice=advice.choice, path=path_of(match, advice.choice), **words)


def entry_of(match: Match, step: Step) -> Entry:
    presentation, before = match.game.presentation, step.before.state
    moments = (presentation.moments.get(ruling.rule) for ruling in reversed(step.rulings))
    return Entry(
        title=presentation.describe(before, step.action),
        by=getattr(step.action, "by", before.turn),
        rulings=_on_show(step.rulings),
        moment=next(filter(None, moments), None),
    )


def opening_entry(match: Match) -> Entry:
    rulings = _on_show(match.opening_rulings)
    return Entry(title="Ready to play", by=None, rulings=rulings, moment=None)


def recent_entries(match: Match, kind: str) -> list[Entry]:
    recent = match.steps[-RECENT_ENTRIES:]
    steps = (step for step in recent if kind != PRACTICE or step.is_play_by(SIDES))
    return [opening_entry(match), *(entry_of(match, step) for step in steps)][-RECENT_ENTRIES:]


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
