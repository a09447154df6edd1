"""Every point of Move or Shoot's rules, in our own words. The rules page is made from this."""

from rumpus.core.common_rules import ANY_GAME
from rumpus.core.rulings import Section, house, later_edition, ours, sheet

GOAL = sheet("goal", "1", "Sink the ball in the hole at the other side's end and you score.")
WIN = sheet("win", "1", "Reach 11 goals first and you win.")
OWN_GOAL = later_edition(
    "own-goal", "1", "Sink it in your own hole and the other side gets the goal."
)
GOAL_STANDS = ours(
    "goal-stands",
    "1",
    "A goal counts even after a backward flick, a repeated peg or a knocked-out peg. The pegs "
    "stay as they are afterwards.",
)
SET_UP = sheet(
    "set-up",
    "2",
    "Every peg begins on the space marked for its size and colour. That space is its home.",
)

OPENING = sheet(
    "opening", "3", "Each side has one opening flick. Whoever stops nearer the line goes first."
)
OPENING_DETAILS = ours(
    "opening-details",
    "3",
    "Aim for the far zone's line; short or long is all the same, and pegs and holes are out of "
    "the way. Off the board loses, a draw is flicked again, and the winner has the ball in hand.",
)

MOVE_OR_SHOOT = sheet(
    "move-or-shoot",
    "3",
    "On your turn, either move one peg or flick the ball. Once you have flicked, you cannot move "
    "until your next turn.",
)
NO_SHOT_IN_ZONE = sheet(
    "no-shot-in-zone",
    "3",
    "You flick from where the ball lies, but never from inside the other side's end zone.",
)
ENTERED_ZONE = sheet("entered-zone", "3", "Your turn is over if the ball goes into their end zone.")
SKIPPED = ours("skipped", "3", "A side that can neither flick nor move misses its turn.")

PASS = sheet(
    "pass", "4", "Flick forward and touch only your own pegs: that is a pass, and you flick again."
)
NO_PASS = sheet(
    "no-pass", "4", "A flick that touches no peg, or does not go forward, hands the ball over."
)
OPPOSING_PEG = sheet(
    "opposing-peg",
    "4",
    "Touch one of their pegs and it is their turn, from wherever the ball stops.",
)
SAME_PEG = sheet("same-peg", "4", "You cannot pass to the same peg twice running.")
RICOCHET_GOAL = sheet(
    "ricochet-goal", "4", "A goal can bounce in off any pegs, provided that the first one is yours."
)
NO_GOAL = sheet("no-goal", "4", "If the first peg it touches is theirs, it is no goal.")
PASS_DETAILS = ours(
    "pass-details",
    "4",
    "Forward is any angle short of sideways. A rattle on one peg is a single touch.",
)
AFTER_NO_GOAL = ours(
    "after-no-goal", "4", "After a goal that does not count, the other side restarts."
)

SPEED = sheet(
    "speed",
    "5",
    "Pegs step along rows and columns, never corner to corner. A large peg takes 1 step, a medium "
    "2 and a small 3.",
)
PATH = later_edition(
    "path",
    "5",
    "A peg takes all of its steps. It may turn corners, but it has to go round other pegs and the "
    "ball.",
)
PATH_DETAILS = ours(
    "path-details",
    "5",
    "It cannot step on a space twice in one move, and a goal hole is not a space.",
)

OUT = sheet(
    "out",
    "6",
    "Flick the ball off the board and it is the other side's. Jumping is fine if it lands on the "
    "board.",
)
RESTART = sheet(
    "restart",
    "6",
    "After a goal or a ball off the board, the other side has the ball in hand. They flick from "
    "anywhere in their own zone, flat side down, or move a peg.",
)
HAND_OVER = ours(
    "hand-over", "6", "If you move with the ball in hand, the other side gets it in hand."
)
FLIP = sheet("flip", "6", "A ball that turns over, by luck or on purpose, is played as it lies.")

KNOCKED_OUT = sheet(
    "knocked-out",
    "7",
    "Knock any peg out of its place, yours or theirs, and your turn ends. The peg returns home.",
)
HOME_TAKEN = ours(
    "home-taken",
    "7",
    "If its home is not free, it goes to the nearest space that is: first toward its owner's end, "
    "then toward column a.",
)

CAPTURE = sheet(
    "capture", "8", "Finish a move exactly on one of their pegs and you take it off the board."
)
COVERED_PEG = ours(
    "covered-peg",
    "8",
    "A peg that the ball is lying against is safe, and a space that the ball covers is not free.",
)
RECOVERY_EARNED = sheet(
    "recovery-earned",
    "8",
    "Move a peg over the line into their end zone to win back one of your captured pegs.",
)
RECOVERY = ours(
    "recovery",
    "8",
    "You pick the peg and stand it on any free space of that same zone, and your turn ends.",
)

PARKING = ours(
    "parking",
    "parking",
    "Against the computer or another device, you cannot sit on the ball. End three turns with it "
    "lying in your own zone and the other side has it in hand. A flick that leaves it anywhere "
    "else starts the count again.",
)

GOAL_TARGET = house("goal-target", "1", "The game goes to more or fewer than 11 goals.")
NO_DIRECT_GOALS = house(
    "no-direct-goals",
    "1",
    "To score, sink the ball in their hole off one of your own pegs. Straight in is no goal.",
)
FEWER_STEPS = house(
    "fewer-steps", "5", "A peg may stop, or capture, before it has taken all its steps."
)
STRAIGHT_ONLY = house(
    "straight-only", "5", "A peg keeps to one row or column. It cannot turn a corner."
)
HOME_RECOVERY = house(
    "home-recovery",
    "8",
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
