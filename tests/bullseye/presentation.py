"""Bullseye's words, house rules and buttons."""

from pathlib import Path

from rumpus.core.forms import FormField
from rumpus.core.models import Model, Point
from rumpus.core.position import side_to_act
from rumpus.core.presentation import DARK, IVORY, WOOD, Presentation, Shape, Status, disc
from rumpus.core.rules_form import RulesForm
from rumpus.core.rulings import Ruling
from rumpus.core.scorekeeping import Dispute, Key, Pad, Scorekeeping
from tests.bullseye.lane import LENGTH, PUCK_RADIUS, RING_RADIUS, WIDTH
from tests.bullseye.referee import WIN

HERE = Path(__file__).parent


class Scene(Model):
    puck: Point


def status(state):
    name = state.names[state.winner or state.turn]
    return Status(f"{name} wins" if state.winner else f"{name} to slide", state.score, "Points")


def describe(state, action):
    return action.type.capitalize()


def narrate(position):
    return f"The puck is at {position.layout.balls['puck']}."


def scene(position):
    return Scene(**position.layout.balls)


def sketch(position):
    puck = disc(position.layout.balls["puck"], 2 * PUCK_RADIUS, IVORY)
    return [Shape((0, 0), (WIDTH, LENGTH), WOOD), disc((0, 0), 2 * RING_RADIUS, DARK), puck]


def form_fields(position):
    return [FormField("rules.target", "Target", "number", str(position.state.rules.target))]


def poster(position):
    return [Ruling("bullseye.target", WIN, points=position.state.rules.target)]


def size(position):
    return f"The lane is {LENGTH} m long."


def override(state):
    return []


def pads(state):
    calls = Key("hit", "In the ring", "Hit"), Key("miss", "Miss", "Miss")
    return [Pad("Slides", status(state).headline, side_to_act(state), "Where is it?", calls)]


def slide(state, call, picked):
    return {"type": "slide", "by": side_to_act(state), "hit": call == "hit"}


PRESENTATION = Presentation(
    title="Bullseye",
    tagline="Stop the puck in the ring.",
    credit="A game for the tests.",
    picture=HERE / "picture.svg",
    how_to_play={},
    settings=(),
    describe=describe,
    status=status,
    narrate=narrate,
    moments={},
    lesson=(),
    scene_type=Scene,
    scene=scene,
    sketch=sketch,
)
RULES_FORM = RulesForm(
    presets=HERE / "presets",
    form_fields=form_fields,
    poster=poster,
    size=size,
)
SCOREKEEPING = Scorekeeping(
    pads=pads,
    facts=slide,
    override=override,
    usual_minutes=2,
    roles={"A": "Slider", "B": "Opponent"},
    disputes={"The ring": (Dispute("It is inside", {"type": "slide", "by": "A", "hit": True}),)},
)
