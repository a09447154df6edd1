"""The rulings on what a throw did to the balls."""

from collections.abc import Iterable, Iterator, Sequence

from rumpus.core.rulings import PutBack, Ruling
from rumpus.core.sides import SIDES, owner
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.outcomes import Fate, Reading
from rumpus.games.carpetball.rules.state import State, in_order


def ball_rulings(state: State, reading: Reading) -> Iterator[Ruling]:
    for fate in Fate:
        met = in_order(ball for ball, its_fate in reading.fates.items() if its_fate is fate)
        for side in SIDES:
            if balls := [ball for ball in met if owner(ball) == side]:
                yield _fate_ruling(state, reading, fate, balls)
    if reading.has_live_rebound:
        yield Ruling(rulebook.LIVE_REBOUNDS, "A rebound from the pocket counts here.")


def bounced_out_rulings(state: State, reading: Reading, on_bed: Iterable[str]) -> Iterator[Ruling]:
    """Explains why a ball that ended up on the bed is taken away."""
    for ball in on_bed:
        if reading.fates.get(ball) is Fate.POCKETED:
            text = f"{state.named([ball])} bounced out of the pocket, but is still down."
            yield Ruling(rulebook.STAYS_DOWN, text)


def _fate_ruling(state: State, reading: Reading, fate: Fate, balls: Sequence[str]) -> Ruling:
    """`balls` belong to one side."""
    named, is_own = state.named(balls), owner(balls[0]) == reading.thrower
    one = len(balls) == 1
    are, it = ("is", "it") if one else ("are", "they")
    match fate:
        case Fate.POCKETED:
            return Ruling(rulebook.DOWN, f"{named} {are} down!")
        case Fate.OVER_HALFWAY:
            text = f"Oops! {named} rolled past halfway, so {it} {are} down."
            return Ruling(rulebook.OWN_BALL_OVER, text)
        case Fate.OFF:
            rule = rulebook.OWN_BALL_OFF if is_own else rulebook.BALL_OFF
            text = f"{named} flew off the table, so {it} {are} put back."
            return Ruling(rule, text, tuple(map(PutBack, balls)))
        case Fate.OFF_FROM_POCKET:
            text = f"{named} bounced out of the pocket and off the table, so {it} {are} put back."
            return Ruling(rulebook.REPLACING, text, tuple(map(PutBack, balls)))
        case Fate.SPOILED | Fate.SPOILED_IN_TURN:
            put_back = tuple(PutBack(ball, reading.spoiled_at[ball]) for ball in balls)
            if fate is Fate.SPOILED:
                text = f"A dead ball bounced out of the pocket. {named} {are} put back."
                return Ruling(rulebook.DEAD_BALL, text, put_back)
            text = f"{named} only moved because of a dead ball, so {it} {are} put back too."
            return Ruling(rulebook.DEAD_CHAIN, text, put_back)
        case Fate.MOVED if is_own:
            text = f"{named} {'was' if one else 'were'} bumped, but not past halfway."
            return Ruling(rulebook.OWN_BALL_SHORT, text)
        case Fate.MOVED:
            return Ruling(rulebook.MOVED, f"{named} moved but {are} still standing.")
