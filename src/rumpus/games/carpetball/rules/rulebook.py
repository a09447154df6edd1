"""Every point of Carpetball's rules, in our own words. The rules page is made from this."""

from rumpus.core.common_rules import ANY_GAME
from rumpus.core.rulings import Section, house, ours, sheet

SET_UP = sheet(
    "set-up", "1", "Each side stands five balls at its own end, like the five spots on a die."
)
STARTER = sheet(
    "starter",
    "10",
    "Settle ends and who goes first any way you like. A coin or rock-paper-scissors does it "
    "quickly.",
)

TURNS = sheet(
    "turns",
    "2",
    "One throw each, back and forth: send the white ball down the table at the other side's balls.",
)
RELEASE = ours(
    "release",
    "2",
    "On screen you let go of the white at your own end, clear of the other balls. Your own balls "
    "can be in the way.",
)
DOWN = sheet("down", "2a", "A coloured ball that drops into either pocket is down.")
STAYS_DOWN = ours(
    "stays-down",
    "2a",
    "It is still down if it bounces out again. Fallen balls are lifted out of the pockets between "
    "throws. The white in a pocket is normal.",
)
MOVED = sheet("moved", "2b", "A ball that is only nudged is left wherever it rolled to.")
RETHROW = sheet(
    "rethrow",
    "2c",
    "Let the white finish rolling. If the defender stops it on its way to a coloured ball, the "
    "thrower goes again.",
)
HARMLESS_STOP = ours(
    "harmless-stop",
    "2c",
    "Balls that fell before the stop stay down. There is no second go if the thrower stopped it, "
    "or if it was dead or heading for nothing.",
)

WIN = sheet("win", "3", "Clear the other side's balls before they clear yours, and you win.")
FINAL_THROW = sheet(
    "final-throw",
    "4",
    "Losing your last ball is not quite the end: you still have one final throw.",
)
TIE = sheet(
    "tie",
    "4a",
    "Clear everything the other side has left with that throw and the scores are level, so you "
    "play overtime.",
)
BOTH_OUT = ours("both-out", "4a", "One throw that empties both ends is a tie too.")
OVERTIME = sheet("overtime", "4b", "Overtime is a new round with one ball at each end.")
DOUBLE_OVERTIME = sheet("double-overtime", "4c", "Another tie brings a round with two balls each.")
LATER_OVERTIME = sheet(
    "later-overtime",
    "4d",
    "Every further tie adds one more ball, until somebody's final throw falls short.",
)
OVERTIME_STARTER = ours(
    "overtime-starter",
    "4b",
    "The side that did not throw last opens an overtime. No round has more than 15 balls a side.",
)

WHITE_OFF = sheet(
    "white-off",
    "5",
    "Send the white off the table and every ball the other side has lost stands up again.",
)
WHITE_OFF_DETAILS = ours(
    "white-off-details",
    "5",
    "That goes for a dead white as well, and for balls downed by the same throw. In overtime only "
    "that round's balls return. Your own fallen balls stay down.",
)
BALL_OFF = sheet(
    "ball-off",
    "6",
    "Knock one of the other side's balls off the table and that one ball comes back, but no "
    "others.",
)
OWN_BALL_OFF = ours(
    "own-ball-off",
    "6",
    "Your own ball comes back too if you knock it off, unless it was already down.",
)
REPLACING = ours(
    "replacing",
    "6",
    "A ball comes back to its starting spot, or as near as there is room, even if it left by "
    "bouncing out of the pocket.",
)

DEAD_BALL = sheet(
    "dead-ball",
    "7",
    "A ball is dead once it hits the back of a pocket. Whatever it knocks on the rebound is put "
    "back where it was.",
)
DEAD_CHAIN = ours(
    "dead-chain",
    "7",
    "So is anything that those balls knock in their turn. What had already happened before the "
    "knock still counts.",
)

OWN_BALL_SHORT = sheet(
    "own-ball-short",
    "8",
    "Bump one of your own balls and it is safe where it stops, as long as that is on your half.",
)
OWN_BALL_OVER = sheet(
    "own-ball-over", "8a", "Bump it past the halfway line and you have downed it yourself."
)
OWN_BALL_DETAILS = ours(
    "own-ball-details",
    "8a",
    "It is down once its centre crosses, even if it rolls back. Anything it knocks on the way "
    "counts.",
)

HANDS_OFF = sheet(
    "hands-off",
    "9",
    "Nobody may jog the table or do anything else that changes how the white rolls.",
)
FOUL = ours(
    "foul",
    "9",
    "The wronged side can let the throw stand or call a foul, which puts every ball back. After "
    "the defender's foul the throw is taken again; after the thrower's it is lost. Stops and "
    "fouls only happen at a real table.",
)

BALL_COUNT = house("ball-count", "1", "Each side starts with anything from 1 to 7 balls.")
HANDICAP = house("handicap", "1", "The stronger side starts with fewer balls. Overtime is level.")
FREE_PLACEMENT = house(
    "free-placement",
    "1",
    "Before each round, stand your balls anywhere at your own end. A ball that comes back returns "
    "to the spot you chose.",
)
NO_FINAL_THROW = house(
    "no-final-throw", "4", "There is no final throw: lose your last ball, and you lose."
)
COMEBACK = house(
    "comeback",
    "4",
    "After losing your last ball, you throw for as long as each throw downs one of theirs. Clear "
    "them all and it is a tie.",
)
OVERTIME_COUNTS = house("overtime-counts", "4b", "The house sets how many balls each overtime has.")
WHITE_OFF_COSTS_A_BALL = house(
    "white-off-costs-a-ball",
    "5",
    "Send the white off the table and you lose a ball, or the game if you have none left. Nothing "
    "comes back.",
)
WHITE_OFF_LOSES = house(
    "white-off-loses", "5", "Send the white off the table and you lose the game."
)
LIVE_REBOUNDS = house(
    "live-rebounds",
    "7",
    "A ball that bounces back out of the pocket is still live, and whatever it knocks counts.",
)

SECTIONS = (
    Section("Getting started", (SET_UP, STARTER)),
    Section("Throwing", (TURNS, RELEASE, DOWN, STAYS_DOWN, MOVED, RETHROW, HARMLESS_STOP)),
    Section(
        "Winning",
        (
            WIN,
            FINAL_THROW,
            TIE,
            BOTH_OUT,
            OVERTIME,
            DOUBLE_OVERTIME,
            LATER_OVERTIME,
            OVERTIME_STARTER,
        ),
    ),
    Section("Off the table", (WHITE_OFF, WHITE_OFF_DETAILS, BALL_OFF, OWN_BALL_OFF, REPLACING)),
    Section("Dead balls", (DEAD_BALL, DEAD_CHAIN)),
    Section("Your own balls", (OWN_BALL_SHORT, OWN_BALL_OVER, OWN_BALL_DETAILS)),
    Section("Fair play", (HANDS_OFF, FOUL)),
    ANY_GAME,
    Section(
        "Where a house plays differently",
        (
            BALL_COUNT,
            HANDICAP,
            FREE_PLACEMENT,
            NO_FINAL_THROW,
            COMEBACK,
            OVERTIME_COUNTS,
            WHITE_OFF_COSTS_A_BALL,
            WHITE_OFF_LOSES,
            LIVE_REBOUNDS,
        ),
    ),
)
