"""The scorekeeper's buttons for Move or Shoot: goals alone, or every shot and move."""

from collections.abc import Sequence

from rumpus.core.forms import Question
from rumpus.core.position import side_to_act
from rumpus.core.scorekeeping import Facts, Key, Pad, Scoring
from rumpus.core.sides import SIDES, Side, other
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.ui import scorekeeping
from rumpus.games.move_or_shoot.ui.disputes import DISPUTES

_GOALS: dict[str, tuple[Side, bool]] = {
    **{f"goal-{side}": (side, False) for side in SIDES},
    **{f"own-goal-{side}": (other(side), True) for side in SIDES},
}
"""Who gets the goal, and whether it was an own goal."""


def _pads(state: State) -> list[Pad]:
    def keys(kind: str, words: str) -> tuple[Key, ...]:
        faces = {side: f"{words} {state.names[side]}" for side in SIDES}
        return tuple(Key(f"{kind}-{side}", face, face, side) for side, face in faces.items())

    verb = "restart" if any(state.score.values()) else "start"
    goals = Pad(
        title="Goals only",
        headline=f"{state.names[state.turn or 'A']} to {verb if state.ball == 'hand' else 'play'}",
        side=side_to_act(state),
        prompt="Tap when somebody scores.",
        calls=keys("goal", "Goal for"),
        rare_calls=keys("own-goal", "Own goal by"),
    )
    return [goals, scorekeeping.pad(state)]


def _facts(state: State, call: str, picked: Sequence[str]) -> Facts:
    if call not in _GOALS:
        return scorekeeping.facts(state, call, picked)
    scorer, is_own_goal = _GOALS[call]
    return {"type": "goal", "by": scorer, "own": is_own_goal}


def _override(state: State) -> list[Question]:
    questions = [
        Question(f"score.{side}", f"{state.names[side]}'s goals", "number", str(state.score[side]))
        for side in SIDES
    ]
    return questions + scorekeeping.override(state)


SCORING = Scoring[State](
    pads=_pads,
    facts=_facts,
    override=_override,
    usual_minutes=15,
    roles={"A": "Player", "B": "Opponent"},
    disputes=DISPUTES,
    undisputed_rules=("goals_to_win",),
)
