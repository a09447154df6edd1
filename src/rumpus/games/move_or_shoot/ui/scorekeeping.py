"""The scorekeeper's pads for Move or Shoot: one for goals only, one for every shot and move."""

from collections.abc import Sequence

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField
from rumpus.core.position import side_to_act
from rumpus.core.scorekeeping import Facts, Key, Pad, Pieces, Scorekeeping
from rumpus.core.sides import SIDES, Side, other, owner
from rumpus.core.wording import excerpt, say
from rumpus.games.move_or_shoot.rules.board import STEPS, space_at
from rumpus.games.move_or_shoot.rules.record import HOLE, ZONE
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.ui.disputes import DISPUTES
from rumpus.games.move_or_shoot.ui.presentation import status

_KNOCKED_OUT = Key("knocked", "Peg knocked out", "knocked out")
_COVERS = Key("covers", "Ball covers a space", "covered by the ball")
_BACKWARD = Key("backward", "Not forward", "not forward")
_ENTERED = Key("entered", "Through their zone", "through their zone")
_FLIPPED = Key("flipped", "Flipped", "flipped")
_FLAGS = _BACKWARD, _ENTERED, _FLIPPED
_CAPTURED = "peg "
"""Begins the key of a captured peg."""
_ANY_CAPTURED = "any "
"""Begins the key of whichever captured peg has a side and a size, as in "any A small"."""
_PICKS_TO_WIN_BACK = 4
"""Two for the move that captures a peg, and two for the one that crosses the line."""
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
    return [goals, _shots_pad(state)]


def _shots_pad(state: State) -> Pad:
    """Keys name spaces, so that a tap that had to wait means the peg that was there by then."""
    board = state.board
    rows, columns = range(board.rows, 0, -1), range(1, board.columns + 1)
    spaces = tuple(_space_key(state, space_at(column, row)) for row in rows for column in columns)
    captured = tuple(
        Key(_CAPTURED + peg, _face_of(state, peg), _title_of(state, peg), side)
        for side in SIDES
        for peg in state.captured(side)
    )
    groups = {"The board": spaces, "Captured": captured + _spare_pegs(state)}
    ends = {"field": "Stopped mid-board", "out": "Off the board"}
    for side in SIDES:
        ends |= {ZONE[side]: f"In {state.names[side]}'s zone"}
        ends |= {HOLE[side]: f"In {state.names[side]}'s hole"}
    return Pad(
        title="Every shot and move",
        headline=status(state).headline,
        side=side_to_act(state),
        prompt="Tap a peg and where it went, or the pegs that a flick touched.",
        pieces=tuple(Pieces(title, board.columns, keys) for title, keys in groups.items() if keys),
        calls=(Key("move", "Peg moved", "Move"),),
        rare_calls=tuple(
            Key(end, words, f"Flick, {words[0].lower()}{words[1:]}") for end, words in ends.items()
        ),
        tags=(_KNOCKED_OUT, _COVERS),
        flags=_FLAGS,
        fold="Flicked…",
    )


def _spare_pegs(state: State) -> tuple[Key, ...]:
    """Keys for a peg that is captured and won back while taps are waiting."""
    kinds = {(owner(peg), state.board.pegs[peg].size): peg for peg in state.peg_on.values()}
    return tuple(
        Key(
            f"{_ANY_CAPTURED}{side} {size}",
            _face_of(state, peg),
            f"{_title_of(state, peg)}, if captured",
            side,
            is_spent=True,
            spare_until=_PICKS_TO_WIN_BACK,
        )
        for (side, size), peg in kinds.items()
    )


def _space_key(state: State, space: str) -> Key:
    zone = state.board.zone_at(space)
    if space not in state.board.neighbours:
        return Key(space, "◉", f"the hole on {space}", is_spent=True, zone=zone)
    if peg := state.peg_on.get(space):
        return Key(space, _face_of(state, peg), f"{_title_of(state, peg)} on {space}", owner(peg))
    return Key(space, "●" if space == state.covers else space, space, zone=zone)


