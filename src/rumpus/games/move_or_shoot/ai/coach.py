"""Says why a flick or a move is good."""

from collections.abc import Iterator

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.position import Choice
from rumpus.core.sides import other
from rumpus.core.simulator import TRIES, Advice, Skill
from rumpus.games.move_or_shoot.ai.engine import features
from rumpus.games.move_or_shoot.ai.engine.features import A_SIDE, AT_ONCE
from rumpus.games.move_or_shoot.ai.engine.nodes import RECOVER, SHOOT
from rumpus.games.move_or_shoot.ai.outlook import Outlook
from rumpus.games.move_or_shoot.ai.strategy import Turn
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.record import Shot
from rumpus.games.move_or_shoot.rules.state import State

_WORTH_SAYING = 0.04
_THEIRS = A_SIDE
_PURPOSES = (
    (features.GUARDING, 0.3, "There it guards your hole."),
    (features.CAN_RECOVER, 0.6, "Next turn it can cross their line and win a peg back."),
    (_THEIRS + features.HAS_LOOSE, -0.5, "That gets a peg out of danger."),
    (features.HAS_LOOSE, 0.6, "Then you can capture next turn."),
    (_THEIRS + AT_ONCE, -0.1, "It gets in the way of their shot."),
    (features.RESTART, 0.07, "It opens a way to pass up the board."),
    (features.NEAREST_AHEAD, 0.15, "Then you have a peg by the ball, to pass off."),
    (_THEIRS + features.RESTART, -0.07, "It makes it harder for them to score."),
    (features.GUARDS, 0.15, "It is on its way to guard your hole."),
    (features.GUARDS + 1, 0.15, "It is on its way to help guard your hole."),
    (features.RECOVERING, 0.15, "It is on its way to their zone, to win a peg back."),
    (features.HUNTING, 0.15, "It is on its way to chase their guards."),
    (features.CUSHIONS, 0.1, "It is on its way to a good place to pass off."),
)
"""What a move may be for, the plainest first: a feature, a change in it that is worth telling, and
the words."""


def advise(position: BoardPosition, skill: Skill, seed: int) -> Advice:
    turn = Turn(position, skill, seed)
    best, worth = turn.plays()[0]
    if best.type == "flick":
        return _on_a_flick(turn, best)
    return Advice(best, turn.chance_after(best, worth), "to win the game", _reason_for(turn, best))


def explain(position: BoardPosition, choice: Choice, skill: Skill, seed: int) -> str:
    return _reason_for(Turn(position, skill, seed), choice)


def _reason_for(turn: Turn, choice: Choice) -> str:
    if choice.type == "flick":
        return _on_a_flick(turn, choice).reason
    return " ".join(_on_a_peg(turn.position.state, turn.outlook, choice))


def _on_a_flick(turn: Turn, choice: Choice) -> Advice:
    batch, flick = turn.batch, np.array([list(choice.values.values())], float)
    if batch.is_lag:
        return _on_an_opening(turn, choice)
    steady = batch.action(batch.run(flick)[0][0].tolist())
    touched = steady.touched if isinstance(steady, Shot) else ()
    return _on_a_shot(turn, choice, np.repeat(flick, TRIES, axis=0), next(iter(touched), None))


def _on_an_opening(turn: Turn, choice: Choice) -> Advice:
    mark: float | None
    if turn.batch.side == "A":
        half_a_space = turn.batch.surface.equipment.pitch / 2
        mark, purpose = half_a_space, "to stop within half a space of the line"
    else:
        mark, purpose = turn.position.state.lag_to_beat, "to win the start"
    chance = turn.chance_within(mark, choice)
    return Advice(choice, chance, purpose, "Slide it up to the far line. Just over counts too.")


def _on_a_shot(turn: Turn, choice: Choice, tries: Rows, peg: str | None) -> Advice:
    state, outlook, nodes = turn.position.state, turn.outlook, turn.tried(tries)
    goals = nodes["needs"] < outlook.node["needs"]
    scored, passed = float(goals[:, outlook.side].mean()), float((nodes["phase"] == SHOOT).mean())
    verb = (
        "Jump it" if choice.values["loft"] else "Flip it" if choice.values["flip"] else "Slide it"
    )
    off_peg = "" if peg is None else f" off the peg on {state.pegs[peg]}"

    if scored >= max(passed, _WORTH_SAYING / 4):
        reason = f"{verb}{off_peg} into the hole. No pass or move is worth more from here."
        return Advice(choice, scored, "to score", reason)
    if passed >= _WORTH_SAYING:
        reason = f"{verb}{off_peg}. You then flick again, from a better place."
        return Advice(choice, passed, "to make a pass", reason)
    if (cleared := float((nodes["at"] != outlook.node["at"]).any(axis=1).mean())) > 0.3:
        reason = "A goal is a long way off. Flick hard, to knock a peg back to where it began."
        return Advice(choice, cleared, "to knock a peg out", reason)

    theirs = np.maximum(goals[:, 1 - outlook.side], outlook.seen(nodes)[:, _THEIRS + AT_ONCE])
    opponent = state.names[other(turn.batch.side)]
    reason = (
        f"A goal is a long way off, so play safe. {verb} to the ring, where it is little use to "
        f"{opponent}."
    )
    return Advice(choice, 1 - float(theirs.mean()), "to stop their next shot scoring", reason)


def _on_a_peg(state: State, outlook: Outlook, choice: Choice) -> Iterator[str]:
    values = choice.values
    peg, space = values["peg"], values.get("to") or values["at"]
    size, is_capture = state.board.pegs[peg].size, space in state.peg_on
    if choice.type == "recover":
        yield f"Bring your {size} peg back on {space}."
    elif is_capture:
        yield f"Capture on {space} with your {size} peg from {state.pegs[peg]}."
    else:
        yield f"Move your {size} peg from {state.pegs[peg]} to {space}."

    after = outlook.after(state.board, choice)
    if after["phase"] == RECOVER:
        yield "That wins a peg back."
        return
    if is_capture:
        yield "That leaves them one peg fewer."
        return
    (change,) = outlook.seen(after) - outlook.seen(outlook.node)
    purposes = (words for feature, enough, words in _PURPOSES if change[feature] / enough >= 1)
    is_forced = outlook.node["phase"] == RECOVER or outlook.node["lie"] == 1 - outlook.side
    plain = "That is the best place for it." if is_forced else "That helps more than a flick now."
    yield next(purposes, plain)
