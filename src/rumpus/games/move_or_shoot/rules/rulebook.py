"""Every point of Move or Shoot's rules, in our own words. The rules page is made from this."""

from rumpus.core.common_rules import ANY_GAME
from rumpus.core.rulings import Rule, Section

GOAL = Rule(
    "goal", "1", "sheet", "Sink the ball in the hole at the other side's end and you score."
)
WIN = Rule("win", "1", "sheet", "Reach 11 goals first and you win.")
OWN_GOAL = Rule(
    "own-goal", "1", "later edition", "Sink it in your own hole and the other side gets the goal."
)
GOAL_STANDS = Rule(
    "goal-stands",
    "1",
    "ours",
    "A goal counts even after a backward flick, a repeated peg or a knocked-out peg. The pegs "
    "stay as they are afterwards.",
)
SET_UP = Rule(
    "set-up",
    "2",
    "sheet",
    "Every peg begins on the space marked for its size and colour. That space is its home.",
)

OPENING = Rule(
    "opening",
    "3",
    "sheet",
    "Each side has one opening flick. Whoever stops nearer the line goes first.",
)
OPENING_DETAILS = Rule(
    "opening-details",
    "3",
    "ours",
    "Aim for the far zone's line; short or long is all the same, and pegs and holes are out of "
    "the way. Off the board loses, a draw is flicked again, and the winner has the ball in hand.",
)

MOVE_OR_SHOOT = Rule(
    "move-or-shoot",
    "3",
    "sheet",
    "On your turn, either move one peg or flick the ball. Once you have flicked, you cannot move "
    "until your next turn.",
)
NO_SHOT_IN_ZONE = Rule(
    "no-shot-in-zone",
    "3",
    "sheet",
    "You flick from where the ball lies, but never from inside the other side's end zone.",
)
ENTERED_ZONE = Rule(
    "entered-zone", "3", "sheet", "Your turn is over if the ball goes into their end zone."
)
SKIPPED = Rule("skipped", "3", "ours", "A side that can neither flick nor move misses its turn.")

PASS = Rule(
    "pass",
    "4",
    "sheet",
    "Flick forward and touch only your own pegs: that is a pass, and you flick again.",
)
NO_PASS = Rule(
    "no-pass",
    "4",
    "sheet",
    "A flick that touches no peg, or does not go forward, hands the ball over.",
)
OPPOSING_PEG = Rule(
    "opposing-peg",
    "4",
    "sheet",
    "Touch one of their pegs and it is their turn, from wherever the ball stops.",
)
SAME_PEG = Rule("same-peg", "4", "sheet", "You cannot pass to the same peg twice running.")
RICOCHET_GOAL = Rule(
    "ricochet-goal",
    "4",
    "sheet",
    "A goal can bounce in off any pegs, provided that the first one is yours.",
)
NO_GOAL = Rule("no-goal", "4", "sheet", "If the first peg it touches is theirs, it is no goal.")
PASS_DETAILS = Rule(
    "pass-details",
    "4",
    "ours",
    "Forward is any angle short of sideways. A rattle on one peg is a single touch.",
)
AFTER_NO_GOAL = Rule(
    "after-no-goal", "4", "ours", "After a goal that does not count, the other side restarts."
)

SPEED = Rule(
    "speed",
    "5",
    "sheet",
    "Pegs step along rows and columns, never corner to corner. A large peg takes 1 step, a medium "
    "2 and a small 3.",
)
PATH = Rule(
    "path",
    "5",
    "later edition",
    "A peg takes all of its steps. It may turn corners, but it has to go round other pegs and the "
    "ball.",
)
PATH_DETAILS = Rule(
    "path-details",
    "5",
    "ours",
    "It cannot step on a space twice in one move, and a goal hole is not a space.",
)

OUT = Rule(
    "out",
    "6",
    "sheet",
    "Flick the ball off the board and it is the other side's. Jumping is fine if it lands on the "
    "board.",
)
RESTART = Rule(
    "restart",
    "6",
    "sheet",
    "After a goal or a ball off the board, the other side has the ball in hand. They flick from "
    "anywhere in their own zone, flat side down, or move a peg.",
)
HAND_OVER = Rule(
    "hand-over", "6", "ours", "If you move with the ball in hand, the other side gets it in hand."
)
FLIP = Rule(
    "flip", "6", "sheet", "A ball that turns over, by luck or on purpose, is played as it lies."
)

KNOCKED_OUT = Rule(
    "knocked-out",
    "7",
    "sheet",
    "Knock any peg out of its place, yours or theirs, and your turn ends. The peg returns home.",
)
HOME_TAKEN = Rule(
    "home-taken",
    "7",
    "ours",
    "If its home is not free, it goes to the nearest space that is: first toward its owner's end, "
    "then toward column a.",
)

CAPTURE = Rule(
    "capture",
    "8",
    "sheet",
    "Finish a move exactly on one of their pegs and you take it off the board.",
)
COVERED_PEG = Rule(
    "covered-peg",
    "8",
    "ours",
    "A peg that the ball is lying against is safe, and a space that the ball covers is not free.",
)
RECOVERY_EARNED = Rule(
    "recovery-earned",
    "8",
    "sheet",
    "Move a peg over the line into their end zone to win back one of your captured pegs.",
)
RECOVERY = Rule(
    "recovery",
    "8",
    "ours",
    "You pick the peg and stand it on any free space of that same zone, and your turn ends.",
)

PARKING = Rule(
    "parking",
    "parking",
    "ours",
    "Against the computer or another device, you cannot sit on the ball. End three turns with it "
    "lying in your own zone and the other side has it in hand. A flick that leaves it anywhere "
    "else starts the count again.",
)

GOAL_TARGET = Rule("goal-target", "1", "house", "The game goes to more or fewer than 11 goals.")
NO_DIRECT_GOALS = Rule(
    "no-direct-goals",
    "1",
    "house",
    "To score, sink the ball in their hole off one of your own pegs. Straight in is no goal.",
)
FEWER_STEPS = Rule(
    "fewer-steps", "5", "house", "A peg may stop, or capture, before it has taken all its steps."
)
STRAIGHT_ONLY = Rule(
    "straight-only", "5", "house", "A peg keeps to one row or column. It cannot turn a corner."
)
HOME_RECOVERY = Rule(
    "home-recovery",
    "8",
    "house",
    "A peg that you win back goes on any free space of your own zone, and your turn ends.",
)

SECTIONS = (
    Section("The aim", (GOAL, WIN, OWN_GOAL, GOAL_STANDS, SET_UP)),
    Section("Who starts", (OPENING, OPENING_DETAILS)),
    Section("Move or shoot", (MOVE_OR_SHOOT, NO_SHOT_IN_ZONE, ENTERED_ZONE, SKIPPED)),
    Section(
        "Passing",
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
    Section("Moving pegs", (SPEED, PATH, PATH_DETAILS)),
    Section("In and out of play", (OUT, RESTART, HAND_OVER, FLIP)),
    Section("Knocked-out pegs", (KNOCKED_OUT, HOME_TAKEN)),
    Section("Capturing", (CAPTURE, COVERED_PEG, RECOVERY_EARNED, RECOVERY)),
    Section("Parking", (PARKING,)),
    ANY_GAME,
    Section(
        "Where a house plays differently",
        (GOAL_TARGET, NO_DIRECT_GOALS, FEWER_STEPS, STRAIGHT_ONLY, HOME_RECOVERY),
    ),
)
