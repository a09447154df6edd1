"""House rules while their form is being filled in: what to draw, or why nothing can be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rumpus.core.errors import BadInput
from rumpus.core.house import House
from rumpus.core.rules_form import Plan

EARLIER = "was."
"""Begins the name of each answer as it was when the pieces were last placed."""
_UNNAMED = {"house": "A draft"}


@dataclass(frozen=True)
class Draft:
    """It has either a fault or a plan."""

    fault: BadInput | None = None
    plan: Plan | None = None
    warnings: Sequence[str] = ()
    differences: Sequence[str] = ()
    moved: Mapping[str, str] = field(default_factory=dict)
    """The answers that `carried` has changed."""


def draft_of(house: House, answers: Mapping[str, str], usual: House) -> Draft:
    """What a house would be after these answers, whatever it is to be called."""
    moved: dict[str, str] = {}
    try:
        moved = carried(house, answers)
        changed = house.answered({**answers, **moved, **_UNNAMED})
    except BadInput as error:
        return Draft(error, moved=moved)
    form, opening = house.game.rules_form, changed.opening().position
    if form.plan:
        plan = form.plan(opening)
    else:
        sketch = house.game.presentation.sketch(opening)
        plan = Plan(sketch, sketch[0].size)
    return Draft(None, plan, form.warnings(opening), changed.differences(usual), moved)


def carried(house: House, answers: Mapping[str, str]) -> dict[str, str]:
    """New answers for the pieces, where a form also gives its earlier ones.

    They are always worked out from where the pieces were placed, so a size that is only passed
    through on the way to another disturbs nothing.
    """
    was = {k.removeprefix(EARLIER): v for k, v in answers.items() if k.startswith(EARLIER)}
    if not was:
        return {}
    try:
        before = house.answered(was | _UNNAMED).opening().position
    except BadInput:  # The answers are then judged as they stand.
        return {}
    return house.game.rules_form.carried(before, answers)
