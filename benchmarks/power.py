"""What power buys and risks in Carpetball: flat throws at the opening X, with a person's wobble."""

from collections import Counter

import numpy as np
from trial import size

import rumpus

THROWS = size(4000, 2)
RISKS = {
    "White off (rule 5)": {"white-off"},
    "Ball off (rule 6)": {"ball-off", "replacing"},
    "Dead-ball hit (rule 7)": {"dead-ball"},
}

print(f"| Speed | Balls down | {' | '.join(RISKS)} |\n{'|---' * (2 + len(RISKS))}|")
for speed in (2, 3, 4, 5, 6, 7, 8):
    rng, downed, times = np.random.default_rng(speed), 0, Counter()
    for seed in range(THROWS):
        match = rumpus.new("carpetball", seed=seed)
        rulings = match.play("throw", x=0.16, aim=-3 + rng.uniform(-1, 1), speed=speed)
        cited = {ruling.rule.name for ruling in rulings}
        times.update(risk for risk, rules in RISKS.items() if rules & cited)
        downed += 5 - len(match.state["standing"]["B"])
    shares = " | ".join(f"{times[risk] / THROWS:.1%}" for risk in RISKS)
    print(f"| {speed} m/s | {downed / THROWS:.2f} | {shares} |")
