"""A match, as messages for a screen."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rumpus.bots.player import path_of
from rumpus.core.errors import IllegalAction, RumpusError
from rumpus.core.game import AnyGame
from rumpus.core.match import Match, Step
from rumpus.core.position import AnyPosition, State
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import SIDES
from rumpus.core.simulator import Advice
from rumpus.service.matches.kinds import PRACTICE
from rumpus.service.sessions.messages import (
    Act,
    Advised,
    FeedItem,
    LessonView,
    MatchView,
    Receipt,
    Refused,
    RuleView,
    RulingView,
    Screen,
)

RECENT_ENTRIES = 30


def view_of(
    match: Match, position: AnyPosition, number: int, lesson: LessonView | None = None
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


def summary_of(game: AnyGame, state: State) -> dict[str, Any]:
    """What a list of matches shows."""
    return {**state.summary(), "score": game.presentation.status(state).score}


def advice_on_show(match: Match, advice: Advice, number: int) -> Advised:
    words = {"headline": advice.headline, "reason": advice.reason}
    return Advised(number=number, choice=advice.choice, path=path_of(match, advice.choice), **words)


def entry_of(match: Match, step: Step) -> FeedItem:
    presentation, before = match.game.presentation, step.before.state
    moments = (presentation.moments.get(ruling.rule) for ruling in reversed(step.rulings))
    return FeedItem(
        title=presentation.describe(before, step.action),
        by=getattr(step.action, "by", before.turn),
        rulings=_on_show(step.rulings),
        moment=next(filter(None, moments), None),
    )


def opening_entry(match: Match) -> FeedItem:
    rulings = _on_show(match.opening_rulings)
    return FeedItem(title="Ready to play", by=None, rulings=rulings, moment=None)


def recent_entries(match: Match, kind: str) -> list[FeedItem]:
    recent = match.steps[-RECENT_ENTRIES:]
    steps = (step for step in recent if kind != PRACTICE or step.is_play_by(SIDES))
    return [opening_entry(match), *(entry_of(match, step) for step in steps)][-RECENT_ENTRIES:]


def refusal_of(error: RumpusError) -> Refused:
    if isinstance(error, IllegalAction):
        return Refused(text=error.message, rule=_rule_on_show(error.rule))
    return Refused(text=str(error), rule=None)


def _on_show(rulings: Iterable[Ruling]) -> list[RulingView]:
    return [
        RulingView(
            text=ruling.text,
            rule=_rule_on_show(ruling.rule),
            put_back=[each.piece for each in ruling.put_back],
        )
        for ruling in rulings
    ]


def _rule_on_show(rule: Rule) -> RuleView:
    return RuleView(name=rule.name, label=rule.label, source=rule.source)


TOO_LATE = "The game had moved on, so that did not count. Look, and try again."


@contextmanager
def answering(act: Act, screen: Screen) -> Iterator[None]:
    try:
        yield
    except RumpusError as error:
        screen(Receipt(request=act.request, refusal=refusal_of(error)))
    else:
        screen(Receipt(request=act.request, refusal=None))
