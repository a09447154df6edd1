"""Is the hand the skill? Simulated swipes go through the browser's own code, and play the levels.

Usage: hands.py [GAME]. It needs `node`, and web/node_modules. In Carpetball it exits non-zero
unless every fixed swipe loses to `regular` three games in four, each steadier hand wins more, and
the steadiest beats `strong`.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from playing import PLOTS, SEED, SHORT, exit_by_targets, size

import rumpus
from rumpus.bots.player import attempt_turn
from rumpus.core.match import Match
from rumpus.core.position import Choice
from rumpus.files.rules import usual_house
from rumpus.games import game_named
from rumpus.lab.plots import BLUE, GREY, RED, draw_shares, new_figure
from rumpus.lab.series import Series
from rumpus.lab.tally import Share
from rumpus.service.sessions.commands import HAND_SHAKINESS

HERE = Path(__file__).resolve().parent
GAMES, CAP = size((200, 2000), (1, 4))
RIVALS = "regular", "strong"
FIXED_SPEEDS = {"carpetball": (3, 4, 5, 6, 7, 8), "move-or-shoot": (1, 1.5, 2)}
STAGES = (320, 340), (390, 560), (768, 760), (724, 700), (1500, 1000)
"""In pixels, from a small phone's to a large monitor's. Each game is on one of them."""
RATES = 30, 60, 120


@dataclass(frozen=True)
class Hand:
    """Standard deviations from swipe to swipe. They are assumed, and not measured on people."""

    degrees: float
    """Of the direction on the screen."""
    speed: float
    """As a share of the speed."""
    bow: float
    """Of the curve, as a share of the length."""
    fixed_speed: float | None = None
    """With one, in metres a second, it swipes straight up the screen from where the ball is."""


AIMING = {
    "shaky": Hand(6, 0.20, 0.04),
    "fair": Hand(3, 0.12, 0.02),
    "steady": Hand(1.5, 0.06, 0.01),
}


class Browser:
    """The browser's gestures, camera and aiming, running in Node."""

    def __init__(self, node: subprocess.Popen[str]) -> None:
        self.node = node

    def shot_of(self, swipe: dict[str, Any]) -> dict[str, float] | None:
        assert self.node.stdin
        assert self.node.stdout
        print(json.dumps(swipe), file=self.node.stdin, flush=True)
        return json.loads(self.node.stdout.readline())


@contextmanager
def running_browser() -> Iterator[Browser]:
    with tempfile.TemporaryDirectory() as folder:
        bundle = str(Path(folder, "swiping.mjs"))
        options = {"entryPoints": [str(HERE / "swiping.mjs")], "outfile": bundle, "bundle": True}
        options |= {"platform": "node", "format": "esm"}
        build = f"require('esbuild').buildSync({json.dumps(options)})"
        subprocess.run(
            ["node", "--input-type=commonjs", "-e", build], cwd=HERE.parents[1] / "web", check=True
        )
        pipe = subprocess.PIPE
        with subprocess.Popen(["node", bundle], stdin=pipe, stdout=pipe, text=True) as node:
            yield Browser(node)


class Swiper:
    """A hand at one device, for one game."""

    def __init__(self, hand: Hand, browser: Browser, seed: int) -> None:
        self.hand, self.browser, self.rng = hand, browser, np.random.default_rng(seed)
        self.stage = STAGES[self.rng.integers(len(STAGES))]
        self.sensor = {"hertz": int(self.rng.choice(RATES)), "jitter": 2, "noise": 0.5}

    def play(self, match: Match) -> None:
        scene = match.game.presentation.scene(match.position).model_dump(mode="json")
        choice = self.meant(match)
        if "speed" in choice.values:
            place = scene["hand"]["start"] if scene["hand"] else scene["ball"]
            meant = dict(zip("xy", place, strict=True)) | choice.values
            choice = Choice(choice.type, choice.values | self.swiped(scene, meant))
        match.accept(match.attempt(choice, HAND_SHAKINESS)[0])

    def meant(self, match: Match) -> Choice:
        """Every aiming hand has the same ideas, so that only steadiness tells them apart."""
        first = match.legal()[0]
        if self.hand.fixed_speed and "speed" in first.ranges:
            return Choice(first.type, {"aim": 0, "speed": self.hand.fixed_speed})
        return rumpus.suggest(match, "strong")

    def swiped(self, scene: dict[str, Any], meant: dict[str, Any]) -> dict[str, float]:
        """A swipe that is too feeble to be a shot is made again, a little harder."""
        hand, rng = self.hand, self.rng
        for effort in np.geomspace(1, 30, 20):
            swipe = {
                "scene": scene,
                "side": "A",
                "stage": self.stage,
                "shot": meant,
                "isAimed": hand.fixed_speed is None,
                "error": {
                    "degrees": rng.normal(0, hand.degrees),
                    "speed": effort * rng.lognormal(0, hand.speed),
                },
                "stroke": {
                    "milliseconds": rng.uniform(180, 300),
                    "letGo": rng.uniform(0.6, 1),
                    "bow": rng.normal(0, hand.bow),
                },
                "sensor": self.sensor,
                "draws": rng.standard_normal(120).round(3).tolist(),
            }
            if shot := self.browser.shot_of(swipe):
                return shot
        raise RuntimeError(f"No swipe made the shot {meant}.")


def wins(game: str, name: str, hand: Hand, rival: str, browser: Browser) -> Share:
    house = usual_house(game_named(game)).fields
    series = Series(game, {"A": name, "B": rival}, GAMES, SEED, rules=SHORT[game], house=house)
    won = 0
    for number in range(1, GAMES + 1):
        match = series.begin(number)
        swiper = Swiper(hand, browser, match.seed)
        while match.turn and len(match.steps) < CAP:
            if match.turn == "A":
                swiper.play(match)
            else:
                match.accept(attempt_turn(match, rival)[0])
        won += match.winner == "A"
    print(f"{game}, {GAMES} games: {name} beats {rival} {Share(won, GAMES)}", flush=True)
    return Share(won, GAMES)


if __name__ == "__main__":
    game = sys.argv[1] if sys.argv[1:] else "carpetball"
    if game not in FIXED_SPEEDS:
        sys.exit(f"{game} is none of {', '.join(FIXED_SPEEDS)}.")
    with running_browser() as browser:
        fixed = {
            speed: wins(game, f"fixed at {speed} m/s", Hand(0, 0, 0, speed), "regular", browser)
            for speed in FIXED_SPEEDS[game]
        }
        aimed = {
            rival: {name: wins(game, name, hand, rival, browser) for name, hand in AIMING.items()}
            for rival in RIVALS
        }
    if game != "carpetball":
        sys.exit()

    best = max(fixed.values(), key=lambda share: share.count)
    figure, panels = new_figure(panels=len(RIVALS))
    for axes, (rival, shares) in zip(panels, aimed.items(), strict=True):
        rows = {"best fixed swipe": best} | shares if rival == "regular" else shares
        draw_shares(axes, rows, (GREY, BLUE, BLUE, RED)[-len(rows) :])
        axes.set_title(f"Against {rival}")
    figure.savefig(PLOTS / "hands.png")
    steps = (pair for shares in aimed.values() for pair in pairwise(shares.values()))
    exit_by_targets(
        4 * best.count <= GAMES
        and all(shakier.count < steadier.count for shakier, steadier in steps)
        and aimed["strong"]["steady"].interval[0] > 0.5
    )
