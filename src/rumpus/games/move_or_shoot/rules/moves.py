"""Judges moves, captures and recoveries."""

from dataclasses import replace

from rumpus.core.errors import IllegalAction
from rumpus.core.rulings import Ruling, Verdict
from rumpus.core.sides import Side, other, owner
from rumpus.core.wording import excerpt
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.board import STEPS, steps_between
from rumpus.games.move_or_shoot.rules.paths import is_in_line, paths_of, recovery_spaces
from rumpus.games.move_or_shoot.rules.record import Move, Recover
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.turns import end_turn


def judge_move(state: State, move: Move) -> Verdict[State]:
    side, peg = move.by, move.peg
    _require_own_peg(state, side, peg)
    start = state.pegs[peg]
    if start is None:
        raise IllegalAction("move-or-shoot.captured", rulebook.CAPTURE, peg=peg)
    if move.to not in (paths := paths_of(state, peg)):
        raise _why_unreachable(state, move, start)

    is_short = len(paths[move.to]) <= STEPS[state.board.pegs[peg].size]
    rule, pegs = rulebook.FEWER_STEPS if is_short else rulebook.SPEED, {**state.pegs, peg: move.to}
    rulings = [
        state.ruling("move-or-shoot.moved", rule, start=start, to=move.to, **state.about(peg))
    ]
    if victim := state.peg_on.get(move.to):
        pegs[victim], about = None, state.about(victim)
        rulings.append(state.ruling("move-or-shoot.capture", rulebook.CAPTURE, side=side, **about))
    state = replace(state, pegs=pegs)

    zone_at, opponent = state.board.zone_at, other(side)
    crossed = zone_at(start) != opponent and zone_at(move.to) == opponent
    if crossed and state.captured(side) and recovery_spaces(state, side):
        earned = state.ruling("move-or-shoot.recovery-earned", rulebook.RECOVERY_EARNED, side=side)
        return Verdict(replace(state, phase="recover"), (*rulings, earned))
    return _end_turn_without_a_shot(state, side, rulings)


def judge_recovery(state: State, recovery: Recover) -> Verdict[State]:
    side, peg, space = recovery.by, recovery.peg, recovery.at
    _require_own_peg(state, side, peg)
    zone = state.rules.recovery_zone(side)
    rule = rulebook.HOME_RECOVERY if zone == side else rulebook.RECOVERY
    if state.pegs[peg] is not None:
        raise IllegalAction("move-or-shoot.not-captured", rule, peg=peg)
    if space not in recovery_spaces(state, side):
        raise state.refusal("move-or-shoot.bad-recovery", rule, zone=zone, space=space)
    ruling = state.ruling("move-or-shoot.recovered", rule, space=space, **state.about(peg))
    return _end_turn_without_a_shot(replace(state, pegs={**state.pegs, peg: space}), side, [ruling])


def _end_turn_without_a_shot(state: State, side: Side, rulings: list[Ruling]) -> Verdict[State]:
    if state.ball == "hand":
        hand_over = state.ruling("move-or-shoot.hand-over", rulebook.HAND_OVER, side=other(side))
        rulings = [*rulings, hand_over]
    return end_turn(state, side, rulings)


def _require_own_peg(state: State, side: Side, peg: str) -> None:
    if peg not in state.pegs:
        raise IllegalAction("move-or-shoot.no-such-peg", rulebook.SET_UP, peg=excerpt(peg))
    if owner(peg) != side:
        rule = rulebook.MOVE_OR_SHOOT
        raise state.refusal("move-or-shoot.not-their-peg", rule, side=side, **state.about(peg))


def _why_unreachable(state: State, move: Move, start: str) -> IllegalAction:
    to, size, occupant = move.to, state.board.pegs[move.peg].size, state.peg_on.get(move.to)
    if to not in state.board.neighbours:
        return IllegalAction("move-or-shoot.no-such-space", rulebook.PATH_DETAILS, space=to)
    is_exact, is_straight = state.rules.steps == "exact", state.rules.paths == "straight"
    spare_steps = STEPS[size] - steps_between(start, to)
    way = {"start": start, "to": to, "size": size, "steps": STEPS[size], "is_exact": is_exact}
    if is_straight and spare_steps >= 0 and not is_in_line(start, to):
        return state.refusal("move-or-shoot.not-straight", rulebook.STRAIGHT_ONLY, **way)
    # A detour uses up steps two at a time.
    left_over = spare_steps if is_straight else spare_steps % 2
    if to == start or spare_steps < 0 or (is_exact and left_over):
        return state.refusal("move-or-shoot.wrong-steps", rulebook.SPEED, **way)
    if to == state.covers:
        return IllegalAction("move-or-shoot.covered", rulebook.COVERED_PEG, space=to)
    if occupant is not None and owner(occupant) == move.by:
        about = state.about(occupant)
        return state.refusal("move-or-shoot.occupied", rulebook.PATH, space=to, **about)
    if is_exact and spare_steps:
        return state.refusal("move-or-shoot.detours-blocked", rulebook.PATH, **way)
    return state.refusal("move-or-shoot.blocked", rulebook.PATH, **way)
