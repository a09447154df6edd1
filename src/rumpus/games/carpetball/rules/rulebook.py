"""Every point of Carpetball's rules. What each means is "rule-NAME" in its catalogue."""

from functools import partial

from rumpus.core.common_rules import ANY_GAME
from rumpus.core.rulings import Rule, Section

_rule = partial(Rule, "carpetball")

SET_UP = _rule("set-up", "1", "sheet")
STARTER = _rule("starter", "10", "sheet")

TURNS = _rule("turns", "2", "sheet")
RELEASE = _rule("release", "2", "ours")
DOWN = _rule("down", "2a", "sheet")
STAYS_DOWN = _rule("stays-down", "2a", "ours")
MOVED = _rule("moved", "2b", "sheet")
RETHROW = _rule("rethrow", "2c", "sheet")
HARMLESS_STOP = _rule("harmless-stop", "2c", "ours")

WIN = _rule("win", "3", "sheet")
FINAL_THROW = _rule("final-throw", "4", "sheet")
TIE = _rule("tie", "4a", "sheet")
BOTH_OUT = _rule("both-out", "4a", "ours")
OVERTIME = _rule("overtime", "4b", "sheet")
DOUBLE_OVERTIME = _rule("double-overtime", "4c", "sheet")
LATER_OVERTIME = _rule("later-overtime", "4d", "sheet")
OVERTIME_STARTER = _rule("overtime-starter", "4b", "ours")

WHITE_OFF = _rule("white-off", "5", "sheet")
WHITE_OFF_DETAILS = _rule("white-off-details", "5", "ours")
BALL_OFF = _rule("ball-off", "6", "sheet")
OWN_BALL_OFF = _rule("own-ball-off", "6", "ours")
REPLACING = _rule("replacing", "6", "ours")

DEAD_BALL = _rule("dead-ball", "7", "sheet")
DEAD_CHAIN = _rule("dead-chain", "7", "ours")

OWN_BALL_SHORT = _rule("own-ball-short", "8", "sheet")
OWN_BALL_OVER = _rule("own-ball-over", "8a", "sheet")
OWN_BALL_DETAILS = _rule("own-ball-details", "8a", "ours")

HANDS_OFF = _rule("hands-off", "9", "sheet")
FOUL = _rule("foul", "9", "ours")

BALL_COUNT = _rule("ball-count", "1", "house")
HANDICAP = _rule("handicap", "1", "house")
FREE_PLACEMENT = _rule("free-placement", "1", "house")
NO_FINAL_THROW = _rule("no-final-throw", "4", "house")
COMEBACK = _rule("comeback", "4", "house")
OVERTIME_COUNTS = _rule("overtime-counts", "4b", "house")
WHITE_OFF_COSTS_A_BALL = _rule("white-off-costs-a-ball", "5", "house")
WHITE_OFF_LOSES = _rule("white-off-loses", "5", "house")
LIVE_REBOUNDS = _rule("live-rebounds", "7", "house")

SECTIONS = (
    Section("carpetball.on-getting-started", (SET_UP, STARTER)),
    Section(
        "carpetball.on-throwing", (TURNS, RELEASE, DOWN, STAYS_DOWN, MOVED, RETHROW, HARMLESS_STOP)
    ),
    Section(
        "carpetball.on-winning",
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
    Section("carpetball.on-off", (WHITE_OFF, WHITE_OFF_DETAILS, BALL_OFF, OWN_BALL_OFF, REPLACING)),
    Section("carpetball.on-dead-balls", (DEAD_BALL, DEAD_CHAIN)),
    Section("carpetball.on-own-balls", (OWN_BALL_SHORT, OWN_BALL_OVER, OWN_BALL_DETAILS)),
    Section("carpetball.on-fair-play", (HANDS_OFF, FOUL)),
    ANY_GAME,
    Section(
        "carpetball.on-houses",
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
