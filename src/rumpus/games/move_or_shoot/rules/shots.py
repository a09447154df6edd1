"""Judges a shot."""

from dataclasses import replace

from rumpus.core.errors import IllegalAction
from rumpus.core.rulings import PutBack, Ruling, Verdict
from rumpus.core.sides import Side, other, owner
from rumpus.core.wording import quoted
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.paths import nearest_to_home
from rumpus.games.move_or_shoot.rules.record import HOLE, ZONE, Shot
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.turns import end_turn, own_goal, restart, score_goal


def require_may_shoot(state: State, shooter: Side) -> None:
    if not state.may_shoot(shooter):
        message = (
            f"The ball is in {state.names[other(shooter)]}'s end zone, "
            f"so {state.names[shooter]} has to move a peg."
        )
        raise IllegalAction(message, rulebook.NO_SHOT_IN_ZONE)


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
            raise IllegalAction(f"There is no peg {quoted(peg)} on the board.", rulebook.SET_UP)
    if shot.covers is not None and shot.covers not in state.board.neighbours:
        message = f"The ball cannot cover {shot.covers}, which is a hole or off the board."
        raise IllegalAction(message, rulebook.PATH_DETAILS)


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
    knocked, space = f"{after.peg_title(peg)} was knocked out", after.pegs[peg]
    if space == after.board.pegs[peg].home:
        text = f"{knocked}, and goes home to {space}."
        return Ruling(rulebook.KNOCKED_OUT, text, (PutBack(peg),))
    text = f"{knocked}. Its home is taken, so it goes to {space}."
    return Ruling(rulebook.HOME_TAKEN, text, (PutBack(peg),))


def _ball_out_of_play(reseated: Verdict[State], shot: Shot) -> Verdict[State]:
    state, earlier = reseated.state, reseated.rulings
    shooter, opponent = shot.by, other(shot.by)
    name, opponent_name = state.names[shooter], state.names[opponent]

    if shot.end == "out":
        ruling = Ruling(rulebook.OUT, "The ball went off the board.")
        return restart(state, opponent, [*earlier, ruling])
    if shot.end == HOLE[shooter]:
        return own_goal(state, opponent, earlier)
    if shot.touched and owner(shot.touched[0]) == opponent:
        ruling = Ruling(rulebook.NO_GOAL, f"No goal: it touched {opponent_name}'s peg first.")
        return restart(state, opponent, [*earlier, ruling], rulebook.AFTER_NO_GOAL)
    if not shot.touched and not state.rules.direct_goals:
        ruling = Ruling(rulebook.NO_DIRECT_GOALS, "No goal: it has to go in off your own peg.")
        return restart(state, opponent, [*earlier, ruling], rulebook.AFTER_NO_GOAL)
    if shot.touched:
        ruling = Ruling(rulebook.RICOCHET_GOAL, f"Goal for {name}, in off a peg!")
    else:
        ruling = Ruling(rulebook.GOAL, f"Goal for {name}!")
    rulings = [*earlier, ruling]
    if shot.knocked_out or not shot.forward or shot.touched[:1] == (state.last_peg,):
        rulings.append(Ruling(rulebook.GOAL_STANDS, "That was no good pass, but a goal stands."))
    return score_goal(state, shooter, opponent, rulings)


def _ball_in_play(reseated: Verdict[State], shot: Shot) -> Verdict[State]:
    state, rulings = reseated.state, list(reseated.rulings)
    if shot.side_down and shot.side_down != state.side_down:
        state = replace(state, side_down=shot.side_down)
        text = f"The ball flipped, and stays {state.side_down} side down."
        rulings.append(Ruling(rulebook.FLIP, text))

    if fault := _why_no_pass(state, shot):
        return end_turn(state, shot.by, [*rulings, fault])
    rulings.append(Ruling(rulebook.PASS, f"Good pass! {state.names[shot.by]} flicks again."))
    return Verdict(replace(state, phase="shoot", last_peg=shot.touched[-1]), tuple(rulings))


def _why_no_pass(state: State, shot: Shot) -> Ruling | None:
    opponent = other(shot.by)
    theirs = f"{state.names[opponent]}'s"
    if shot.entered_zone or shot.end == ZONE[opponent]:
        rule, reason = rulebook.ENTERED_ZONE, f"The ball went into {theirs} end zone"
    elif any(owner(peg) == opponent for peg in shot.touched):
        rule, reason = rulebook.OPPOSING_PEG, f"The ball touched {theirs} peg"
    elif shot.knocked_out:
        rule, reason = rulebook.KNOCKED_OUT, "Knocking a peg out is a foul"
    elif not shot.touched:
        rule, reason = rulebook.NO_PASS, "The ball touched no peg"
    elif not shot.forward:
        rule, reason = rulebook.NO_PASS, "That flick did not go forward"
    elif shot.touched[0] == state.last_peg:
        rule, reason = rulebook.SAME_PEG, "That was the same peg twice running"
    else:
        return None
    return Ruling(rule, f"{reason}, so {state.names[shot.by]}'s turn is over.")
