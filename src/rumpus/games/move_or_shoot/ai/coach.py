"""Says why a flick or a move is good."""

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.position import Choice
from rumpus.core.sides import heading, other
from rumpus.core.simulator import TRIES, Advice, Skill, percent
from rumpus.games.move_or_shoot.ai.attack import results_of
from rumpus.games.move_or_shoot.ai.levels import WHOLE_GAME
from rumpus.games.move_or_shoot.ai.outlook import Outlook
from rumpus.games.move_or_shoot.ai.peg_play import PegPlay
from rumpus.games.move_or_shoot.ai.strategy import best_play
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.record import Shot
from rumpus.games.move_or_shoot.sim.batch import FlickBatch

_WORTH_SAYING = 0.04


def advise(position: BoardPosition, skill: Skill, seed: int) -> Advice:
    outlook, rng = Outlook(position, skill, WHOLE_GAME), np.random.default_rng(seed)
    best = best_play(outlook, rng)
    if isinstance(best, PegPlay):
        return _on_a_peg(outlook, best)
    batch = FlickBatch(position)
    flick = np.array([list(best.values.values())], float)
    tries = batch.shaken(np.repeat(flick, TRIES, axis=0), 1.0, rng)
    if batch.is_lag:
        return _on_an_opening(batch, best, tries)
    steady = batch.action(batch.run(flick)[0][0].tolist())
    touched = steady.touched if isinstance(steady, Shot) else ()
    return _on_a_shot(outlook, batch, best, tries, next(iter(touched), None))


def _on_an_opening(batch: FlickBatch, choice: Choice, tries: Rows) -> Advice:
    _, rests, at_rest = batch.run(tries)
    misses = np.abs(heading(batch.side) * rests[:, 0, 1] - batch.surface.line)
    if batch.side == "A":
        mark, purpose = batch.surface.equipment.pitch / 2, "to stop within half a space of the line"
    else:
        to_beat = batch.state.lag_to_beat
        mark, purpose = np.inf if to_beat is None else to_beat, "to win the start"
    chance = float((at_rest[:, 0] & (misses < mark)).mean())
    return Advice(choice, chance, purpose, "Slide it up to the far line. Just over counts too.")


def _on_a_shot(
    outlook: Outlook, batch: FlickBatch, choice: Choice, tries: Rows, peg: str | None
) -> Advice:
    state, results = outlook.state, results_of(batch, tries)
    scored, passed = float(results.scored.mean()), float(results.passed.mean())
    verb = (
        "Jump it" if choice.values["loft"] else "Flip it" if choice.values["flip"] else "Slide it"
    )
    off_peg = "" if peg is None else f" off the peg on {state.pegs[peg]}"

    if scored >= max(passed, _WORTH_SAYING):
        reason = f"{verb}{off_peg} into the hole. No pass or move is worth more from here."
        return Advice(choice, scored, "to score", reason)
    if passed >= _WORTH_SAYING:
        reason = f"{verb}{off_peg}. You then flick again, from a better place."
        return Advice(choice, passed, "to make a pass", reason)

    usual, lying = outlook.race.their_rate, results.left_lying
    theirs = np.where(results.conceded, 1.0, usual)
    theirs[lying] = outlook.theirs.chances_from(results.rests[lying])
    opponent = state.names[other(outlook.side)]
    reason = (
        f"No goal or pass is likely, so play safe. {verb} to the ring, where it is little use to "
        f"{opponent}."
    )
    return Advice(choice, 1 - float(theirs.mean()), "that they do not score next", reason)


def _on_a_peg(outlook: Outlook, play: PegPlay) -> Advice:
    state, values, side = outlook.state, play.choice.values, outlook.side
    peg, space = values["peg"], values.get("to") or values["at"]
    size = state.board.pegs[peg].size
    if play.choice.type == "recover":
        reasons = [f"Bring your {size} peg back on {space}."]
    elif space in state.peg_on:
        reasons = [f"Capture on {space} with your {size} peg from {state.pegs[peg]}."]
    else:
        reasons = [f"Move your {size} peg from {state.pegs[peg]} to {space}."]

    if play.after.phase == "recover":
        reasons.append("That wins a peg back.")
    elif play.choice.type == "move" and not play.after.may_shoot(other(side)):
        reasons.append("They cannot flick from your zone, so you keep the ball.")
    before, changes = outlook.race, []
    if play.our_rate - before.our_rate > _WORTH_SAYING:
        changes.append(f"Your chance goes up from {percent(before.our_rate)}.")
    if before.their_rate - play.their_rate > _WORTH_SAYING:
        theirs = f"{percent(before.their_rate)} to {percent(play.their_rate)}"
        changes.append(f"Their chance falls from {theirs}.")
    if not changes and not state.may_shoot(side):
        changes.append("You have to move, and this looks best.")
    reasons += changes or ["That gains more than any flick from here."]
    return Advice(play.choice, play.our_rate, "to score in a later turn", " ".join(reasons))
