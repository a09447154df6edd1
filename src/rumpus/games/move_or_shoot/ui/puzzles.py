"""Move or Shoot's puzzles: their chapters, and what a turn can be asked to do."""

from importlib.resources import files

from rumpus.core.puzzles import Chapter, Demand, Fields, Goal, PuzzleBook, Turn
from rumpus.core.sides import other
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.layout import BoardPosition, Layout
from rumpus.games.move_or_shoot.rules.paths import legal_moves, paths_of
from rumpus.games.move_or_shoot.rules.record import AnyAction, Move, Shot
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.ui.lesson import why_no_goal

_Turn = Turn[State, Layout, AnyAction]

CHAPTERS = {
    "edge": Chapter(
        "Past the guard",
        "The hole is wide, so a guard cannot hide all of it.",
        "Aim for the {} edge of the hole, and flick softly.",
    ),
    "capture": Chapter(
        "Round the corner",
        "A peg can turn corners. Count its steps.",
        "Try your {} peg. It may turn as it goes.",
    ),
    "chip": Chapter(
        "Over the top",
        "The ball can jump a peg. Look under Tricks.",
        "Open Tricks, set Jump to about {}°, and aim at the hole.",
    ),
    "recover": Chapter(
        "Win a peg back",
        "Reach their zone, and a captured peg comes back.",
        "Your {} peg can get round the guards, and over their line.",
    ),
    "ricochet": Chapter(
        "In off a peg",
        "Your own peg can turn the ball toward the hole.",
        "Clip the {} side of your peg.",
    ),
    "guard": Chapter(
        "Guard your hole",
        "A peg between the ball and your hole stops the shot.",
        "Picture the line from the ball to your hole. Your {} peg can get there.",
        task="Blue wants to slide the ball into your hole. Move a peg to block the shot.",
        fault="Blue would still have a clear shot.",
    ),
    "pass": Chapter(
        "Pass, then score",
        "Touch your own peg, and you flick again.",
        "Clip the {} side of your nearest peg, and stop short of their line.",
    ),
    "fork": Chapter(
        "The fork",
        "Attack two pegs at once, and only one can get away.",
        "Look at where your {} peg could go next, from each space that it can reach.",
    ),
    "passes": Chapter(
        "Two passes",
        "Each pass sets up the next one.",
        "Clip the {} side of your nearest peg, and stop just behind the next.",
    ),
    "quiet": Chapter(
        "The quiet move",
        "The best turn may be no flick and no capture.",
        "Move your {} peg. {}",
        task="Do not flick, and do not capture. Find the move that helps you most.",
        fault="There is a stronger move.",
    ),
}


def _passes(turn: _Turn) -> int:
    return len(turn.citing(rulebook.PASS))


def _goals(turn: _Turn) -> int:
    return turn.end.state.score[turn.side] - turn.start.state.score[turn.side]


def _ricochets(turn: _Turn) -> int:
    return len(turn.citing(rulebook.RICOCHET_GOAL))


def _captures(turn: _Turn) -> int:
    return len(turn.citing(rulebook.CAPTURE))


def _recoveries(turn: _Turn) -> int:
    return len(turn.citing(rulebook.RECOVERY, rulebook.HOME_RECOVERY))


def _moves(turn: _Turn) -> int:
    return isinstance(turn.actions[0], Move)


def _forks(turn: _Turn) -> int:
    move, state = turn.actions[0], turn.end.state
    return isinstance(move, Move) and len(paths_of(state, move.peg).keys() & state.peg_on) > 1


def _in_danger(turn: _Turn) -> list[str]:
    """The pegs that the other side could capture next."""
    state = turn.end.state
    return [
        state.peg_on[to] for _, to in legal_moves(state, other(turn.side)) if to in state.peg_on
    ]


def _is_safe(turn: _Turn) -> int:
    return _moves(turn) and not _in_danger(turn)


def _why_no_pass(turn: _Turn) -> str:
    if _goals(turn):
        return "It went in, but the passes have to come first."
    if not isinstance(turn.actions[-1], Shot):
        return "You moved a peg, and this one wants a flick."
    return next(each.text for each in reversed(turn.rulings) if each.rule != rulebook.RESTART)


def _why_no_goal(turn: _Turn) -> str:
    if blocked := turn.citing(rulebook.OPPOSING_PEG):
        return blocked[0].text
    # The lesson speaks of Blue's hole.
    is_as_taught = turn.side == "A" or turn.end.layout.ball is None
    said = why_no_goal(turn.actions[-1], turn.end) if is_as_taught else "The ball missed the hole."
    return said or _why_no_pass(turn)


def _why_no_ricochet(turn: _Turn) -> str:
    return "It went in, but not off your peg."


def _why_no_move(turn: _Turn) -> str:
    return "You flicked, and this one wants a move."


def _why_no_capture(turn: _Turn) -> str:
    return "Your peg did not land on one of theirs."


def _why_no_recovery(turn: _Turn) -> str:
    return "Your peg did not reach their zone."


def _why_no_fork(turn: _Turn) -> str:
    return "From there, that peg cannot reach two of theirs."


def _why_not_safe(turn: _Turn) -> str:
    if not _moves(turn):
        return _why_no_move(turn)
    state = turn.end.state
    size = state.board.pegs[_in_danger(turn)[0]].size
    return f"{state.names[other(turn.side)]} could capture your {size} peg next."


def _task(goal: Goal) -> str:
    passes = goal.get("pass", 1)
    deeds = {
        "pass": "make a pass" if passes == 1 else f"make {passes} passes",
        "goal": "score off one of your pegs" if "ricochet" in goal else "score a goal",
        "capture": "capture a peg",
        "recovery": "win a peg back",
        "fork": "move a peg to where it attacks two of theirs",
    }
    task = " and ".join(words for demand, words in deeds.items() if demand in goal)
    return f"{task.capitalize()}.{' Leave none of yours to be captured.' * ('safe' in goal)}"


def _set_up(position: BoardPosition) -> tuple[Fields, ...]:
    state = position.state
    homes = state.board.pegs
    lie = {"ball": state.ball, "covers": state.covers, "place": position.layout.ball}
    override = {
        "type": "override",
        "turn": state.turn,
        "pegs": {peg: space for peg, space in state.pegs.items() if space != homes[peg].home},
        **{name: value for name, value in lie.items() if value is not None},
    }
    # Only a shot can turn the ball over.
    flip = {"type": "shot", "by": "A", "end": "field", "side_down": "round"}
    return (flip, override) if state.side_down == "round" else (override,)


BOOK = PuzzleBook[State, Layout, AnyAction](
    file=files(__package__) / "puzzles.json",
    chapters=CHAPTERS,
    demands={
        "pass": Demand(_passes, _why_no_pass),
        "goal": Demand(_goals, _why_no_goal),
        "ricochet": Demand(_ricochets, _why_no_ricochet, is_enough=False),
        "move": Demand(_moves, _why_no_move, is_enough=False),
        "capture": Demand(_captures, _why_no_capture),
        "recovery": Demand(_recoveries, _why_no_recovery),
        "fork": Demand(_forks, _why_no_fork),
        "safe": Demand(_is_safe, _why_not_safe, is_enough=False),
    },
    task=_task,
    dare="pass, score, capture, attack two pegs at once or win one back",
    set_up=_set_up,
)
