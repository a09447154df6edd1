"""Every point of Move or Shoot's rules. What each means is "rule-NAME" in its catalogue."""

from functools import partial

from rumpus.core.common_rules import ANY_GAME
from rumpus.core.rulings import Rule, Section

_rule = partial(Rule, "move-or-shoot")

GOAL = _rule("goal", "1", "sheet")
WIN = _rule("win", "1", "sheet")
OWN_GOAL = _rule("own-goal", "1", "later edition")
GOAL_STANDS = _rule("goal-stands", "1", "ours")
SET_UP = _rule("set-up", "2", "sheet")

OPENING = _rule("opening", "3", "sheet")
OPENING_DETAILS = _rule("opening-details", "3", "ours")

MOVE_OR_SHOOT = _rule("move-or-shoot", "3", "sheet")
NO_SHOT_IN_ZONE = _rule("no-shot-in-zone", "3", "sheet")
ENTERED_ZONE = _rule("entered-zone", "3", "sheet")
SKIPPED = _rule("skipped", "3", "ours")

PASS = _rule("pass", "4", "sheet")
NO_PASS = _rule("no-pass", "4", "sheet")
OPPOSING_PEG = _rule("opposing-peg", "4", "sheet")
SAME_PEG = _rule("same-peg", "4", "sheet")
RICOCHET_GOAL = _rule("ricochet-goal", "4", "sheet")
NO_GOAL = _rule("no-goal", "4", "sheet")
PASS_DETAILS = _rule("pass-details", "4", "ours")
AFTER_NO_GOAL = _rule("after-no-goal", "4", "ours")

SPEED = _rule("speed", "5", "sheet")
PATH = _rule("path", "5", "later edition")
PATH_DETAILS = _rule("path-details", "5", "ours")

OUT = _rule("out", "6", "sheet")
RESTART = _rule("restart", "6", "sheet")
HAND_OVER = _rule("hand-over", "6", "ours")
FLIP = _rule("flip", "6", "sheet")

KNOCKED_OUT = _rule("knocked-out", "7", "sheet")
HOME_TAKEN = _rule("home-taken", "7", "ours")

CAPTURE = _rule("capture", "8", "sheet")
COVERED_PEG = _rule("covered-peg", "8", "ours")
RECOVERY_EARNED = _rule("recovery-earned", "8", "sheet")
RECOVERY = _rule("recovery", "8", "ours")

PARKING = _rule("parking", "parking", "ours")

GOAL_TARGET = _rule("goal-target", "1", "house")
NO_DIRECT_GOALS = _rule("no-direct-goals", "1", "house")
FEWER_STEPS = _rule("fewer-steps", "5", "house")
STRAIGHT_ONLY = _rule("straight-only", "5", "house")
HOME_RECOVERY = _rule("home-recovery", "8", "house")

SECTIONS = (
    Section("move-or-shoot.on-the-aim", (GOAL, WIN, OWN_GOAL, GOAL_STANDS, SET_UP)),
    Section("move-or-shoot.on-who-starts", (OPENING, OPENING_DETAILS)),
    Section("move-or-shoot.on-or-shoot", (MOVE_OR_SHOOT, NO_SHOT_IN_ZONE, ENTERED_ZONE, SKIPPED)),
    Section(
        "move-or-shoot.on-passing",
        (
            PASS,
            NO_PASS,
            OPPOSING_PEG,
            SAME_PEG,
            RICOCHET_GOAL,
            NO_GOAL,
            AFTER_NO_GOAL,
            PASS_DETAILS,
        ),
    ),
    Section("move-or-shoot.on-moving-pegs", (SPEED, PATH, PATH_DETAILS)),
    Section("move-or-shoot.on-of-play", (OUT, RESTART, HAND_OVER, FLIP)),
    Section("move-or-shoot.on-out-pegs", (KNOCKED_OUT, HOME_TAKEN)),
    Section("move-or-shoot.on-capturing", (CAPTURE, COVERED_PEG, RECOVERY_EARNED, RECOVERY)),
    Section("move-or-shoot.on-parking", (PARKING,)),
    ANY_GAME,
    Section(
        "move-or-shoot.on-houses",
        (GOAL_TARGET, NO_DIRECT_GOALS, FEWER_STEPS, STRAIGHT_ONLY, HOME_RECOVERY),
    ),
)
