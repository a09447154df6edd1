"""The referee's answers to "Does that count?", under one house's rules."""

from dataclasses import dataclass

from rumpus.core.errors import IllegalAction
from rumpus.core.house import House
from rumpus.core.match import Match
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.scorekeeping import Dispute, Facts

_AS_USUAL = "Play on as usual"


@dataclass(frozen=True)
class Answer:
    """What the referee rules on one dispute, and what comes next."""

    words: str
    rulings: list[Ruling]
    is_allowed: bool
    next: str
    see_also: Rule | None


def answers_for(house: House) -> dict[str, list[Answer]]:
    """Every answer by its topic, so that a page has them all when the Wi-Fi is down."""
    return {
        topic: [answer for each in disputes if (answer := _answer(house, each))]
        for topic, disputes in house.game.scorekeeping.disputes.items()
    }


def _answer(house: House, dispute: Dispute) -> Answer | None:
    """Plays a dispute out. None if the house's rules would have ended the game before it."""
    game, scoring = house.game, house.game.scorekeeping
    rules = house.fields.get("rules", {})
    disputed = {name: rules[name] for name in rules if name not in scoring.undisputed_rules}
    match = Match.begin(game, {"first": "A", "names": dict(scoring.roles), "rules": disputed})
    for facts in ({"type": "override", **dispute.set_up}, *dispute.lead_up):
        _declare(match, facts)
    if match.winner:
        return None
    try:
        rulings, is_allowed = _declare(match, dispute.action), True
    except IllegalAction as refusal:
        rulings, is_allowed = [Ruling(refusal.code, refusal.rule, **refusal.details)], False
    status = game.presentation.status(match.position.state)
    following = ". ".join(filter(None, (status.stage, status.headline)))
    if dispute.aside:
        rulings, following = [each for each in rulings if each.rule == dispute.aside], _AS_USUAL
    is_overruled = any(each.rule.source == "house" for each in rulings)
    return Answer(
        dispute.words, rulings, is_allowed, following, None if is_overruled else dispute.see_also
    )


def _declare(match: Match, facts: Facts) -> list[Ruling]:
    return match.declare(facts["type"], **facts)
