import numpy as np
import pytest

from rumpus.bots.search import best_shot, blend
from rumpus.physics.grouping import map_distinct


def test_the_search_prefers_a_dependable_shot_to_a_lucky_one():
    rng = np.random.default_rng(0)

    def try_out(shots):
        risk = shots[:, 0]
        return 1 - risk + rng.normal(0, 1, len(shots)) * risk

    best, value = best_shot(lambda count: rng.random((count, 1)), np.copy, try_out, 3000)
    assert best[0] < 0.25
    assert value == pytest.approx(1 - best[0], abs=0.1)


def test_each_distinct_key_is_judged_once():
    asked = []
    sums = map_distinct(
        lambda key: asked.append(key) or sum(key), np.array([[1, 2], [3, 4], [1, 2]])
    )
    assert (sums.tolist(), asked) == ([3, 7, 3], [(1, 2), (3, 4)])


def test_a_grid_is_blended_between_its_cells_and_held_beyond_them():
    grid, places = np.array([[0.0, 2], [4, 6]]), np.array([[0.5, 0.5], [0, 0.25], [-3, 9]])
    assert blend(grid, places) == pytest.approx([3, 0.5, 2], abs=0.01)
