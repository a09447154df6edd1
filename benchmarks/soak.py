"""Audits a million random throws and a million flicks, hard cases among them.

Exits non-zero on an overlap above 0.1 mm, an escape, a NaN or a shot that reaches the cap.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from audit import audit_flick, audit_throw
from hard_cases import BED, FLICKS, THROWS
from trial import size

from rumpus import SimulationFailed
from rumpus.physics.flicking.shots import flick
from rumpus.physics.rolling.shots import roll

ALLOWED_OVERLAP = 1e-4
PART = 2500


def soak(kind, count: int, seed: tuple[int, ...]) -> tuple[Counter, float, int]:
    """The faults, the deepest overlap and the most legs in one shot."""
    rng, faults, deepest, most_legs = np.random.default_rng(seed), Counter(), 0.0, 0
    for _ in range(count):
        case = kind(rng)
        try:
            shot = roll(BED, case, watched=True) if kind in THROWS else flick(*case, watched=True)
        except SimulationFailed:
            faults["cap"] += 1
            continue
        found = audit_throw(shot, BED) if kind in THROWS else audit_flick(shot, case[0])
        faults.update(
            overlap=int(found.overlap > ALLOWED_OVERLAP),
            escape=int(found.escaped),
            nan=int(found.has_nan),
        )
        deepest, most_legs = max(deepest, found.overlap), max(most_legs, len(shot.legs))
    return +faults, deepest, most_legs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shots", type=int, default=size(1_000_000, 100), help="of each game")
    parser.add_argument("--seed", type=int, default=0)
    options, all_faults = parser.parse_args(), Counter()
    with ProcessPoolExecutor(size(None, 1)) as pool:
        for number, (kind, percent) in enumerate((THROWS | FLICKS).items()):
            count = options.shots * percent // 100
            parts = [
                pool.submit(soak, kind, min(PART, count - start), (options.seed, number, start))
                for start in range(0, max(count, 1), PART)
            ]
            each_faults, overlaps, legs = zip(*(part.result() for part in parts), strict=True)
            faults = sum(each_faults, Counter())
            all_faults += faults
            print(
                f"{kind.__name__:32}{count:8,} shots, overlap {1000 * max(overlaps):.6f} mm, "
                f"most legs {max(legs):6,}, faults: {dict(faults) or 'none'}",
                flush=True,
            )
    return 1 if all_faults else 0


if __name__ == "__main__":
    sys.exit(main())
