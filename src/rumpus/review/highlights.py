"""Picks the few actions that are worth a second look, and finds kind words for them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import asin, sqrt
from typing import Literal

from rumpus.core.match import Match, Step
from rumpus.core.position import Choice
from rumpus.core.presentation import Feat
from rumpus.core.sides import SIDES, Side
from rumpus.core.wording import say
from rumpus.review.ratings import Appraisals, Rating

Kind = Literal["best-shot", "better", "mostly-luck", "unlucky", "came-off", "bold", "swing"]

_WORDS: dict[Kind, tuple[str, str]] = {
    "best-shot": ("review.best-shot", "review.best-shot-told"),
    "better": ("review.better", "review.better-told"),
    "mostly-luck": ("review.mostly-luck", "review.surer-told"),
    "unlucky": ("review.unlucky", "review.unlucky-told"),
    "came-off": ("review.came-off", "review.came-off-told"),
    "bold": ("review.bold", "review.surer-told"),
    "swing": ("review.swing", "review.swing-told"),
}
"""The codes of each kind's title and text."""

_A_LOSS, _A_SWING = 0.035, 0.06
"""The least that is worth telling, as `_size` measures it. Less of a loss may be the search's."""
_TURNING_POINTS, _LESSONS = 4, 2
_A_FEATS_SIZE = 0.05
"""What each step of a great shot's fuss adds to its swing, in the contest for the best shot."""


@dataclass(frozen=True)
class Highlight:
    """A best shot or a turning point."""

    kind: Kind
    rating: Rating
    played: Choice | None
    better: Choice | None
    """The best choice, where there is something to learn from it."""

    @property
    def wants_a_reason(self) -> bool:
        return self.kind in ("better", "mostly-luck", "bold")

    def words(self, match: Match, reason: str) -> tuple[str, str]:
        """Its title and its text. The `reason` is the coach's, for the better choice."""
        step = match.steps[self.rating.number - 1]
        feat, gist = _feat_of(match, step), match.game.presentation.gist(step.rulings)
        details = {"feat": feat and feat.title, "gist": gist.text if gist else ""}
        title, text = (say(code, reason=reason, **details) for code in _WORDS[self.kind])
        return title, text.strip()


def highlights_of(
    match: Match, appraisals: Appraisals, ratings: Sequence[Rating], sides: Collection[Side]
) -> list[Highlight]:
    """In the order of play, and chiefly about the plays of these sides."""
    plays = [each for each in ratings if _is_a_play(match.steps[each.number - 1])]

    def highlight(kind: Kind, rating: Rating) -> Highlight:
        found = appraisals[rating.number - 1]
        has_better = found and kind not in ("best-shot", "came-off", "swing")
        played, better = found.played if found else None, found.best if found else None
        return Highlight(kind, rating, played, better if has_better else None)

    best = [shot for side in sides for shot in _best_shot(match, plays, side)]
    turns = (highlight(kind, each) for each in plays if each not in best and (kind := _kind(each)))
    picked = [*(highlight("best-shot", each) for each in best), *_picked(list(turns), sides)]
    return sorted(picked, key=lambda each: each.rating.number)


def summary_of(match: Match, ratings: Sequence[Rating], sides: Collection[Side]) -> str:
    """A few words on the whole game, with what could not be reviewed."""
    plays = [each for each in ratings if _is_a_play(match.steps[each.number - 1])]
    names, sentences = match.position.state.names, []
    for side in (side for side in SIDES if side in sides):
        rated = [each for each in plays if each.by == side and each.is_rated]
        if good := sum(_loss_in(each) < _A_LOSS for each in rated):
            sentences.append(say("review.chose-well", name=names[side], good=good, of=len(rated)))
    if unseen := sum(not each.is_rated for each in plays):
        sentences.append(say("review.unseen", count=unseen))
    if not plays:
        sentences.append(say("review.no-plays"))
    elif match.winner is None:
        sentences.append(say("review.unfinished"))
    return " ".join(sentences) or say("review.much-to-try")


def _is_a_play(step: Step) -> bool:
    return step.action.type not in ("override", "resign")


def _best_shot(match: Match, plays: Sequence[Rating], side: Side) -> list[Rating]:
    """Of the shots that came off, or failing those, of the good choices that gained something."""

    def merit(rating: Rating) -> tuple[bool, float]:
        feat = _feat_of(match, match.steps[rating.number - 1])
        return feat is not None, _swing_in(rating) + _A_FEATS_SIZE * (feat.size if feat else 0)

    def is_fine(rating: Rating) -> bool:
        return merit(rating)[0] or (rating.luck > rating.loss and _loss_in(rating) < _A_LOSS)

    return sorted((each for each in plays if each.by == side and is_fine(each)), key=merit)[-1:]


def _kind(rating: Rating) -> Kind | None:
    """Nobody is told of a better way unless there clearly was one."""
    swing, was_best = _swing_in(rating), _loss_in(rating) < _A_LOSS
    if not rating.is_rated:
        return "swing" if abs(swing) >= _A_SWING else None
    if swing >= _A_SWING:
        return "came-off" if was_best else "bold"
    if was_best:
        return "unlucky" if swing <= -_A_SWING else None
    if swing > -_A_LOSS / 2:
        return None
    return "mostly-luck" if -rating.luck > 2 * rating.loss else "better"


def _picked(turns: list[Highlight], sides: Collection[Side]) -> Iterator[Highlight]:
    """These sides' costliest choices, and then the greatest swings: of one kind and side only
    once, and only one by the other side."""
    own = (each for each in turns if each.rating.by in sides and each.kind == "better")
    lessons = sorted(own, key=lambda each: -_loss_in(each.rating))[:_LESSONS]
    yield from lessons
    swings: dict[object, Highlight] = {}
    for each in sorted(turns, key=lambda each: -abs(_swing_in(each.rating))):
        if each.kind == "swing":  # A real table's game has no other kind.
            swings[each.rating.number] = each
        elif each not in lessons:
            side = each.rating.by
            swings.setdefault((side, each.kind) if side in sides else None, each)
    yield from list(swings.values())[: _TURNING_POINTS - len(lessons)]


def _feat_of(match: Match, step: Step) -> Feat | None:
    return match.game.presentation.feat(step.before, step.action, step.rulings)


def _loss_in(rating: Rating) -> float:
    return _size(max(rating.chance - rating.loss, 0), rating.chance)


def _swing_in(rating: Rating) -> float:
    return _size(rating.chance, rating.after)


def _size(before: float, after: float) -> float:
    """A change of chance. In a close game it is the plain difference, and toward either end it
    counts for more, so that a lopsided game has its turning points too."""
    return asin(sqrt(after)) - asin(sqrt(before))
