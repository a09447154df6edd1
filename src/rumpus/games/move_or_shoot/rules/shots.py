"""Judges a shot."""

from dataclasses import replace

from rumpus.core.errors import IllegalAction
from rumpus.core.rulings import PutBack, Rule, Ruling, Verdict
from rumpus.core.sides import Side, other, owner
from rumpus.core.wording import excerpt
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.paths import nearest_to_home
from rumpus.games.move_or_shoot.rules.record import HOLE, ZONE, Shot
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.turns import end_turn, own_goal, restart, score_goal


def require_may_shoot(state: State, shooter: Side) -> None:
    if not state.may_shoot(shooter):
        raise state.refusal("move-or-shoot.must-move", rulebook.NO_SHOT_IN_ZONE, side=shooter)


def judge_shot(state: State, shot: Shot) -> Verdict[State]:
    require_may_shoot(state, shot.by)
    _require_real_places(state, shot)
    match shot.end:
        case "field" | "zone_A" | "zone_B":
            parked = state.parked if shot.end == ZONE[shot.by] else 0
            lying = replace(state, ball=shot.end, covers=shot.covers, parked=parked)
            return _ball_in_play(_reseated(lying, shot), shot)
        case _:
            return _ball_out_of_play(_reseated(state.with_ball_in_hand(), shot), shot)


def _require_real_places(state: State, shot: Shot) -> None:
    for peg in (*shot.touched, *shot.knocked_out):
        if state.pegs.get(peg) is None:
            raise IllegalAction("move-or-shoot.peg-not-in-play", rulebook.SET_UP, peg=excerpt(peg))
    if (space := shot.covers) is not None and space not in state.board.neighbours:
        raise IllegalAction("move-or-shoot.covers-no-space", rulebook.PATH_DETAILS, space=space)


def _reseated(state: State, shot: Shot) -> Verdict[State]:
    if not shot.knocked_out:
        return Verdict(state, ())
    lifted, were_on = dict.fromkeys(shot.knocked_out), state.pegs
    state, rulings = replace(state, pegs={**state.pegs, **lifted}), []
    for peg in lifted:
        # On a board with no free space at all, the peg takes the one under the ball.
        space = nearest_to_home(state, peg) or state.covers or were_on[peg]
        state = replace(state, pegs={**state.pegs, peg: space})
        rulings.append(_knock_out_ruling(state, peg))
    return Verdict(state, tuple(rulings))


def _knock_out_ruling(after: State, peg: str) -> Ruling:
    told = {"space": after.pegs[peg], **after.about(peg)}
    if after.pegs[peg] == after.board.pegs[peg].home:
        return after.ruling(
            "move-or-shoot.knocked-out", rulebook.KNOCKED_OUT, [PutBack(peg)], **told
        )
    return after.ruling("move-or-shoot.home-taken", rulebook.HOME_TAKEN, [PutBack(peg)], **told)


def _ball_out_of_play(reseated: Verdict[State], shot: Shot) -> Verdict[State]:
    state, earlier = reseated.state, reseated.rulings
    side, opponent = shot.by, other(shot.by)

    if shot.end == "out":
        return restart(state, opponent, [*earlier, Ruling("move-or-shoot.out", rulebook.OUT)])
    if shot.end == HOLE[side]:
        return own_goal(state, opponent, earlier)
    if shot.touched and owner(shot.touched[0]) == opponent:
        ruling = state.ruling("move-or-shoot.in-off-their-peg", rulebook.NO_GOAL, side=side)
        return restart(state, opponent, [*earlier, ruling], rulebook.AFTER_NO_GOAL)
    if not shot.touched and not state.rules.direct_goals:
        ruling = Ruling("move-or-shoot.no-direct-goal", rulebook.NO_DIRECT_GOALS)
        return restart(state, opponent, [*earlier, ruling], rulebook.AFTER_NO_GOAL)
    if shot.touched:
        ruling = state.ruling("move-or-shoot.ricochet-goal", rulebook.RICOCHET_GOAL, side=side)
    else:
        ruling = state.ruling("move-or-shoot.goal", rulebook.GOAL, side=side)
    rulings = [*earlier, ruling]
    if shot.knocked_out or not shot.forward or shot.touched[:1] == (state.last_peg,):
        rulings.append(Ruling("move-or-shoot.goal-stands", rulebook.GOAL_STANDS))
    return score_goal(state, side, opponent, rulings)


def _ball_in_play(reseated: Verdict[State], shot: Shot) -> Verdict[State]:
    state, rulings = reseated.state, list(reseated.rulings)
    if shot.side_down and shot.side_down != state.side_down:
        state = replace(state, side_down=shot.side_down)
        rulings.append(Ruling("move-or-shoot.flipped", rulebook.FLIP, side_down=shot.side_down))

    if fault := _why_no_pass(state, shot):
        return end_turn(state, shot.by, [*rulings, state.ruling(*fault, side=shot.by)])
    rulings.append(state.ruling("move-or-shoot.pass", rulebook.PASS, side=shot.by))
    return Verdict(replace(state, phase="shoot", last_peg=shot.touched[-1]), tuple(rulings))


def _why_no_pass(state: State, shot: Shot) -> tuple[str, Rule] | None:
    opponent = other(shot.by)
    if shot.entered_zone or shot.end == ZONE[opponent]:
        return "move-or-shoot.entered-zone", rulebook.ENTERED_ZONE
    if any(owner(peg) == opponent for peg in shot.touched):
        return "move-or-shoot.opposing-peg", rulebook.OPPOSING_PEG
    if shot.knocked_out:
        return "move-or-shoot.knock-out-foul", rulebook.KNOCKED_OUT
    if not shot.touched:
        return "move-or-shoot.touched-no-peg", rulebook.NO_PASS
    if not shot.forward:
        return "move-or-shoot.not-forward", rulebook.NO_PASS
    if shot.touched[0] == state.last_peg:
        return "move-or-shoot.same-peg", rulebook.SAME_PEG
    return None
