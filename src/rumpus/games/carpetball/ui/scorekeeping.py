"""The scorekeeper's buttons for Carpetball, and the facts that they stand for."""

from collections.abc import Iterator, Sequence

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField, number_in
from rumpus.core.position import side_to_act
from rumpus.core.scorekeeping import Facts, Key, Pad, Pieces, Scorekeeping
from rumpus.core.sides import SIDES, Side, other, owner
from rumpus.core.wording import excerpt, say
from rumpus.games.carpetball.rules.house_rules import MAX_LISTED_OVERTIMES
from rumpus.games.carpetball.rules.record import WHITE
from rumpus.games.carpetball.rules.state import State, in_order, number_of
from rumpus.games.carpetball.ui.disputes import DISPUTES

_WHITE_OFF = Key("white-off", "White off", "white off the table")
_STOPPED = Key("stopped", "White stopped", "white stopped by the defender")
_OFF = Key("off", "Ball off", "off the table")
_HALFWAY = Key("halfway", "Own ball over halfway", "over halfway")
_DEAD_HIT = Key("dead", "Dead-ball hit", "hit by a dead ball")
_FOULS: dict[str, Side] = {f"foul-{side}": side for side in SIDES}


def _pads(state: State) -> list[Pad]:
    thrower, names = side_to_act(state.ready_to_throw()), state.names
    pad = Pad(
        title="Throws",
        headline=f"{names[thrower]} to throw",
        side=thrower,
        prompt="Tap the balls that fell.",
        pieces=tuple(_balls_of(state, side) for side in SIDES),
        calls=(Key("throw", "Miss", "Throw"),),
        done="Done",
        flags=(_WHITE_OFF, _STOPPED),
        tags=(_OFF, _DEAD_HIT, _HALFWAY) if state.rules.rebounds == "dead" else (_OFF, _HALFWAY),
        rare_calls=tuple(
            Key(call, f"Foul by {names[side]}", f"Foul by {names[side]}", side)
            for call, side in _FOULS.items()
        ),
    )
    return [pad]


def _balls_of(state: State, side: Side) -> Pieces:
    def key(ball: str, spare_until: int | None = None) -> Key:
        words = say("carpetball.balls", names=state.names, balls=[ball])
        is_down = ball not in state.standing
        return Key(ball, str(number_of(ball)), words, side, is_down, spare_until=spare_until)

    racked, spares = _racked(state, side), _spare_balls(state)
    keys = [key(ball) for ball in racked]
    keys += [key(ball, spares[ball]) for ball in in_order(spares) if owner(ball) == side]
    return Pieces(f"{state.names[side]}'s balls", min(max(len(racked), 5), 8), tuple(keys))


def _spare_balls(state: State) -> dict[str, int]:
    """The balls that only other rounds have, each with how many must fall before it is needed.
    An undo or an overrule can lead to a round nearby with none falling."""
    nearby = _rounds_nearby(state)
    spares = {ball: 0 for overtime in nearby for ball in state.rules.racks(overtime)}
    fallen = len(state.standing)
    for overtime in range(state.overtime + 1, state.overtime + 1 + MAX_LISTED_OVERTIMES):
        racked = state.rules.racks(overtime)
        spares = dict.fromkeys(racked, fallen) | spares
        fallen += len(racked)
    return {ball: spares[ball] for ball in spares.keys() - state.racked}


def _rounds_nearby(state: State) -> range:
    """The rounds so far, and the next three overtimes."""
    return range(state.overtime + 4)


def _racked(state: State, side: Side) -> list[str]:
    return [ball for ball in in_order(state.racked) if owner(ball) == side]


def _facts(state: State, call: str, picked: Sequence[str]) -> Facts:
    thrower = side_to_act(state.ready_to_throw())
    if call in _FOULS:
        return {"type": "foul", "by": _FOULS[call]}
    if call != "throw":
        raise BadInput("carpetball.no-such-key", call=excerpt(call))
    return {"type": "throw", "by": thrower, "events": list(_events(state, thrower, picked))}


def _events(state: State, thrower: Side, picked: Sequence[str]) -> Iterator[Facts]:
    """The tapped events in the order that a throw has them, whatever the order of the taps."""
    marks = [key.rpartition(":")[::2] for key in picked if key not in (_WHITE_OFF.id, _STOPPED.id)]
    landmarks = {"": "pocket", _OFF.id: "off", _HALFWAY.id: "halfway"}
    for tag, ball in marks:
        _require_sense(state, thrower, tag, ball)
    yield from ({"event": landmarks[tag], "ball": ball} for tag, ball in marks if tag in landmarks)
    if _STOPPED.id in picked:
        yield {"event": "stopped", "by": other(thrower), "toward_ball": True}
    if knocked := [ball for tag, ball in marks if tag == _DEAD_HIT.id]:
        yield {"event": "back", "ball": WHITE}
        yield from ({"event": "hit", "balls": [WHITE, ball]} for ball in knocked)
    if _WHITE_OFF.id in picked:
        yield {"event": "off", "ball": WHITE}


def _require_sense(state: State, thrower: Side, tag: str, ball: str) -> None:
    if tag not in ("", _OFF.id, _HALFWAY.id, _DEAD_HIT.id) or ball not in state.racked:
        raise BadInput("carpetball.no-such-ball", ball=excerpt(ball))
    if state.turn and ball not in state.standing:
        raise BadInput("carpetball.already-down", names=state.names, balls=[ball])
    if tag == _HALFWAY.id and owner(ball) != thrower:
        raise BadInput("carpetball.not-the-throwers", names=state.names, side=thrower)


def _override(state: State) -> list[FormField]:
    rounds = {str(each): say("carpetball.round", overtime=each) for each in _rounds_nearby(state)}
    standing = [
        FormField(
            f"standing.{side}",
            f"{state.names[side]}'s balls that stand",
            "many",
            " ".join(state.standing_of(side)),
            {ball: str(number_of(ball)) for ball in _racked(state, side)},
        )
        for side in SIDES
    ]
    afresh = FormField(
        "overtime",
        "Begin a round afresh",
        "one",
        "",
        {"": "No change", **rounds},
        hint="All of its balls stand again.",
        read=number_in,
    )
    return [*standing, afresh]


SCOREKEEPING = Scorekeeping[State](
    pads=_pads,
    facts=_facts,
    override=_override,
    usual_minutes=3,
    plays=("throw",),
    roles={"A": "Thrower", "B": "Defender"},
    disputes=DISPUTES,
    undisputed_rules=("balls", "handicap", "placement"),
)
