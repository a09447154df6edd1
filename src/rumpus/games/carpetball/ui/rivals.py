"""The animals of the lake, who play Carpetball. How each throws is in ai/styles.py."""

from importlib.resources import files

from rumpus.core.rivals import Rival, Trail
from rumpus.games.carpetball.rules.state import State

_RIVALS = (
    Rival(
        "Pip",
        "duckling",
        style="The roller",
        habit="Rolls very softly, and not very straight.",
        hello="I'm new at this too. You go first!",
        praise="Ooh! How did you do that?",
        beaten="You did it! That was fun.",
        consoling="I got lucky! Try a faster throw, straight down the middle.",
        allows_help=True,
    ),
    Rival(
        "Tuck",
        "moose",
        style="The basher",
        habit="Throws as hard as he can, and sometimes off the table.",
        hello="I only have one speed. Mind your toes!",
        praise="What a crash! I loved it.",
        beaten="So aiming beats bashing. Well done!",
        consoling="Good game! Throw a bit softer than I do.",
        allows_help=True,
    ),
    Rival(
        "Hopper",
        "frog",
        style="The jumper",
        habit="Bounces every throw down the table.",
        hello="Why roll when you can hop?",
        praise="Now that made me jump!",
        beaten="Well played! I'll hop along.",
        consoling="Good game! Aim at a bunch, and two may fall.",
        allows_help=True,
    ),
    Rival(
        "Scuttle",
        "crab",
        style="The winger",
        habit="Starts right by the wall, and throws across.",
        hello="I do everything from the side.",
        praise="I'd clap, if I could!",
        beaten="You got past me. Nicely done!",
        consoling="Close one! Move the white to find a better line.",
    ),
    Rival(
        "Twirl",
        "turtle",
        style="The spinner",
        habit="Puts backspin on the white, so it skids all the way.",
        hello="Watch the white. It spins backwards!",
        praise="That one set my shell spinning.",
        beaten="I'm dizzy. You earned that!",
        consoling="Take your time. A calm hand throws straight.",
    ),
    Rival(
        "Ripple",
        "otter",
        style="The banker",
        habit="Comes in off the side wall.",
        hello="Straight is dull. I like the long way round.",
        praise="Smooth as a wet stone!",
        beaten="You found every angle. Splendid!",
        consoling="Good game! Knock one ball into the next.",
    ),
    Rival(
        "Ember",
        "fox",
        style="The trickster",
        habit="Has learned everybody's tricks. You never know which is next.",
        hello="A hop, a spin or a bank? Wait and see.",
        praise="Clever! I may borrow that.",
        beaten="Outfoxed! Only the owl is left.",
        consoling="Nearly! Plan one throw ahead, as I do.",
    ),
    Rival(
        "Sage",
        "owl",
        style="The expert",
        habit="Sees every throw, and picks the best.",
        hello="I have watched you come all this way. Shall we?",
        praise="I could not have done better.",
        beaten="The lake has a new champion. Bravo!",
        consoling="A fine game. Look it over, and come back when you like.",
    ),
)


def _stars(state: State) -> int:
    # Overtime racks the balls again, after every one of them was lost.
    return 1 if state.overtime else min(max(len(state.standing_of("A")), 1), 3)


TRAIL = Trail(
    _RIVALS,
    faces=files(__package__) / "rivals.svg",
    stars=_stars,
    how_to_earn_stars="Win with two balls standing for two stars, and three for three.",
)
