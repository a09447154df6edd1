"""Judges moves, captures and recoveries."""

from dataclasses import replace

from rumpus.core.errors import IllegalAction
from rumpus.core.rulings import Ruling, Verdict
from rumpus.core.sides import Side, other, owner
from rumpus.core.wording import counted, quoted
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.board import STEPS, steps_between
from rumpus.games.move_or_shoot.rules.paths import is_in_line, paths_of, recovery_spaces
from rumpus.games.move_or_shoot.rules.record import Move, Recover
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.turns import end_turn


def judge_move(state: State, move: Move) -> Verdict[State]:
    _require_own_peg(state, move.by, move.peg)
    start = state.pegs[move.peg]
    if start is None:
        raise IllegalAction(f"{move.peg} has been captured.", rulebook.CAPTURE)
    if move.to not in (paths := paths_of(state, move.peg)):
        raise _why_unreachable(state, move, start)

    name, pegs = state.names[move.by], {**state.pegs, move.peg: move.to}
    is_short = len(paths[move.to]) <= STEPS[state.board.pegs[move.peg].size]
    went = f"{state.peg_title(move.peg)} goes from {start} to {move.to}."
    rulings = [Ruling(rulebook.FEWER_STEPS if is_short else rulebook.SPEED, went)]
    if victim := state.peg_on.get(move.to):
        pegs[victim] = None
        rulings.append(Ruling(rulebook.CAPTURE, f"{name} captures {state.peg_title(victim)}!"))
    state = replace(state, pegs=pegs)

    zone_at, opponent = state.board.zone_at, other(move.by)
    crossed = zone_at(start) != opponent and zone_at(move.to) == opponent
    if crossed and state.captured(move.by) and recovery_spaces(state, move.by):
        text = f"{name} crossed the line, and wins back a captured peg!"
        rulings.append(Ruling(rulebook.RECOVERY_EARNED, text))
        return Verdict(replace(state, phase="recover"), tuple(rulings))
    return _end_turn_without_a_shot(state, move.by, rulings)


def judge_recovery(state: State, recovery: Recover) -> Verdict[State]:
    _require_own_peg(state, recovery.by, recovery.peg)
    zone_owner = state.rules.recovery_zone(recovery.by)
    rule = rulebook.HOME_RECOVERY if zone_owner == recovery.by else rulebook.RECOVERY
    if state.pegs[recovery.peg] is not None:
        raise IllegalAction(f"{recovery.peg} has not been captured.", rule)
    if recovery.at not in recovery_spaces(state, recovery.by):
        zone = f"{state.names[zone_owner]}'s end zone"
        raise IllegalAction(f"It has to go on a free space in {zone}, so not {recovery.at}.", rule)
    ruling = Ruling(rule, f"{state.peg_title(recovery.peg)} is back, on {recovery.at}.")
    state = replace(state, pegs={**state.pegs, recovery.peg: recovery.at})
    return _end_turn_without_a_shot(state, recovery.by, [ruling])


def _end_turn_without_a_shot(state: State, side: Side, rulings: list[Ruling]) -> Verdict[State]:
    if state.ball == "hand":
        text = f"Now {state.names[other(side)]} has the ball in hand."
        rulings = [*rulings, Ruling(rulebook.HAND_OVER, text)]
    return end_turn(state, side, rulings)


def _require_own_peg(state: State, side: Side, peg: str) -> None:
    if peg not in state.pegs:
        raise IllegalAction(f"There is no peg {quoted(peg)} on this board.", rulebook.SET_UP)
    if owner(peg) != side:
        message = f"{state.names[side]} cannot move {state.peg_title(peg)}."
        raise IllegalAction(message, rulebook.MOVE_OR_SHOOT)


def _why_unreachable(state: State, move: Move, start: str) -> IllegalAction:
    size, occupant = state.board.pegs[move.peg].size, state.peg_on.get(move.to)
    spare_steps = STEPS[size] - steps_between(start, move.to)
    if move.to not in state.board.neighbours:
        return IllegalAction(f"{move.to} is a hole or off the board.", rulebook.PATH_DETAILS)
    is_exact, is_straight = state.rules.steps == "exact", state.rules.paths == "straight"
    if is_straight and spare_steps >= 0 and not is_in_line(start, move.to):
        message = f"Pegs go straight here, so it cannot go from {start} to {move.to}."
        return IllegalAction(message, rulebook.STRAIGHT_ONLY)
    # A detour uses up steps two at a time.
    left_over = spare_steps if is_straight else spare_steps % 2
    pace = f"A {size} peg takes {'exactly' if is_exact else 'up to'} {counted(STEPS[size], 'step')}"
    if move.to == start or spare_steps < 0 or (is_exact and left_over):
        message = f"{pace} along rows and columns, so it cannot go from {start} to {move.to}."
        return IllegalAction(message, rulebook.SPEED)
    if move.to == state.covers:
        return IllegalAction(f"The ball covers {move.to}.", rulebook.COVERED_PEG)
    if occupant is not None and owner(occupant) == move.by:
        return IllegalAction(f"{state.peg_title(occupant)} is already on {move.to}.", rulebook.PATH)
    ways = f"{pace}, and every such way" if is_exact and spare_steps else "Every way"
    return IllegalAction(f"{ways} from {start} to {move.to} is blocked.", rulebook.PATH)
