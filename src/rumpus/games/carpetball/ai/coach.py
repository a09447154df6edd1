"""Says why a throw is good, from fresh tries of it."""

from dataclasses import dataclass, replace

import numpy as np

from rumpus.core.position import Choice, Position, side_to_act
from rumpus.core.sides import other, owner
from rumpus.core.simulator import TRIES, Advice, Attempt, Skill, percent
from rumpus.core.wording import listed
from rumpus.games.carpetball.ai import strategy
from rumpus.games.carpetball.rules import referee
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.rules.outcomes import read_events
from rumpus.games.carpetball.rules.record import WHITE, Hit, Throw
from rumpus.games.carpetball.rules.state import State, number_of
from rumpus.games.carpetball.sim import simulation
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.games.carpetball.sim.intents import ThrowIntent
from rumpus.physics.grouping import map_distinct

_WORTH_SAYING = 0.05


@dataclass(frozen=True)
class _Prospects:
    any_down: float
    all_down: float
    mean_down: float
    own_lost: float
    white_off: float


def advise(position: TablePosition, skill: Skill, seed: int) -> Advice:
    return _on(position, strategy.analyse(position, skill, seed).choices[0].choice, skill, seed)


def explain(position: TablePosition, choice: Choice, skill: Skill, seed: int) -> str:
    return _on(position, choice, skill, seed).reason


def _on(position: TablePosition, choice: Choice, skill: Skill, seed: int) -> Advice:
    state, rng = position.state, np.random.default_rng([seed, 1])
    if state.phase == "place":
        return _on_setting_up(position, choice, skill, rng)
    batch = ThrowBatch(position)
    likely = _prospects(state, batch, choice.values, rng)
    hardest = _prospects(state, batch, choice.values | {"speed": batch.table.max_speed}, rng)
    is_final, targets = state.phase == "final_throw", len(state.standing_of(other(batch.thrower)))

    reasons = [_instruction(position, batch, choice)]
    if is_final and state.rules.final_throw == "one":
        every = {1: "It has", 2: "Both have"}.get(targets, f"All {targets} have")
        return Advice(choice, likely.all_down, "to tie", f"{reasons[0]} {every} to go down.")

    if targets > 1:
        reasons.append(f"That downs {likely.mean_down:.1f} balls on average.")
    if likely.own_lost > _WORTH_SAYING:
        reasons.append(f"The risk of losing one of yours is {percent(likely.own_lost)}.")
    elif hardest.white_off - likely.white_off > _WORTH_SAYING:
        reasons.append(
            f"At full power the white flies off {percent(hardest.white_off)} of the time."
        )
    purpose = "to knock a ball down" if targets > 1 else "to knock their last ball down"
    return Advice(choice, likely.any_down, purpose, " ".join(reasons))


def _on_setting_up(
    position: TablePosition, choice: Choice, skill: Skill, rng: np.random.Generator
) -> Advice:
    state = replace(position.state, phase="throw", turn=other(side_to_act(position.state)))
    layout = replace(position.layout, balls={**position.layout.balls, **choice.values["places"]})
    attacked = Position(state, layout)
    attack = strategy.choose(attacked, skill, int(rng.integers(2**32)))
    likely = _prospects(state, ThrowBatch(attacked), attack.values, rng)
    reason = f"Stand them well apart. A good throw then downs {likely.mean_down:.1f} on average."
    return Advice(choice, 1 - likely.any_down, "that a good throw downs none", reason)


def _prospects(
    state: State, batch: ThrowBatch, throw: dict[str, float], rng: np.random.Generator
) -> _Prospects:
    side = batch.thrower
    own, theirs = (len(state.standing_of(each)) for each in (side, other(side)))

    def result(key: tuple[int, ...]) -> tuple[float, ...]:
        action = batch.action(key)
        after = referee.judge(state, action).state
        # A tie racks the balls again.
        is_tie = after.overtime > state.overtime
        down = theirs if is_tie else theirs - len(after.standing_of(other(side)))
        lost = own > 0 if is_tie else len(after.standing_of(side)) < own
        return (
            down > 0,
            down == theirs,
            down,
            lost,
            read_events(state.rules, side, action.events).white_off,
        )

    keys, _, _ = batch.run(batch.shaken(np.tile(list(throw.values()), (TRIES, 1)), 1.0, rng))
    return _Prospects(*map_distinct(result, keys).mean(axis=0).tolist())


def _instruction(position: TablePosition, batch: ThrowBatch, choice: Choice) -> str:
    intent = ThrowIntent(type="throw", **choice.values)
    steady, _ = simulation.perform(position, intent, Attempt(seed=0, shakiness=0))
    events = steady.events if isinstance(steady, Throw) else ()
    hits = (event.balls for event in events if isinstance(event, Hit))
    struck = (ball for pair in hits for ball in pair if ball != WHITE)
    target = next((ball for ball in struck if owner(ball) != batch.thrower), None)
    power = intent.speed / batch.table.max_speed
    verb = "Roll gently" if power < 0.42 else "Throw firmly" if power < 0.7 else "Throw hard"
    way = "along the line" if target is None else f"at ball {number_of(target)}"
    tricks = {"a jump": intent.loft > 0, "less roll": intent.roll < 1, "spin": intent.spin != 0}
    used = [name for name, is_used in tricks.items() if is_used]
    return f"{verb} {way}, with {listed(used)} from Tricks." if used else f"{verb} {way}."
