"""The rules in force, a line each, beginning with the balls."""

from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import SIDES
from rumpus.core.wording import counted, listed
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.house_rules import HouseRules
from rumpus.games.carpetball.rules.state import State


def rules_in_force(state: State) -> list[Ruling]:
    rules = state.rules
    placements = {"x": (), "free": (rulebook.FREE_PLACEMENT,)}
    final_throws = {
        "one": (rulebook.FINAL_THROW, rulebook.TIE),
        "none": (rulebook.NO_FINAL_THROW,),
        "while-downing": (rulebook.COMEBACK,),
    }
    whites_off = {
        "replace-all": rulebook.WHITE_OFF,
        "lose-ball": rulebook.WHITE_OFF_COSTS_A_BALL,
        "lose-game": rulebook.WHITE_OFF_LOSES,
    }
    return [
        _racks_ruling(state),
        *_in_full(*placements[rules.placement]),
        *_in_full(rulebook.TURNS, rulebook.DOWN, rulebook.RETHROW, rulebook.WIN),
        *_in_full(*final_throws[rules.final_throw]),
        _overtime_ruling(rules),
        *_in_full(whites_off[rules.white_off], rulebook.BALL_OFF),
        *_in_full(rulebook.DEAD_BALL if rules.rebounds == "dead" else rulebook.LIVE_REBOUNDS),
        Ruling(rulebook.OWN_BALL_OVER, "Knock your own ball past halfway, and it is down."),
        *_in_full(rulebook.HANDS_OFF),
    ]


def _racks_ruling(state: State) -> Ruling:
    first, second = (counted(state.rack_size(side), "ball") for side in SIDES)
    if first != second:
        text = f"{state.names['A']} starts with {first}, and {state.names['B']} with {second}."
        return Ruling(rulebook.HANDICAP, text)
    is_usual = state.rack_size("A") == HouseRules().balls
    rule = rulebook.SET_UP if is_usual else rulebook.BALL_COUNT
    return Ruling(rule, f"Each side starts with {first}.")


def _in_full(*rules: Rule) -> list[Ruling]:
    return [Ruling(rule, rule.meaning) for rule in rules]


def _overtime_ruling(rules: HouseRules) -> Ruling:
    if rules.overtime == "growing":
        text = "Overtime has one ball at each end, and each further tie adds one more."
        return Ruling(rulebook.OVERTIME, text)
    *early, last = (1,) if rules.overtime == "one" else rules.overtime
    if early:
        text = f"Overtimes have {listed([*early, f'from then on {last}'])} balls at each end."
    else:
        text = f"Every overtime has {counted(last, 'ball')} at each end."
    return Ruling(rulebook.OVERTIME_COUNTS, text)
