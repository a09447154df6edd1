import numpy as np

from rumpus.core.areas import Area, Obstacle


def test_a_place_is_free_only_inside_the_area_and_clear_of_obstacles():
    area = Area((-1, 1), (-1, 1), (Obstacle("a ball", (0, 0), 0.5),))
    places = np.array([(0.6, 0), (0.4, 0), (1.1, 0), (1e300, -1e300)])
    assert area.are_free(places).tolist() == [True, False, False, False]
