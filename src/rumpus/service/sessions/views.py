"""A match, as messages for a screen."""

from collections.abc import Iterable, Sequence

from rumpus.bots.player import path_of
from rumpus.core.errors import IllegalAction, RumpusError
from rumpus.core.match import Match, Step
from rumpus.core.position import Choice, Position
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import SIDES
from rumpus.service.sessions.messages import (
    Advised,
    FeedItem,
    Gist,
    LessonView,
    MatchView,
    Played,
    Refused,
    RuleView,
    RulingView,
)

RECENT_ENTRIES = 30


def view_of(
    match: Match, position: Position, number: int, lesson: LessonView | None = None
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


def summary_of(match: Match) -> dict[str, object]:
    """What a list of matches shows of one."""
    return {**match.state, "score": match.game.presentation.status(match.position.state).score}


def advised(
    match: Match, number: int, choice: Choice | None, headline: str, reason: str
) -> Advised:
    path = path_of(match, choice) if choice else []
    return Advised(number=number, choice=choice, headline=headline, reason=reason, path=path)


def entry_of(match: Match, step: Step) -> FeedItem:
    presentation, before = match.game.presentation, step.before.state
    moments = (presentation.moments.get(ruling.rule) for ruling in reversed(step.rulings))
    return FeedItem(
        title=presentation.describe(before, step.action),
        by=getattr(step.action, "by", before.turn),
        rulings=_ruling_views(step.rulings),
        moment=next(filter(None, moments), None),
        gist=_gist_of(match, step.rulings),
        feat=presentation.feat(step.before, step.action, step.rulings),
    )


def played_again(match: Match, step: Step, number: int) -> Played:
    """A past action, with its shot simulated again."""
    tracks = match.game.simulator().reenact(step.before, step.action)
    view = view_of(match, step.after, number)
    return Played(view=view, entry=entry_of(match, step), tracks=tracks)


def opening_entry(match: Match) -> FeedItem:
    rulings = _ruling_views(match.opening_rulings)
    return FeedItem(title="Ready to play", by=None, rulings=rulings, moment=None)


def recent_entries(match: Match, only_plays: bool = False) -> list[FeedItem]:
    recent = match.steps[-RECENT_ENTRIES:]
    steps = (step for step in recent if not only_plays or step.is_play_by(SIDES))
    return [opening_entry(match), *(entry_of(match, step) for step in steps)][-RECENT_ENTRIES:]


def refusal_of(error: RumpusError) -> Refused:
    if isinstance(error, IllegalAction):
        return Refused(code=error.code, text=error.message, rule=_rule_view(error.rule))
    return Refused(code=error.code, text=str(error), rule=None)


def _gist_of(match: Match, rulings: Sequence[Ruling]) -> Gist | None:
    presentation = match.game.presentation
    if (ruling := presentation.gist(rulings)) is None:
        return None
    is_named = presentation.is_surprise(ruling.rule)
    return Gist(text=ruling.text, rule=_rule_view(ruling.rule) if is_named else None)


def _ruling_views(rulings: Iterable[Ruling]) -> list[RulingView]:
    return [
        RulingView(
            text=ruling.text,
            rule=_rule_view(ruling.rule),
            put_back=[each.piece for each in ruling.put_back],
        )
        for ruling in rulings
    ]


def _rule_view(rule: Rule) -> RuleView:
    return RuleView(name=rule.name, label=rule.label, source=rule.source)