def _title_of(state: State, peg: str) -> str:
    return say("move-or-shoot.peg", names=state.names, **state.about(peg))


def _face_of(state: State, peg: str) -> str:
    """A peg's face: its steps, as on the table."""
    return str(STEPS[state.board.pegs[peg].size])


def _facts(state: State, call: str, picked: Sequence[str]) -> Facts:
    if call in _GOALS:
        scorer, is_own_goal = _GOALS[call]
        return {"type": "goal", "by": scorer, "own": is_own_goal}
    by = side_to_act(state)
    if call == "move":
        return {"by": by, **_move(state, picked)}
    flags = {flag.id for flag in _FLAGS}
    marks = [key.rpartition(":")[::2] for key in picked if key not in flags]
    turned = "round" if state.side_down == "flat" else "flat"
    return {
        "type": "shot",
        "by": by,
        "end": call,
        "touched": [_peg_on(state, space) for tag, space in marks if tag != _COVERS.id],
        "knocked_out": [_peg_on(state, space) for tag, space in marks if tag == _KNOCKED_OUT.id],
        "covers": next((space for tag, space in marks if tag == _COVERS.id), None),
        "forward": _BACKWARD.id not in picked,
        "entered_zone": _ENTERED.id in picked,
        "side_down": turned if _FLIPPED.id in picked else None,
    }


def _move(state: State, picked: Sequence[str]) -> Facts:
    if len(picked) != 2:
        raise BadInput("move-or-shoot.move-needs-two-taps")
    source, space = picked
    if source.startswith(_CAPTURED):
        return {"type": "recover", "peg": source.removeprefix(_CAPTURED), "at": space}
    if source.startswith(_ANY_CAPTURED):
        return {"type": "recover", "peg": _captured_like(state, source), "at": space}
    return {"type": "move", "peg": _peg_on(state, source), "to": space}


def _captured_like(state: State, key: str) -> str:
    for side in SIDES:
        for peg in state.captured(side):
            if key == f"{_ANY_CAPTURED}{side} {state.board.pegs[peg].size}":
                return peg
    raise BadInput("move-or-shoot.none-captured")


def _peg_on(state: State, space: str) -> str:
    if space.startswith((_CAPTURED, _ANY_CAPTURED)):
        raise BadInput("move-or-shoot.touched-captured")
    if space not in state.peg_on:
        raise BadInput("move-or-shoot.empty-space", space=excerpt(space))
    return state.peg_on[space]


def _override(state: State) -> list[FormField]:
    """The score, and once the board has changed, the ball and the pegs."""
    score = [
        FormField(f"score.{side}", f"{state.names[side]}'s goals", "number", str(state.score[side]))
        for side in SIDES
    ]
    pegs = state.board.pegs
    if state.ball == "hand" and all(state.pegs[name] == peg.home for name, peg in pegs.items()):
        return score
    lies = {"": "Where it is", "hand": "In hand", "field": "Mid-board"}
    lies |= {ZONE[side]: f"In {state.names[side]}'s zone" for side in SIDES}
    return [
        *score,
        FormField("ball", "The ball", "one", "", lies),
        *(
            FormField(
                f"pegs.{name}",
                f"{_title_of(state, name)} from {peg.home}",
                "text",
                state.pegs[name] or "",
                hint="Its space, or blank if it is captured" if index == 0 else "",
                read=str.lower,
            )
            for index, (name, peg) in enumerate(pegs.items())
        ),
    ]


SCOREKEEPING = Scorekeeping[State](
    pads=_pads,
    facts=_facts,
    override=_override,
    usual_minutes=5,
    plays=("shot", "move", "goal"),
    roles={"A": "Player", "B": "Opponent"},
    disputes=DISPUTES,
    undisputed_rules=("goals_to_win",),
)
