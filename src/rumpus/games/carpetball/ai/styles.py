"""The rivals' skills, and the styles that keep each to throws of its own kind."""

from dataclasses import dataclass

import numpy as np

from rumpus.core.simulator import Skill

Span = tuple[float, float]


@dataclass(frozen=True)
class Style:
    """Limits on the throws that are tried. With none, any throw is."""

    power: Span = 0, 1
    """As shares of full speed."""
    loft: Span | None = None
    roll: float | None = None
    is_from_the_wing: bool = False
    is_banked: bool = False


_JUMPER, _SPINNER = Style(power=(0.4, 0.75), loft=(9, 16)), Style(power=(0.45, 1), roll=-1)
_BANKER = Style(power=(0.4, 1), is_banked=True)
_STYLES = {
    "": (Style(),),
    "roller": (Style(power=(0.25, 0.35)),),
    "jumper": (_JUMPER,),
    "basher": (Style(power=(1, 1)),),
    "winger": (Style(is_from_the_wing=True),),
    "spinner": (_SPINNER,),
    "banker": (_BANKER,),
    "trickster": (_JUMPER, _SPINNER, _BANKER),
}

RIVALS = {
    "duckling": Skill(shakiness=11.0, simulations=16, foresight=0, style="roller"),
    "moose": Skill(shakiness=2.2, simulations=100, foresight=1, style="basher"),
    "frog": Skill(shakiness=4.4, simulations=100, foresight=1, style="jumper"),
    "crab": Skill(shakiness=3.0, simulations=300, foresight=1, style="winger"),
    "turtle": Skill(shakiness=1.6, simulations=600, foresight=2, style="spinner"),
    "otter": Skill(shakiness=2.3, simulations=800, foresight=2, style="banker"),
    "fox": Skill(shakiness=1.4, simulations=1500, foresight=2, style="trickster"),
}
"""All but the last, who is `expert`."""


def style_for_a_throw(skill: Skill, rng: np.random.Generator) -> Style:
    styles = _STYLES[skill.style]
    return styles[rng.integers(len(styles))]
