"""The animals of the woods, who play Move or Shoot. What each likes is in ai/styles.py."""

from importlib.resources import files

from rumpus.core.rivals import Rival, Trail
from rumpus.games.move_or_shoot.rules.state import State

_ONE_GOAL, _TWO_GOALS, _THREE_GOALS = ({"goals_to_win": goals} for goals in (1, 2, 3))

_RIVALS = (
    Rival(
        "Nibble",
        "mouse",
        style="The flicker",
        habit="Just flicks, and forgets that pegs can move. One goal wins.",
        hello="Flick the ball into my hole. One goal wins!",
        praise="Eek! Good one!",
        beaten="In it went! You're good at this.",
        consoling="Oh, it went in! A slow ball drops best.",
        allows_help=True,
        rules=_ONE_GOAL,
    ),
    Rival(
        "Acorn",
        "squirrel",
        style="The jumper",
        habit="Jumps the ball over the pegs. Two goals win.",
        hello="Pegs in the way? I go over them!",
        praise="Right in the nest!",
        beaten="You're too nimble for me. Well done!",
        consoling="Good game! Hit your own peg, and you flick again.",
        allows_help=True,
        rules=_TWO_GOALS,
    ),
    Rival(
        "Thud",
        "boar",
        style="The basher",
        habit="Loves to knock your pegs flying. Two goals win.",
        hello="I'll try to be gentle. No promises!",
        praise="Snort! That was neat.",
        beaten="You scored while I was bashing. Smart!",
        consoling="Good game! Let me bash, and go for the hole.",
        allows_help=True,
        rules=_TWO_GOALS,
    ),
    Rival(
        "Bramble",
        "badger",
        style="The hunter",
        habit="Chases your pegs, and loves a capture.",
        hello="Count your pegs now, and again later.",
        praise="I never saw that coming.",
        beaten="I got the pegs, and you got the goals. Well played!",
        consoling="Good game! Keep two pegs close, so one can capture back.",
        rules=_THREE_GOALS,
    ),
    Rival(
        "Twig",
        "beaver",
        style="The goalkeeper",
        habit="Builds a dam of pegs in front of his hole.",
        hello="Just let me build a little something.",
        praise="You found a leak!",
        beaten="Straight through my dam. Well done!",
        consoling="Good game! Knock a guard out, or come in from the side.",
        rules=_THREE_GOALS,
    ),
    Rival(
        "Rascal",
        "raccoon",
        style="The raider",
        habit="Sneaks her pegs up the board, and into your half.",
        hello="Don't mind me. I'm only visiting.",
        praise="Sneaky! I like it.",
        beaten="Caught me! You earned that.",
        consoling="Good game! My own hole is open while I'm away.",
        rules=_THREE_GOALS,
    ),
    Rival(
        "Echo",
        "wolf",
        style="The passer",
        habit="Passes off his own pegs, and shoots from close in.",
        hello="A pack plays together. So do my pegs.",
        praise="That's worth a howl!",
        beaten="You lead the pack now. Only the bear is left.",
        consoling="Nearly! Put a peg where my passes stop.",
        rules=_THREE_GOALS,
    ),
    Rival(
        "Juniper",
        "bear",
        style="The expert",
        habit="Guards, passes and raids, and thinks four turns ahead.",
        hello="Come in, and sit down. I have been hoping for a good game.",
        praise="Sweet as honey.",
        beaten="The woods have a new champion. Bravo!",
        consoling="A fine game. Look it over, and come back when you like.",
        rules=_THREE_GOALS,
    ),
)


def _stars(state: State) -> int:
    return max(3 - state.score["B"], 1)


TRAIL = Trail(
    _RIVALS,
    faces=files(__package__) / "rivals.svg",
    stars=_stars,
    how_to_earn_stars="A win is three stars, less one for each goal that you let in.",
)
