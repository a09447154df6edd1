"""Self-play's games, real and imagined, as the steps that a network learns from."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from houses import any_move

import rumpus
from rumpus.core.simulator import Skill
from rumpus.games.move_or_shoot.ai.engine.field import Field, field_of
from rumpus.games.move_or_shoot.ai.engine.network import (
    Network,
    chances_of,
)
from rumpus.games.move_or_shoot.ai.engine.nodes import CHOOSE, NONE, OVER, node_of
from rumpus.games.move_or_shoot.ai.engine.successors import after_flicks, after_moves
from rumpus.games.move_or_shoot.ai.levels import Planning
from rumpus.games.move_or_shoot.ai.outlook import Outlook, Worth
from rumpus.games.move_or_shoot.ai.strategy import Turn
from rumpus.physics.flicking.bodies import AT_REST, DISC, IN_HOLE, OFF_BOARD

SKILL = Skill(shakiness=1.0, simulations=1000, foresight=3)
PLAN = Planning((), 0.02, 0.08, restlessness=0.6, least_boldness=0.3, faith_in_passes=0.92)
EXPLORING = 0.04
"""The share of turns that are given to a random move."""
NO_FLICK = Worth(np.nan, np.nan, np.nan)


class Step(NamedTuple):
    """A node, and what a look ahead from it found."""

    node: np.ndarray
    best: Worth
    flick: Worth
    is_whim: bool
    """Whether a random move was then played, and not the best."""


def real_game(network: Network, match: rumpus.Match, rng: np.random.Generator) -> Iterator[Step]:
    while match.turn:
        turn = Turn(match.position, SKILL, int(rng.integers(2**31)), PLAN, network)
        plays = turn.plays()
        flick = next((worth for choice, worth in plays if choice.type == "flick"), NO_FLICK)
        whim = any_move(match, rng) if rng.random() < EXPLORING else None
        yield Step(turn.outlook.node, plays[0][1], flick, whim is not None)
        match.play(whim or plays[0][0])


def imagined_game(
    network: Network, match: rumpus.Match, rng: np.random.Generator
) -> Iterator[Step]:
    """A game of moves alone, in which a turn of flicks scores as often as the network has learned
    that it does. It teaches as much about the pegs in a twentieth of the time."""
    node = node_of(match.position)
    field = field_of(match.position.layout.surface, match.position.state.rules)
    while node["phase"] != OVER:
        outlook, flick = Outlook(network, field, node, PLAN, rng), NO_FLICK
        plays = list(outlook.moves())
        if node["phase"] == CHOOSE and node["lie"] != 1 - node["turn"]:
            goal = chances_of(network, field, node, outlook.side)[1].item()
            ends = imagined_ends(field, node, rng)
            odds = np.array([goal] + [(1 - goal) / (len(ends) - 1)] * (len(ends) - 1))
            chance, appeal, _ = outlook.outcomes(ends) @ odds
            flick = Worth(chance, appeal, goal=np.nan)
            plays.append((ends[[rng.choice(len(ends), p=odds)]], flick))
        if not plays:
            return
        after, best = max(plays, key=lambda play: play[1].appeal)
        whims = after_moves(field.grid, node) if rng.random() < EXPLORING else []
        yield Step(node, best, flick, len(whims) > 0)
        node = whims[[rng.integers(len(whims))]] if len(whims) else after


def imagined_ends(field: Field, node: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A goal, and then misses as they come in real games: half leave the board, most of the rest
    stop in the far half, and one in eight knocks out a peg, which is usually a guard."""
    opponent, discs = 1 - node["turn"].item(), np.zeros(9, DISC)
    discs["end"] = [IN_HOLE + opponent] + [OFF_BOARD] * 4 + [AT_REST] * 4
    discs["x"] = rng.uniform(-1, 1, len(discs)) * field.book.half_width
    discs["y"] = (
        rng.triangular(-0.4, 0.7, 1, len(discs)) * field.book.half_length * (2 * opponent - 1)
    )
    discs["flat"] = rng.random(len(discs)) < 0.8
    standing = np.flatnonzero(node["at"][0] != NONE)
    guarding = field.chart.guard[opponent, node["at"][0, standing]] + 0.1
    is_theirs = field.grid.owners[standing] == opponent
    if is_theirs.any():
        discs["knocked_out"][1] = 1 << int(
            (is_theirs * guarding * rng.random(len(standing))).argmax()
        )
    scoring = field.grid._replace(direct_goals=True)
    return after_flicks(scoring, node, discs, np.ones(len(discs), bool))
