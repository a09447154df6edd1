"""How hard should one throw? The best opening throw at each speed, and games at one speed."""

from dataclasses import replace

import numpy as np
from playing import PLOTS, SEED, played, size

import rumpus
from rumpus.games.carpetball.ai import strategy
from rumpus.games.carpetball.ai.styles import Style
from rumpus.games.carpetball.rules import referee
from rumpus.games.carpetball.rules.outcomes import read_events
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.lab.plots import BLUE, GREY, RED, draw_shares, new_figure
from rumpus.physics.grouping import map_distinct

SPEEDS = np.arange(2, 8.1, size(0.5, 6))
HANDS = {"expert": RED, "regular": BLUE, "beginner": GREY}
SEARCHES, TRIES = size((6, 1500), (1, 10))


def opening_throw(level: str, speed: float) -> np.ndarray:
    """Balls gained, and how often the white flies off. Every hand gets the best level's search."""
    position, rng = rumpus.new("carpetball").position, np.random.default_rng(SEED)
    shakiness, batch = strategy.SKILLS[level].shakiness, ThrowBatch(position)
    skill = replace(strategy.SKILLS["expert"], shakiness=shakiness)

    def result(key: tuple[int, ...]) -> tuple[int, bool]:
        throw = batch.action(key)
        after = referee.judge(position.state, throw).state
        lead = len(after.standing_of("A")) - len(after.standing_of("B"))
        return lead, read_events(position.state.rules, "A", throw.events).white_off

    style = Style(power=(speed / batch.table.max_speed,) * 2)
    choices = (strategy.choose(position, skill, seed, style) for seed in range(SEARCHES))
    throws = np.repeat([list(choice.values.values()) for choice in choices], TRIES, axis=0)
    return map_distinct(result, batch.run(batch.shaken(throws, shakiness, rng))[0]).mean(axis=0)


if __name__ == "__main__":
    figure, (gains, risks, games) = new_figure(panels=3)
    for level, colour in HANDS.items():
        gained, flew_off = np.array([opening_throw(level, speed) for speed in SPEEDS]).T
        gains.plot(SPEEDS, gained, color=colour)
        risks.plot(SPEEDS, flew_off, color=colour, label=level)
        print(
            f"{level}: best at {SPEEDS[gained.argmax()]} m/s, {gained.max():.2f} balls. At full "
            f"power {gained[-1]:.2f}, and the white flies off {flew_off[-1]:.0%} of the time."
        )
    gains.set(title="Balls gained by the first throw", xlabel="Speed, m/s", ylim=(0, None))
    risks.legend(title="With the wobble of", frameon=False, fontsize="small")
    risks.set(title="The white flies off", xlabel="Speed, m/s")
    risks.yaxis.set_major_formatter("{x:.0%}")

    rivals = {"v always\ngentle": "Gentle", "v always\nfull power": "FullPower"}
    shares = {
        label: played("carpetball", "regular", f"handicapped:{bot}").wins("A")
        for label, bot in rivals.items()
    }
    draw_shares(games, shares, (BLUE, BLUE))
    games.set_title("A regular that chooses")
    figure.savefig(PLOTS / "power.png")
